package org.orrery.examples.voyage;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.Forecast;
import org.orrery.spatial.Lambert;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;

/** The burns of a trip, each worked out from a forecast of the ones before it. */
final class FlightPlan {
  /** A change of velocity along a body's non-spinning axes. */
  record Burn(Time time, Body body, Vector3dc deltaV) {}

  final List<Burn> burns = new ArrayList<>();
  private final Spatial ship;

  FlightPlan(Spatial ship) {
    this.ship = ship;
  }

  /** Plans a burn along the ship's way, to a multiple of its speed. */
  void speedUp(Time time, double multiple) {
    Forecast.Leg leg = legAt(time);
    Vector3d velocity = Objects.requireNonNull(leg.orbit()).velocityAt(time, new Vector3d());
    burns.add(new Burn(time, Objects.requireNonNull(leg.body()), velocity.mul(multiple - 1)));
  }

  /**
   * Plans the burn that reaches a point, in the frame of the body then orbited, at a later time.
   */
  void aim(Time time, Vector3dc point, Time arrival) {
    Forecast.Leg leg = legAt(time);
    Orbit before = Objects.requireNonNull(leg.orbit());
    Vector3d from = before.positionAt(time, new Vector3d());
    Vector3d shortWay = from.cross(point, new Vector3d());
    Orbit after =
        Lambert.between(before.gravitationalParameter(), from, point, shortWay)
            .orbit(time, arrival);
    Vector3d deltaV = after.velocityAt(time, new Vector3d()).sub(before.velocityAt(time, from));
    burns.add(new Burn(time, Objects.requireNonNull(leg.body()), deltaV));
  }

  /** The first leg about a body, which must start before a time. */
  Forecast.Leg firstLegAbout(Body body, Time before) {
    return forecast(before).legs().stream()
        .filter(leg -> body.equals(leg.body()))
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException("the ship misses " + body + "; change its course"));
  }

  Forecast forecast(Time end) {
    Forecast.Builder ahead = ship.hierarchy().forecast(ship);
    burns.forEach(burn -> ahead.burnAt(burn.time, burn.deltaV));
    return ahead.until(end);
  }

  private Forecast.Leg legAt(Time time) {
    List<Forecast.Leg> legs = forecast(time).legs();
    return legs.get(legs.size() - 1);
  }
}
