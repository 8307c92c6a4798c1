package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.Worlds.vector;
import static org.orrery.terrain.Worlds.vertex;
import static org.orrery.terrain.mesh.VertexAttribute.BIOME_INDEX;
import static org.orrery.terrain.mesh.VertexAttribute.COLOUR;
import static org.orrery.terrain.mesh.VertexAttribute.COLOUR_BYTES;
import static org.orrery.terrain.mesh.VertexAttribute.HEIGHT_ABOVE_SEA;
import static org.orrery.terrain.mesh.VertexAttribute.MORPH_TARGET;
import static org.orrery.terrain.mesh.VertexAttribute.NORMAL;
import static org.orrery.terrain.mesh.VertexAttribute.POSITION;
import static org.orrery.terrain.mesh.VertexAttribute.TEXTURE_COORDINATES;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.terrain.mesh.VertexAttribute;
import org.orrery.terrain.mesh.VertexFormat;
import org.orrery.testing.Allocation;

class EngineTest {
  private static final Planet PLANET = Planet.earthLike(42);
  private static final long KEY = Icosphere.keyAt(0.3, 0.8, -0.5, 18);

  @Test
  void shortIndicesAreTheSameAtTheHighestResolution() {
    ChunkMesh mesh = Planet.builder(1000).resolution(256).build().mesh(Icosphere.root(0));
    short[] shorts = mesh.shortIndices();
    int[] widened = new int[shorts.length];
    for (int i = 0; i < shorts.length; i++) {
      widened[i] = Short.toUnsignedInt(shorts[i]);
    }
    assertThat(widened).isEqualTo(mesh.indices());
  }

