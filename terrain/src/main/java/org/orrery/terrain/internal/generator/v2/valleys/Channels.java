package org.orrery.terrain.internal.generator.v2.valleys;

import java.util.ArrayList;
import java.util.List;
import org.orrery.terrain.internal.generator.v2.segments.Segments;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** The streams of one tile, as a table of short straight pieces. Immutable. */
final class Channels {
  /** Each is followed by its change along the piece. */
  static final int HEIGHT = Segments.FREE;

  static final int HALF_WIDTH = HEIGHT + 2;
  static final int POOL = HALF_WIDTH + 2;
  static final int STRIDE = POOL + 1;

  /** How many metres from its edge a stream shapes the ground. */
  final double bank;

  final double[] table;
  final Buckets buckets;

  private record Piece(Reach reach, Vec from, Vec to, double start, double end) {}

  Channels(Tile tile, boolean winding) {
    Relief relief = tile.relief;

    double spacing = relief.spacing(tile.area.level());
    bank = (winding ? 0.09 : 0.6) * spacing;
    Outline outline = new Outline(tile.area, relief);
    List<Piece> pieces = new ArrayList<>();
    for (Reach reach : tile.reaches) {
      double width = relief.halfWidth(reach.outflow());
      double deepest = reach.pool().level() - ChannelCut.depth(width) - 2;
      if (!reach.hasStream()
          || !outline.isNear(reach.from().at(), reach.to().at(), Tile.INFLUENCE * tile.cell)
          || (!winding && width < 0.003 * spacing)
          || Math.max(reach.from().height(), reach.to().height()) < deepest) {
        continue;
      }
      Vec[] line =
          winding ? Course.of(reach, relief) : new Vec[] {reach.from().at(), reach.to().at()};
      double count = line.length - 1;
      for (int i = 0; i < count; i++) {
        pieces.add(new Piece(reach, line[i], line[i + 1], i / count, (i + 1) / count));
      }
    }
    table = new double[STRIDE * pieces.size()];
    int row = 0;
    for (Piece piece : pieces) {
      Reach reach = piece.reach;
      double lower = relief.halfWidth(reach.dischargeAt(piece.end));
      double range = (lower + bank) / relief.radius;
      Segments.write(table, row, piece.from, piece.to, range);
      table[row + HEIGHT] = reach.heightAt(piece.start);
      table[row + HEIGHT + 1] = reach.heightAt(piece.end) - table[row + HEIGHT];
      table[row + HALF_WIDTH] = relief.halfWidth(reach.dischargeAt(piece.start));
      table[row + HALF_WIDTH + 1] = lower - table[row + HALF_WIDTH];
      table[row + POOL] = reach.pool().level();
      row += STRIDE;
    }
    buckets = new Buckets(tile.centre, tile.extent, tile.cell / (winding ? 5 : 1), table, STRIDE);
  }
}
