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

  /**
   * The estimated greatest distance between this chunk and its finest descendants; 0 if finest. If
   * the tree {@linkplain ChunkTree#hasCostlyBounds has costly bounds}, the first call may do the
   * measuring, and allocate. A streamer asks once, and only if it has a volume that mixes levels.
   */
  double geometricError();

  /** The length of the chunk's edge. */
  double size();

  /** The edge length of one face (a triangle, tile or voxel) in the chunk. */
  double faceSize();

  /** The point that the chunk's content is given relative to, and where its frame is put. */
  Vector3d origin(Vector3d dest);

  /**
   * Like {@link #distanceTo}, but leaving out how far the point is above or below the chunk. It too
   * must change by no more than the point moves. By default there is no up, and it is the same.
   */
  default double distanceAlongGround(double x, double y, double z) {
    return distanceTo(x, y, z);
  }

  /**
   * At least the greatest distance between two points of the shape, which tells a streamer how far
   * to look for the chunk in a view. A convex shape may keep the default, however long it is.
   */
  default double diameter() {
    return 2 * size();
  }

  /**
   * The radius of a ball around the frame's origin that hides what is behind it, such as a planet's
   * lowest ground or its sea. By default it is 0, and the chunk is never beyond a horizon.
   */
  default double horizonRadius() {
    return 0;
  }

  /** How far from the frame's origin the shape reaches. Read only if there is a horizon. */
  default double outerRadius() {
    return Double.POSITIVE_INFINITY;
  }
}
