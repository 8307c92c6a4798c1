package org.orrery.terrain.internal.mesh;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.ground.BiomeAngles;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.mesh.TriangleMesh;
import org.orrery.terrain.mesh.VertexFormat;

/** A mesh of plain ground, and all that is derived from a mesh's arrays on request. */
class BaseMesh implements TriangleMesh {
  final Settings settings;
  final Vertices vertices;
  private final Triangles triangles;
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
    return triangles.indices();
  }

  @Override
  public short[] shortIndices() {
    return triangles.shorts();
  }

  @Override
  public int surfaceIndexCount() {
    return triangles.surfaceCount();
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
      Vector3d point = new Vector3d();
      for (int vertex = 0; vertex < indices.length; vertex++) {
        double latitude = BiomeAngles.latitudeDegrees(vertices.point(vertex, point));
        float height = vertices.heightsAboveSea[vertex];
        indices[vertex] = (byte) settings.biomes().indexAt(height, slope(vertex, point), latitude);
      }
      biomeIndices = indices;
    }
    return indices;
  }

  @Override
  public float[] colours() {
    float[] colours = new float[4 * vertexCount()];
    Vector3d point = new Vector3d();
    for (int vertex = 0; vertex < vertexCount(); vertex++) {
      double latitude = BiomeAngles.latitudeDegrees(vertices.point(vertex, point));
      float height = vertices.heightsAboveSea[vertex];
      paint(colours, vertex, settings.biomes().rgbAt(height, slope(vertex, point), latitude), 1);
      colours[4 * vertex + 3] = 1;
    }
    return colours;
  }

  @Override
  public float[] textureCoordinates(double repeat) {
    double scale = settings.radius() / Checks.positive("repeat", repeat);
    FaceProjection projection = new FaceProjection();
    Vector3d origin = vertices.origin;
    projection.setFace(Cell.faceAt(origin.x, origin.y, origin.z));
    boolean whole = origin.x == 0 && origin.y == 0 && origin.z == 0;
    double wholeU = whole ? 0 : Math.rint(scale * projection.u(origin));
    double wholeV = whole ? 0 : Math.rint(scale * projection.v(origin));
    float[] uv = new float[2 * vertexCount()];
    Vector3d point = new Vector3d();
    for (int vertex = 0; vertex < vertexCount(); vertex++) {
      vertices.point(vertex, point);
      if (whole) {
        projection.setFace(Cell.faceAt(point.x, point.y, point.z));
      }
      uv[2 * vertex] = (float) (scale * projection.u(point) - wholeU);
      uv[2 * vertex + 1] = (float) (scale * projection.v(point) - wholeV);
    }
    return uv;
  }

  @Override
  public Vector3d textureOrigin(double repeat, Vector3d dest) {
    Checks.positive("repeat", repeat);
    Vector3d origin = vertices.origin;
    return dest.set(origin.x % repeat, origin.y % repeat, origin.z % repeat);
  }

  @Override
  public float[] morphTargets() {
    return vertices.positions.clone();
  }

  @Override
  public ByteBuffer writeVertices(VertexFormat format, ByteBuffer dest) {
    return Interleaver.write(this, format, dest);
  }

  @Override
  public FloatBuffer writeVertices(VertexFormat format, FloatBuffer dest) {
    return Interleaver.write(this, format, dest);
  }

  @Override
  public ByteBuffer vertexBuffer(VertexFormat format) {
    ByteBuffer buffer = ByteBuffer.allocateDirect(vertexCount() * format.stride());
    return writeVertices(format, buffer.order(ByteOrder.nativeOrder())).flip();
  }

  /** How much of the floor the water over a vertex hides. */
  final float seaOpacity(int vertex) {
    // Shallows scale with the planet, as its relief does: 60 m on Earth.
    double shallows = Math.max(0.5, settings.radius() * 1e-5);
    double depth = Math.max(0, -vertices.heightsAboveSea[vertex]);
    return (float) (1 - 0.4 * shallows / (shallows + depth));
  }

  /** Moves a vertex's red, green and blue some of the way to another colour. */
  static void paint(float[] colours, int vertex, int rgb, float share) {
    for (int channel = 0; channel < 3; channel++) {
      float target = ((rgb >> (16 - 8 * channel)) & 0xff) / 255f;
      colours[4 * vertex + channel] += share * (target - colours[4 * vertex + channel]);
    }
  }

  private double slope(int vertex, Vector3d point) {
    float[] xyz = vertices.normals;
    return BiomeAngles.slope(point, xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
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
