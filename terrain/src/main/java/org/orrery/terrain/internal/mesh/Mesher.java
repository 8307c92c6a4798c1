package org.orrery.terrain.internal.mesh;

import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Pool;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.mesh.ChunkMesh;

/** Makes one planet's chunk meshes. Safe from any thread. */
public final class Mesher {
  final Settings settings;
  final ChunkLayout layout;
  private final Ground sea;
  private final Pool<ChunkBuilder> builders;

  public Mesher(Settings settings) {
    ChunkLayout shared = ChunkLayout.of(settings.resolution());
    this.settings = settings;
    layout = shared;
    sea = Ground.sea(settings);
    builders = new Pool<>(() -> new ChunkBuilder(settings, shared));
  }

  public ChunkMesh mesh(Ground ground, long key) {
    return new GroundChunk(this, key, vertices(ground, key), layout.triangles);
  }

  Vertices seaVertices(long key) {
    return vertices(sea, key);
  }

  private Vertices vertices(Ground ground, long key) {
    ChunkBuilder builder = builders.take();
    Vertices vertices = builder.build(ground, key);
    builders.give(builder);
    return vertices;
  }
}
