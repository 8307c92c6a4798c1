package org.orrery.core;

import org.joml.Vector3d;

/**
 * Where one chunk of a {@link ChunkTree} is and how coarse it is, known without loading it. In
 * metres, in the tree's frame. Immutable, and no method allocates.
 */
public interface ChunkBounds {
  /**
   * The distance from a point to a shape that holds the chunk and everything in its descendants; 0
   * inside. It must change by no more than the point moves, since a streamer counts on that to
   * leave far chunks alone.
   */
  double distanceTo(double x, double y, double z);

  /** The estimated greatest distance between this chunk and its finest descendants; 0 if finest. */
  double geometricError();

  /** The length of the chunk's edge. */
  double size();

  /** The edge length of one face (a triangle, tile or voxel) in the chunk. */
  double faceSize();

  /** The point that the chunk's content is given relative to, and where its frame is put. */
  Vector3d origin(Vector3d dest);
}
