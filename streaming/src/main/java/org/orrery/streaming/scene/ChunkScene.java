package org.orrery.streaming.scene;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.PoseView;
import org.orrery.spatial.SkyBody;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.ChunkLoader;
import org.orrery.streaming.Streamer;

/**
 * Streams chunks into an engine. It keeps their models placed through origin jumps, hides those
 * that the camera cannot see, morphs new detail in, and swaps to a distant world from afar. Without
 * a camera it hides nothing, which suits colliders.
 *
 * <p>Add volumes to its {@link #streamer}, and add the scene to a {@link GameLoop} or call {@link
 * #update} yourself. Use it on the thread that writes the hierarchy.
 *
 * @param <M> the engine's own object
 */
public final class ChunkScene<M> implements AutoCloseable {
  /** Says what is behind the planet; {@code planet::isBelowHorizon} is one. */
  @FunctionalInterface
  public interface Horizon {
    /** Whether a ball is wholly hidden from an eye. All are in the scene's frame. */
    boolean hides(Vector3dc eye, Vector3dc centre, double radius);
  }

  private final Spatial frame;
  private final @Nullable Spatial camera;
  private final Sight sight;
  private final ActiveModels<M> models;
  private final @Nullable DistantWorld<M> distant;
  private final Streamer<List<SceneModel<M>>> streamer;
  private final Pose framePose = new Pose();
  private final Pose pose = new Pose();
  private boolean closed;

  private ChunkScene(Builder<M> settings, Spatial frame) {
    this.frame = frame;
    camera = settings.camera;
    sight = new Sight(settings.horizon == null ? (eye, centre, radius) -> false : settings.horizon);
    distant = settings.distant;
    SceneEngine<M> engine = settings.engine;
    ActiveModels<M> active = new ActiveModels<>(settings.tree, engine, settings.morphSeconds);
    models = active;
    streamer =
        settings
            .streamer
            .frame(frame)
            .onShown(active::add)
            .onHidden((key, chunk) -> active.remove(key))
            .releaser((key, chunk) -> chunk.forEach(each -> engine.release(each.model())))
            .build();
  }

  /**
   * Starts a scene, which also needs a frame and an executor.
   *
   * @param loader makes a chunk's models, which may be none, on the executor's threads
   */
  public static <M> Builder<M> builder(
      ChunkTree tree, ChunkLoader<List<SceneModel<M>>> loader, SceneEngine<M> engine) {
    return new Builder<>(tree, loader, engine);
  }

  /** The scene's streamer, for its volumes, counts and {@code invalidate}. Do not update it. */
  public Streamer<List<SceneModel<M>>> streamer() {
    return streamer;
  }

  /**
   * From the next update on, hides what is outside the camera's view, which is along its -Z. Call
   * it again when the window or the zoom changes.
   *
   * @param fieldOfView the vertical field of view in radians
   * @param aspect the view's width over its height
   * @throws IllegalStateException if the scene has no camera
   */
  public void setLens(double fieldOfView, double aspect) {
    if (camera == null) {
      throw new IllegalStateException("this scene has no camera; build it with camera(node)");
    }
    if (!(fieldOfView > 0 && fieldOfView < Math.PI)) {
      throw Checks.bad(
          "fieldOfView", fieldOfView, "radians above 0 and below pi, as in Math.toRadians(60)");
    }
    sight.setLens(fieldOfView, Checks.positive("aspect", aspect));
  }

  /**
   * Updates the streamer, and tells the engine what has changed. Call it after the origin and any
   * celestial sphere have been updated. It allocates nothing unless chunks come or go.
   *
   * @param view the floating origin, or a blend of it between two ticks
   * @param seconds real time since the last call, which drives morphing
   */
  public void update(PoseView view, double seconds) {
    Objects.requireNonNull(view, "view");
    models.advanceMorphs(Checks.nonNegative("seconds", seconds));
    try {
      streamer.update();
    } finally {
      // Otherwise a listener that throws would leave a hole where a parent has been hidden.
      tellEngine(view);
    }
  }

