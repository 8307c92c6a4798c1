package org.orrery.terrain.internal.mesh;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.cell.VertexLattice;
import org.orrery.terrain.internal.surface.Samples;

/** The water over each vertex, for a mesh that was made from whole samples and has some. */
final class VertexWater {
  /** The water's height above the radius; at a dry vertex, where its surface passes under. */
  final double[] levels;

  /** Above 0 just where the vertex is wet. */
  final float[] depths;

  final float[] flows;
  final boolean[] isSea;

  private VertexWater(int count) {
    levels = new double[count];
    depths = new float[count];
    flows = new float[3 * count];
    isSea = new boolean[count];
  }

  /** The water over the first vertices of a mesh, or null if they are all dry. */
  static @Nullable VertexWater of(Samples samples, int count, int vertexCount) {
    int firstWet = 0;
    while (firstWet < count && !samples.isWet(firstWet)) {
      firstWet++;
    }
    if (firstWet == count) {
      return null;
    }
    VertexWater water = new VertexWater(vertexCount);
    for (int vertex = 0; vertex < count; vertex++) {
      water.levels[vertex] = samples.height[vertex];
      if (samples.isWet(vertex)) {
        water.take(vertex, samples, vertex);
        water.isSea[vertex] = samples.water[vertex] == Water.SEA;
      }
    }
    return water;
  }

  /**
   * Carries the water on under each dry vertex from its deepest wet neighbour, so that the shore is
   * where the two surfaces cross. Neighbours beyond the chunk count too, so chunks agree.
   */
  void runUnderShores(Samples samples, VertexLattice lattice) {
    int[] rings = lattice.rings();
    for (int vertex = 0; vertex < lattice.vertexCount(); vertex++) {
      if (samples.isWet(vertex)) {
        continue;
      }
      int deepest = -1;
      double most = 0;
      for (int n = 0; n < VertexLattice.RING; n++) {
        int neighbour = rings[VertexLattice.RING * vertex + n];
        double depth = samples.waterLevel[neighbour] - samples.height[neighbour];
        if (depth > most) {
          most = depth;
          deepest = neighbour;
        }
      }
      if (deepest >= 0) {
        take(vertex, samples, deepest);
      }
    }
  }

  void copy(int from, int to) {
    levels[to] = levels[from];
    depths[to] = depths[from];
    isSea[to] = isSea[from];
    System.arraycopy(flows, 3 * from, flows, 3 * to, 3);
  }

  private void take(int vertex, Samples samples, int source) {
    double level = samples.waterLevel[source];
    levels[vertex] = source == vertex ? level : Math.min(level, samples.height[vertex]);
    depths[vertex] = (float) (levels[vertex] - samples.height[vertex]);
    for (int axis = 0; axis < 3; axis++) {
      flows[3 * vertex + axis] = samples.flow[3 * source + axis];
    }
  }
}
