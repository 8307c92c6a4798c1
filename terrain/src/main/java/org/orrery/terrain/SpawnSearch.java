package org.orrery.terrain;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.LatLon;
import org.orrery.core.Seeds;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.generator.overlay.WorldPlan;
import org.orrery.terrain.internal.generator.v2.rivers.RiverSpot;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.query.Probe;

/** One seeded search for dry, level ground. */
final class SpawnSearch {
  private static final int TRIES = 20_000;
  private static final int SPOKES = 8;

  // A place scores one for each of these three within the distance: the relief, the number of
  // biomes, and water. Hills that stand above it add up to one and a half more. A plain has nothing
  // to look at, and mountains and cliffs need twice the chunks, which a new player would wait for.
  private static final double VIEW_METRES = 2000;
  private static final double RELIEF_METRES = 50;
  private static final int BIOMES = 3;
  private static final double HILLS_METRES = 220;
  private static final double CLIFF_LEVELNESS = 0.87;
  private static final double GOOD_SCORE = 4.1;
  private static final double RIVER_SEARCH_METRES = 6000;

  private static final int VIEW_SAMPLES = 32;
  private static final int MOST_VIEWS = 24;
  private static final double GOLDEN_ANGLE_DEGREES = 137.50776405003785;

  private final Ground ground;
  private final Probe probe;
  private final double reach;
  private final double levelness;

  // The place last tried, and the ways east and north from it.
  private final Vector3d up = new Vector3d();
  private Vector3d east = new Vector3d();
  private Vector3d north = new Vector3d();
  private long tried;

  SpawnSearch(Ground ground, Probe probe, double clearing, double maxSlope) {
    double radius = ground.settings().radius();
    this.ground = ground;
    this.probe = probe;
    reach = Checks.within("clearing", clearing, 0, radius) / radius;
    levelness = StrictMath.cos(Checks.within("maxSlope in radians", maxSlope, 0, Math.PI / 2));
  }

  /** The default search, which on the first generator takes the first place that will do. */
  Optional<Vector3d> run(long seed) {
    return ground.generator().hasClimate() ? scenic(seed) : run(seed, point -> true);
  }

  /** The first dry and level place that meets a condition. */
  Optional<Vector3d> run(long seed, Predicate<? super Vector3dc> condition) {
    while (moveToNext(seed)) {
      if (condition.test(point())) {
        return Optional.of(point());
      }
    }
    return Optional.empty();
  }

  /** The first dry and level place that is worth seeing, or else the best of the first few. */
  private Optional<Vector3d> scenic(long seed) {
    Optional<Vector3d> best = Optional.empty();
    double most = -1;
    for (int views = 0; views < MOST_VIEWS && most < GOOD_SCORE && tried < TRIES; ) {
      Vector3d place = nextDirection(seed);
      boolean dry = probe.moveTo(ground, place).waterDepth() == 0;
      boolean byRiver = dry && moveToBankNear(place);
      if (byRiver || (dry && moveTo(place))) {
        views++;
        double score = score(byRiver);
        if (score > most) {
          most = score;
          best = Optional.of(point());
        }
      }
    }
    return best;
  }

  /** Level ground in hills is mostly beside a river, and there the water is in view too. */
  private boolean moveToBankNear(Vector3d place) {
    WorldPlan plan = ground.settings().plan();
    RiverSpot river =
        plan == null
            ? null
            : plan.landscape().nearestRiver(place.x, place.y, place.z, RIVER_SEARCH_METRES);
    for (int step = 0; step < 8 && river != null; step++) {
      Vec side = river.direction().cross(river.heading());
      double out = (0.6 * river.width() + 5) / ground.settings().radius() + reach;
      Vec bank = river.direction().plus(side, step % 2 == 0 ? out : -out).unit();
      if (moveTo(new Vector3d(bank.x(), bank.y(), bank.z()))) {
        return true;
      }
      river = river.downstream(1000);
    }
    return false;
  }

  private Vector3d nextDirection(long seed) {
    return LatLon.directionAtDegrees(latitude(seed), longitude(seed, tried++), new Vector3d());
  }

  /** Whether a direction is dry, level and clear all round. */
  private boolean moveTo(Vector3d direction) {
    return moveTo(direction, Math.toDegrees(StrictMath.atan2(-direction.z, direction.x)));
  }

  private boolean moveTo(Vector3d direction, double longitude) {
    if (!suits(up.set(direction))) {
      return false;
    }
    east = Place.east(longitude);
    north = Place.north(up, east);
    return isClear();
  }

  private double latitude(long seed) {
    return Math.toDegrees(StrictMath.asin(2 * Seeds.fraction(seed, 2 * tried) - 1));
  }

  private static double longitude(long seed, long attempt) {
    return 360 * Seeds.fraction(seed, 2 * attempt + 1);
  }

  private boolean moveToNext(long seed) {
    while (tried < TRIES) {
      double longitude = longitude(seed, tried);
      if (moveTo(nextDirection(seed), longitude)) {
        return true;
      }
    }
    return false;
  }

  private boolean isClear() {
    for (int n = 0; n < 2 * SPOKES; n++) {
      if (!suits(beside(n * 180.0 / SPOKES, n % 2 == 0 ? reach : reach / 2))) {
        return false;
      }
    }
    return true;
  }

  // Samples lie on a sunflower's spiral, which covers a disc evenly.
  private double score(boolean byRiver) {
    double radius = ground.settings().radius();
    double view = Math.min(VIEW_METRES / radius, 0.5);
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    double own = probe.moveTo(ground, up).radius();
    boolean water = byRiver;
    int cliffs = 0;
    Set<Biome> biomes = new HashSet<>();
    for (int n = 0; n < VIEW_SAMPLES; n++) {
      double distance = view * Math.sqrt((double) n / VIEW_SAMPLES);
      probe.moveTo(ground, beside(n * GOLDEN_ANGLE_DEGREES, distance));
      if (probe.waterDepth() > 0) {
        water = true;
      } else {
        low = Math.min(low, probe.radius());
        high = Math.max(high, probe.radius());
        biomes.add(probe.biome());
        cliffs += probe.levelness() < CLIFF_LEVELNESS ? 1 : 0;
      }
    }
    double sights =
        (water ? 1 : 0) + (high - low >= RELIEF_METRES ? 1 : 0) + (biomes.size() >= BIOMES ? 1 : 0);
    double hills = Math.min(HILLS_METRES, radius / 100);
    return sights - 0.5 * cliffs + 1.5 * Math.max(-1, 1 - Math.abs(high - own - hills) / hills);
  }

  private Vector3d beside(double bearingDegrees, double distance) {
    Vector3d sample = LatLon.directionAtDegrees(0, bearingDegrees, new Vector3d());
    double a = sample.x * distance;
    double b = sample.z * distance;
    return sample.set(up).add(a * north.x + b * east.x, a * north.y, a * north.z + b * east.z);
  }

  private boolean suits(Vector3d direction) {
    return probe.moveTo(ground, direction).waterDepth() == 0
        && probe.levelness() >= levelness
        && !probe.isHole();
  }

  private Vector3d point() {
    return probe.moveTo(ground, up).point(new Vector3d());
  }
}