  /** Closes the streamer, hides every model, and releases all but the distant world's. */
  @Override
  public void close() {
    closed = true;
    try {
      streamer.close();
    } finally {
      if (distant != null) {
        distant.setWanted(false);
        distant.tellEngine();
      }
    }
  }

  boolean hasCamera() {
    return camera != null;
  }

  boolean isClosed() {
    return closed;
  }

  private void tellEngine(PoseView view) {
    if (distant != null) {
      distant.tellEngine();
    }
    if (frame.isRemoved()) {
      return;
    }
    boolean moved = !view.poseOf(frame, pose).equals(framePose);
    framePose.set(pose);
    if (camera != null && !camera.isRemoved()) {
      sight.moveTo(framePose, view.poseOf(camera, pose));
    }
    models.tellEngine(view, frame, sight, moved);
  }

  /**
   * The settings of one scene.
   *
   * @param <M> the engine's own object
   */
  public static final class Builder<M> {
    private final ChunkTree tree;
    private final SceneEngine<M> engine;
    private final Streamer.Builder<List<SceneModel<M>>> streamer;
    private @Nullable Spatial frame;
    private @Nullable Spatial camera;
    private @Nullable Horizon horizon;
    private @Nullable DistantWorld<M> distant;
    private double morphSeconds = 0.5;
    private boolean built;

    private Builder(
        ChunkTree tree, ChunkLoader<List<SceneModel<M>>> loader, SceneEngine<M> engine) {
      this.streamer = Streamer.builder(tree, loader);
      this.tree = tree;
      this.engine = Objects.requireNonNull(engine, "engine");
    }

    /** The node whose frame the tree is in: for a {@code Body}, its ground. Required. */
    public Builder<M> frame(Spatial frame) {
      this.frame = Objects.requireNonNull(frame, "frame");
      return this;
    }

    /** Where loads run, as for a streamer. Required. */
    public Builder<M> executor(Executor executor) {
      streamer.executor(executor);
      return this;
    }

    /** Makes it a scene to be drawn, from this node. Leave it out for colliders. */
    public Builder<M> camera(Spatial camera) {
      this.camera = Objects.requireNonNull(camera, "camera");
      return this;
    }

    /** Hides what is behind the planet from the camera. */
    public Builder<M> horizon(Horizon horizon) {
      this.horizon = Objects.requireNonNull(horizon, "horizon");
      return this;
    }

    /**
     * Shows one model in place of the chunks while every volume is more than so many metres from
     * the frame's origin, and until chunks cover the ground.
     *
     * @param body the scene's frame in a celestial sphere, which says where to draw the model
     */
    public Builder<M> distantBeyond(double distance, M model, SkyBody body) {
      DistantWorld<M> world =
          new DistantWorld<>(
              engine, Objects.requireNonNull(model, "model"), Objects.requireNonNull(body, "body"));
      streamer.distantBeyond(distance, world::setWanted);
      distant = world;
      return this;
    }

    /** How long new detail takes to grow out of its parent; 0.5 s unless set, and 0 for at once. */
    public Builder<M> morphSeconds(double seconds) {
      morphSeconds = Checks.within("morphSeconds", seconds, 0, 3600);
      return this;
    }

    /** Changes other settings of the scene's streamer, such as its budget. */
    public Builder<M> streamer(Consumer<? super Streamer.Builder<List<SceneModel<M>>>> settings) {
      settings.accept(streamer);
      return this;
    }

    /** Makes the scene. A builder makes only one, since a model cannot be in two. */
    public ChunkScene<M> build() {
      if (frame == null) {
        throw new IllegalStateException(
            "no frame is set; call frame(node) with the node that the tree is fixed to");
      }
      if (horizon != null && camera == null) {
        throw new IllegalStateException("a horizon is set but no camera; call camera(node)");
      }
      if (built) {
        throw new IllegalStateException("build() was already called; start a new builder");
      }
      built = true;
      return new ChunkScene<>(this, frame);
    }
  }
}
