package org.orrery.terrain.internal.mesh;

import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Pool;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.mesh.ChunkMesh;

/** Makes one planet's chunk meshes. Safe from any thread. */
public final class Mesher {
  final Settings settings;
  final ChunkLayout layout;
  final Triangles triangles;
  final Pool<ChunkBuilder> builders;
  private final Ground sea;

  /** Any version of the planet's ground will do. */
  public Mesher(Ground ground) {
    ChunkLayout shared = ChunkLayout.of(ground.settings().resolution());
    Settings own = ground.settings();
    settings = own;
    layout = shared;
    triangles = shared.newTriangles();
    sea = ground.sea();
    builders = new Pool<>(() -> new ChunkBuilder(own, shared));
  }

  public ChunkMesh mesh(Ground ground, long key) {
    Ground forMorphing = ground.generator().hasClimate() ? ground : null;
    ChunkBuilder builder = builders.take();
    Vertices vertices = builder.build(ground, key);
    Triangles left = builder.cutHoles(ground, triangles);
    builders.give(builder);
    return new GroundChunk(this, key, vertices, left, forMorphing);
  }

  Vertices seaVertices(long key) {
    return vertices(sea, key);
  }

  Vertices waterVertices(long key, Vertices floor, VertexWater water) {
    ChunkBuilder builder = builders.take();
    Vertices vertices = builder.buildWater(key, floor, water);
    builders.give(builder);
    return vertices;
  }

  private Vertices vertices(Ground ground, long key) {
    ChunkBuilder builder = builders.take();
    Vertices vertices = builder.build(ground, key);
    builders.give(builder);
    return vertices;
  }
}
