package org.orrery.terrain.internal.mesh;

import org.jspecify.annotations.Nullable;

/** A mesh's indices, which many meshes may share. */
final class Triangles {
  // The last number is left out because it restarts a strip in graphics interfaces.
  private static final int MOST_SHORT_VERTICES = 0xffff;

  private final int[] indices;
  private final int surfaceCount;
  private final int vertexCount;
  private volatile short @Nullable [] shorts;

  Triangles(int[] indices, int surfaceCount, int vertexCount) {
    this.indices = indices;
    this.surfaceCount = surfaceCount;
    this.vertexCount = vertexCount;
  }

  int[] indices() {
    return indices;
  }

  int surfaceCount() {
    return surfaceCount;
  }

  short[] shorts() {
    short[] known = shorts;
    return known != null ? known : makeShorts();
  }

  private synchronized short[] makeShorts() {
    if (vertexCount > MOST_SHORT_VERTICES) {
      throw new IllegalStateException(
          "this mesh has " + vertexCount + " vertices, too many for 16 bits; use indices()");
    }
    short[] made = shorts;
    if (made == null) {
      made = new short[indices.length];
      for (int i = 0; i < made.length; i++) {
        made[i] = (short) indices[i];
      }
      shorts = made;
    }
    return made;
  }
}
