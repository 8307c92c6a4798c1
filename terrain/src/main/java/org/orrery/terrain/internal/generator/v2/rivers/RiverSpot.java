package org.orrery.terrain.internal.generator.v2.rivers;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.generator.v2.valleys.ChannelCut;
import org.orrery.terrain.internal.generator.v2.valleys.Reach;

/** A place in the middle of a river, or of a lake that it flows through. Immutable. */
public final class RiverSpot {
  private final Rivers rivers;
  private final Reach reach;
  private final double share;
  private final double level;
  private final Vec direction;
  private final Vec heading;

  RiverSpot(Rivers rivers, Reach reach, double share, double level, Vec direction, Vec heading) {
    this.rivers = rivers;
    this.reach = reach;
    this.share = share;
    this.level = level;
    this.direction = direction;
    this.heading = heading;
  }

  /** The unit direction from the planet's centre. */
  public Vec direction() {
    return direction;
  }

  /** The unit vector along which the water runs. */
  public Vec heading() {
    return heading;
  }

  /** Of the water's surface, in metres above the sea. */
  public double level() {
    return level;
  }

  /** Cubic metres a second. */
  public double discharge() {
    return reach.dischargeAt(share);
  }

  /** Metres from bank to bank. */
  public double width() {
    return 2 * rivers.relief.halfWidth(discharge());
  }

  /** Metres a second; 0 in a lake. */
  public double speed() {
    double fall = (reach.from().height() - reach.to().height()) / rivers.length(reach);
    return water() == Water.LAKE ? 0 : ChannelCut.speed(width() / 2, fall);
  }

  public Water water() {
    return reach.heightAt(share) < reach.pool().level() ? Water.LAKE : Water.RIVER;
  }

  /** About so many metres on, or the river's end if that is nearer; null from the end itself. */
  public @Nullable RiverSpot downstream(double metres) {
    return rivers.follow(reach, share, level, metres);
  }
}
