package org.orrery.terrain.internal.mesh;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.surface.BiomeAngles;

/** The arrays that every mesh has, filled by its maker and never changed afterwards. */
final class Vertices {
  final Vector3d origin = new Vector3d();
  final float[] positions;
  final float[] normals;
  final float[] heightsAboveSea;

  /** Null if biomes and water follow from heights alone, and are worked out when asked for. */
  @Nullable VertexCover cover;

  /** Null without a {@link #cover}, and where all is dry. */
  @Nullable VertexWater water;

  /** For a chunk, how deep the skirt of each edge hangs. */
  final double[] skirtDepths = new double[3];

  Vertices(int count) {
    positions = new float[3 * count];
    normals = new float[3 * count];
    heightsAboveSea = new float[count];
  }

  int count() {
    return heightsAboveSea.length;
  }

  /** Sets a vertex from its place in the planet's frame. */
  void setPosition(int vertex, double x, double y, double z) {
    positions[3 * vertex] = (float) (x - origin.x);
    positions[3 * vertex + 1] = (float) (y - origin.y);
    positions[3 * vertex + 2] = (float) (z - origin.z);
  }

  /** Sets a normal from a vector whose length is between 1e-18 and 1e18. */
  void setNormal(int vertex, double x, double y, double z) {
    float nx = (float) x;
    float ny = (float) y;
    float nz = (float) z;
    float scale = unitScale(nx, ny, nz);
    normals[3 * vertex] = nx * scale;
    normals[3 * vertex + 1] = ny * scale;
    normals[3 * vertex + 2] = nz * scale;
  }

  /** Does the same for the first vertices, with the roots in a loop that the JIT vectorises. */
  void setNormals(float[] x, float[] y, float[] z, float[] scales) {
    for (int i = 0; i < scales.length; i++) {
      scales[i] = unitScale(x[i], y[i], z[i]);
    }
    for (int i = 0; i < scales.length; i++) {
      normals[3 * i] = x[i] * scales[i];
      normals[3 * i + 1] = y[i] * scales[i];
      normals[3 * i + 2] = z[i] * scales[i];
    }
  }

  private static float unitScale(float x, float y, float z) {
    return 1 / (float) Math.sqrt(x * x + y * y + z * z);
  }

  /** A vertex's place in the planet's frame, along one axis. */
  double x(int vertex) {
    return origin.x + positions[3 * vertex];
  }

  double y(int vertex) {
    return origin.y + positions[3 * vertex + 1];
  }

  double z(int vertex) {
    return origin.z + positions[3 * vertex + 2];
  }

  double latitudeDegrees(int vertex) {
    return BiomeAngles.latitudeDegrees(x(vertex), y(vertex), z(vertex));
  }

  double slope(int vertex) {
    int at = 3 * vertex;
    return BiomeAngles.slope(
        x(vertex), y(vertex), z(vertex), normals[at], normals[at + 1], normals[at + 2]);
  }
}
