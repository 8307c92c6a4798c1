package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.shape.CubePoint;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * Makes one tile from its parent. Every reach is halved, and each cell that no valley passes gets a
 * new one: its head is set in the parent's hillside, and it runs down to a node nearby.
 */
final class Refinement {
  /** How many spacings from an older valley a new head must be. */
  private static final double CLEARANCE = 0.42;

  /** How many spacings long a new valley may be. */
  private static final double LONGEST = 2.3;

  private final Tile parent;
  private final TileArea area;
  private final Relief relief;
  private final long seed;
  private final double cell;
  private final Vec centre;
  private final double kept;
  private final Splitter splitter;
  private final Hillside hillside = new Hillside();

  /** What the parent's reaches split into, as far as they have been needed. */
  private final List<Reach> halves = new ArrayList<>();

  private final int[] firstHalf;
  private final int[] endHalf;
  private final List<Reach> near = new ArrayList<>();
  private final List<Reach> reaches = new ArrayList<>();

  private Refinement(Tile parent, TileArea area, long seed) {
    this.parent = parent;
    this.area = area;
    this.seed = Seeds.derive(seed, area.level());
    relief = parent.relief;
    cell = parent.cell / 2;
    centre = area.centre(relief);
    // The corners of a square are the farthest from its centre, and need no more than its sides.
    kept = area.extent(relief) + Tile.MARGIN * cell;
    splitter = new Splitter(parent);
    firstHalf = new int[parent.reaches.size()];
    endHalf = new int[parent.reaches.size()];
  }

  static Tile refine(Tile parent, TileArea area, long seed) {
    return new Refinement(parent, area, seed).run();
  }

  private Tile run() {
    for (int index = 0; index < firstHalf.length; index++) {
      int row = index * Tile.STRIDE;
      double share = Segments.share(parent.table, row, centre.x(), centre.y(), centre.z());
      double squared =
          Segments.distanceSquared(parent.table, row, share, centre.x(), centre.y(), centre.z());
      if (squared < (kept + cell) * (kept + cell)) {
        addHalves(index, reaches);
      }
    }
    int across = relief.cellsAcross << area.level();
    TileArea.forEachCellNear(
        centre, kept + cell, across, (face, i, j) -> sprout(face, i, j, across));
    return new Tile(area, relief, reaches);
  }

  private void addHalves(int index, List<Reach> dest) {
    if (endHalf[index] == 0) {
      firstHalf[index] = halves.size();
      splitter.split(parent.reaches.get(index), halves);
      endHalf[index] = halves.size();
    }
    for (int half = firstHalf[index]; half < endHalf[index]; half++) {
      dest.add(halves.get(half));
    }
  }

  private void sprout(int face, int i, int j, int across) {
    long id = Seeds.derive(seed, ((long) face << 56) + ((long) i << 28) + j);
    Vec at =
        CubePoint.direction(
            face,
            (i + 0.5 + 0.36 * Splitter.signed(id, 0)) / across,
            (j + 0.5 + 0.36 * Splitter.signed(id, 1)) / across);
    if (at.distance(centre) > kept + cell) {
      return;
    }
    double clearance = gather(at);
    if (clearance < CLEARANCE * cell) {
      return;
    }
    hillside.moveTo(parent, at.x(), at.y(), at.z());
    double spacing = cell * relief.radius;
    double distance = min(clearance * relief.radius, 2 * spacing);
    double steepness = min(Relief.STEEPEST, hillside.steepness * Splitter.variation(id, spacing));
    double climb = relief.climb(area.level()) * steepness;
    double beyond = max(0, distance - hillside.plain);
    double height = hillside.floor + climb * beyond * (1 + 0.3 * Splitter.signed(id, 3));
    Reach joined = outlet(at, height);
    Reach beside = joined != null ? joined : parent.reaches.get(hillside.nearest);
    Node to = beside.from();
    double length = joined == null ? 0 : at.distance(to.at()) * relief.radius;
    if (joined == null || to.height() >= beside.pool().level()) {
      height = max(height, max(to.height(), beside.pool().level()) + (2e-4 + 0.1 * climb) * length);
    }
    double runoff = to.runoff();
    float outflow = (float) min(to.discharge(), 2.2 * runoff * spacing * length);
    float inflow = 0.4f * outflow;
    Node head =
        new Node(
            id,
            at,
            to.at().minus(at).unit(),
            height,
            (float) max(relief.plain(inflow, steepness), hillside.plain - distance),
            (float) steepness,
            inflow,
            (float) runoff);
    reaches.add(
        joined == null
            ? Reach.at(head, beside.pool())
            : new Reach(head, to, outflow, beside.pool()));
  }

  /** Lists the halved reaches near a place, and returns the distance to the nearest. */
  private double gather(Vec at) {
    near.clear();
    Buckets buckets = parent.buckets;
    int bucket = buckets.bucketAt(at.x(), at.y(), at.z());
    for (int member = buckets.start(bucket); member < buckets.end(bucket); member++) {
      int row = buckets.members[member] * Tile.STRIDE;
      double share = Segments.share(parent.table, row, at.x(), at.y(), at.z());
      double squared = Segments.distanceSquared(parent.table, row, share, at.x(), at.y(), at.z());
      if (squared < LONGEST * LONGEST * cell * cell) {
        addHalves(buckets.members[member], near);
      }
    }
    double least = LONGEST * cell * LONGEST * cell;
    for (int index = 0; index < near.size(); index++) {
      Vec from = near.get(index).from().at();
      Vec to = near.get(index).to().at();
      Vec gap = from.plus(to.minus(from), at.shareAlong(from, to)).minus(at);
      least = min(least, gap.dot(gap));
    }
    return Math.sqrt(least);
  }

  /** The reach whose upper end is the steepest way down from a head, without crossing another. */
  private @Nullable Reach outlet(Vec at, double height) {
    Reach best = null;
    double bestFall = Double.NEGATIVE_INFINITY;
    for (int index = 0; index < near.size(); index++) {
      Reach reach = near.get(index);
      double length = at.distance(reach.from().at()) / cell;
      // The added metre lets nearness decide on level ground, and the power keeps valleys short.
      double drop = height - reach.from().height() + 1;
      double fall = drop > 0 ? drop / (length * Math.sqrt(length)) : drop * length;
      if (length < LONGEST && fall > bestFall && !crosses(at, reach.from())) {
        best = reach;
        bestFall = fall;
      }
    }
    return best;
  }

  private boolean crosses(Vec at, Node end) {
    Vec chord = end.at().minus(at);
    Vec side = at.cross(chord);
    for (int index = 0; index < near.size(); index++) {
      Reach other = near.get(index);
      Vec a = other.from().at().minus(at);
      Vec b = other.to().at().minus(at);
      double sideA = a.dot(side);
      double sideB = b.dot(side);
      if (sideA * sideB < 0 && other.from().id() != end.id() && other.to().id() != end.id()) {
        double along = (a.dot(chord) * sideB - b.dot(chord) * sideA) / (sideB - sideA);
        if (along > 0 && along < chord.dot(chord)) {
          return true;
        }
      }
    }
    return false;
  }
}
