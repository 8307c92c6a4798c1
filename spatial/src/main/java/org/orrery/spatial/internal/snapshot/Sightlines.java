package org.orrery.spatial.internal.snapshot;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Surface;
import org.orrery.spatial.internal.math.Vectors;

/** What the bodies of a moment hide from a slot. Between fillings, any thread may ask. */
public final class Sightlines {
  /** A body, as the game knows it, and how far along a line it is met. */
  public record Meeting(Object body, double distance) {}

  // A line that starts within this many metres of a surface, or under it, starts this far above.
  private static final double ON_THE_GROUND = 1e-3;

  // Far larger than any star. A galaxy or a cloud may be a body with a radius, but is not solid.
  private static final double LARGEST_SOLID = 1e14;

  private final Moment moment;
  private final SlotIndex index;

  // By the slot of a body's ground; 0 and null elsewhere.
  private double[] radii = new double[0];
  private @Nullable Surface[] surfaces = new Surface[0];
  private @Nullable Object[] handles = new Object[0];
  private int limit;

  public Sightlines(Moment moment) {
    this.moment = moment;
    index = new SlotIndex(moment, this::boundingRadius);
  }

  /** Call when the moment has been filled again, and then add its bodies. */
  public void forget() {
    index.forget();
    Arrays.fill(radii, 0, limit, 0);
    Arrays.fill(surfaces, 0, limit, null);
    Arrays.fill(handles, 0, limit, null);
    limit = 0;
  }

  public void addBody(int ground, Object handle, double radius, @Nullable Surface surface) {
    if (radii.length <= ground) {
      radii = Arrays.copyOf(radii, moment.store.tree.parents.length);
      surfaces = Arrays.copyOf(surfaces, radii.length);
      handles = Arrays.copyOf(handles, radii.length);
    }
    radii[ground] = radius <= LARGEST_SOLID ? radius : 0;
    surfaces[ground] = surface;
    handles[ground] = handle;
    limit = Math.max(limit, ground + 1);
  }

  /** The first body met along a direction in a slot's axes, or null. */
  public @Nullable Meeting first(int from, Vector3dc direction, double range) {
    try (SlotIndex.Query query = index.open(from)) {
      Vector3d aim = Vectors.scale(1 / Vectors.length(direction), direction, query.vector);
      query.along(aim, range, 0);
      Object first = null;
      double least = Double.POSITIVE_INFINITY;
      for (int i = 0; i < query.found.size(); i++) {
        int ground = query.found.get(i);
        double distance = distanceTo(ground, from, aim, Math.min(range, least), query);
        if (distance < least && distance <= range) {
          first = handles[ground];
          least = distance;
        }
      }
      return first == null ? null : new Meeting(first, least);
    }
  }

  /** The share of a star's disc that no other body hides from a slot. */
  public double visibleShare(int starGround, double starRadius, int from) {
    try (SlotIndex.Query query = index.open(from)) {
      Vector3d aim = moment.relative(starGround, from, query.pose).translation(query.vector);
      double range = Vectors.length(aim);
      if (range <= starRadius) {
        return 1;
      }
      Vectors.scale(1 / range, aim, aim);
      query.along(aim, range, starRadius);
      query.disc.reset(StrictMath.asin(starRadius / range));
      for (int i = 0; i < query.found.size(); i++) {
        int ground = query.found.get(i);
        double radius = radii[ground];
        double distance = moment.relative(ground, from, query.pose).distance();
        boolean isInFront =
            (distance - radius) * (distance + radius) < (range - starRadius) * (range + starRadius);
        if (ground != starGround && radius > 0 && isInFront && !isDeepInside(distance, radius)) {
          cover(query.disc, aim, query.pose, StrictMath.asin(Math.min(1, radius / distance)));
        }
      }
      return query.disc.uncoveredShare();
    }
  }

  // Bearings are measured after the shortest turn that takes the aim onto the Z axis.
  private static void cover(CoveredDisc disc, Vector3d aim, Pose at, double size) {
    double sign = Math.copySign(1, aim.z);
    double along = aim.x * at.x() + aim.y * at.y() + aim.z * at.z();
    double shared = (along + sign * at.z()) / (1 + sign * aim.z);
    double right = at.x() - shared * aim.x;
    double up = at.y() - shared * aim.y;
    disc.cover(
        size,
        StrictMath.atan2(Math.sqrt(right * right + up * up), along),
        StrictMath.atan2(up, right));
  }

  private double distanceTo(
      int ground, int from, Vector3d aim, double range, SlotIndex.Query query) {
    Pose seen = moment.relative(ground, from, query.pose);
    Vector3d centre = seen.translation(query.otherVector);
    double radius = boundingRadius(ground);
    double distance = Vectors.length(centre);
    double along = Vectors.dot(centre, aim);
    double miss = Vectors.length(Vectors.cross(centre, aim, centre));
    if (isDeepInside(distance, radius) || miss > radius || (along <= 0 && distance > radius)) {
      return Double.POSITIVE_INFINITY;
    }
    double halfChord = Math.sqrt((radius - miss) * (radius + miss));
    double entry =
        distance > radius ? (distance - radius) * (distance + radius) / (along + halfChord) : 0;
    Surface surface = surfaces[ground];
    if (surface == null || entry > range) {
      return along > 0 ? entry : Double.POSITIVE_INFINITY;
    }
    Vector3d start = Vectors.scale(entry, aim, new Vector3d());
    seen.inverseTransformPoint(start, start);
    if (entry == 0 && Vectors.length(start) <= surface.radiusAt(start) + ON_THE_GROUND) {
      Vector3d normal = surface.normalAt(start, new Vector3d());
      if (Vectors.dot(seen.transformDirection(normal, normal), aim) < 0) {
        return 0;
      }
      Vectors.scale(
          (surface.radiusAt(start) + ON_THE_GROUND) / Vectors.length(start), start, start);
    }
    Vector3d heading = seen.inverseTransformDirection(aim, query.otherVector);
    return entry + surface.distanceAlong(start, heading, Math.min(range - entry, 2 * radius));
  }

  // As when a body's own frame asks.
  private static boolean isDeepInside(double distance, double radius) {
    return distance < radius / 2;
  }

  private double boundingRadius(int slot) {
    if (slot >= limit) {
      return -1;
    }
    Surface surface = surfaces[slot];
    double radius = surface == null ? radii[slot] : Math.max(radii[slot], surface.highestRadius());
    return radius > 0 ? radius : -1;
  }
}
