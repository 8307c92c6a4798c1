package org.orrery.streaming.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.CelestialSphere;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.PoseView;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.spatial.TickBlend;

/**
 * Makes the calls of a frame in the right order, for one floating origin, with ticks of a fixed
 * length. Call {@link #frame} from the engine's own loop, on the thread that writes the hierarchy.
 *
 * <p>Each tick updates the scenes that have no camera (colliders), calls the {@link #onMove}
 * listeners, advances the hierarchy's time, calls the {@link #onMoved} listeners, and lets the
 * origin jump. After its ticks, a frame blends the {@link #view} between the last two, and updates
 * the skies and then the scenes that have a camera.
 */
public final class GameLoop {
  /** A longer frame slows the game down, as catching up would only make the next one longer. */
  private static final double LONGEST_FRAME = 0.25;

  private record Sky(CelestialSphere sphere, Spatial camera) {}

  private final FloatingOrigin origin;
  private final SpatialHierarchy world;
  private final TickBlend blend;
  private final double tickSeconds;
  private final List<DoubleConsumer> onMove = new ArrayList<>();
  private final List<DoubleConsumer> onMoved = new ArrayList<>();
  private final List<Sky> skies = new ArrayList<>();
  private final List<ChunkScene<?>> scenes = new ArrayList<>();
  private double owedSeconds;
  private boolean inFrame;

  /** Makes a loop whose ticks are so many seconds long, such as {@code 1 / 60.0}. */
  public GameLoop(FloatingOrigin origin, double tickSeconds) {
    this.tickSeconds = Checks.within("tickSeconds", tickSeconds, 1e-4, 3600);
    this.origin = origin;
    world = origin.node().hierarchy();
    blend = new TickBlend(origin);
  }

  /** Adds what moves the game's nodes, such as controls and physics. It gets the tick's length. */
  public GameLoop onMove(DoubleConsumer listener) {
    onMove.add(Objects.requireNonNull(listener, "listener"));
    return this;
  }

  /** Adds what follows the moved nodes, such as a chase camera's or a universe's update. */
  public GameLoop onMoved(DoubleConsumer listener) {
    onMoved.add(Objects.requireNonNull(listener, "listener"));
    return this;
  }

  /** Updates a scene until it is closed: each frame if it has a camera, and otherwise each tick. */
  public GameLoop add(ChunkScene<?> scene) {
    if (scenes.contains(Objects.requireNonNull(scene, "scene"))) {
      throw new IllegalArgumentException("this scene is already in the loop; add each once");
    }
    scenes.add(scene);
    return this;
  }

  /** Updates a celestial sphere for a camera each frame, until that camera is removed. */
  public GameLoop add(CelestialSphere sky, Spatial camera) {
    skies.add(
        new Sky(Objects.requireNonNull(sky, "sky"), Objects.requireNonNull(camera, "camera")));
    return this;
  }

  /**
   * The world as this frame should draw it. Ask it for the poses of the camera and of the game's
   * models, and call its {@code snap} after a teleport.
   */
  public TickBlend view() {
    return blend;
  }

  /**
   * Runs the ticks that are due, and brings the scenes up to date for drawing.
   *
   * @param seconds real time since the last frame. At most 0.25 s of it counts, or one tick if that
   *     is longer. With 0, the world stands still and the drawn scenes go on loading.
   */
  public void frame(double seconds) {
    Checks.nonNegative("seconds", seconds);
    if (inFrame) {
      throw new IllegalStateException("frame() was called inside frame(); wait until it returns");
    }
    inFrame = true;
    try {
      double counted = Math.min(seconds, Math.max(LONGEST_FRAME, tickSeconds));
      owedSeconds += counted;
      while (owedSeconds >= tickSeconds) {
        owedSeconds -= tickSeconds;
        tick();
      }
      blend.setFraction(owedSeconds / tickSeconds);
      for (int i = 0; i < skies.size(); i++) {
        Sky sky = skies.get(i);
        if (!sky.camera.isRemoved()) {
          sky.sphere.update(blend, sky.camera);
        }
      }
      updateScenes(true, blend, counted);
    } finally {
      inFrame = false;
    }
  }

  private void tick() {
    blend.beginTick();
    // First, so that physics never steps on ground that a jump or an edit has left behind.
    updateScenes(false, origin, tickSeconds);
    tell(onMove);
    world.advanceTo(world.time().plus(tickSeconds));
    tell(onMoved);
    origin.update();
  }

  private void updateScenes(boolean drawn, PoseView view, double seconds) {
    for (int i = scenes.size() - 1; i >= 0; i--) {
      if (scenes.get(i).isClosed()) {
        scenes.remove(i);
      }
    }
    for (int i = 0; i < scenes.size(); i++) {
      ChunkScene<?> scene = scenes.get(i);
      if (scene.hasCamera() == drawn && !scene.isClosed()) {
        scene.update(view, seconds);
      }
    }
  }

  private void tell(List<DoubleConsumer> listeners) {
    for (int i = 0; i < listeners.size(); i++) {
      listeners.get(i).accept(tickSeconds);
    }
  }
}
