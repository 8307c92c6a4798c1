package org.orrery.streaming.internal.universe.standard;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Seeds;
import org.orrery.streaming.internal.universe.plan.Plans;
import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;

/** The standard universe above galaxies: six levels of clusters, strung along filaments. */
final class Clusters {
  // 512 x 36^6 is 1.1e12, the fewest galaxies that a seed can give.
  private static final int TOP_CLUSTERS = 512;
  private static final int FEWEST = 36;
  private static final int MOST = 48;
  private static final int LEVELS = 6;

  private static final double RADIUS = 4.4e26;
  private static final double TOP_RADIUS = 7e25;
  private static final double SHRINK = 3.7;
  private static final double GALAXY_WATTS = 2e37;

  // Each child recedes in proportion to its offset, so all together follow Hubble's law.
  private static final double HUBBLE_RATE = 2.27e-18;
  private static final double GROWTH = 1.001 + HUBBLE_RATE * Plans.SPAN_SECONDS;

  /** Counted from 0 at the root. */
  private record Level(int depth) {}

  private Clusters() {}

  static BodyPlan universe(long seed) {
    return group(BodyKind.UNIVERSE, "Universe", seed, 0).sphereOfInfluence(reach(0)).build();
  }

  static List<BodyPlan> childrenOf(BodyPlan parent) {
    int depth = StandardGenerator.dataOf(parent, Level.class).depth();
    Dice dice = Dice.forChildren(parent);
    int count = depth == 0 ? TOP_CLUSTERS : dice.whole(FEWEST, MOST);
    List<Filament> filaments = new ArrayList<>();
    for (int left = dice.whole(3, 5); left > 0; left--) {
      filaments.add(new Filament(dice.direction(), dice.direction()));
    }
    List<BodyPlan> children = new ArrayList<>(count);
    for (int index = 0; index < count; index++) {
      Vector3d place;
      if (depth == 0) {
        place = Plane.scaled(dice.direction(), StrictMath.cbrt(dice.fraction()));
      } else if (depth == 1 || dice.chance(0.15)) { // The real web, too, fades above 1e25 m.
        place = dice.inBall();
      } else {
        place = filaments.get(index % filaments.size()).near(dice);
      }
      long seed = Seeds.derive(parent.seed(), index);
      BodyPlan.Builder child = depth == LEVELS ? Galaxies.galaxy(seed) : cluster(seed, depth + 1);
      Vector3d offset = Plane.scaled(place, radius(depth));
      children.add(child.coast(offset, Plane.scaled(offset, HUBBLE_RATE)).build());
    }
    return children;
  }

  private static BodyPlan.Builder cluster(long seed, int depth) {
    String name = Names.draw(Dice.forBody(seed));
    return switch (depth) {
      case LEVELS -> group(BodyKind.CLUSTER, name + " Group", seed, depth);
      case LEVELS - 1 -> group(BodyKind.CLUSTER, name + " Cluster", seed, depth);
      case LEVELS - 2 -> group(BodyKind.CLUSTER, name + " Supercluster", seed, depth);
      default -> group(BodyKind.CLUSTER, name + " Expanse", seed, depth);
    };
  }

  private static BodyPlan.Builder group(BodyKind kind, String name, long seed, int depth) {
    double watts = GALAXY_WATTS;
    for (int level = depth; level <= LEVELS; level++) {
      watts *= level == 0 ? TOP_CLUSTERS : (FEWEST + MOST) / 2.0;
    }
    return BodyPlan.builder(kind, name, seed)
        .radius(radius(depth))
        .reach(reach(depth))
        .luminosity(watts)
        .temperature(6200)
        .data(new Level(depth));
  }

  private static double radius(int depth) {
    return depth == 0 ? RADIUS : depth == 1 ? TOP_RADIUS : radius(depth - 1) / SHRINK;
  }

  private static double reach(int depth) {
    return GROWTH * radius(depth) + (depth == LEVELS ? Galaxies.GREATEST_REACH : reach(depth + 1));
  }

  /** A bent strand from a cluster's centre to its edge. */
  private record Filament(Vector3dc end, Vector3dc bend) {
    /** Within 1 of the centre, as the three lengths add up to no more. */
    Vector3d near(Dice dice) {
      double along = dice.fraction();
      return Plane.scaled(end, 0.9 * along)
          .add(Plane.scaled(bend, 0.7 * along * (1 - along)))
          .add(Plane.scaled(dice.inBall(), 0.1));
    }
  }
}
