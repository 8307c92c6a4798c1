package org.orrery.terrain.internal.mesh;

import java.util.Arrays;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.orrery.terrain.internal.cell.VertexLattice;

/** What all chunks of one resolution have in common. Immutable. */
final class ChunkLayout {
  // Seven constants, each worked out when first needed.
  private static final ConcurrentMap<Integer, ChunkLayout> BY_RESOLUTION =
      new ConcurrentHashMap<>();

  final VertexLattice lattice;

  final int vertexCount;
  private final int[] indices;
  private final int surfaceIndexCount;

  /** For each skirt vertex, edge by edge, the surface vertex that it hangs from. */
  final int[] skirtTops;

  /** For each surface vertex, the two of the parent's that it lies between. */
  final int[] parentPairs;

  /** The vertices that the parent has too, in rising order. */
  final int[] parentVertices;

  private ChunkLayout(int resolution) {
    lattice = new VertexLattice(resolution, true);
    parentPairs = lattice.coarserPairs();
    parentVertices = Arrays.stream(parentPairs).distinct().sorted().toArray();
    skirtTops = new int[3 * (resolution + 1)];
    Arrays.setAll(skirtTops, i -> lattice.edgeVertex(i / (resolution + 1), i % (resolution + 1)));
    vertexCount = lattice.vertexCount() + skirtTops.length;
    int[] surface = lattice.triangles();
    indices = Arrays.copyOf(surface, surface.length + 18 * resolution);
    int n = surface.length;
    for (int i = 0; i < skirtTops.length; i++) {
      if (i % (resolution + 1) < resolution) {
        int foot = lattice.vertexCount() + i;
        int[] quad = {skirtTops[i], foot, skirtTops[i + 1], skirtTops[i + 1], foot, foot + 1};
        System.arraycopy(quad, 0, indices, n, quad.length);
        n += quad.length;
      }
    }
    surfaceIndexCount = surface.length;
  }

  /** The triangles for one planet's chunks to share. */
  Triangles newTriangles() {
    return new Triangles(indices, surfaceIndexCount, vertexCount);
  }

  static ChunkLayout of(int resolution) {
    return BY_RESOLUTION.computeIfAbsent(resolution, ChunkLayout::new);
  }
}
