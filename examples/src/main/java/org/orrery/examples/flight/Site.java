package org.orrery.examples.flight;

import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.LatLon;
import org.orrery.terrain.Planet;

/** A place to land, and the level direction to arrive in. Both are unit vectors. */
record Site(Vector3dc up, Vector3dc ahead) {
  private static final int TRIES = 30_000;

  /** In radians: how far the search looks back for sea, and ahead for mountains. */
  private static final double STRIDE = 0.1;

  /**
   * Finds a shore in the mild latitudes with the sea behind it and under the sun, and the steepest
   * mountain ahead.
   */
  static Site find(Planet planet, long seed) {
    Random random = new Random(seed);
    Site best = new Site(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0));
    double highest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < TRIES; i++) {
      double latitude = random.nextDouble(32, 48) * (random.nextBoolean() ? 1 : -1);
      Vector3d up = LatLon.directionAtDegrees(latitude, random.nextDouble(360), new Vector3d());
      Site north = new Site(up, new Vector3d(0, 1, 0).fma(-up.y, up).normalize());
      Site inland = new Site(up, north.skyDegrees(random.nextDouble(360), 0));
      if (inland.height(planet) > 0 && inland.moved(-STRIDE).height(planet) < 0) {
        Site shore = inland.shoreBehind(planet, STRIDE);
        if (shore.hasOpenSea(planet)) {
          double rise = shore.moved(shore.angleToViewpoint(planet)).rise(planet);
          if (rise > highest) {
            highest = rise;
            best = shore;
          }
        }
      }
    }
    return best;
  }

  /** The site so many radians ahead along the great circle. */
  Site moved(double angle) {
    double cosine = Math.cos(angle);
    double sine = Math.sin(angle);
    return new Site(
        new Vector3d(up).mul(cosine).fma(sine, ahead),
        new Vector3d(ahead).mul(cosine).fma(-sine, up));
  }

  /** The direction at a bearing to the right of ahead, and an elevation above the horizon. */
  Vector3d skyDegrees(double bearing, double elevation) {
    Vector3d right = ahead.cross(up, new Vector3d());
    return right
        .mul(Math.sin(Math.toRadians(bearing)))
        .fma(Math.cos(Math.toRadians(bearing)), ahead)
        .mul(Math.cos(Math.toRadians(elevation)))
        .fma(Math.sin(Math.toRadians(elevation)), up);
  }

  private double height(Planet planet) {
    return planet.heightAt(up) - planet.seaLevel();
  }

  /** The radians to the place ahead, within a stride, where the skyline beyond is highest. */
  double angleToViewpoint(Planet planet) {
    return IntStream.rangeClosed(5, 100)
        .mapToObj(step -> STRIDE * step / 100)
        .map(angle -> Map.entry(angle, moved(angle).rise(planet)))
        .max(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }

  /** The metres by which the ground climbs in the next 20 km. */
  private double rise(Planet planet) {
    return moved(20_000 / planet.radius()).height(planet) - Math.max(0, height(planet));
  }

  private boolean hasOpenSea(Planet planet) {
    Site sunward = new Site(up, skyDegrees(Autopilot.SUN_BEARING_DEGREES, 0));
    return DoubleStream.of(100, 400, 4000, 20_000)
        .map(metres -> metres / planet.radius())
        .allMatch(
            angle -> moved(-angle).height(planet) < 0 && sunward.moved(angle).height(planet) < 0);
  }

  private Site shoreBehind(Planet planet, double wetAngle) {
    Site dry = this;
    for (double step = wetAngle / 2; step * planet.radius() > 1; step /= 2) {
      Site middle = dry.moved(-step);
      dry = middle.height(planet) > 0.3 ? middle : dry;
    }
    return dry;
  }
}
