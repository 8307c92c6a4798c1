package org.orrery.benchmarks.terrain;

import org.joml.Vector3d;
import org.joml.Vector3f;
import org.orrery.terrain.icosphere.Icosphere;

/**
 * A chunk mesher as a game would write it: FastNoiseLite for each vertex, and normals summed over
 * the triangles with JOML. It reuses its working memory and allocates only its result. It does less
 * than Orrery's, since its normals disagree across borders and its skirts have a fixed depth.
 */
final class PlainMesher {
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and a copy would be a handicap.
  record Mesh(Vector3d origin, float[] positions, float[] normals) {}

  private final PlainNoise noise;
  private final int segments;

  private final double radius;

  private final int[] triangles;
  private final Vector3d[] directions;
  private final Vector3f[] points;
  private final Vector3f[] sums;
  private final Vector3d point = new Vector3d();
  private final Vector3f first = new Vector3f();
  private final Vector3f second = new Vector3f();

  PlainMesher(
      int segments,
      int[] triangles,
      double radius,
      double wavelength,
      float amplitude,
      int octaves) {
    this.segments = segments;
    this.triangles = triangles;
    this.radius = radius;
    noise = new PlainNoise(radius / wavelength, amplitude, octaves);
    int count = (segments + 1) * (segments + 2) / 2;
    directions = new Vector3d[count];
    points = new Vector3f[count];
    sums = new Vector3f[count];
    for (int i = 0; i < count; i++) {
      directions[i] = new Vector3d();
      points[i] = new Vector3f();
      sums[i] = new Vector3f();
    }
  }

  Mesh mesh(long key) {
    subdivide(key);
    int count = directions.length;
    Vector3d origin = new Vector3d(directions[0]).mul(radius);
    float[] positions = new float[3 * (count + 3 * (segments + 1))];
    float[] normals = new float[positions.length];
    for (int i = 0; i < count; i++) {
      points[i].set(
          directions[i]
              .mul(radius + noise.height(directions[i].x, directions[i].y, directions[i].z), point)
              .sub(origin));
      sums[i].zero();
    }
    for (int n = 0; n < triangles.length; n += 3) {
      points[triangles[n + 1]].sub(points[triangles[n]], first);
      first.cross(points[triangles[n + 2]].sub(points[triangles[n]], second));
      sums[triangles[n]].add(first);
      sums[triangles[n + 1]].add(first);
      sums[triangles[n + 2]].add(first);
    }
    for (int i = 0; i < count; i++) {
      put(points[i], positions, i);
      put(sums[i].normalize(), normals, i);
    }
    float depth = points[0].distance(points[segments]) / 10;
    for (int step = 0, foot = count; step <= segments; step++) {
      for (int edge = 0; edge < 3; edge++, foot++) {
        int top = edge == 0 ? step : edge == 1 ? at(segments - step, step) : at(0, step);
        put(first.set(directions[top]).mul(-depth).add(points[top]), positions, foot);
        put(sums[top], normals, foot);
      }
    }
    return new Mesh(origin, positions, normals);
  }

  private void subdivide(long key) {
    Icosphere.corner(key, 0, directions[0]);
    Icosphere.corner(key, 1, directions[segments]);
    Icosphere.corner(key, 2, directions[at(0, segments)]);
    for (int step = segments / 2; step > 0; step /= 2) {
      for (int j = 0; j <= segments; j += step) {
        for (int i = 0; i + j <= segments; i += step) {
          int di = i & step;
          int dj = j & step;
          if (di + dj > 0) {
            directions[at(i + di, j - dj)]
                .add(directions[at(i - di, j + dj)], directions[at(i, j)])
                .normalize();
          }
        }
      }
    }
  }

  private int at(int i, int j) {
    return j * (segments + 1) - j * (j - 1) / 2 + i;
  }

  private static void put(Vector3f vector, float[] dest, int vertex) {
    dest[3 * vertex] = vector.x;
    dest[3 * vertex + 1] = vector.y;
    dest[3 * vertex + 2] = vector.z;
  }
}
