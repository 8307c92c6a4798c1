package org.orrery.core;

import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;

/**
 * A ball in a {@link ChunkTree}'s frame, in metres: what an edit reports and a streamer rebuilds.
 * Immutable.
 */
public final class Region {
  private final double x;
  private final double y;
  private final double z;
  private final double radius;
  private final boolean surfaceOnly;

  private Region(double x, double y, double z, double radius, boolean surfaceOnly) {
    this.surfaceOnly = surfaceOnly;
    Checks.finite("centre", x, y, z);
    this.x = x + 0.0;
    this.y = y + 0.0;
    this.z = z + 0.0;
    this.radius = Checks.nonNegative("radius", radius) + 0.0;
  }

  /** The ball of a radius around a centre, which is copied. */
  public static Region around(Vector3dc centre, double radius) {
    return new Region(centre.x(), centre.y(), centre.z(), radius, false);
  }

  /**
   * The same ball, for a change to the shape of the ground and to nothing else that a chunk may
   * hold. A streamer then keeps the coarse chunks whose meshes cannot show the change.
   */
  public Region surfaceOnly() {
    return new Region(x, y, z, radius, true);
  }

  /** Whether this came from {@link #surfaceOnly}. Equality compares the balls alone. */
  public boolean isSurfaceOnly() {
    return surfaceOnly;
  }

  /** Copies the centre into {@code dest}. */
  public Vector3d centre(Vector3d dest) {
    return dest.set(x, y, z);
  }

  /** The radius in metres. */
  public double radius() {
    return radius;
  }

  /** Whether the two balls share any point, as they do when one is inside the other. */
  public boolean overlaps(Region other) {
    double dx = other.x - x;
    double dy = other.y - y;
    double dz = other.z - z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz) <= radius + other.radius;
  }

  boolean touches(ChunkBounds bounds) {
    return bounds.distanceTo(x, y, z) <= radius;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Region that
        && x == that.x
        && y == that.y
        && z == that.z
        && radius == that.radius;
  }

  @Override
  public int hashCode() {
    return Objects.hash(x, y, z, radius);
  }

  @Override
  public String toString() {
    return "Region[" + radius + " m around " + Checks.text(x, y, z) + "]";
  }
}
