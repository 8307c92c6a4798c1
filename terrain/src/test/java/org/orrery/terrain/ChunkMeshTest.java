package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.Worlds.EARTH;
import static org.orrery.terrain.Worlds.vector;
import static org.orrery.terrain.Worlds.vertex;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;

class ChunkMeshTest {
  @Property(seed = "1", tries = 40)
  void verticesSampleTheHeightsAndTrianglesFaceOutwards(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.any(random);
    long key = Worlds.key(random, random.nextInt(planet.finestLevel() + 1));
    ChunkMesh mesh = planet.mesh(key);
    assertThat(mesh.positions()).hasSize(3 * mesh.vertexCount()).hasSameSizeAs(mesh.normals());
    assertThat(mesh.indices()).isSameAs(planet.mesh(Icosphere.root(0)).indices());
    assertThat(mesh.origin()).isEqualTo(planet.chunks().bounds(key).origin(new Vector3d()));
    for (int v = 0; v < mesh.surfaceVertexCount(); v += 7) {
      Vector3d point = vertex(mesh, v);
      assertThat(point.length() - planet.radius())
          .isCloseTo(planet.heightAt(point), within(1e-3 + 20 * rounding(mesh)));
      assertThat(vector(mesh.normals(), v).length()).isCloseTo(1, within(1e-6));
    }
    assertThat(Worlds.triangles(mesh).stream().allMatch(t -> Worlds.normal(t).dot(t[0]) > 0))
        .isTrue();
    Vector3d low = new Vector3d(Double.MAX_VALUE);
    Vector3d high = new Vector3d(-Double.MAX_VALUE);
    double farthest = 0;
    for (int v = 0; v < mesh.vertexCount(); v++) {
      low.min(vector(mesh.positions(), v));
      high.max(vector(mesh.positions(), v));
      farthest = Math.max(farthest, vector(mesh.positions(), v).length());
    }
    assertThat(new Vector3d(mesh.boxMin(new Vector3f()))).isEqualTo(low);
    assertThat(new Vector3d(mesh.boxMax(new Vector3f()))).isEqualTo(high);
    assertThat(mesh.boundingRadius()).isBetween(farthest, 1.000001 * farthest);
  }

  @Property(seed = "2", tries = 80)
  void neighboursAgreeOnBorderPositionsAndNormals(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.any(random);
    long key = Worlds.key(random, random.nextInt(planet.finestLevel() + 1));
    for (int edge = 0; edge < 3; edge++) {
      checkBorder(planet, key, edge);
    }
  }

  @Test
  void normalsFollowTheSlope() {
    Planet planet =
        Planet.builder(EARTH).add(Feature.noise(1).wavelength(300).amplitude(40).build()).build();
    ChunkMesh mesh = planet.mesh(Icosphere.keyAt(1, 2, 3, planet.finestLevel()));
    for (int v = 0; v < mesh.surfaceVertexCount(); v++) {
      Vector3d facet = planet.groundNormal(vertex(mesh, v), new Vector3d());
      assertThat(facet.distance(vector(mesh.normals(), v))).isLessThan(0.05);
    }
  }

  @Test
  void skirtsFaceOutwardsAndTakeTheSurfacesNormals() {
    ChunkMesh mesh = Planet.earthLike(1).mesh(Icosphere.keyAt(3, 1, 2, 12));
    int[] indices = mesh.indices();
    for (int n = mesh.surfaceIndexCount(); n < indices.length; n += 6) {
      Vector3d[] wall = {
        vertex(mesh, indices[n]), vertex(mesh, indices[n + 1]), vertex(mesh, indices[n + 2])
      };
      assertThat(Worlds.normal(wall).dot(wall[0].sub(mesh.origin()))).isPositive();
      assertThat(vector(mesh.normals(), indices[n + 1]))
          .isEqualTo(vector(mesh.normals(), indices[n]));
    }
  }

  @Property(seed = "3", tries = 40)
  void skirtsMeetANeighbourOfEveryLevel(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.any(random);
    checkSkirts(planet, Worlds.key(random, planet.finestLevel() - random.nextInt(2)), random);
  }

  @Test
  void skirtsCoverTheSagAndTheHeightOfAnEdgesMiddle() {
    // At this radius a level 1 mesh has edges of 100 km along the border of its face.
    long coarse = Icosphere.child(Icosphere.root(0), 0);
    Vector3d start = Icosphere.corner(coarse, 0, new Vector3d());
    double angle = start.angle(Icosphere.corner(coarse, 1, new Vector3d())) / 32;
    double radius = 100_000 / angle;
    double sag = radius * (1 - Math.cos(angle / 2));
    long fine = Icosphere.child(coarse, 0);
    for (double height : new double[] {500, -500}) {
      Planet planet = Planet.builder(radius).build();
      Vector3d middle = vertex(planet.mesh(fine), 1);
      planet.edits().flatten(middle, 10_000, height);
      ChunkMesh hanging = planet.mesh(height > 0 ? fine : coarse);
      double depth = vertex(hanging, 1).distance(vertex(hanging, hanging.surfaceVertexCount() + 1));
      assertThat(depth).isGreaterThanOrEqualTo(Math.abs(height + sag));
    }
  }

