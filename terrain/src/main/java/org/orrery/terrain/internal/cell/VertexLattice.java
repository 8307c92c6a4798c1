package org.orrery.terrain.internal.cell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The vertices of a cell cut into a power of two of segments along each edge. Immutable. */
public final class VertexLattice {
  /*
   * Vertex (i, j) is i steps from corner 0 towards corner 1 and j towards corner 2. Slots are given
   * out in three runs: the cell's own vertices row by row; the apron, which is the ring just outside
   * that normals need; and the points that are only steps on the way to the apron.
   *
   * Each vertex is halfway between two coarser ones, by the same sum whichever cell asks, so
   * neighbours agree to the bit. The recipe lists those sums, coarse to fine.
   */
  private static final int[] RING_I = {1, 0, -1, -1, 0, 1};
  private static final int[] RING_J = {0, 1, 1, 0, -1, -1};
  private static final int[] PATCH_I = {0, 1, 0, 1, 1, -1, -1, 2, 0, 0, 2, -1};
  private static final int[] PATCH_J = {0, 0, 1, -1, 1, 1, 0, -1, 2, -1, 0, 2};

  /** How many neighbours a vertex has in {@link #rings}. */
  public static final int RING = 6;

  private final int segments;
  private final int vertexCount;
  private final int sampleCount;
  private final int slotCount;
  private final int[] patchSlots = new int[Neighbourhood.POINTS];
  private final int[] recipe;
  private final int[] rings;

  /** Makes a lattice, with an apron if it is to give normals. */
  public VertexLattice(int segments, boolean apron) {
    this.segments = segments;
    vertexCount = (segments + 1) * (segments + 2) / 2;
    Slots slots = new Slots(segments);
    for (int j = 0; j <= segments; j++) {
      for (int i = 0; i + j <= segments; i++) {
        slots.at(i, j);
      }
    }
    rings = new int[apron ? RING * vertexCount : 0];
    for (int n = 0; n < rings.length; n++) {
      int[] point = slots.points.get(n / RING);
      rings[n] = slots.at(point[0] + RING_I[n % RING], point[1] + RING_J[n % RING]);
    }
    sampleCount = slots.points.size();
    recipe = slots.recipe();
    for (int point = 0; point < (apron ? Neighbourhood.POINTS : 3); point++) {
      patchSlots[point] = slots.at(segments * PATCH_I[point], segments * PATCH_J[point]);
    }
    slotCount = slots.points.size();
  }

  public int segments() {
    return segments;
  }

  /** How many vertices the cell has. */
  public int vertexCount() {
    return vertexCount;
  }

  /** How many vertices the cell and its apron have. */
  public int sampleCount() {
    return sampleCount;
  }

  /** How many directions {@code fill} needs room for. */
  public int slotCount() {
    return slotCount;
  }

  /** Each vertex's neighbours, counter-clockwise. Not to be written to. */
  public int[] rings() {
    return rings;
  }

  public int vertex(int i, int j) {
    return j * (segments + 1) - j * (j - 1) / 2 + i;
  }

  /** The vertex some steps along the edge that starts at the corner of that number. */
  public int edgeVertex(int edge, int steps) {
    return switch (edge) {
      case 0 -> steps;
      case 1 -> vertex(segments - steps, steps);
      default -> vertex(0, segments - steps);
    };
  }

  /** Three vertices for each triangle, counter-clockwise from outside. */
  public int[] triangles() {
    int[] indices = new int[3 * segments * segments];
    int n = 0;
    for (int j = 0; j < segments; j++) {
      for (int i = 0; i + j < segments; i++) {
        if (i > 0) {
          indices[n++] = vertex(i, j);
          indices[n++] = vertex(i, j + 1);
          indices[n++] = vertex(i - 1, j + 1);
        }
        indices[n++] = vertex(i, j);
        indices[n++] = vertex(i + 1, j);
        indices[n++] = vertex(i, j + 1);
      }
    }
    return indices;
  }

  /** For each vertex, the two of a lattice half as fine that it is between, or itself twice. */
  public int[] coarserPairs() {
    int[] pairs = new int[2 * vertexCount];
    for (int j = 0; j <= segments; j++) {
      for (int i = 0; i + j <= segments; i++) {
        pairs[2 * vertex(i, j)] = vertex(i + (i & 1), j - (j & 1));
        pairs[2 * vertex(i, j) + 1] = vertex(i - (i & 1), j + (j & 1));
      }
    }
    return pairs;
  }

  /** Works out every direction of a lattice without an apron. */
  public void fill(Cell cell, Directions dest) {
    for (int corner = 0; corner < 3; corner++) {
      cell.copyCorner(corner, dest, patchSlots[corner]);
    }
    followRecipe(dest);
  }

  /** Works out every direction of a lattice with an apron. */
  public void fill(Neighbourhood neighbourhood, Directions dest) {
    for (int point = 0; point < Neighbourhood.POINTS; point++) {
      neighbourhood.copyPoint(point, dest, patchSlots[point]);
    }
    followRecipe(dest);
  }

  private void followRecipe(Directions dest) {
    int[] steps = recipe;
    for (int n = 0; n < steps.length - 2; n += 3) {
      dest.setBetween(steps[n], steps[n + 1], steps[n + 2]);
    }
  }

  /** Gives each point a slot when it is first named. */
  private static final class Slots {
    final List<int[]> points = new ArrayList<>();
    private final int segments;
    private final int[] table;

    Slots(int segments) {
      this.segments = segments;
      table = new int[(3 * segments + 1) * (3 * segments + 1)];
      Arrays.fill(table, -1);
    }

    int at(int i, int j) {
      int cell = (j + segments) * (3 * segments + 1) + i + segments;
      if (table[cell] < 0) {
        table[cell] = points.size();
        points.add(new int[] {i, j});
      }
      return table[cell];
    }

    int[] recipe() {
      List<int[]> sums = new ArrayList<>();
      for (int slot = 0; slot < points.size(); slot++) {
        int i = points.get(slot)[0];
        int j = points.get(slot)[1];
        int step = Integer.lowestOneBit(i | j | segments);
        if (step < segments) {
          int di = i & step;
          int dj = j & step;
          sums.add(new int[] {slot, at(i + di, j - dj), at(i - di, j + dj), step});
        }
      }
      sums.sort(Comparator.comparingInt(sum -> -sum[3]));
      return sums.stream().flatMapToInt(sum -> Arrays.stream(sum, 0, 3)).toArray();
    }
  }
}
