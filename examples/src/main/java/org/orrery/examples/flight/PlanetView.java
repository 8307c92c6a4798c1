package org.orrery.examples.flight;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.VertexBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.SkyBody;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;
import org.orrery.terrain.mesh.ChunkMesh;

/** One planet in the scene graph: streamed ground and sea when near, and one mesh when far. */
final class PlanetView {
  /** A chunk's ground or its sea, and where that is in the planet's frame. */
  record Piece(Vector3dc origin, Geometry geometry) {}

  final Node node = new Node();
  final Streamer<List<Piece>> streamer;

  private final SkyBody body;
  private final Geometry distant;
  private final Pose pose = new Pose();

  PlanetView(Planet planet, SkyBody body, Material ground, Material sea, Executor workers) {
    this.body = body;
    distant = Jme.geometry(planet.distantMesh(7), ground);
    node.attachChild(distant);
    streamer =
        Streamer.builder(planet.chunks(), key -> pieces(planet.mesh(key), ground, sea))
            .frame(body.node())
            .executor(workers)
            .onShown((key, pieces) -> pieces.forEach(piece -> node.attachChild(piece.geometry)))
            .onHidden((key, pieces) -> pieces.forEach(piece -> node.detachChild(piece.geometry)))
            .releaser((key, pieces) -> pieces.forEach(PlanetView::free))
            .distantBeyond(
                6 * planet.radius(),
                far -> distant.setCullHint(far ? CullHint.Inherit : CullHint.Always))
            .build();
  }

  /** Call it once a frame, after the origin and the celestial sphere have been updated. */
  void update(FloatingOrigin origin) {
    streamer.update();
    streamer.forEachActive(
        (key, pieces) -> {
          for (Piece piece : pieces) {
            Jme.place(piece.geometry, origin.poseOf(body.node(), piece.origin, pose));
          }
        });
    Jme.place(distant, body.pose(pose));
    distant.setLocalScale((float) body.scale());
  }

  private static List<Piece> pieces(ChunkMesh chunk, Material ground, Material sea) {
    List<Piece> pieces = new ArrayList<>();
    pieces.add(new Piece(chunk.origin(), Jme.geometry(chunk, ground)));
    chunk.sea().ifPresent(water -> pieces.add(new Piece(water.origin(), Jme.geometry(water, sea))));
    return pieces;
  }

  private static void free(Piece piece) {
    piece.geometry.getMesh().getBufferList().forEach(VertexBuffer::dispose);
  }
}