  @Test
  void aPeakAtNinetyEastIsOnMinusZ() {
    float[] samples = new float[90 * 45];
    samples[22 * 90 + 67] = 5000;
    ElevationMap map =
        ElevationMap.builder().size(90, 45).edgesDegrees(-90, 90, -180, 180).build(samples);
    Planet planet = Planet.builder(EARTH).add(Feature.elevation(map)).build();
    ChunkMesh mesh = planet.mesh(Icosphere.keyAt(0, 0, -1, 2));
    Vector3d top = new Vector3d();
    for (int v = 0; v < mesh.vertexCount(); v++) {
      top = vertex(mesh, v).length() > top.length() ? vertex(mesh, v) : top;
    }
    assertThat(top.distance(0, 0, -EARTH - 5000)).isLessThan(1);
    assertThat(planet.heightAtDegrees(0, 90)).isCloseTo(5000, within(1e-3));
    assertThat(planet.heightAtDegrees(0, -90)).isZero();
  }

  @Test
  void theFinestVerticesAreHalfAMetreToAMetreApart() {
    for (double radius : new double[] {100, 777, 6371, 1_737_400, EARTH, 1e8}) {
      Planet planet = Planet.builder(radius).build();
      double spacing = 1.2 * radius / planet.resolution() / (1 << planet.finestLevel());
      assertThat(spacing).isBetween(0.5, 1.0);
    }
    assertThat(Planet.earthLike(1).finestLevel()).isEqualTo(18);
    assertThat(Planet.earthLike(1).toBuilder().resolution(64).build().finestLevel()).isEqualTo(17);
  }

  @Test
  void badSettingsAndKeysAreRefused() {
    Planet planet = Planet.builder(1000).build();
    List<Runnable> calls =
        List.of(
            () -> Planet.builder(99),
            () -> Planet.earthLike(1, Double.NaN),
            () -> Planet.builder(1000).resolution(33),
            () -> Planet.builder(1000).seaLevel(Double.NaN),
            () -> Planet.builder(1000).finestLevel(24).build(),
            () -> Planet.builder(1000).add(Feature.constant(-1000)).build(),
            () -> planet.mesh(0),
            () -> planet.mesh(Icosphere.keyAt(1, 0, 0, planet.finestLevel() + 1)),
            () -> planet.chunks().bounds(2),
            () -> planet.distantMesh(10),
            () -> planet.heightAtDegrees(91, 0));
    for (Runnable call : calls) {
      assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining("; pass ");
    }
  }

  /** Checks that a chunk and the one across an edge agree along it. */
  static void checkBorder(Planet planet, long key, int edge) {
    ChunkMesh mesh = planet.mesh(key);
    ChunkMesh other = planet.mesh(Icosphere.neighbour(key, edge));
    int back = 0;
    while (Icosphere.neighbour(other.key(), back) != key) {
      back++;
    }
    int segments = planet.resolution();
    for (int step = 0; step <= segments; step++) {
      int one = borderVertex(mesh, segments, edge, step);
      int two = borderVertex(other, segments, back, segments - step);
      assertThat(vertex(mesh, one).distance(vertex(other, two)))
          .isLessThan(rounding(mesh) + rounding(other));
      assertThat(vector(mesh.normals(), one).distance(vector(other.normals(), two)))
          .isLessThan(1e-6);
    }
  }

  /** Checks the skirts between a chunk and each cell across its edges that could be beside it. */
  static void checkSkirts(Planet planet, long key, Random random) {
    ChunkMesh fine = planet.mesh(key);
    int segments = planet.resolution();
    for (int edge = 0; edge < 3; edge++) {
      for (long across = Icosphere.neighbour(key, edge);
          across != 0 && !Icosphere.contains(across, key);
          across = Icosphere.parent(across)) {
        ChunkMesh coarse = planet.mesh(across);
        int step = random.nextInt(segments + 1);
        Vector3d top = vertex(fine, borderVertex(fine, segments, edge, step));
        double foot =
            vertex(fine, fine.surfaceVertexCount() + edge * (segments + 1) + step).length();
        double other = Worlds.radius(Worlds.triangles(coarse), top);
        assertThat(other).isFinite();
        assertThat(foot).isLessThanOrEqualTo(other + rounding(coarse));
        int back = 0;
        while (!Icosphere.contains(Icosphere.neighbour(across, back), key)) {
          back++;
        }
        double depth =
            vertex(coarse, borderVertex(coarse, segments, back, 0))
                .distance(vertex(coarse, coarse.surfaceVertexCount() + back * (segments + 1)));
        assertThat(other - depth).isLessThanOrEqualTo(top.length() + rounding(coarse));
      }
    }
  }

  /** The most that storing floats moves a vertex, plus a double's rounding at the origin. */
  static double rounding(ChunkMesh mesh) {
    return 0x1p-23 * mesh.boundingRadius() + 4 * Math.ulp(mesh.origin().length());
  }

  // Each skirt quad starts at a border vertex, and its third index is the next one.
  private static int borderVertex(ChunkMesh mesh, int segments, int edge, int step) {
    int quad = mesh.surfaceIndexCount() + 6 * (edge * segments + Math.min(step, segments - 1));
    return mesh.indices()[step == segments ? quad + 2 : quad];
  }
}
