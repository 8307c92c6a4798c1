package org.orrery.terrain.internal.mesh;

import java.util.Optional;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.mesh.ChunkMesh;

/** The mesh of one chunk's ground. */
class GroundChunk extends BaseMesh implements ChunkMesh {
  final Mesher mesher;
  private final long key;

  GroundChunk(Mesher mesher, long key, Vertices vertices, Triangles triangles) {
    super(mesher.settings, vertices, triangles);
    this.mesher = mesher;
    this.key = key;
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
    for (int vertex = 0; vertex < surfaceVertexCount(); vertex++) {
      if (settings.isWet(vertices.heightsAboveSea[vertex])) {
        return Optional.of(SeaChunk.over(this));
      }
    }
    return Optional.empty();
  }

  @Override
  public float[] morphTargets() {
    float[] targets = super.morphTargets();
    if (Keys.level(key) == 0) {
      return targets;
    }
    float[] xyz = vertices.positions;
    int[] pairs = mesher.layout.parentPairs;
    int[] tops = mesher.layout.skirtTops;
    int surface = surfaceVertexCount();
    for (int axis = 0; axis < 3; axis++) {
      for (int vertex = 0; vertex < surface; vertex++) {
        targets[3 * vertex + axis] =
            (xyz[3 * pairs[2 * vertex] + axis] + xyz[3 * pairs[2 * vertex + 1] + axis]) / 2;
      }
      for (int i = 0; i < tops.length; i++) {
        int top = 3 * tops[i] + axis;
        targets[3 * (surface + i) + axis] += targets[top] - xyz[top];
      }
    }
    return targets;
  }

  @Override
  public String toString() {
    return "ChunkMesh[key " + key + ", level " + Keys.level(key) + "]";
  }
}
