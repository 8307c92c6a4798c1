package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;

import java.util.List;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.globe.Pool;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** Halves a reach at a node off its line, which is how bends, lakes and deltas arise. */
final class Splitter {
  private final Tile parent;
  private final Relief relief;
  private final int level;

  Splitter(Tile parent) {
    this.parent = parent;
    relief = parent.relief;
    level = parent.area.level() + 1;
  }

  /** Adds the upper half of a reach, its lower half, and perhaps a new mouth. */
  void split(Reach reach, List<Reach> dest) {
    Node from = reach.from();
    Node to = reach.to();
    Vec chord = to.at().minus(from.at());
    double length = chord.length() * relief.radius;
    if (length < 0.7 * relief.spacing(level)) {
      dest.add(reach);
      return;
    }
    long id = Seeds.derive(from.id(), to.id());
    double discharge = reach.dischargeAt(0.5);
    double steepness = vary((from.steepness() + to.steepness()) / 2, id, length);
    double plain =
        max(relief.plain(discharge, steepness), max(from.plain(), to.plain()) - length / 2);
    Vec along = chord.times(relief.radius / length);
    Vec side = from.at().cross(along);
    double leaving = from.heading().dot(side);
    double arriving = reach.arrival().dot(side);
    // A river on a plain swings most at about ten times its width.
    double widths = length / (2 * relief.halfWidth(discharge) + 1e-3);
    double swing = ease(45, 20, widths) * ease(2, 4.5, widths) * ease(0.35, 0.1, steepness);
    double calm = mix(0.15, 1, ease(1.5, 5, widths));
    double offset = (leaving - arriving) / 7 + signed(id, 0) * (0.12 + 0.12 * swing) * calm;
    double turn = -(leaving + arriving) / 4 + signed(id, 1) * 0.75 * calm;
    turn += Math.copySign(1.1 * swing, turn);
    // The gullies must lie in the finest valleys as those are, so from there on valleys stay put.
    boolean settled = level > relief.finestLevel;
    offset = settled && from.shallow() == 0 ? 0 : offset;
    Vec at = from.at().plus(chord, 0.5).plus(side, clamp(offset, -0.27, 0.27) * chord.length());
    Pool pool = reach.pool();
    double height = height(reach, id, length, steepness);
    if (!settled && makesLake(reach, id, length)) {
      pool = new Pool(Pool.Kind.OPEN_LAKE, to.height());
      height =
          to.height()
              - min(2, 0.01 * length)
              - length * (0.002 + 0.16 * steepness * relief.climb(level));
    }
    Node middle =
        new Node(
            id,
            at.unit(),
            along.plus(side, turn).unit(),
            height,
            (float) plain,
            0.4f * from.shallow() + 0.6f * to.shallow(),
            (float) steepness,
            (float) discharge,
            (from.runoff() + to.runoff()) / 2);
    dest.add(new Reach(from, middle, middle.heading(), middle.discharge(), pool));
    dest.add(new Reach(middle, to, reach.arrival(), reach.outflow(), pool));
    if (!settled && widths > 9 && length < 100_000 && steepness < 0.08 && discharge > 300) {
      addMouth(reach, middle, side.times(Math.copySign(1, -offset)), dest);
    }
  }

  /** Changes a steepness at random, so that the land's character differs from place to place. */
  static double vary(double steepness, long id, double metres) {
    double room = min(steepness, 0.6 * (Relief.STEEPEST - steepness));
    return steepness + room * signed(id, 2) * (metres > 2500 ? 0.45 : 0.25);
  }

  static double signed(long id, int part) {
    // An id is already well mixed, so one multiplication gives each part bits of its own.
    long mixed = (id ^ (id >>> 29)) * (0x9e3779b97f4a7c15L + 0x632be59bd9b4e01aL * part);
    return (mixed >> 11) * 0x1p-52;
  }

  private double height(Reach reach, long id, double length, double steepness) {
    Node to = reach.to();
    double pool = reach.pool().level();
    if (reach.from().height() <= pool && to.height() <= pool) {
      double depth = pool - reach.heightAt(0.5);
      double swell = min(0.8 * depth, length * (0.003 + 0.3 * steepness * relief.climb(level)));
      return pool - depth + signed(id, 3) * swell;
    }
    // A valley is steepest at its head, and level across the plain of the river that it joins.
    double flat = min(0.48 * length, max(0, (double) to.plain() - reach.from().plain()));
    double share = (0.5 * length - flat) / (length - flat);
    boolean isHead = reach.outflow() > 1.4 * reach.from().discharge();
    return reach.heightAt(1 - share * ((isHead ? 0.72 : 0.95) + 0.22 * signed(id, 3)));
  }

  private boolean makesLake(Reach reach, long id, double length) {
    double fall = reach.from().height() - reach.to().height();
    return length > min(500, 0.05 * relief.radius)
        && length < 40_000
        && signed(id, 4) < -0.91
        && reach.from().runoff() > 3e-9
        && reach.from().discharge() > 2 * Reach.LEAST_STREAM
        && length > 16 * relief.halfWidth(reach.outflow())
        && reach.outflow() > 0.5 * reach.to().discharge()
        && reach.to().height() > reach.pool().level() + 3
        && fall > 0.3
        && fall < 0.06 * length
        && !isBesideLowerStream(reach);
  }

  /** Whether a lake on a reach would be drained by a stream that passes close by. */
  private boolean isBesideLowerStream(Reach reach) {
    Vec middle = reach.from().at().towards(reach.to().at(), 0.5);
    int bucket = parent.buckets.bucketAt(middle.x(), middle.y(), middle.z());
    for (int at = parent.buckets.start(bucket); at < parent.buckets.end(bucket); at++) {
      Reach other = parent.reaches.get(parent.buckets.members[at]);
      double share = middle.shareAlong(other.from().at(), other.to().at());
      double apart = other.from().at().towards(other.to().at(), share).distance(middle);
      if (apart < 0.6 * parent.cell
          && other.hasStream()
          && other.levelAt(share) < reach.to().height()) {
        return true;
      }
    }
    return false;
  }

  /** Where a great river meets the sea on a plain, part of it takes another way out. */
  private void addMouth(Reach reach, Node middle, Vec side, List<Reach> dest) {
    if (reach.pool().kind() != Pool.Kind.SEA
        || reach.from().height() <= 0
        || reach.to().height() >= 0) {
      return;
    }
    Node fork = middle.height() > 0 ? middle : reach.from();
    Vec chord = (middle.height() > 0 ? reach.to() : middle).at().minus(fork.at());
    Vec at = fork.at().plus(chord, 0.8).plus(side, 0.6 * chord.length()).unit();
    Hillside hillside = new Probe(parent).moveTo(at).hillside();
    if (hillside.floor < 0 && parent.reaches.get(hillside.nearest).pool().equals(Pool.SEA)) {
      Vec heading = at.minus(fork.at()).unit();
      Node start = branch(fork, Seeds.derive(middle.id(), 5), fork.at(), heading, fork.height());
      double depth = min(fork.height(), -hillside.floor);
      Node mouth = branch(fork, Seeds.derive(middle.id(), 6), at, heading, -depth);
      dest.add(new Reach(start, mouth, heading, start.discharge(), Pool.SEA));
      dest.add(Reach.at(mouth, Pool.SEA));
    }
  }

  private static Node branch(Node fork, long id, Vec at, Vec heading, double height) {
    float share = 0.2f * fork.discharge();
    return new Node(
        id, at, heading, height, fork.plain(), 0, fork.steepness(), share, fork.runoff());
  }
}
