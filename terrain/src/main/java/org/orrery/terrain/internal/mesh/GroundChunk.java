package org.orrery.terrain.internal.mesh;

import java.nio.Buffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.mesh.ChunkMesh;

/** The mesh of one chunk's ground. */
class GroundChunk extends BaseMesh implements ChunkMesh {
  final Mesher mesher;
  private final long key;

  /** Null if the parent's vertices are where this chunk's are. */
  private final @Nullable Ground forMorphing;

  GroundChunk(
      Mesher mesher,
      long key,
      Vertices vertices,
      Triangles triangles,
      @Nullable Ground forMorphing) {
    super(mesher.settings, vertices, triangles);
    this.mesher = mesher;
    this.key = key;
    this.forMorphing = forMorphing;
  }

  @Override
  public long key() {
    return key;
  }

  @Override
  public int surfaceVertexCount() {
    return mesher.layout.lattice.vertexCount();
  }

  @Override
  public Optional<ChunkMesh> sea() {
    VertexWater water = vertices.water;
    Triangles wet =
        touching(vertex -> water == null ? waterDepth(vertex) > 0 : water.isSea[vertex]);
    if (wet == null) {
      return Optional.empty();
    }
    Vertices level = mesher.seaVertices(key);
    System.arraycopy(vertices.heightsAboveSea, 0, level.heightsAboveSea, 0, vertexCount());
    return Optional.of(new WaterChunk(this, level, wet));
  }

  @Override
  public Optional<ChunkMesh> water() {
    VertexWater water = vertices.water;
    Triangles wet = water == null ? null : touching(vertex -> water.depths[vertex] > 0);
    if (water == null || wet == null) {
      return sea();
    }
    return Optional.of(new WaterChunk(this, mesher.waterVertices(key, vertices, water), wet));
  }

  @Override
  void writeMorphTargets(Buffer dest, long start, int stride) {
    if (Keys.level(key) == 0) {
      super.writeMorphTargets(dest, start, stride);
    } else if (forMorphing == null) {
      writeBetween(vertices.positions, dest, start, stride);
    } else {
      ChunkBuilder builder = mesher.builders.take();
      writeBetween(builder.parentPositions(forMorphing, key, vertices.origin), dest, start, stride);
      mesher.builders.give(builder);
    }
  }

  /** Writes each vertex's place halfway between two of the parent's; skirts follow their tops. */
  private void writeBetween(float[] parent, Buffer dest, long start, int stride) {
    float[] xyz = vertices.positions;
    int[] pairs = mesher.layout.parentPairs;
    int surface = surfaceVertexCount();
    long at = start;
    for (int vertex = 0; vertex < vertexCount(); vertex++, at += stride) {
      int top = vertex < surface ? vertex : mesher.layout.skirtTops[vertex - surface];
      for (int axis = 0; axis < 3; axis++) {
        float target =
            (parent[3 * pairs[2 * top] + axis] + parent[3 * pairs[2 * top + 1] + axis]) / 2;
        if (vertex >= surface) {
          target = xyz[3 * vertex + axis] + (target - xyz[3 * top + axis]);
        }
        VertexWriter.put(dest, at, axis, target);
      }
    }
  }

  @Override
  public String toString() {
    return "ChunkMesh[key " + key + ", level " + Keys.level(key) + "]";
  }

  /** The triangles that have a wet corner, or null if no vertex is wet. */
  private @Nullable Triangles touching(IntPredicate isWet) {
    if (IntStream.range(0, surfaceVertexCount()).noneMatch(isWet)) {
      return null;
    }
    // Water covers holes too.
    int[] all = mesher.triangles.indices;
    int[] wet = new int[all.length];
    int count = 0;
    int surfaceCount = 0;
    for (int n = 0; n < all.length; n += 3) {
      if (isWet.test(all[n]) || isWet.test(all[n + 1]) || isWet.test(all[n + 2])) {
        System.arraycopy(all, n, wet, count, 3);
        count += 3;
        surfaceCount = n < mesher.triangles.surfaceCount ? count : surfaceCount;
      }
    }
    return count == all.length
        ? mesher.triangles
        : new Triangles(Arrays.copyOf(wet, count), surfaceCount, vertexCount());
  }
}
