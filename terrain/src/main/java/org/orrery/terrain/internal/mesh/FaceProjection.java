package org.orrery.terrain.internal.mesh;

import org.joml.Vector3d;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;

/**
 * Maps the directions in one face of the icosahedron to a plane, in radians at its centre. It is
 * stereographic, so shapes stay true and sizes grow by 11% at most, at the corners.
 */
final class FaceProjection {
  private final Cell face = new Cell();
  private final Cap centre = new Cap();
  private final Vector3d right = new Vector3d();
  private final Vector3d up = new Vector3d();

  void setFace(int index) {
    face.setFace(index).cap(centre);
    double edge = face.longestEdge();
    double x = (face.x(1) - face.x(0)) / edge;
    double y = (face.y(1) - face.y(0)) / edge;
    double z = (face.z(1) - face.z(0)) / edge;
    right.set(x, y, z);
    up.set(centre.y * z - centre.z * y, centre.z * x - centre.x * z, centre.x * y - centre.y * x);
  }

  double u(Vector3d point) {
    return along(right, point);
  }

  double v(Vector3d point) {
    return along(up, point);
  }

  private double along(Vector3d axis, Vector3d p) {
    double length = Math.sqrt(p.x * p.x + p.y * p.y + p.z * p.z);
    double out = p.x * centre.x + p.y * centre.y + p.z * centre.z;
    return 2 * (p.x * axis.x + p.y * axis.y + p.z * axis.z) / (length + out);
  }
}
