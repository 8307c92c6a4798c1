package org.orrery.terrain.internal.mesh;

import java.util.Arrays;
import java.util.Optional;
import org.orrery.terrain.mesh.ChunkMesh;

/** The mesh of the sea over one chunk. */
final class SeaChunk extends GroundChunk {
  private final GroundChunk floor;

  private SeaChunk(GroundChunk floor, Vertices vertices, Triangles triangles) {
    super(floor.mesher, floor.key(), vertices, triangles);
    this.floor = floor;
  }

  static SeaChunk over(GroundChunk floor) {
    Vertices vertices = floor.mesher.seaVertices(floor.key());
    float[] heights = floor.heightsAboveSea();
    System.arraycopy(heights, 0, vertices.heightsAboveSea, 0, heights.length);
    int[] all = floor.indices();
    int[] wet = new int[all.length];
    int count = 0;
    int surfaceCount = 0;
    for (int n = 0; n < all.length; n += 3) {
      float lowest = Math.min(heights[all[n]], Math.min(heights[all[n + 1]], heights[all[n + 2]]));
      if (floor.settings.isWet(lowest)) {
        wet[count++] = all[n];
        wet[count++] = all[n + 1];
        wet[count++] = all[n + 2];
        surfaceCount = n < floor.surfaceIndexCount() ? count : surfaceCount;
      }
    }
    Triangles triangles =
        count == all.length
            ? floor.mesher.layout.triangles
            : new Triangles(Arrays.copyOf(wet, count), surfaceCount, heights.length);
    return new SeaChunk(floor, vertices, triangles);
  }

  @Override
  public Optional<ChunkMesh> sea() {
    return Optional.empty();
  }

  @Override
  public byte[] biomeIndices() {
    return floor.biomeIndices();
  }

  @Override
  public float[] colours() {
    float[] colours = new float[4 * vertexCount()];
    for (int vertex = 0; vertex < vertexCount(); vertex++) {
      paint(colours, vertex, settings.seaRgb(), 1);
      colours[4 * vertex + 3] = seaOpacity(vertex);
    }
    return colours;
  }
}
