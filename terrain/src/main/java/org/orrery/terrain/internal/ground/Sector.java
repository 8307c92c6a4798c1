package org.orrery.terrain.internal.ground;

import org.joml.Vector3d;
import org.orrery.core.ChunkBounds;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Wedge;

/**
 * A chunk's bounds: the layer of its wedge that holds the ground, and the thin one that holds its
 * sea. The water between them is left out, and so are skirts.
 */
final class Sector implements ChunkBounds {
  private final Wedge wedge;
  private final double low;
  private final double high;
  private final double seaLow;
  private final double seaHigh;
  private final double error;
  private final double size;
  private final int resolution;
  private final double originX;
  private final double originY;
  private final double originZ;

  Sector(
      Settings settings,
      Cell cell,
      double lowest,
      double highest,
      double error,
      double originHeight) {
    double radius = settings.radius();
    double kept = 1 - Sampler.sag(1, cell.spacing(settings.resolution()));
    boolean wet = settings.isWet(lowest - settings.seaLevel());
    wedge = new Wedge().set(cell);
    low = (radius + lowest) * kept;
    high = radius + highest;
    seaHigh = wet ? radius + settings.seaLevel() : high;
    seaLow = wet ? seaHigh * kept : low;
    this.error = error;
    size = radius * cell.longestEdge();
    resolution = settings.resolution();
    Cap centre = cell.cap(new Cap());
    originX = centre.x * (radius + originHeight);
    originY = centre.y * (radius + originHeight);
    originZ = centre.z * (radius + originHeight);
  }

  @Override
  public double distanceTo(double x, double y, double z) {
    return wedge.distance(x, y, z, low, high, seaLow, seaHigh);
  }

  @Override
  public double geometricError() {
    return error;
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
  public Vector3d origin(Vector3d dest) {
    return dest.set(originX, originY, originZ);
  }
}
