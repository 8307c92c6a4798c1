package org.orrery.terrain.internal.mesh;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.surface.Materials;
import org.orrery.terrain.internal.surface.Samples;
import org.orrery.terrain.mesh.TriangleMesh;
import org.orrery.terrain.mesh.VertexAttribute;
import org.orrery.terrain.mesh.VertexFormat;

/** A mesh of plain ground, and all that is derived from a mesh's arrays on request. */
class BaseMesh implements TriangleMesh {
  final Settings settings;
  final Vertices vertices;
  final Triangles triangles;
  private volatile byte @Nullable [] biomeIndices;
  private volatile double boundingRadius;

  BaseMesh(Settings settings, Vertices vertices, Triangles triangles) {
    this.settings = settings;
    this.vertices = vertices;
    this.triangles = triangles;
  }

  @Override
  public Vector3dc origin() {
    return vertices.origin;
  }

  @Override
  public int vertexCount() {
    return vertices.count();
  }

  @Override
  public float[] positions() {
    return vertices.positions;
  }

  @Override
  public float[] normals() {
    return vertices.normals;
  }

  @Override
  public float[] heightsAboveSea() {
    return vertices.heightsAboveSea;
  }

  @Override
  public int[] indices() {
    return triangles.lendInts();
  }

  @Override
  public int indexCount() {
    return triangles.indices.length;
  }

  @Override
  public IntBuffer writeIndices(IntBuffer dest) {
    return triangles.write(dest);
  }

  @Override
  public ShortBuffer writeIndices(ShortBuffer dest) {
    return triangles.write(dest);
  }

  @Override
  public short[] shortIndices() {
    return triangles.lendShorts();
  }

  @Override
  public int surfaceIndexCount() {
    return triangles.surfaceCount;
  }

  @Override
  public double boundingRadius() {
    double radius = boundingRadius;
    if (radius == 0) {
      float[] xyz = vertices.positions;
      for (int i = 0; i < xyz.length; i += 3) {
        double x = xyz[i];
        double y = xyz[i + 1];
        double z = xyz[i + 2];
        radius = Math.max(radius, x * x + y * y + z * z);
      }
      radius = Math.nextUp((float) Math.sqrt(radius));
      boundingRadius = radius;
    }
    return radius;
  }

  @Override
  public Vector3f boxMin(Vector3f dest) {
    return dest.set(-farthest(0, -1), -farthest(1, -1), -farthest(2, -1));
  }

  @Override
  public Vector3f boxMax(Vector3f dest) {
    return dest.set(farthest(0, 1), farthest(1, 1), farthest(2, 1));
  }

  @Override
  public Biome biome(int vertex) {
    Checks.wholeWithin("vertex", vertex, 0, vertexCount() - 1);
    return settings.biomes().biomes().get(Byte.toUnsignedInt(biomeIndices()[vertex]));
  }

  @Override
  public byte[] biomeIndices() {
    byte[] indices = biomeIndices;
    if (indices == null) {
      indices = new byte[vertexCount()];
      for (int vertex = 0; vertex < indices.length; vertex++) {
        indices[vertex] = (byte) biomeIndex(vertex);
      }
      biomeIndices = indices;
    }
    return indices;
  }

  @Override
  public float[] colours() {
    return VertexWriter.array(this, VertexAttribute.COLOUR, 1);
  }

  @Override
  public float[] blendWeights() {
    VertexCover cover = vertices.cover;
    List<Biome> biomes = settings.biomes().biomes();
    float[] weights = new float[Samples.MATERIALS * vertexCount()];
    for (int vertex = 0; vertex < vertexCount(); vertex++) {
      int first = Samples.MATERIALS * vertex;
      if (cover == null) {
        weights[first + Materials.slot(biomes.get(biomeIndex(vertex)).material())] = 1;
      } else {
        for (int slot = 0; slot < Samples.MATERIALS; slot++) {
          weights[first + slot] = cover.weight(vertex, slot);
        }
      }
    }
    return weights;
  }

  @Override
  public float[] waterDepths() {
    float[] depths = new float[vertexCount()];
    for (int vertex = 0; vertex < depths.length; vertex++) {
      depths[vertex] = waterDepth(vertex);
    }
    return depths;
  }

  @Override
  public float[] flows() {
    VertexWater water = vertices.water;
    int length = 3 * vertexCount();
    return water == null ? new float[length] : Arrays.copyOf(water.flows, length);
  }

  @Override
  public float[] textureCoordinates(double repeat) {
    Checks.positive("repeat", repeat);
    return VertexWriter.array(this, VertexAttribute.TEXTURE_COORDINATES, repeat);
  }

  @Override
  public Vector3d textureOrigin(double repeat, Vector3d dest) {
    Checks.positive("repeat", repeat);
    Vector3d origin = vertices.origin;
    return dest.set(origin.x % repeat, origin.y % repeat, origin.z % repeat);
  }

  @Override
  public float[] morphTargets() {
    return VertexWriter.array(this, VertexAttribute.MORPH_TARGET, 1);
  }

  @Override
  public ByteBuffer writeVertices(VertexFormat format, ByteBuffer dest) {
    VertexWriter.interleave(this, format, dest);
    return dest;
  }

  @Override
  public FloatBuffer writeVertices(VertexFormat format, FloatBuffer dest) {
    VertexWriter.interleave(this, format, dest);
    return dest;
  }

