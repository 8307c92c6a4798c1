package org.orrery.terrain.internal.generator.v1;

import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.cell.VertexLattice;

/** Finds how deep a chunk's skirts must be to meet a neighbour of any level. For one thread. */
public final class SkirtDepths {
  /*
   * A finer neighbour is within the chunk's error. A coarser one can only be of a level at which
   * the edge is still a border between cells, which for most edges is few levels or none, and those
   * neighbours' edges are worked out here.
   *
   * Along a straight edge between two vertices, the inverse of the distance from the centre halves
   * as directions do: (u + v) / |a + b|. Halving from coarse to fine, and at each level keeping the
   * larger of that and the ground's own, gives a line under the edges of all those levels.
   */

  /** The height of a vertex in the meshes of a level. */
  public interface Heights {
    double at(double x, double y, double z, int level);
  }

  /** Added to hide the sparkle where an edge of one chunk meets a vertex of another. */
  private static final double LEAST_IN_SPACINGS = 0.05;

  private final VertexLattice lattice;
  private final double planetRadius;
  private final int triangleLevels;
  private final Directions directions;
  private final double[] heights;
  private final double[] inverses;
  private final Cell ancestor = new Cell();
  private final Directions ends = new Directions(2);

  public SkirtDepths(
      VertexLattice lattice, double planetRadius, Directions directions, double[] heights) {
    this.lattice = lattice;
    this.planetRadius = planetRadius;
    triangleLevels = Integer.numberOfTrailingZeros(lattice.segments());
    this.directions = directions;
    this.heights = heights;
    inverses = new double[lattice.segments() + 1];
  }

  /**
   * The depth for one edge of the chunk whose directions and heights are in the shared arrays.
   *
   * @param byLevel whether one vertex may have another height at each level
   */
  public double depth(Heights ground, boolean byLevel, Cell chunk, int edge, double error) {
    int segments = lattice.segments();
    int coarsest = Keys.coarsestNeighbour(chunk.key(), edge);
    startFromAncestors(ground, byLevel, chunk.key(), edge, coarsest + triangleLevels);
    int widest = 1 << Math.min(chunk.level() - coarsest, triangleLevels);
    double depth = error;
    for (int stride = widest; stride >= 1; stride /= 2) {
      for (int step = 0; step <= segments; step += stride) {
        boolean known = stride == widest || step % (2 * stride) == 0;
        if (known && stride < widest) {
          continue;
        }
        double radius = planetRadius + heights[lattice.edgeVertex(edge, step)];
        double coarser = known ? inherited(step) : halfway(edge, step, stride);
        inverses[step] = Math.max(coarser, 1 / radius);
        depth = Math.max(depth, radius - 1 / inverses[step]);
      }
    }
    return depth + LEAST_IN_SPACINGS * planetRadius * chunk.spacing(segments);
  }

  private double inherited(int step) {
    return step == 0 || step == lattice.segments() ? inverses[step] : 0;
  }

  private double halfway(int edge, int step, int stride) {
    int before = lattice.edgeVertex(edge, step - stride);
    int after = lattice.edgeVertex(edge, step + stride);
    return (inverses[step - stride] + inverses[step + stride])
        / directions.sumLength(before, after);
  }

  // The neighbours so coarse that one edge of theirs spans this chunk end at ancestors' corners.
  private void startFromAncestors(
      Heights ground, boolean byLevel, long key, int edge, int firstLevel) {
    double first = 0;
    double last = 0;
    int next = (edge + 1) % 3;
    if (firstLevel < Keys.level(key) + (byLevel ? 1 : 0)) {
      ancestor.setKey(Keys.ancestor(key, firstLevel));
      first = inverseAtCorner(ground, edge);
      last = inverseAtCorner(ground, next);
      for (int level = firstLevel + 1; level <= Keys.level(key); level++) {
        ancestor.copyCorner(edge, ends, 0);
        ancestor.copyCorner(next, ends, 1);
        double middle = (first + last) / ends.sumLength(0, 1);
        int child = Keys.digit(key, level);
        ancestor.descend(child);
        if (child == edge) {
          last = middle;
        } else {
          first = middle;
        }
        if (byLevel || child != edge) {
          first = Math.max(first, inverseAtCorner(ground, edge));
        }
        if (byLevel || child == edge) {
          last = Math.max(last, inverseAtCorner(ground, next));
        }
      }
    }
    inverses[0] = first;
    inverses[lattice.segments()] = last;
  }

  private double inverseAtCorner(Heights ground, int corner) {
    int level = ancestor.level() - triangleLevels;
    double height = ground.at(ancestor.x(corner), ancestor.y(corner), ancestor.z(corner), level);
    return 1 / (planetRadius + height);
  }
}
