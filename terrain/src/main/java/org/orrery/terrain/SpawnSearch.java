package org.orrery.terrain;

import java.util.Optional;
import org.joml.Vector3d;
import org.orrery.core.LatLon;
import org.orrery.core.Seeds;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.query.Probe;

/** One seeded search for dry, level ground. */
final class SpawnSearch {
  private static final int TRIES = 20_000;
  private static final int SPOKES = 8;

  private final Ground ground;
  private final Probe probe;
  private final double reach;
  private final double levelness;

  SpawnSearch(Ground ground, Probe probe, double clearing, double maxSlope) {
    double radius = ground.settings().radius();
    this.ground = ground;
    this.probe = probe;
    reach = Checks.within("clearing", clearing, 0, radius) / radius;
    levelness = StrictMath.cos(Checks.within("maxSlope in radians", maxSlope, 0, Math.PI / 2));
  }

  Optional<Vector3d> run(long seed) {
    Vector3d up = new Vector3d();
    for (long n = 0; n < TRIES; n++) {
      double latitude = Math.toDegrees(StrictMath.asin(2 * Seeds.fraction(seed, 2 * n) - 1));
      double longitude = 360 * Seeds.fraction(seed, 2 * n + 1);
      if (suits(LatLon.directionAtDegrees(latitude, longitude, up)) && isClear(up, longitude)) {
        return Optional.of(probe.moveTo(ground, up).point(up));
      }
    }
    return Optional.empty();
  }

  private boolean isClear(Vector3d up, double longitude) {
    Vector3d east = Place.east(longitude);
    Vector3d north = Place.north(up, east);
    Vector3d sample = new Vector3d();
    for (int n = 0; n < 2 * SPOKES; n++) {
      LatLon.directionAtDegrees(0, n * 180.0 / SPOKES, sample);
      double distance = n % 2 == 0 ? reach : reach / 2;
      double a = sample.x * distance;
      double b = sample.z * distance;
      sample.set(up).add(a * north.x + b * east.x, a * north.y, a * north.z + b * east.z);
      if (!suits(sample)) {
        return false;
      }
    }
    return true;
  }

  private boolean suits(Vector3d direction) {
    return probe.moveTo(ground, direction).waterDepth() == 0 && probe.levelness() >= levelness;
  }
}
