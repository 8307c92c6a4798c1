package org.orrery.terrain.internal.mesh;

import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Keys;

/**
 * Maps the directions in one face of the icosahedron to a plane, in radians at its centre. It is
 * stereographic, so shapes stay true and sizes grow by 11% at most, at the corners.
 */
final class FaceProjection {
  private static final FaceProjection[] FACES =
      IntStream.range(0, Keys.FACES).mapToObj(FaceProjection::new).toArray(FaceProjection[]::new);

  private final Cap centre = new Cap();
  private final Vector3d right = new Vector3d();
  private final Vector3d up = new Vector3d();

  private FaceProjection(int index) {
    Cell face = new Cell().setFace(index);
    face.cap(centre);
    double edge = face.longestEdge();
    double x = (face.x(1) - face.x(0)) / edge;
    double y = (face.y(1) - face.y(0)) / edge;
    double z = (face.z(1) - face.z(0)) / edge;
    right.set(x, y, z);
    up.set(centre.y * z - centre.z * y, centre.z * x - centre.x * z, centre.x * y - centre.y * x);
  }

  /** The projection of the face that holds a direction. */
  static FaceProjection at(double x, double y, double z) {
    return FACES[Cell.faceAt(x, y, z)];
  }

  double u(double x, double y, double z) {
    return along(right, x, y, z);
  }

  double v(double x, double y, double z) {
    return along(up, x, y, z);
  }

  private double along(Vector3d axis, double x, double y, double z) {
    double length = Math.sqrt(x * x + y * y + z * z);
    double out = x * centre.x + y * centre.y + z * centre.z;
    return 2 * (x * axis.x + y * axis.y + z * axis.z) / (length + out);
  }
}
