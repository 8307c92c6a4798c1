package org.orrery.terrain.internal.query;

import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Surface;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Pool;

/** A planet's ground as a body's surface. It follows the edits. */
public final class PlanetSurface implements Surface {
  private final Supplier<Ground> current;
  private final Pool<Probe> probes;

  public PlanetSurface(Supplier<Ground> current, Pool<Probe> probes) {
    this.current = current;
    this.probes = probes;
  }

  @Override
  public double radiusAt(Vector3dc direction) {
    Probe probe = probes.take();
    double radius = probe.moveTo(current.get(), direction).radius();
    probes.give(probe);
    return radius;
  }

  @Override
  public Vector3d normalAt(Vector3dc direction, Vector3d dest) {
    Probe probe = probes.take();
    probe.moveTo(current.get(), direction).normal(dest);
    probes.give(probe);
    return dest;
  }

  @Override
  public double distanceAlong(Vector3dc from, Vector3dc direction, double range) {
    Probe probe = probes.take();
    Raycaster ray = probe.raycaster();
    double distance =
        ray.cast(current.get(), from, direction, range) ? ray.distance() : Double.POSITIVE_INFINITY;
    probes.give(probe);
    return distance;
  }

  @Override
  public double highestRadius() {
    Ground ground = current.get();
    return ground.settings().radius() + ground.highest();
  }

  @Override
  public double highestRadiusNear(Vector3dc centre, double ballRadius) {
    Checks.finite("centre", centre);
    Checks.nonNegative("ballRadius", ballRadius);
    double length =
        Math.sqrt(centre.x() * centre.x() + centre.y() * centre.y() + centre.z() * centre.z());
    if (!(ballRadius < length / 20)) {
      return highestRadius();
    }
    Ground ground = current.get();
    // The finest triangles under the ball's rim have corners a little outside it.
    double chord = 1.01 * ballRadius / length + 2.0 / (1 << ground.settings().groundLevel());
    Cap cap = new Cap().set(centre.x() / length, centre.y() / length, centre.z() / length, chord);
    Probe probe = probes.take();
    double height = ground.highestWithin(cap, probe.sampler());
    probes.give(probe);
    return ground.settings().radius() + height;
  }
}
