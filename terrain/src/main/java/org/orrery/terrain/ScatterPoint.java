package org.orrery.terrain;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Seeds;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.query.Probe;
import org.orrery.terrain.internal.scatter.Plots;

/** A seeded place on the ground for a tree, a rock or the like. Immutable. */
public final class ScatterPoint {
  private final long id;
  private final long uniqueId;
  private final Vector3dc position;
  private final Vector3dc normal;
  private final Biome biome;
  private final double waterDepth;

  ScatterPoint(Plots.Point point, Probe probe) {
    id = point.plot();
    uniqueId = point.seed();
    position = probe.point(new Vector3d());
    normal = probe.normal(new Vector3d());
    biome = probe.biome();
    waterDepth = probe.waterDepth();
  }

  /**
   * The icosphere key of its plot. No other point of the same seed and spacing has it, but points
   * of other seeds do.
   */
  public long id() {
    return id;
  }

  /**
   * An id to remember the point by, whatever else is scattered. Points of one seed never share it,
   * and two of different seeds do so by a chance of one in 2^64.
   */
  public long uniqueId() {
    return uniqueId;
  }

  /** A seed of this point's own, from which to derive a kind, a size or a turn. */
  public long seed() {
    return Seeds.derive(uniqueId, 3);
  }

  /** The point on the finest mesh, in metres in the planet's frame. */
  public Vector3dc position() {
    return position;
  }

  /** The unit normal of the ground there. */
  public Vector3dc normal() {
    return normal;
  }

  /** The biome there. */
  public Biome biome() {
    return biome;
  }

  /** The metres of water over it; 0 if it is dry. */
  public double waterDepth() {
    return waterDepth;
  }

  @Override
  public String toString() {
    return "ScatterPoint["
        + id
        + " at "
        + Checks.text(position.x(), position.y(), position.z())
        + "]";
  }
}
