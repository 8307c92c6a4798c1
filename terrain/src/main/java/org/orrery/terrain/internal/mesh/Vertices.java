package org.orrery.terrain.internal.mesh;

import org.joml.Vector3d;

/** The arrays that every mesh has, filled by its maker and never changed afterwards. */
final class Vertices {
  final Vector3d origin = new Vector3d();
  final float[] positions;
  final float[] normals;
  final float[] heightsAboveSea;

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

  /** Sets a normal from a vector of any length. */
  void setNormal(int vertex, double x, double y, double z) {
    double scale = 1 / Math.sqrt(x * x + y * y + z * z);
    normals[3 * vertex] = (float) (x * scale);
    normals[3 * vertex + 1] = (float) (y * scale);
    normals[3 * vertex + 2] = (float) (z * scale);
  }

  /** A vertex's place in the planet's frame. */
  Vector3d point(int vertex, Vector3d dest) {
    return dest.set(origin)
        .add(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }
}
