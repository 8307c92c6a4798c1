package org.orrery.terrain.internal.mesh;

import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.cell.VertexLattice;
import org.orrery.terrain.internal.ground.Chunks;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Sampler;
import org.orrery.terrain.internal.ground.Settings;

/** Finds how deep a chunk's skirts must be to meet a neighbour of any level. For one thread. */
final class Skirts {
  /*
   * A finer neighbour is within the chunk's error. A coarser one can only be of a level at which
   * the edge is still a border between cells, which for most edges is few levels or none, and those
   * neighbours' edges are worked out here.
   *
   * Along a straight edge between two vertices, the inverse of the distance from the centre halves
   * as directions do: (u + v) / |a + b|. Halving from coarse to fine, and at each level keeping the
   * larger of that and the ground's own, gives a line under the edges of all those levels.
   */

  /** Added to hide the sparkle where an edge of one chunk meets a vertex of another. */
  private static final double LEAST_IN_SPACINGS = 0.05;

  private final VertexLattice lattice;
  private final Sampler sampler;
  private final Directions directions;
  private final double[] heights;
  private final double[] inverses;
  private final Cell ancestor = new Cell();
  private final Directions ends = new Directions(2);

  Skirts(VertexLattice lattice, Sampler sampler, Directions directions, double[] heights) {
    this.lattice = lattice;
    this.sampler = sampler;
    this.directions = directions;
    this.heights = heights;
    inverses = new double[lattice.segments() + 1];
  }

  /** The depth for one edge of the chunk whose directions and heights are in the shared arrays. */
  double depth(Ground ground, Cell chunk, int edge, double error) {
    Settings settings = ground.settings();
    int segments = lattice.segments();
    int coarsest = Chunks.coarsestNeighbour(chunk.key(), edge);
    startFromAncestors(ground, chunk.key(), edge, coarsest + settings.triangleLevels());
    int widest = 1 << Math.min(chunk.level() - coarsest, settings.triangleLevels());
    double depth = error;
    for (int stride = widest; stride >= 1; stride /= 2) {
      for (int step = 0; step <= segments; step += stride) {
        boolean known = stride == widest || step % (2 * stride) == 0;
        if (known && stride < widest) {
          continue;
        }
        double radius = settings.radius() + heights[lattice.edgeVertex(edge, step)];
        double coarser = known ? inherited(step) : halfway(edge, step, stride);
        inverses[step] = Math.max(coarser, 1 / radius);
        depth = Math.max(depth, radius - 1 / inverses[step]);
      }
    }
    return depth + LEAST_IN_SPACINGS * settings.radius() * chunk.spacing(segments);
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
  private void startFromAncestors(Ground ground, long key, int edge, int firstLevel) {
    double first = 0;
    double last = 0;
    if (firstLevel < Keys.level(key)) {
      ancestor.setKey(Keys.ancestor(key, firstLevel));
      first = inverseAtCorner(ground, edge);
      last = inverseAtCorner(ground, (edge + 1) % 3);
      for (int level = firstLevel + 1; level <= Keys.level(key); level++) {
        ancestor.copyCorner(edge, ends, 0);
        ancestor.copyCorner((edge + 1) % 3, ends, 1);
        double middle = (first + last) / ends.sumLength(0, 1);
        int child = Keys.digit(key, level);
        ancestor.descend(child);
        if (child == edge) {
          last = Math.max(middle, inverseAtCorner(ground, (edge + 1) % 3));
        } else {
          first = Math.max(middle, inverseAtCorner(ground, edge));
        }
      }
    }
    inverses[0] = first;
    inverses[lattice.segments()] = last;
  }

  private double inverseAtCorner(Ground ground, int corner) {
    double height =
        sampler.height(ground, ancestor.x(corner), ancestor.y(corner), ancestor.z(corner));
    return 1 / (ground.settings().radius() + height);
  }
}