  @Override
  public ByteBuffer vertexBuffer(VertexFormat format) {
    ByteBuffer buffer = ByteBuffer.allocateDirect(vertexCount() * format.stride());
    Buffer written = writeVertices(format, buffer.order(ByteOrder.nativeOrder()));
    written.flip();
    return buffer;
  }

  /** Writes one attribute of every vertex, from a byte on and a stride of bytes apart. */
  final void write(VertexAttribute attribute, double repeat, Buffer dest, long start, int stride) {
    switch (attribute) {
      case POSITION -> VertexWriter.copy(vertices.positions, 3, dest, start, stride);
      case NORMAL -> VertexWriter.copy(vertices.normals, 3, dest, start, stride);
      case HEIGHT_ABOVE_SEA -> VertexWriter.copy(vertices.heightsAboveSea, 1, dest, start, stride);
      case COLOUR -> writeColours(false, dest, start, stride);
      case COLOUR_BYTES -> writeColours(true, dest, start, stride);
      case BIOME_INDEX -> writeBiomes(dest, start, stride);
      case TEXTURE_COORDINATES -> writeTextureCoordinates(repeat, dest, start, stride);
      case MORPH_TARGET -> writeMorphTargets(dest, start, stride);
    }
  }

  void writeMorphTargets(Buffer dest, long start, int stride) {
    VertexWriter.copy(vertices.positions, 3, dest, start, stride);
  }

  /** Above 0 just where the vertex is wet. */
  float waterDepth(int vertex) {
    if (vertices.cover == null) {
      return settings.hasSea() ? -vertices.heightsAboveSea[vertex] : 0;
    }
    return vertices.water == null ? 0 : vertices.water.depths[vertex];
  }

  int biomeIndex(int vertex) {
    if (vertices.cover != null) {
      return Byte.toUnsignedInt(vertices.cover.biomes[vertex]);
    }
    return settings
        .biomes()
        .indexAt(
            vertices.heightsAboveSea[vertex],
            vertices.slope(vertex),
            vertices.latitudeDegrees(vertex));
  }

  int rgb(int vertex) {
    if (vertices.cover != null) {
      return vertices.cover.rgbs[vertex];
    }
    return settings
        .biomes()
        .rgbAt(
            vertices.heightsAboveSea[vertex],
            vertices.slope(vertex),
            vertices.latitudeDegrees(vertex));
  }

  /** The red (0), green, blue or alpha (3) of a vertex whose {@link #rgb} is given. */
  float colour(int vertex, int rgb, int channel) {
    return channel == 3 ? 1 : channel(rgb, channel);
  }

  /** How much of the floor the water over a vertex hides. */
  final float waterOpacity(int vertex) {
    // Shallows scale with the planet, as its relief does: 60 m on Earth.
    double shallows = Math.max(0.5, settings.radius() * 1e-5);
    double depth = Math.max(0, waterDepth(vertex));
    return (float) (1 - 0.4 * shallows / (shallows + depth));
  }

  static float channel(int rgb, int channel) {
    return ((rgb >> (16 - 8 * channel)) & 0xff) / 255f;
  }

  private void writeColours(boolean asBytes, Buffer dest, long start, int stride) {
    long at = start;
    for (int vertex = 0; vertex < vertexCount(); vertex++, at += stride) {
      int rgb = rgb(vertex);
      for (int channel = 0; channel < 4; channel++) {
        float value = colour(vertex, rgb, channel);
        if (asBytes) {
          ((ByteBuffer) dest).put((int) at + channel, (byte) (int) (255 * value + 0.5f));
        } else {
          VertexWriter.put(dest, at, channel, value);
        }
      }
    }
  }

  private void writeBiomes(Buffer dest, long start, int stride) {
    long at = start;
    for (int vertex = 0; vertex < vertexCount(); vertex++, at += stride) {
      VertexWriter.put(dest, at, 0, (float) biomeIndex(vertex));
    }
  }

  private void writeTextureCoordinates(double repeat, Buffer dest, long start, int stride) {
    double scale = settings.radius() / repeat;
    Vector3d origin = vertices.origin;
    FaceProjection own = FaceProjection.at(origin.x, origin.y, origin.z);
    boolean whole = origin.x == 0 && origin.y == 0 && origin.z == 0;
    double wholeU = whole ? 0 : Math.rint(scale * own.u(origin.x, origin.y, origin.z));
    double wholeV = whole ? 0 : Math.rint(scale * own.v(origin.x, origin.y, origin.z));
    long at = start;
    for (int vertex = 0; vertex < vertexCount(); vertex++, at += stride) {
      double x = vertices.x(vertex);
      double y = vertices.y(vertex);
      double z = vertices.z(vertex);
      FaceProjection face = whole ? FaceProjection.at(x, y, z) : own;
      VertexWriter.put(dest, at, 0, (float) (scale * face.u(x, y, z) - wholeU));
      VertexWriter.put(dest, at, 1, (float) (scale * face.v(x, y, z) - wholeV));
    }
  }

  private float farthest(int axis, int sign) {
    float[] xyz = vertices.positions;
    float most = Float.NEGATIVE_INFINITY;
    for (int i = axis; i < xyz.length; i += 3) {
      most = Math.max(most, sign * xyz[i]);
    }
    return most;
  }
}
