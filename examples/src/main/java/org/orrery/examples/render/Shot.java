package org.orrery.examples.render;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.PoseBuffer;
import org.orrery.spatial.SkyBody;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;
import org.orrery.terrain.mesh.ChunkMesh;

/** One picture of a hierarchy. Every pose passes through a floating origin's floats on its way. */
public final class Shot {
  public static final int WIDTH = 1280;
  public static final int HEIGHT = 720;
  public static final double FIELD_OF_VIEW = Math.toRadians(60);

  private final Renderer renderer;
  private final Spatial camera;
  private final int width;
  private final int height;
  private final float[] floats = new float[16];
  private final PoseBuffer matrix = PoseBuffer.ofMatrices(floats);
  private final FloatingOrigin origin;
  private final Matrix4d toCamera;

  public Shot(FloatingOrigin origin, Spatial camera) {
    this(origin, camera, WIDTH, HEIGHT);
  }

  public Shot(FloatingOrigin origin, Spatial camera, int width, int height) {
    renderer = new Renderer(width, height, FIELD_OF_VIEW);
    this.camera = camera;
    this.width = width;
    this.height = height;
    this.origin = origin;
    origin.write(camera, matrix);
    toCamera = new Matrix4d().set(floats).invertAffine();
  }

  /** Draws a model on a node. */
  public void draw(Model model, Spatial node) {
    origin.write(node, matrix.rewind());
    drawAtMatrix(model);
  }

  /** Draws a true-size model where a celestial sphere has put it. */
  public void draw(Model model, SkyBody body) {
    body.write(matrix.rewind());
    drawAtMatrix(model);
  }

  /** Draws a streamer's active chunks, and the water over them. */
  public void draw(Streamer<ChunkMesh> streamer, Spatial ground) {
    streamer.forEachActive(
        (key, chunk) -> {
          drawChunk(chunk, ground, Finish.MATTE);
          chunk.water().ifPresent(water -> drawChunk(water, ground, Finish.GLOSSY));
        });
  }

  /** Draws the trees, bushes and rocks of a planet whose frame is {@code ground}. */
  public void drawCover(Planet planet, Spatial ground) {
    Pose seen = ground.hierarchy().aRelativeToB(ground, camera);
    Matrix4d groundToCamera =
        new Matrix4d()
            .translation(seen.x(), seen.y(), seen.z())
            .rotate(seen.rotation(new Quaterniond()));
    GroundCover.draw(planet, renderer, groundToCamera);
  }

  /** Loads what is in view of a planet on this thread, and draws it with all that stands on it. */
  public void stream(Planet planet, Spatial ground) {
    try (Streamer<ChunkMesh> streamer =
        Streamer.builder(planet.chunks(), planet::mesh)
            .frame(ground)
            .executor(Runnable::run)
            .build()) {
      Detail detail = Detail.screenError(2, height, FIELD_OF_VIEW).andFacePixels(5);
      streamer.addVolume(camera, detail.inView((double) width / height));
      while (!streamer.isSettled()) {
        streamer.update();
      }
      draw(streamer, ground);
    }
    drawCover(planet, ground);
  }

  /** Lights the picture by rays that travel along a direction in the origin's frame. */
  public Picture shade(Vector3dc lightDirection, @Nullable Air air) {
    return renderer.shade(
        toCamera.transformDirection(lightDirection, new Vector3d()).negate(), air);
  }

  private void drawChunk(ChunkMesh mesh, Spatial ground, Finish finish) {
    origin.write(ground, mesh.origin(), matrix.rewind());
    Matrix4d placed = placed();
    if (renderer.canSee(placed.getTranslation(new Vector3d()), mesh.boundingRadius())) {
      renderer.draw(Scenery.of(mesh, finish), placed);
    }
  }

  private void drawAtMatrix(Model model) {
    renderer.draw(model, placed());
  }

  private Matrix4d placed() {
    return new Matrix4d(toCamera).mul(new Matrix4d().set(floats));
  }
}
