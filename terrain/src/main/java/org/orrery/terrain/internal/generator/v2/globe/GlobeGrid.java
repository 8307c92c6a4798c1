package org.orrery.terrain.internal.generator.v2.globe;

import java.util.HashMap;
import java.util.Map;
import org.orrery.terrain.internal.generator.v2.shape.CubePoint;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** Numbered points over a planet: the corners of a grid on each face of a cube. Immutable. */
public final class GlobeGrid {
  /** Cells along a face. */
  public final int across;

  /** The unit direction of each point. */
  final double[] x;

  final double[] y;
  final double[] z;
  private final int[] points;

  GlobeGrid(int across) {
    this.across = across;
    int count = 6 * across * across + 2;
    x = new double[count];
    y = new double[count];
    z = new double[count];
    points = new int[6 * (across + 1) * (across + 1)];
    Map<Vec, Integer> onEdges = new HashMap<>();
    int next = 0;
    for (int slot = 0; slot < points.length; slot++) {
      int face = slot / (across + 1) / (across + 1);
      int i = slot / (across + 1) % (across + 1);
      int j = slot % (across + 1);
      Integer shared =
          i % across == 0 || j % across == 0
              ? onEdges.putIfAbsent(
                  CubePoint.onFace(face, across, 2 * i - across, 2 * j - across), next)
              : null;
      points[slot] = shared != null ? shared : next;
      if (shared == null) {
        Vec at = CubePoint.direction(face, (double) i / across, (double) j / across);
        x[next] = at.x();
        y[next] = at.y();
        z[next++] = at.z();
      }
    }
  }

  public int count() {
    return x.length;
  }

  /** The point at a corner of a face's grid. Faces share the points on their edges. */
  public int point(int face, int i, int j) {
    return points[(face * (across + 1) + i) * (across + 1) + j];
  }

  public Vec direction(int point) {
    return new Vec(x[point], y[point], z[point]);
  }
}
