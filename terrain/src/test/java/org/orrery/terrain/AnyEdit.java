package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;

/** Random edits of every tool, for property tests. */
final class AnyEdit {
  private AnyEdit() {}

  /** Makes an edit within about some metres of a point. */
  static Edit make(Planet planet, Vector3dc near, double spread, Random random) {
    Edits edits = planet.edits();
    Vector3d at = Worlds.direction(random).mul(spread * random.nextDouble()).add(near);
    double size = spread / 3 * Math.pow(0.05, random.nextDouble());
    List<Biome> biomes = planet.biomeRules().biomes();
    Biome biome = biomes.get(random.nextInt(biomes.size()));
    return switch (random.nextInt(10)) {
      case 0 -> edits.road(path(planet, at, spread, random), size / 2, size / 3);
      case 1 -> edits.trench(path(planet, at, spread, random), size / 2, size / 4);
      case 2 -> edits.pond(at, size, planet.heightAt(at), size / 4);
      case 3 -> edits.hole(at, size / 2);
      case 4 -> edits.paintBiome(List.of(at), size, biome);
      case 5 -> edits.paintBiome(path(planet, at, spread, random), size / 3, biome);
      case 6 -> {
        List<ScatterPoint> points =
            planet.scatter(Icosphere.keyAt(at, planet.finestLevel()), random.nextLong(), 2);
        yield points.isEmpty() ? edits.raise(at, 1, 1) : edits.removeScatter(points.get(0));
      }
      default -> Worlds.edit(planet, near, spread, random);
    };
  }

  /** Makes, removes or replaces an edit. */
  static void change(Planet planet, Vector3dc near, double spread, Random random) {
    List<Edit> all = planet.edits().since(0);
    if (all.isEmpty() || random.nextInt(3) > 0) {
      make(planet, near, spread, random);
      return;
    }
    Edit edit = all.get(random.nextInt(all.size()));
    if (edit.metres() != 0 && random.nextBoolean()) {
      planet.edits().replace(edit, edit.metres() * 1.1);
    } else {
      planet.edits().remove(edit);
    }
  }

  /** A winding path of points on the ground. */
  static List<Vector3d> path(Planet planet, Vector3dc start, double length, Random random) {
    List<Vector3d> path = new ArrayList<>();
    Vector3d at = new Vector3d(start);
    for (int left = 2 + random.nextInt(4); left > 0; left--) {
      path.add(planet.groundPoint(at, new Vector3d()));
      at.add(Worlds.direction(random).cross(at).normalize(length / 3));
    }
    return path;
  }

  static byte[] bytes(Edit edit) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    edit.writeTo(out);
    return out.toByteArray();
  }

  /** An edit as it arrives at the other end of a connection. */
  static Edit sent(Edit edit) throws IOException {
    return Edit.readFrom(new ByteArrayInputStream(bytes(edit)));
  }

  /** Compares all that is seen of two meshes, which is all but the depth of their skirts. */
  static void assertSameSurface(ChunkMesh one, ChunkMesh other) {
    int floats = 3 * one.surfaceVertexCount();
    assertThat(Arrays.copyOf(one.positions(), floats))
        .isEqualTo(Arrays.copyOf(other.positions(), floats));
    assertThat(one.normals()).isEqualTo(other.normals());
    assertThat(one.indices()).isEqualTo(other.indices());
    assertThat(one.colours()).isEqualTo(other.colours());
    assertThat(one.water().map(ChunkMesh::indices).orElse(null))
        .isEqualTo(other.water().map(ChunkMesh::indices).orElse(null));
  }
}
