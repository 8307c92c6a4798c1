package org.orrery.examples.render;

import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.icosphere.IcosphereMesh;
import org.orrery.terrain.mesh.TriangleMesh;

/** Models of terrain, and of the few props that the examples need. */
public final class Scenery {
  private static final int SIDES = 20;

  private Scenery() {}

  /** A chunk, its water or a distant world, in the mesh's own colours. */
  public static Model of(TriangleMesh mesh, Finish finish) {
    float[] rgba = mesh.colours();
    float[] rgb = new float[3 * mesh.vertexCount()];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = rgba[i + i / 3];
    }
    return new Model(mesh.positions(), mesh.normals(), rgb, mesh.indices(), finish);
  }

  /** A ball of one colour, 0xRRGGBB. */
  public static Model ball(double radius, int rgb, Finish finish) {
    IcosphereMesh sphere = Icosphere.mesh(3);
    float[] positions = sphere.positions().clone();
    for (int i = 0; i < positions.length; i++) {
      positions[i] *= (float) radius;
    }
    return Model.plain(positions, sphere.positions(), sphere.indices(), rgb, finish);
  }

  /** A shape turned about +Y, from an outline of radius and height in turn, bottom first. */
  public static Model turned(int rgb, Finish finish, double... outline) {
    int rings = outline.length / 2;
    float[] positions = new float[3 * rings * SIDES];
    float[] normals = new float[positions.length];
    int[] indices = new int[6 * (rings - 1) * SIDES];
    for (int ring = 0; ring < rings; ring++) {
      int below = 2 * Math.max(0, ring - 1);
      int above = 2 * Math.min(rings - 1, ring + 1);
      double outward = outline[above + 1] - outline[below + 1];
      double upward = outline[below] - outline[above];
      for (int side = 0; side < SIDES; side++) {
        int vertex = ring * SIDES + side;
        double angle = 2 * Math.PI * side / SIDES;
        put(positions, vertex, outline[2 * ring], outline[2 * ring + 1], angle);
        put(normals, vertex, outward, upward, angle);
        if (ring < rings - 1) {
          int next = ring * SIDES + (side + 1) % SIDES;
          int[] quad = {vertex, next, next + SIDES, vertex, next + SIDES, vertex + SIDES};
          System.arraycopy(quad, 0, indices, 6 * vertex, quad.length);
        }
      }
    }
    return Model.plain(positions, normals, indices, rgb, finish);
  }

  /** A figure 1.8 m tall, standing on its origin. */
  public static Model walker() {
    return turned(
        0xe8632a,
        Finish.PROP,
        0,
        0,
        0.2,
        0,
        0.22,
        0.7,
        0.3,
        1.25,
        0.22,
        1.42,
        0.08,
        1.48,
        0.15,
        1.56,
        0.17,
        1.66,
        0.11,
        1.77,
        0,
        1.8);
  }

  static void put(float[] triples, int vertex, double radius, double height, double angle) {
    triples[3 * vertex] = (float) (radius * Math.cos(angle));
    triples[3 * vertex + 1] = (float) height;
    triples[3 * vertex + 2] = (float) (-radius * Math.sin(angle));
  }
}
