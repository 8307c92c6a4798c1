package org.orrery.examples.flight;

import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.LatLon;
import org.orrery.terrain.Planet;

/** A place to land, and the level direction to arrive in. Both are unit vectors. */
record Site(Vector3dc up, Vector3dc ahead) {
  private static final int TRIES = 12_000;

  /** In radians: how far behind a point on land the search looks for sea. */
  private static final double STRIDE = 0.1;

  /** Finds a shore in the mild latitudes with the sea behind it and the highest skyline ahead. */
  static Site find(Planet planet, long seed) {
    Random random = new Random(seed);
    Site best = new Site(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0));
    double highest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < TRIES; i++) {
      double latitude = random.nextDouble(33, 55) * (random.nextBoolean() ? 1 : -1);
      Vector3d up = LatLon.directionAtDegrees(latitude, random.nextDouble(360), new Vector3d());
      Site north = new Site(up, new Vector3d(0, 1, 0).fma(-up.y, up).normalize());
      Site inland = new Site(up, north.skyDegrees(random.nextDouble(360), 0));
      if (inland.height(planet) > 0 && inland.moved(-STRIDE).height(planet) < 0) {
        Site shore = inland.shoreBehind(planet, STRIDE);
        double skyline = shore.skyline(planet);
        if (skyline > highest && shore.moved(-20_000 / planet.radius()).height(planet) < 0) {
          highest = skyline;
          best = shore;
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

  /** About the angle of the highest hills ahead, allowing for the planet's curve. */
  private double skyline(Planet planet) {
    double steepest = 0;
    for (double metres = 6000; metres < 100_000; metres *= 1.4) {
      double angle = metres / planet.radius();
      steepest = Math.max(steepest, moved(angle).height(planet) / metres - angle / 2);
    }
    return steepest;
  }

  private Site shoreBehind(Planet planet, double wetAngle) {
    Site dry = this;
    for (double step = wetAngle / 2; step * planet.radius() > 5; step /= 2) {
      Site middle = dry.moved(-step);
      dry = middle.height(planet) > 6 ? middle : dry;
    }
    return dry;
  }
}
