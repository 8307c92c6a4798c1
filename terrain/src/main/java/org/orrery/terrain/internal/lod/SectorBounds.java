package org.orrery.terrain.internal.lod;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkBounds;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.cell.VertexLattice;
import org.orrery.terrain.internal.cell.Wedge;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Pool;
import org.orrery.terrain.internal.ground.Sampler;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.surface.Samples;

/**
 * A chunk's bounds: the layer of its wedge that holds the ground, and the thin one that holds the
 * surface of its water. The water between them is left out, and so are skirts.
 */
public final class SectorBounds implements ChunkBounds {
  /** The few samples from which the layers are made. */
  private static final VertexLattice SAMPLES = new VertexLattice(4, false);

  private final long key;
  private final Wedge wedge;
  private final double radius;
  private final double low;
  private final double high;
  private final double waterLow;
  private final double waterHigh;
  private final double horizonRadius;
  private final double errorBound;
  private final double size;
  private final int resolution;
  private final double originX;
  private final double originY;
  private final double originZ;
  private final Pool<ErrorMeter> meters;

  /** The version of the ground to measure; dropped afterwards, so that old edits can be freed. */
  private @Nullable Ground unmeasured;

  private double error;

  SectorBounds(Ground ground, Cell cell, Sampler sampler, Pool<ErrorMeter> meters) {
    Settings settings = ground.settings();
    Cap cap = cell.cap(new Cap());
    int count = SAMPLES.vertexCount();
    Directions at = new Directions(count + 1);
    SAMPLES.fill(cell, at);
    at.set(count, cap.x, cap.y, cap.z);
    Samples samples = new Samples(count + 1, 0);
    sampler.generate(ground, at, count + 1, settings.detailAt(cell.level()), samples);
    sampler.edit(ground, cap, at, count, samples);
    double missed =
        sampler.deviation(ground, cell, SAMPLES.segments())
            + sampler.omitted(ground, cell, cell.level());
    double lowest = samples.height[0];
    double highest = lowest;
    for (int i = 1; i < count; i++) {
      lowest = Math.min(lowest, samples.height[i]);
      highest = Math.max(highest, samples.height[i]);
    }
    lowest = Math.max(lowest - missed, ground.lowest());
    highest = Math.min(highest + missed, ground.highest());

    // Water that no sample meets has its shores in the chunk, so it is within the ground's layer.
    double lowestWater = Double.POSITIVE_INFINITY;
    double highestWater = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      if (lowest < samples.waterLevel[i]) {
        lowestWater = Math.min(lowestWater, samples.waterLevel[i]);
        highestWater = Math.max(highestWater, samples.waterLevel[i]);
      }
    }
    boolean wet = lowestWater <= highestWater;
    resolution = settings.resolution();
    radius = settings.radius();
    double kept = 1 - Sampler.sag(1, cell.spacing(resolution));
    low = (radius + lowest) * kept;
    high = radius + highest;
    waterLow = wet ? (radius + lowestWater) * kept : low;
    waterHigh = wet ? radius + highestWater : high;

    key = cell.key();
    wedge = new Wedge().set(cell);
    size = radius * cell.longestEdge();
    horizonRadius = settings.hasSea() ? radius + settings.seaLevel() : ground.floorRadius();
    double distance = radius + samples.height[count];
    originX = cap.x * distance;
    originY = cap.y * distance;
    originZ = cap.z * distance;
    errorBound = sampler.error(ground, cell, highest);
    unmeasured = errorBound > 0 ? ground : null;
    this.meters = meters;
  }

  @Override
  public double distanceTo(double x, double y, double z) {
    return wedge.distance(x, y, z, low, high, waterLow, waterHigh);
  }

  @Override
  public double distanceAlongGround(double x, double y, double z) {
    double scale = Math.min(1, radius / Math.sqrt(x * x + y * y + z * z));
    return wedge.distance(scale * x, scale * y, scale * z, radius / 2, radius, radius / 2, radius);
  }

  @Override
  public synchronized double geometricError() {
    if (unmeasured != null) {
      ErrorMeter meter = meters.take();
      error = meter.error(unmeasured, new Cell().setKey(key), high - radius);
      meters.give(meter);
      unmeasured = null;
    }
    return error;
  }

  /** The most that the chunk and its finest descendants can be apart. */
  public double errorBound() {
    return errorBound;
  }

  @Override
  public double size() {
    return size;
  }

  @Override
  public double faceSize() {
    return size / resolution;
  }

  @Override
  public double diameter() {
    return size * outerRadius() / radius + outerRadius() - Math.min(low, waterLow);
  }

  @Override
  public double horizonRadius() {
    return horizonRadius;
  }

  @Override
  public double outerRadius() {
    return Math.max(high, waterHigh);
  }

  @Override
  public Vector3d origin(Vector3d dest) {
    return dest.set(originX, originY, originZ);
  }
}
