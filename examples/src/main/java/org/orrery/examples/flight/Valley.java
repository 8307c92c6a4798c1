package org.orrery.examples.flight;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.LatLon;
import org.orrery.terrain.Planet;
import org.orrery.terrain.RiverPoint;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.height.Water;

/**
 * Where the game starts. Points are in the planet's frame.
 *
 * @param site a level place in a forest, facing a river
 * @param bank the edge of that river
 * @param upstream a point on its water, higher up
 * @param road points that a car can follow from the site, up the valley
 */
record Valley(Site site, Vector3dc bank, Vector3dc upstream, List<Vector3dc> road) {
  private static final Set<Biome> WOODED = Set.of(Biome.FOREST, Biome.TAIGA);
  private static final int MOST_TRIES = 3000;
  private static final int FORESTS = 30;
  private static final int REACHES = 7;
  private static final double REACH_LENGTH = 60;
  private static final double SITE_FROM_BANK = 70;
  private static final double ROAD_FROM_BANK = 25;

  /** Searches some forests for a valley that will do, the hilliest first. */
  static Valley find(Planet planet, long seed) {
    Random random = new Random(seed);
    Map<Vector3d, Double> forests = new LinkedHashMap<>();
    for (int i = 0; i < MOST_TRIES && forests.size() < FORESTS; i++) {
      Vector3d direction =
          LatLon.directionAtDegrees(
              random.nextDouble(-55, 55), random.nextDouble(360), new Vector3d());
      if (WOODED.contains(planet.biomeAt(direction))) {
        forests.put(direction, relief(planet, direction));
      }
    }
    List<Vector3d> hilliestFirst = new ArrayList<>(forests.keySet());
    hilliestFirst.sort(Comparator.comparing(forests::get).reversed());
    for (Vector3d forest : hilliestFirst) {
      Optional<RiverPoint> river = planet.nearestRiver(forest, 3000);
      for (int tries = 0; tries < 30 && river.isPresent(); tries++) {
        Optional<Valley> valley =
            river
                .filter(point -> point.discharge() > 1 && point.water() == Water.RIVER)
                .flatMap(point -> below(point, planet));
        if (valley.isPresent()) {
          return valley.get();
        }
        river = river.get().downstream(300);
      }
    }
    throw new IllegalStateException("this planet has no wooded valley; try another --seed");
  }

  private static Optional<Valley> below(RiverPoint top, Planet planet) {
    List<Vector3d> course = new ArrayList<>();
    Optional<RiverPoint> river = Optional.of(top);
    while (river.isPresent() && course.size() < REACHES) {
      course.add(0, river.get().point(new Vector3d()));
      river = river.get().downstream(REACH_LENGTH);
    }
    if (course.size() < REACHES) {
      return Optional.empty();
    }
    Vector3d side = course.get(REACHES - 1).cross(course.get(0), new Vector3d()).normalize();
    Vector3d bank = shore(planet, course.get(0), side);
    Vector3d pad = planet.groundPoint(new Vector3d(bank).fma(SITE_FROM_BANK, side), new Vector3d());
    if (!WOODED.contains(planet.biomeAt(new Vector3d(bank).lerp(pad, 0.5)))
        || !isPassable(planet, new Vector3d(bank).fma(2, side), pad, 20)
        || !isPassable(planet, new Vector3d(pad).fma(-10, side), pad, 8)) {
      return Optional.empty();
    }
    List<Vector3dc> road = new ArrayList<>();
    for (Vector3d point : course.subList(1, REACHES)) {
      Vector3d next = shore(planet, point, side).fma(ROAD_FROM_BANK, side);
      if (!isPassable(planet, road.isEmpty() ? pad : road.get(road.size() - 1), next, 16)) {
        return Optional.empty();
      }
      road.add(next);
    }
    Vector3d up = pad.normalize(new Vector3d());
    Site site = new Site(up, side.negate(new Vector3d()).fma(side.dot(up), up).normalize());
    return Optional.of(new Valley(site, bank, course.get(1), road));
  }

  /** The first ground a little way clear of the water, going one way from mid-stream. */
  private static Vector3d shore(Planet planet, Vector3dc midstream, Vector3dc way) {
    Vector3d point = new Vector3d(midstream);
    for (int step = 0; step < 100 && planet.waterDepth(point) > 0; step++) {
      point.fma(2, way);
    }
    return planet.groundPoint(point.fma(2, way), point);
  }

  private static boolean isPassable(Planet planet, Vector3dc from, Vector3dc to, double degrees) {
    SurfaceSample sample = SurfaceSample.create();
    for (double share = 0; share <= 1; share += 3 / from.distance(to)) {
      planet.surfaceAt(from.lerp(to, share, new Vector3d()), sample);
      if (sample.waterDepth() > 0 || sample.slope() > Math.toRadians(degrees)) {
        return false;
      }
    }
    return true;
  }

  /** The metres between the lowest and the highest of some points about a kilometre apart. */
  private static double relief(Planet planet, Vector3dc direction) {
    DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
    for (int corner = 0; corner < 8; corner++) {
      Vector3d step = new Vector3d(corner & 1, corner >> 1 & 1, corner >> 2);
      heights.accept(planet.heightAt(step.mul(1000 / planet.radius()).add(direction)));
    }
    return heights.getMax() - heights.getMin();
  }
}
