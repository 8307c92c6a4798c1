package org.orrery.terrain.internal.mesh;

import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A mesh's indices, which the meshes of one planet may share. Games are lent copies, so that
 * writing into one by mistake cannot change what the library reads.
 */
final class Triangles {
  // The last number is left out because it restarts a strip in graphics interfaces.
  private static final int MOST_SHORT_VERTICES = 0xffff;

  /** The library's own array, which never leaves this package. */
  final int[] indices;

  final int surfaceCount;
  private final int vertexCount;
  private int @Nullable [] lentInts;
  private short @Nullable [] lentShorts;

  Triangles(int[] indices, int surfaceCount, int vertexCount) {
    this.indices = indices;
    this.surfaceCount = surfaceCount;
    this.vertexCount = vertexCount;
  }

  synchronized int[] lendInts() {
    if (lentInts == null) {
      lentInts = indices.clone();
    }
    return lentInts;
  }

  synchronized short[] lendShorts() {
    if (lentShorts == null) {
      lentShorts = write(ShortBuffer.allocate(indices.length)).array();
    }
    return lentShorts;
  }

  IntBuffer write(IntBuffer dest) {
    VertexWriter.checkRoom(dest, indices.length, "ints");
    return dest.put(indices);
  }

  ShortBuffer write(ShortBuffer dest) {
    if (vertexCount > MOST_SHORT_VERTICES) {
      throw new IllegalStateException(
          "this mesh has " + vertexCount + " vertices, too many for 16 bits; use indices()");
    }
    VertexWriter.checkRoom(dest, indices.length, "shorts");
    for (int index : indices) {
      dest.put((short) index);
    }
    return dest;
  }
}
