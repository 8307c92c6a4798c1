package org.orrery.terrain;

import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.generator.overlay.WorldPlan;
import org.orrery.terrain.internal.generator.v2.rivers.RiverSpot;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * A place in the middle of a river, or where it crosses a lake, as the planet was generated: edits
 * and a game's own features do not move it. Immutable and safe from any thread.
 */
public final class RiverPoint {
  private final WorldPlan plan;
  private final RiverSpot spot;
  private final double level;

  private RiverPoint(WorldPlan plan, RiverSpot spot, double level) {
    this.level = level;
    this.plan = plan;
    this.spot = spot;
  }

  static Optional<RiverPoint> of(WorldPlan plan, @Nullable RiverSpot spot) {
    return Optional.ofNullable(spot)
        .map(found -> new RiverPoint(plan, found, plan.levelOf(found)))
        .filter(point -> !Double.isNaN(point.level));
  }

  /** The point on the water's surface, in the planet's frame. */
  public Vector3d point(Vector3d dest) {
    Vec at = spot.direction();
    double distance = plan.recipe().radius() + level;
    return dest.set(at.x() * distance, at.y() * distance, at.z() * distance);
  }

  /**
   * The height of the water's surface above the planet's radius. On generated ground it never rises
   * downstream.
   */
  public double level() {
    return level;
  }

  /** The cubic metres of water that pass each second. */
  public double discharge() {
    return spot.discharge();
  }

  /** The metres from bank to bank. */
  public double width() {
    return spot.width();
  }

  /** The water's velocity in metres a second, in the planet's frame. */
  public Vector3d flow(Vector3d dest) {
    Vec velocity = spot.heading().times(spot.speed());
    return dest.set(velocity.x(), velocity.y(), velocity.z());
  }

  /** {@link Water#RIVER}, or {@link Water#LAKE} where the river crosses one. */
  public Water water() {
    return spot.water();
  }

  /**
   * The place about so many metres further on, through lakes; empty where the river has ended, in
   * the sea or a closed lake.
   */
  public Optional<RiverPoint> downstream(double metres) {
    return of(plan, spot.downstream(Checks.within("metres downstream", metres, 0.01, 1e9)));
  }

  @Override
  public String toString() {
    return "RiverPoint[" + discharge() + " m^3/s at a height of " + level() + " m]";
  }
}
