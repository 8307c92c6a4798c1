package org.orrery.terrain.mesh;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.GroundMaterial;

/**
 * Some of a planet's surface as indexed triangles, in metres along the axes of the planet's frame.
 * Immutable and safe from any thread. Only the library implements it, and methods may be added.
 *
 * <p>Arrays that are said to be shared are not copied and must not be written to. The others are
 * worked out by each call, so they cost nothing unless asked for; ask on a worker thread.
 */
public interface TriangleMesh {
  /** The point in the planet's frame that the positions are relative to. */
  Vector3dc origin();

  /** How many vertices there are, a skirt's included. */
  int vertexCount();

  /** The x, y and z of each vertex, relative to the origin. Shared. */
  float[] positions();

  /** The x, y and z of each vertex's unit normal. Shared. */
  float[] normals();

  /**
   * For each vertex, the metres by which the ground there is above sea level, or above the planet's
   * radius if it has no sea. For the water's depth, see {@link #waterDepths}. Shared.
   */
  float[] heightsAboveSea();

  /**
   * Three vertices a triangle, counter-clockwise from outside: the surface, then skirts. Shared.
   */
  int[] indices();

  /**
   * The indices as unsigned 16-bit numbers. Shared.
   *
   * @throws IllegalStateException if there are over 65,535 vertices, which no chunk has
   */
  short[] shortIndices();

  /** How many indices there are, a skirt's included. */
  int indexCount();

  /**
   * Copies {@link #indexCount} indices to the buffer's position, which advances. Use it for an
   * engine that keeps or changes the array that it is given. Allocates nothing.
   */
  IntBuffer writeIndices(IntBuffer dest);

  /** The same as unsigned 16-bit numbers, for a mesh that {@link #shortIndices} accepts. */
  ShortBuffer writeIndices(ShortBuffer dest);

  /** How many of the indices, from the first, are the surface's. */
  int surfaceIndexCount();

  /** The radius of a ball about the origin that holds every vertex. */
  double boundingRadius();

  /** The lowest x, y and z among the positions. */
  Vector3f boxMin(Vector3f dest);

  /** The highest x, y and z among the positions. */
  Vector3f boxMax(Vector3f dest);

  /** The biome of the ground at a vertex. The first call works out those of all vertices. */
  Biome biome(int vertex);

  /** For each vertex, its biome's place in the planet's list of biomes, unsigned. Shared. */
  byte[] biomeIndices();

  /**
   * The red, green, blue and alpha of each vertex, from 0 to 1 in sRGB. Ground is opaque, in the
   * colour that the biome rules give it. Sea has the planet's sea colour, more opaque where it is
   * deeper.
   */
  float[] colours();

  /**
   * Four weights for each vertex, which add up to 1: how much it shows of each {@link
   * GroundMaterial}, in that order. On a planet with no climate, its biome's material has all the
   * weight.
   */
  float[] blendWeights();

  /** The metres of water over the ground at each vertex; 0 or less where it is dry. */
  float[] waterDepths();

  /** The x, y and z of the water's velocity at each vertex, in metres a second. */
  float[] flows();

  /**
   * The u and v of each vertex, for a texture that repeats about every {@code repeat} metres. Whole
   * repeats are taken off in double precision, so the numbers stay small. They join up between
   * chunks of any levels, except along the icosahedron's 30 edges.
   */
  float[] textureCoordinates(double repeat);

  /**
   * The origin less whole multiples of {@code repeat} metres along each axis. Add it to a position
   * and divide by {@code repeat} for triplanar or solid texturing with no seam anywhere.
   */
  Vector3d textureOrigin(double repeat, Vector3d dest);

  /**
   * The x, y and z of each vertex's place on the parent chunk's surface, relative to this origin.
   * Blend from these to the positions as a chunk appears. Without a parent they are the positions.
   */
  float[] morphTargets();

  /**
   * Puts {@code vertexCount() * format.stride()} bytes of interleaved vertices at the buffer's
   * position, which advances, in the buffer's byte order. Graphics drivers want the native order.
   * Allocates nothing.
   */
  ByteBuffer writeVertices(VertexFormat format, ByteBuffer dest);

  /** Puts interleaved vertices, of a format with floats alone, at the position, which advances. */
  FloatBuffer writeVertices(VertexFormat format, FloatBuffer dest);

  /** The vertices interleaved in a new direct buffer in native byte order, ready to be read. */
  ByteBuffer vertexBuffer(VertexFormat format);
}