  @Test
  void everyAttributeIsInterleavedAtItsOffset() {
    ChunkMesh mesh = PLANET.mesh(KEY);
    VertexFormat format = VertexFormat.of(VertexAttribute.values()).withTextureRepeat(4);
    for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
      ByteBuffer buffer = ByteBuffer.allocate(3 + mesh.vertexCount() * format.stride());
      assertThat(mesh.writeVertices(format, buffer.order(order).position(3)).remaining()).isZero();
      ByteBuffer data = buffer.position(3).slice().order(order);
      assertThat(column(data, format, POSITION)).isEqualTo(mesh.positions());
      assertThat(column(data, format, NORMAL)).isEqualTo(mesh.normals());
      assertThat(column(data, format, COLOUR)).isEqualTo(mesh.colours());
      assertThat(column(data, format, HEIGHT_ABOVE_SEA)).isEqualTo(mesh.heightsAboveSea());
      assertThat(column(data, format, MORPH_TARGET)).isEqualTo(mesh.morphTargets());
      assertThat(column(data, format, TEXTURE_COORDINATES)).isEqualTo(mesh.textureCoordinates(4));
      assertThat(column(data, format, BIOME_INDEX)[9]).isEqualTo(mesh.biomeIndices()[9]);
      int colour =
          data.order(ByteOrder.BIG_ENDIAN)
              .getInt(9 * format.stride() + format.offset(COLOUR_BYTES));
      for (int channel = 0; channel < 4; channel++) {
        assertThat((colour >> (24 - 8 * channel) & 0xff) / 255f)
            .isEqualTo(mesh.colours()[4 * 9 + channel]);
      }
    }
    VertexFormat plain = VertexFormat.of(NORMAL, POSITION);
    FloatBuffer floats = mesh.writeVertices(plain, FloatBuffer.allocate(6 * mesh.vertexCount()));
    assertThat(mesh.vertexBuffer(plain).asFloatBuffer()).isEqualTo(floats.flip());
  }

  @Test
  void writingVerticesAndIndicesAllocatesNothing() {
    ChunkMesh mesh = PLANET.toBuilder().resolution(4).build().mesh(KEY);
    VertexFormat format = VertexFormat.of(VertexAttribute.values());
    ByteBuffer vertices = ByteBuffer.allocateDirect(mesh.vertexCount() * format.stride());
    IntBuffer indices = IntBuffer.allocate(mesh.indexCount());
    assertThat(Allocation.bytes(() -> mesh.writeVertices(format, vertices.clear()))).isZero();
    assertThat(Allocation.bytes(() -> mesh.writeIndices(indices.clear()))).isZero();
  }

  @Test
  void writingIntoTheLentIndicesSpoilsNothingElse() {
    Planet planet = Worlds.rough(1000).seaLevel(0).build();
    ChunkMesh mesh = planet.mesh(Icosphere.root(0));
    int[] sound = mesh.indices().clone();
    int[] sea = mesh.sea().orElseThrow().indices();
    Arrays.fill(mesh.indices(), -1);

    assertThat(mesh.writeIndices(IntBuffer.allocate(mesh.indexCount())).array()).isEqualTo(sound);
    assertThat(mesh.writeIndices(ShortBuffer.allocate(mesh.indexCount())).get(7))
        .isEqualTo((short) sound[7]);
    assertThat(mesh.sea().orElseThrow().indices()).isEqualTo(sea);
    assertThat(planet.toBuilder().build().mesh(mesh.key()).indices()).isEqualTo(sound);
    assertThatIllegalArgumentException().isThrownBy(() -> mesh.writeIndices(IntBuffer.allocate(9)));
  }

  @Test
  void aBufferThatIsTooSmallIsRefusedUntouched() {
    ChunkMesh mesh = PLANET.mesh(KEY);
    ByteBuffer buffer = ByteBuffer.allocate(100);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> mesh.writeVertices(VertexFormat.of(POSITION), buffer))
        .withMessageContaining(12 * mesh.vertexCount() + " bytes");
    assertThat(buffer).isEqualTo(ByteBuffer.allocate(100));
    assertThatIllegalArgumentException().isThrownBy(() -> VertexFormat.of(NORMAL, NORMAL));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> mesh.writeVertices(VertexFormat.of(COLOUR_BYTES), FloatBuffer.allocate(9999)));
  }

  @Property(seed = "1", tries = 30)
  void morphTargetsLieOnTheParentsSurface(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.any(random);
    ChunkMesh mesh = planet.mesh(Worlds.key(random, 1 + random.nextInt(planet.finestLevel())));
    ChunkMesh parent = planet.mesh(Icosphere.parent(mesh.key()));
    List<Vector3d[]> triangles = Worlds.triangles(parent);
    float[] targets = mesh.morphTargets();
    for (int n = 0; n < 15; n++) {
      Vector3d target =
          vector(targets, random.nextInt(mesh.surfaceVertexCount())).add(mesh.origin());
      assertThat(target.length())
          .isCloseTo(Worlds.radius(triangles, target), within(10 * ChunkMeshTest.rounding(parent)));
    }
  }

  @Test
  void textureCoordinatesAreSmallTrueToScaleAndJoinAcrossLevels() {
    ChunkMesh mesh = PLANET.mesh(Icosphere.child(Icosphere.parent(KEY), 0));
    ChunkMesh parent = PLANET.mesh(Icosphere.parent(KEY));
    float[] uv = mesh.textureCoordinates(2);
    float[] parentUv = parent.textureCoordinates(2);
    for (int step = 0; step <= 16; step++) {
      for (int axis = 0; axis < 2; axis++) {
        double apart = uv[4 * step + axis] - parentUv[2 * step + axis];
        assertThat(apart).isCloseTo(Math.rint(apart), within(1e-5));
        assertThat(Math.abs(uv[4 * step + axis])).isLessThan(12);
      }
    }
    double metres = vertex(mesh, 0).normalize().distance(vertex(mesh, 32).normalize()) * 6_371_000;
    assertThat(2 * Math.hypot(uv[64] - uv[0], uv[65] - uv[1]) / metres).isBetween(1.0, 1.12);
    Vector3d repeats =
        new Vector3d(mesh.origin()).sub(mesh.textureOrigin(2, new Vector3d())).div(2);
    assertThat(repeats).isEqualTo(repeats.floor(new Vector3d()));
  }

  @Test
  void scatterPointsStayPutAcrossLevelsAndLieOnTheGround() {
    for (double spacing : new double[] {3, 40}) {
      long key = Icosphere.ancestor(KEY, 13);
      List<ScatterPoint> coarse = PLANET.scatter(key, 5, spacing);
      while (Icosphere.level(key) < 18) {
        List<String> finer = new ArrayList<>();
        for (int child = 0; child < 4; child++) {
          PLANET.scatter(Icosphere.child(key, child), 5, spacing).forEach(p -> finer.add("" + p));
        }
        List<String> own = coarse.stream().map(ScatterPoint::toString).toList();
        assertThat(new HashSet<>(finer).containsAll(own)).isTrue();
        if (spacing == 40 || Icosphere.level(key) >= 16) {
          assertThat(finer).hasSameSizeAs(own);
        }
        key = Icosphere.ancestor(KEY, Icosphere.level(key) + 1);
        coarse = PLANET.scatter(key, 5, spacing);
      }
      for (ScatterPoint point : coarse) {
        assertThat(Icosphere.keyAt(point.position(), 18)).isEqualTo(KEY);
        assertThat(point.position().length())
            .isCloseTo(PLANET.groundRadius(point.position()), within(1e-6));
      }
    }
  }

  @Test
  void scatterHasTheDensityAskedFor() {
    Planet planet = Planet.builder(100).build();
    int count = 0;
    for (int face = 0; face < Icosphere.FACE_COUNT; face++) {
      count += planet.scatter(Icosphere.root(face), 1, 4).size();
    }
    double expected = 4 * Math.PI * 100 * 100 / 16;
    assertThat((double) count).isCloseTo(expected, within(3 * Math.sqrt(expected)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> planet.scatter(Icosphere.root(0), 1, 0.01));
  }

  private static float[] column(ByteBuffer data, VertexFormat format, VertexAttribute attribute) {
    int width = attribute.bytes() / Float.BYTES;
    float[] values = new float[data.limit() / format.stride() * width];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          data.getFloat(i / width * format.stride() + format.offset(attribute) + 4 * (i % width));
    }
    return values;
  }
}
