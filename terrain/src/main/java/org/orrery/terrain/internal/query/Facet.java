package org.orrery.terrain.internal.query;

import org.joml.Vector3d;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Sampler;
import org.orrery.terrain.internal.surface.BiomeAngles;

/** The flat triangle between the ground at a cell's three corners. Mutable, for one thread. */
final class Facet {
  final Directions corners = new Directions(3);
  private final double[] heights = new double[3];
  private double x;
  private double y;
  private double z;
  private double normalX;
  private double normalY;
  private double normalZ;

  /** Samples the ground at a cell's corners; {@link #place} then puts the triangle there. */
  void sample(Ground ground, Cell cell, Sampler sampler) {
    sample(ground, cell, ground.settings().finestLevel(), sampler);
  }

  /** The same with only the detail that the meshes of a level have. */
  void sample(Ground ground, Cell cell, int level, Sampler sampler) {
    for (int corner = 0; corner < 3; corner++) {
      cell.copyCorner(corner, corners, corner);
    }
    sampler.vertices(ground, corners, 3, level, heights);
  }

  /** Takes corners that were sampled in a batch, from three slots in a row. */
  void set(Directions at, double[] sampled, int first) {
    for (int corner = 0; corner < 3; corner++) {
      corners.copy(corner, at, first + corner);
      heights[corner] = sampled[first + corner];
    }
  }

  /** Puts the corners at their heights above a radius. */
  void place(double radius) {
    double a = radius + heights[0];
    double b = radius + heights[1];
    double c = radius + heights[2];
    x = corners.x[0] * a;
    y = corners.y[0] * a;
    z = corners.z[0] * a;
    double ux = corners.x[1] * b - x;
    double uy = corners.y[1] * b - y;
    double uz = corners.z[1] * b - z;
    double vx = corners.x[2] * c - x;
    double vy = corners.y[2] * c - y;
    double vz = corners.z[2] * c - z;
    double nx = uy * vz - uz * vy;
    double ny = uz * vx - ux * vz;
    double nz = ux * vy - uy * vx;
    double scale = 1 / Math.sqrt(nx * nx + ny * ny + nz * nz);
    normalX = nx * scale;
    normalY = ny * scale;
    normalZ = nz * scale;
  }

  double height(int corner) {
    return heights[corner];
  }

  double lowest() {
    return Math.min(heights[0], Math.min(heights[1], heights[2]));
  }

  double highest() {
    return Math.max(heights[0], Math.max(heights[1], heights[2]));
  }

  /** How far a point is outside the triangle's plane. */
  double above(double atX, double atY, double atZ) {
    return (atX - x) * normalX + (atY - y) * normalY + (atZ - z) * normalZ;
  }

  /** The part of a vector along the normal. */
  double along(double dx, double dy, double dz) {
    return dx * normalX + dy * normalY + dz * normalZ;
  }

  /** Where a unit direction meets the plane, as a distance from the centre. */
  double radiusAlong(double dx, double dy, double dz) {
    // Starting beside the first corner keeps a steep triangle from losing digits.
    double near = x * dx + y * dy + z * dz;
    return near - above(dx * near, dy * near, dz * near) / along(dx, dy, dz);
  }

  Vector3d normal(Vector3d dest) {
    return dest.set(normalX, normalY, normalZ);
  }

  double slope(Vector3d up) {
    return BiomeAngles.slope(up.x, up.y, up.z, normalX, normalY, normalZ);
  }
}
