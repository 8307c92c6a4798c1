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
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;

/** One picture of a hierarchy. Every pose passes through a floating origin's floats on its way. */
public final class Shot {
  public static final int WIDTH = 1280;
  public static final int HEIGHT = 720;
  public static final double FIELD_OF_VIEW = Math.toRadians(60);

  private static final double TRIANGLE_PIXELS = 4;

  private final Renderer renderer;
  private final Spatial camera;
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
    streamer.forEachActive((key, chunk) -> drawWithWater(chunk, ground));
  }

  /** Draws the trees, bushes and rocks of a planet whose frame is {@code ground}. */
  public void drawCover(Planet planet, Spatial ground) {
    GroundCover.draw(planet, renderer, fromGround(ground), height);
  }

  /**
   * Draws what is in view of a planet, with all that stands on it. One still picture needs no
   * streamer: each chunk in view is split until its triangles are small on the screen.
   */
  public void draw(Planet planet, Spatial ground) {
    Vector3d eye = ground.hierarchy().aRelativeToB(camera, ground).translation(new Vector3d());
    Matrix4d groundToCamera = fromGround(ground);
    for (int face = 0; face < Icosphere.FACE_COUNT; face++) {
      refine(planet, ground, Icosphere.root(face), eye, groundToCamera);
    }
    drawCover(planet, ground);
  }

  private void refine(Planet planet, Spatial ground, long key, Vector3dc eye, Matrix4d toView) {
    ChunkMesh chunk = planet.mesh(key);
    Vector3d centre = toView.transformPosition(chunk.origin(), new Vector3d());
    double size = Icosphere.boundingAngle(key) * planet.radius();
    // Finer chunks may rise a little out of this one's ball.
    double reach = chunk.boundingRadius() + 0.1 * size;
    if (!renderer.canSee(centre, reach) || planet.isBelowHorizon(eye, chunk.origin(), reach)) {
      return;
    }
    double triangle = 1.5 * size / planet.resolution();
    double pixel = (centre.length() - 0.7 * size) * 2 * Math.tan(FIELD_OF_VIEW / 2) / height;
    if (triangle > TRIANGLE_PIXELS * pixel && Icosphere.level(key) < planet.finestLevel()) {
      for (int child = 0; child < 4; child++) {
        refine(planet, ground, Icosphere.child(key, child), eye, toView);
      }
    } else {
      drawWithWater(chunk, ground);
    }
  }

  /** Lights the picture by rays that travel along a direction in the origin's frame. */
  public Picture shade(Vector3dc lightDirection, @Nullable Air air) {
    return renderer.shade(
        toCamera.transformDirection(lightDirection, new Vector3d()).negate(), air);
  }

  private Matrix4d fromGround(Spatial ground) {
    Pose seen = ground.hierarchy().aRelativeToB(ground, camera);
    return new Matrix4d()
        .translation(seen.x(), seen.y(), seen.z())
        .rotate(seen.rotation(new Quaterniond()));
  }

  private void drawWithWater(ChunkMesh chunk, Spatial ground) {
    drawChunk(chunk, ground, Finish.MATTE);
    chunk.water().ifPresent(water -> drawChunk(water, ground, Finish.GLOSSY));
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
