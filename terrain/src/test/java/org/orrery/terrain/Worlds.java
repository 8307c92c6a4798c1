package org.orrery.terrain;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.ChunkBounds;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.internal.lod.SectorBounds;
import org.orrery.terrain.mesh.TriangleMesh;

/** Planets and places for tests, and brute-force geometry on meshes to check the library by. */
final class Worlds {
  static final double EARTH = 6_371_000;

  private static final List<Planet> VARIED =
      List.of(
          Planet.earthLike(42),
          Planet.earthLike(7, EARTH / 1000),
          Planet.moonLike(3),
          Planet.marsLike(5),
          Planet.moonLike(1, 100),
          Planet.earthLike(9, 1e8),
          rough(500).resolution(8).build(),
          edited());

  private Worlds() {}

  /** One of several planets of all sizes, some steep and one edited. Do not edit it. */
  static Planet any(Random random) {
    return VARIED.get(random.nextInt(VARIED.size()));
  }

  static PlanetBuilder flat(double height) {
    return Planet.builder(EARTH).add(Feature.constant(height));
  }

  static PlanetBuilder rough(double radius) {
    return Planet.builder(radius)
        .add(Feature.noise(11).wavelength(400).amplitude(40).octaves(7).build());
  }

  /** Makes one of the three kinds of edit, of any size, near a direction. */
  static Edit edit(Planet planet, Vector3dc near, double spread, Random random) {
    Vector3d at =
        direction(random).mul(spread / planet.radius()).add(near.normalize(new Vector3d()));
    double radius = spread * Math.pow(0.01, random.nextDouble());
    double metres = radius * random.nextDouble() / 2;
    return switch (random.nextInt(3)) {
      case 0 -> planet.edits().raise(at, radius, metres);
      case 1 -> planet.edits().lower(at, radius, metres);
      default -> planet.edits().flatten(at, radius, planet.heightAt(at) + metres - radius / 4);
    };
  }

  static double errorBound(ChunkBounds bounds) {
    return ((SectorBounds) bounds).errorBound();
  }

  static Planet reloaded(Planet planet) throws IOException {
    return Planet.readFrom(new ByteArrayInputStream(bytes(planet)));
  }

  static byte[] bytes(Planet planet) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    planet.writeTo(out);
    return out.toByteArray();
  }

  /** The highest of many places. */
  static Vector3d peak(Planet planet) {
    Random random = new Random(5);
    return IntStream.range(0, 3000)
        .mapToObj(n -> direction(random))
        .max(Comparator.comparingDouble(planet::heightAt))
        .orElseThrow();
  }

  static Vector3d direction(Random random) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .normalize();
  }

  /** A key that often lies on a coarse border or corner, where mistakes are likely. */
  static long key(Random random, int level) {
    long key = Icosphere.root(random.nextInt(20));
    int kinds = 1 + random.nextInt(4);
    int first = random.nextInt(4);
    int free = random.nextInt(level + 1);
    for (int step = 0; step < level; step++) {
      key = Icosphere.child(key, (first + random.nextInt(step < free ? 4 : kinds)) % 4);
    }
    return key;
  }

  static Vector3d vertex(TriangleMesh mesh, int vertex) {
    return vector(mesh.positions(), vertex).add(mesh.origin());
  }

  static Vector3d vector(float[] xyz, int vertex) {
    return new Vector3d(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
  }

  /** The corners of each of a mesh's surface triangles, in the planet's frame. */
  static List<Vector3d[]> triangles(TriangleMesh mesh) {
    List<Vector3d[]> triangles = new ArrayList<>();
    int[] indices = mesh.indices();
    for (int n = 0; n < mesh.surfaceIndexCount(); n += 3) {
      triangles.add(
          new Vector3d[] {
            vertex(mesh, indices[n]), vertex(mesh, indices[n + 1]), vertex(mesh, indices[n + 2])
          });
    }
    return triangles;
  }

  static Vector3d normal(Vector3d[] triangle) {
    return new Vector3d(triangle[1])
        .sub(triangle[0])
        .cross(new Vector3d(triangle[2]).sub(triangle[0]))
        .normalize();
  }

  /** The distance along a unit ray to the nearest of some triangles; infinite if it misses all. */
  static double cast(List<Vector3d[]> triangles, Vector3dc from, Vector3dc direction) {
    double nearest = Double.POSITIVE_INFINITY;
    for (Vector3d[] triangle : triangles) {
      Vector3d normal = normal(triangle);
      double distance = new Vector3d(triangle[0]).sub(from).dot(normal) / normal.dot(direction);
      Vector3d point = new Vector3d(direction).mul(distance).add(from);
      boolean inside = distance >= 0 && distance < nearest;
      for (int i = 0; inside && i < 3; i++) {
        Vector3d edge = new Vector3d(triangle[(i + 1) % 3]).sub(triangle[i]);
        // Float positions move a border by a few parts in a million of a triangle.
        double slack = 3e-5 * edge.lengthSquared();
        inside = edge.cross(new Vector3d(point).sub(triangle[i])).dot(normal) >= -slack;
      }
      nearest = inside ? distance : nearest;
    }
    return nearest;
  }

  /** A mesh's distance from the planet's centre along a direction. */
  static double radius(List<Vector3d[]> triangles, Vector3dc direction) {
    return cast(triangles, new Vector3d(), direction.normalize(new Vector3d()));
  }

  private static Planet edited() {
    Planet planet = rough(800).seaLevel(-5).resolution(16).build();
    Random random = new Random(4);
    for (int n = 0; n < 400; n++) {
      edit(planet, direction(random), 300, random);
    }
    return planet;
  }
}
