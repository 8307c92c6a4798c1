package org.orrery.terrain.internal.mesh;

import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.mesh.DistantMesh;

/** The mesh of a whole planet. */
final class WholePlanetMesh extends BaseMesh implements DistantMesh {
  private final double error;
  private final double topRadius;

  WholePlanetMesh(
      Settings settings, Vertices vertices, Triangles triangles, double error, double topRadius) {
    super(settings, vertices, triangles);
    this.error = error;
    this.topRadius = topRadius;
  }

  @Override
  public double geometricError() {
    return error;
  }

  @Override
  public double standInDistance(double pixels, int screenHeight, double fieldOfView) {
    Checks.positive("pixels", pixels);
    Checks.wholeWithin("screenHeight", screenHeight, 1, Integer.MAX_VALUE);
    if (!(fieldOfView > 0 && fieldOfView < Math.PI)) {
      throw Checks.bad("fieldOfView", fieldOfView, "radians, above 0 and below pi");
    }
    return topRadius + error * screenHeight / (2 * StrictMath.tan(fieldOfView / 2) * pixels);
  }

  @Override
  float colour(int vertex, int rgb, int channel) {
    float ground = super.colour(vertex, rgb, channel);
    return channel < 3 && waterDepth(vertex) > 0
        ? ground + waterOpacity(vertex) * (channel(settings.seaRgb(), channel) - ground)
        : ground;
  }
}
