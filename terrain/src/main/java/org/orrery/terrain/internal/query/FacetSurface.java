package org.orrery.terrain.internal.query;

import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Sampler;
import org.orrery.terrain.internal.surface.Sample;
import org.orrery.terrain.internal.surface.Samples;

/** The water and climate on one of the finest triangles, read from its corners. For one thread. */
final class FacetSurface {
  private final Samples corners;
  private final Directions point = new Directions(1);
  private final Cap cap = new Cap();
  private final double[] levels = new double[3];
  private final double[] shares = new double[3];
  private int deepest;

  FacetSurface(int layerCount) {
    corners = new Samples(3, layerCount);
  }

  /** Samples a triangle. As in a mesh, the water of its wet corners runs on under its dry ones. */
  void sample(Ground ground, Cell cell, Facet facet, Sampler sampler) {
    sampler.generate(ground, facet.corners, 3, 0, corners);
    sampler.edit(ground, cell.cap(cap), facet.corners, 3, corners);
    deepest = -1;
    for (int corner = 0; corner < 3; corner++) {
      if (corners.isWet(corner) && (deepest < 0 || depthAt(corner) > depthAt(deepest))) {
        deepest = corner;
      }
    }
    for (int corner = 0; deepest >= 0 && corner < 3; corner++) {
      levels[corner] =
          corners.isWet(corner)
              ? corners.waterLevel[corner]
              : Math.min(corners.height[corner], corners.waterLevel[deepest]);
    }
  }

  /** Moves to a unit direction in the triangle. */
  FacetSurface at(Cell cell, double x, double y, double z) {
    point.set(0, x, y, z);
    double sum = 0;
    for (int corner = 0; corner < 3; corner++) {
      shares[corner] = cell.side((corner + 1) % 3, x, y, z);
      sum += shares[corner];
    }
    for (int corner = 0; corner < 3; corner++) {
      shares[corner] /= sum;
    }
    return this;
  }

  double waterDepth() {
    return deepest < 0 ? 0 : Math.max(0, between(levels) - between(corners.height));
  }

  /** Sets a sample's water, climate, natural cover and layers. */
  void read(Ground ground, Sampler sampler, Sample dest) {
    int nearest = shares[0] >= shares[1] ? 0 : 1;
    dest.setClimate(corners, shares[nearest] >= shares[2] ? nearest : 2);
    dest.temperature = between(corners.temperature);
    dest.rainfall = between(corners.rainfall);
    dest.setWater(corners, deepest, between(levels), waterDepth());
    if (dest.waterDepth > 0) {
      dest.flow.set(flow(0), flow(1), flow(2));
    }
    sampler.layers(ground, point, 1, corners);
    dest.setLayers(ground.layers().names(), corners, 0);
  }

  private double flow(int axis) {
    double sum = 0;
    for (int corner = 0; corner < 3; corner++) {
      sum += shares[corner] * corners.flow[3 * (corners.isWet(corner) ? corner : deepest) + axis];
    }
    return sum;
  }

  private double depthAt(int corner) {
    return corners.waterLevel[corner] - corners.height[corner];
  }

  // Written so that three equal values give exactly that value: lakes are level.
  private double between(double[] values) {
    return values[0] + shares[1] * (values[1] - values[0]) + shares[2] * (values[2] - values[0]);
  }

  private double between(float[] values) {
    return values[0] + shares[1] * (values[1] - values[0]) + shares[2] * (values[2] - values[0]);
  }
}
