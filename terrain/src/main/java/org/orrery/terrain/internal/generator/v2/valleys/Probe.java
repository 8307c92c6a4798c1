package org.orrery.terrain.internal.generator.v2.valleys;

import org.orrery.terrain.internal.generator.v2.segments.Group;
import org.orrery.terrain.internal.generator.v2.segments.PlainGroupKernel;
import org.orrery.terrain.internal.generator.v2.segments.Segments;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** Looks at one place of a tile, for the rules that make the next level from it. For one thread. */
final class Probe {
  /** The reaches in range of the place. */
  final Group group = new Group(1);

  private final Tile tile;
  private final Hillside hillside = new Hillside();

  /** For each of those reaches, the square of its distance. */
  double[] squares = new double[64];

  /** Which of them is the nearest. */
  int nearest;

  Probe(Tile tile) {
    this.tile = tile;
  }

  Probe moveTo(Vec at) {
    group.count = 0;
    group.add(at.x(), at.y(), at.z());
    tile.list(tile.buckets.bucketAt(at.x(), at.y(), at.z()), group);
    int[] rows = group.rows;
    if (squares.length < rows.length) {
      squares = new double[rows.length];
    }
    double limit = Tile.INFLUENCE * tile.cell * Tile.INFLUENCE * tile.cell;
    long least = Long.MAX_VALUE;
    int kept = 0;
    for (int i = 0; i < group.rowCount; i++) {
      double squared = Segments.distanceSquared(tile.table, rows[i], at.x(), at.y(), at.z());
      rows[kept] = rows[i];
      squares[kept] = squared;
      least = Math.min(least, (Double.doubleToRawLongBits(squared) & ~Group.ROW_BITS) | kept);
      kept += (int) (Double.doubleToRawLongBits(squared - limit) >>> 63);
    }
    // With none in range, one is still needed to stand for them.
    group.rowCount = Math.max(kept, Math.min(group.rowCount, 1));
    nearest = (int) (least & Group.ROW_BITS);
    return this;
  }

  /** The floor, plain, steepness and nearest reach of the place. */
  Hillside hillside() {
    PlainGroupKernel.INSTANCE.weigh(group, Tile.INFLUENCE * tile.cell);
    hillside.readFloor(tile, group, 0);
    return hillside;
  }
}
