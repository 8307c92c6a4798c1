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

  /** Sets a normal from a vector whose length is between 1e-18 and 1e18. */
  void setNormal(int vertex, double x, double y, double z) {
    float nx = (float) x;
    float ny = (float) y;
    float nz = (float) z;
    float scale = 1 / (float) Math.sqrt(nx * nx + ny * ny + nz * nz);
    normals[3 * vertex] = nx * scale;
    normals[3 * vertex + 1] = ny * scale;
    normals[3 * vertex + 2] = nz * scale;
  }

  /** A vertex's place in the planet's frame. */
  Vector3d point(int vertex, Vector3d dest) {
    return dest.set(origin)
        .add(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }
}
