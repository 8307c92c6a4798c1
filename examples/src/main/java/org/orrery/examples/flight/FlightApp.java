package org.orrery.examples.flight;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.ScreenshotAppState;
import com.jme3.font.BitmapText;
import com.jme3.scene.Spatial.CullHint;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The window and its frame loop: move the camera, let time pass, bring the scene up to date. */
public final class FlightApp extends SimpleApplication {
  private static final double LONGEST_STEP = 0.1;

  private final FlightWorld world;
  private final @Nullable Path pictures;
  private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
  private DoubleConsumer frame = step -> {};
  private @Nullable Scene scene;

  /** With a folder for pictures, it visits the autopilot's views and exits. */
  public FlightApp(FlightWorld world, @Nullable Path pictures) {
    super(new ScreenshotAppState(pictures == null ? "" : pictures + File.separator));
    this.world = world;
    this.pictures = pictures;
  }

  /** Waits for the window to close, and returns 0 if all went well. */
  public int awaitEnd() {
    return exitCode.join();
  }

  @Override
  public void simpleInitApp() {
    Scene shown = new Scene(world, assetManager, cam);
    scene = shown;
    rootNode.attachChild(shown.node);
    frame = pictures == null ? flying(shown) : photographing(shown, pictures);
  }

  @Override
  public void simpleUpdate(float step) {
    frame.accept(Math.min(LONGEST_STEP, step));
  }

  @Override
  public void handleError(String message, @Nullable Throwable cause) {
    System.err.println(
        "JmeFlight needs a display with OpenGL 3.2; without one, run it under xvfb-run.");
    exitCode.completeExceptionally(new IllegalStateException(message, cause));
  }

  @Override
  public void destroy() {
    if (scene != null) {
      scene.close();
    }
    super.destroy();
    exitCode.complete(0);
  }

  private DoubleConsumer flying(Scene shown) {
    Pilot pilot = new Pilot(world, inputManager);
    BitmapText status = new BitmapText(guiFont);
    status.setLocalTranslation(8, status.getLineHeight() + 4, 0);
    guiNode.attachChild(status);
    return step -> {
      pilot.update(step);
      world.advance(step);
      shown.update();
      status.setText(status(shown));
    };
  }

  private DoubleConsumer photographing(Scene shown, Path folder) {
    ScreenshotAppState shutter = stateManager.getState(ScreenshotAppState.class);
    shutter.setIsNumbered(false);
    Queue<Autopilot.View> views = new ArrayDeque<>(Autopilot.VIEWS);
    return step -> {
      Autopilot.View view = views.peek();
      if (view == null) {
        stop();
        return;
      }
      world.camera.setLocalPose(world.autopilot.poseAt(view.seconds()));
      world.advance(0);
      shown.update();
      // Drawing nothing meanwhile leaves the processor to the loaders where there is no GPU.
      boolean ready = shown.isSettled() && shutter.isInitialized();
      rootNode.setCullHint(ready ? CullHint.Inherit : CullHint.Always);
      if (ready) {
        shutter.setFileName(views.remove().name());
        shutter.takeScreenshot();
        System.out.println(folder.resolve(view.name() + ".png") + ": " + status(shown));
      }
    };
  }

  private String status(Scene shown) {
    return String.format(
        Locale.ROOT, "%,.0f m up, %,d chunks", world.clearance(), shown.chunkCount());
  }
}
