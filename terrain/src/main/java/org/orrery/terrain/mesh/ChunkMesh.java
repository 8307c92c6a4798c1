package org.orrery.terrain.mesh;

import java.util.Optional;

/**
 * The mesh of one chunk, under one consistent set of edits. Its origin is on its own ground as
 * generated, so edits never move it. Neighbours of one level agree on their border's positions and
 * normals, and skirts hang from the border to hide the gap to a neighbour of any other level. The
 * ground meshes of one planet all share one index array, except that a chunk with a hole in it has
 * its own.
 */
public interface ChunkMesh extends TriangleMesh {
  /** The chunk's icosphere key. */
  long key();

  /** How many of the vertices, from the first, are the surface's. The rest are skirts' feet. */
  int surfaceVertexCount();

  /**
   * Makes the sea over this chunk, or nothing if the sea covers no vertex. It has the same vertices
   * moved to sea level, <em>an origin of its own</em>, and only the triangles that touch water.
   * Draw clear water with {@link #surfaceIndexCount} indices, as skirts would show through.
   */
  Optional<ChunkMesh> sea();

  /**
   * Like {@link #sea}, but makes one mesh of all the water over this chunk: sea, lakes and rivers,
   * each at its own level. Its {@link #flows} say how it moves.
   */
  Optional<ChunkMesh> water();
}
