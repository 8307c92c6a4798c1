package org.orrery.examples.flight;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.util.ArrayList;
import java.util.List;

/** Builds a flat-shaded, coloured mesh from boxes and shapes turned on a lathe. */
final class Shape {
  private final List<Vector3f> positions = new ArrayList<>();
  private final List<Vector3f> normals = new ArrayList<>();
  private final List<ColorRGBA> colours = new ArrayList<>();

  /** Adds a box, by its centre and half of its size. */
  Shape box(double x, double y, double z, double halfX, double halfY, double halfZ, int rgb) {
    int first = positions.size();
    turned(4, 0, 0, rgb, rgb, -1, 0, -1, Math.sqrt(2), 1, Math.sqrt(2), 1, 0);
    for (Vector3f corner : positions.subList(first, positions.size())) {
      corner.multLocal((float) halfX, (float) halfY, (float) halfZ);
      corner.addLocal((float) x, (float) y, (float) z);
    }
    return this;
  }

  /**
   * Adds a shape about an upright axis at x and z, shaded from one colour at its foot to another.
   *
   * @param outline pairs of a height and a radius, from the foot up
   */
  Shape turned(int sides, double x, double z, int footRgb, int topRgb, double... outline) {
    int last = outline.length / 2 - 1;
    Vector3f axis = new Vector3f((float) x, 0, (float) z);
    for (int ring = 0; ring < last; ring++) {
      ColorRGBA low = colour(footRgb).interpolateLocal(colour(topRgb), (float) ring / last);
      ColorRGBA high = colour(footRgb).interpolateLocal(colour(topRgb), (ring + 1f) / last);
      for (int side = 0; side < sides; side++) {
        double from = 2 * Math.PI * (side + 0.5) / sides;
        double to = from + 2 * Math.PI / sides;
        Vector3f a = point(outline, ring, from).addLocal(axis);
        Vector3f b = point(outline, ring, to).addLocal(axis);
        Vector3f c = point(outline, ring + 1, to).addLocal(axis);
        Vector3f d = point(outline, ring + 1, from).addLocal(axis);
        triangle(a, b, c, List.of(low, low, high));
        triangle(a, c, d, List.of(low, high, high));
      }
    }
    return this;
  }

  Mesh mesh() {
    Mesh mesh = new Mesh();
    mesh.setBuffer(
        VertexBuffer.Type.Position,
        3,
        BufferUtils.createFloatBuffer(positions.toArray(Vector3f[]::new)));
    mesh.setBuffer(
        VertexBuffer.Type.Normal,
        3,
        BufferUtils.createFloatBuffer(normals.toArray(Vector3f[]::new)));
    mesh.setBuffer(
        VertexBuffer.Type.Color,
        4,
        BufferUtils.createFloatBuffer(colours.toArray(ColorRGBA[]::new)));
    mesh.setStatic();
    mesh.updateBound();
    return mesh;
  }

  private void triangle(Vector3f a, Vector3f b, Vector3f c, List<ColorRGBA> cornerColours) {
    Vector3f normal = b.subtract(a).cross(c.subtract(a));
    if (normal.lengthSquared() > 0) {
      positions.addAll(List.of(a.clone(), b.clone(), c.clone()));
      normals.addAll(List.of(normal.normalizeLocal(), normal, normal));
      colours.addAll(cornerColours);
    }
  }

  private static Vector3f point(double[] outline, int ring, double angle) {
    double radius = outline[2 * ring + 1];
    return new Vector3f(
        (float) (radius * Math.sin(angle)),
        (float) outline[2 * ring],
        (float) (radius * Math.cos(angle)));
  }

  private static ColorRGBA colour(int rgb) {
    return new ColorRGBA().fromIntARGB(0xff000000 | rgb);
  }
}
