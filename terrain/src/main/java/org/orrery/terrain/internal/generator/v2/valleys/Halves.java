package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.generator.v2.segments.Columns;
import org.orrery.terrain.internal.generator.v2.segments.Segments;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** What a tile's reaches split into, made as they are needed, and the searches of a new valley. */
final class Halves {
  private static final int HEIGHT = Segments.FREE;
  private static final int CROWDING = HEIGHT + 1;
  private static final int STRIDE = CROWDING + 1;

  /** The cosine of the least angle between two valleys that meet. */
  static final double ALONGSIDE = 0.77;

  private final Tile parent;
  private final Splitter splitter;
  private final List<Reach> reaches = new ArrayList<>();
  private final int[] first;
  private final int[] end;
  private double[] table = new double[STRIDE * 768];

  /** The halves near the place last given to {@link #gather}. */
  private int[] near = new int[128];

  private double[] falls = new double[near.length];
  private int nearCount;

  Halves(Tile parent) {
    this.parent = parent;
    splitter = new Splitter(parent);
    first = new int[parent.reaches.size()];
    end = new int[parent.reaches.size()];
  }

  /** Adds what one of the parent's reaches splits into. */
  void addTo(List<Reach> dest, int index) {
    split(index);
    for (int half = first[index]; half < end[index]; half++) {
      dest.add(reaches.get(half));
    }
  }

  private void split(int index) {
    if (end[index] > 0) {
      return;
    }
    first[index] = reaches.size();
    splitter.split(parent.reaches.get(index), reaches);
    end[index] = reaches.size();
    if (STRIDE * end[index] > table.length) {
      table = Arrays.copyOf(table, 2 * table.length);
    }
    for (int half = first[index]; half < end[index]; half++) {
      Reach reach = reaches.get(half);
      Segments.write(table, STRIDE * half, reach.from().at(), reach.to().at(), 0);
      table[STRIDE * half + HEIGHT] = reach.from().height();
      boolean isHead = reach.outflow() > 1.2 * reach.from().discharge();
      table[STRIDE * half + CROWDING] = half > first[index] || isHead ? 1 : 1.8;
    }
  }

  /**
   * Lists the halves of a probe's reaches that are within a range, and returns the distance to the
   * nearest. It stops early at one that is within the clearance.
   */
  double gather(Probe probe, Vec at, double clearance, double range) {
    int[] rows = probe.group.rows;
    nearCount = 0;
    // Most places are refused, and nearly always for a half of the nearest reach.
    double least = probe.group.rowCount == 0 ? 1 : list(rows[probe.nearest] / Columns.STRIDE, at);
    for (int i = 0; i < probe.group.rowCount && least >= clearance * clearance; i++) {
      if (i != probe.nearest && probe.squares[i] < range * range) {
        least = min(least, list(rows[i] / Columns.STRIDE, at));
      }
    }
    return min(range, Math.sqrt(least));
  }

  /** Lists the halves of one reach, and returns the square of the distance to the nearest. */
  private double list(int index, Vec at) {
    split(index);
    if (nearCount + 4 > near.length) {
      near = Arrays.copyOf(near, 2 * near.length);
      falls = new double[near.length];
    }
    double least = Double.POSITIVE_INFINITY;
    for (int half = first[index]; half < end[index]; half++) {
      near[nearCount++] = half;
      least =
          Math.min(least, Segments.distanceSquared(table, STRIDE * half, at.x(), at.y(), at.z()));
    }
    return least;
  }

  /**
   * The listed reach whose upper end is the steepest way down from a head that crosses no other.
   */
  @Nullable Reach outlet(Vec head, double height, double range) {
    for (int i = 0; i < nearCount; i++) {
      int row = STRIDE * near[i];
      double dx = table[row] - head.x();
      double dy = table[row + 1] - head.y();
      double dz = table[row + 2] - head.z();
      double squared = (dx * dx + dy * dy + dz * dz) / (range * range);
      // The added metre lets nearness decide on level ground. The node in the middle of a reach is
      // preferred, or the valleys of every level would meet in a star.
      double drop = height - table[row + HEIGHT] + 1;
      double cost = (squared + 0.02) * table[row + CROWDING];
      double fall = drop > 0 ? drop / cost : drop * cost;
      falls[i] = squared < 1 ? fall : Double.NEGATIVE_INFINITY;
    }
    while (true) {
      int best = 0;
      for (int i = 1; i < nearCount; i++) {
        best = falls[i] > falls[best] ? i : best;
      }
      if (nearCount == 0 || falls[best] == Double.NEGATIVE_INFINITY) {
        return null;
      }
      Reach reach = reaches.get(near[best]);
      if (isClear(head, reach.from())) {
        return reach;
      }
      falls[best] = Double.NEGATIVE_INFINITY;
    }
  }

  /** Whether a new valley would neither cross a listed reach nor run in beside one. */
  private boolean isClear(Vec head, Node outlet) {
    Vec chord = outlet.at().minus(head);
    Vec heading = chord.unit();
    Vec side = head.cross(chord);
    for (int i = 0; i < nearCount; i++) {
      int row = STRIDE * near[i];
      Vec start = new Vec(table[row], table[row + 1], table[row + 2]).minus(head);
      Vec step = new Vec(table[row + 3], table[row + 4], table[row + 5]);
      Reach reach = reaches.get(near[i]);
      if (reach.to().id() == outlet.id()) {
        double agreement = step.dot(heading) * Math.sqrt(table[row + Segments.INVERSE]);
        if (Math.max(agreement, reach.arrival().dot(heading)) > ALONGSIDE) {
          return false;
        }
      }
      double before = start.dot(side);
      double change = step.dot(side);
      if (before * (before + change) < 0) {
        double along = (start.dot(chord) - step.dot(chord) * before / change) / chord.dot(chord);
        // The reaches that meet at the foot itself are not crossed.
        if (along > 0 && along < 0.999) {
          return false;
        }
      }
    }
    return true;
  }
}
