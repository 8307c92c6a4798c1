package org.orrery.terrain.internal.mesh;

import java.util.Optional;
import org.orrery.terrain.mesh.ChunkMesh;

/** The mesh of the water over one chunk. */
final class WaterChunk extends GroundChunk {
  private final GroundChunk floor;

  WaterChunk(GroundChunk floor, Vertices vertices, Triangles triangles) {
    super(floor.mesher, floor.key(), vertices, triangles, null);
    this.floor = floor;
  }

  @Override
  public Optional<ChunkMesh> sea() {
    return Optional.empty();
  }

  @Override
  public Optional<ChunkMesh> water() {
    return Optional.empty();
  }

  @Override
  int biomeIndex(int vertex) {
    return floor.biomeIndex(vertex);
  }

  @Override
  float waterDepth(int vertex) {
    return floor.waterDepth(vertex);
  }

  @Override
  int rgb(int vertex) {
    return settings.seaRgb();
  }

  @Override
  float colour(int vertex, int rgb, int channel) {
    return channel == 3 ? waterOpacity(vertex) : channel(rgb, channel);
  }
}
