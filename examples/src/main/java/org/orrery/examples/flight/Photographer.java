package org.orrery.examples.flight;

import com.jme3.app.state.ScreenshotAppState;
import com.jme3.renderer.Camera.FrustumIntersect;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.Spatial.CullHint;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays the tour leg by leg, takes a picture after each, and reports what that took to draw. */
final class Photographer {
  private enum Stage {
    PLAYING,
    LOADING,
    MORPHING,
    DRAWN
  }

  private final Tour tour;
  private final ScreenshotAppState shutter;
  private final Path folder;
  private Stage stage = Stage.PLAYING;
  private String name = "";
  private long legStarted;
  private @Nullable Double firstGround;

  Photographer(Tour tour, ScreenshotAppState shutter, Path folder) {
    this.tour = tour;
    this.shutter = shutter;
    this.folder = folder;
    shutter.setIsNumbered(false);
  }

  /** Does one frame's work, and says whether there is more. */
  boolean frame(Supplier<Scene> scenes) {
    if (stage == Stage.DRAWN) {
      report(scenes.get());
      stage = Stage.PLAYING;
    }
    if (stage == Stage.PLAYING) {
      if (tour.isOver()) {
        return false;
      }
      legStarted = System.nanoTime();
      firstGround = null;
      name = tour.playLeg();
      stage = Stage.LOADING;
    }
    Scene scene = scenes.get();
    scene.game.loop.frame(0);
    if (firstGround == null && scene.chunkCount() > 0) {
      firstGround = secondsSoFar();
    }
    if (scene.isSettled() && shutter.isInitialized()) {
      if (stage == Stage.LOADING) {
        tour.pause(0.6);
        stage = Stage.MORPHING;
      } else {
        shutter.setFileName(name);
        shutter.takeScreenshot();
        stage = Stage.DRAWN;
      }
    }
    scene.update();
    // Drawing nothing meanwhile leaves the processor to the loaders where there is no GPU.
    scene.engine.root().setCullHint(stage == Stage.DRAWN ? CullHint.Inherit : CullHint.Always);
    return true;
  }

  private void report(Scene scene) {
    List<Mesh> drawn = drawn(scene.engine.root()).toList();
    System.out.printf(
        Locale.ROOT,
        "%s: %,.0f m up, %,d chunks, %,d draw calls, %,d triangles%n",
        folder.resolve(name + ".png"),
        scene.game.world.clearance(),
        scene.chunkCount(),
        drawn.size(),
        drawn.stream()
            .mapToLong(
                mesh -> (long) mesh.getTriangleCount() * Math.max(1, mesh.getInstanceCount()))
            .sum());
    if (tour.isOver()) {
      // The last leg loads the save, so nothing was resident and the planet was new.
      System.out.printf(
          Locale.ROOT,
          "After the load: first ground in %.1f s, and the finished picture in %.1f s%n",
          firstGround,
          secondsSoFar());
    }
  }

  private double secondsSoFar() {
    return (System.nanoTime() - legStarted) / 1e9;
  }

  private static Stream<Mesh> drawn(Spatial part) {
    if (part.getLastFrustumIntersection() == FrustumIntersect.Outside) {
      return Stream.of();
    }
    return part instanceof Node node
        ? node.getChildren().stream().flatMap(Photographer::drawn)
        : Stream.of(((Geometry) part).getMesh());
  }
}
