package org.orrery.terrain.internal.mesh;

import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.mesh.DistantMesh;

/** The mesh of a whole planet. */
final class Globe extends BaseMesh implements DistantMesh {
  private final double error;
  private final double topRadius;

  Globe(Settings settings, Vertices vertices, Triangles triangles, double error, double topRadius) {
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
  public float[] colours() {
    float[] colours = super.colours();
    for (int vertex = 0; vertex < vertexCount(); vertex++) {
      if (settings.isWet(vertices.heightsAboveSea[vertex])) {
        paint(colours, vertex, settings.seaRgb(), seaOpacity(vertex));
      }
    }
    return colours;
  }
}
