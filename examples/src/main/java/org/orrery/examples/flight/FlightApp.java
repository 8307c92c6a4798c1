package org.orrery.examples.flight;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.ScreenshotAppState;
import com.jme3.font.BitmapText;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.Planet;

/** The window. It draws the game in the save slot, as a player or the scripted tour plays it. */
public final class FlightApp extends SimpleApplication {
  private final long seed;
  private final Path saveFile;
  private final @Nullable Path pictures;
  private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
  private DoubleConsumer frame = seconds -> {};
  private @Nullable Scene scene;

  /** With a folder for pictures, it plays the tour and exits. */
  public FlightApp(long seed, Path saveFile, @Nullable Path pictures) {
    super(new ScreenshotAppState(pictures == null ? "" : pictures + File.separator));
    this.seed = seed;
    this.saveFile = saveFile;
    this.pictures = pictures;
  }

  /** Waits for the window to close, and returns 0 if all went well. */
  public int awaitEnd() {
    return exitCode.join();
  }

  @Override
  public void simpleInitApp() {
    // The game is made here because a Bullet space belongs to the thread that made it.
    Planet planet = Planet.temperate(seed).build();
    Valley valley = Valley.find(planet, seed);
    SaveSlot slot =
        new SaveSlot(new Game(FlightWorld.create(seed, planet, valley.site())), saveFile);
    slot.game().glideFrom(0);
    if (pictures == null) {
      frame = playing(slot);
    } else {
      ScreenshotAppState shutter = stateManager.getState(ScreenshotAppState.class);
      Photographer photographer = new Photographer(new Tour(slot, valley), shutter, pictures);
      frame =
          seconds -> {
            if (!photographer.frame(() -> sceneOf(slot))) {
              stop();
            }
          };
    }
  }

  @Override
  public void simpleUpdate(float seconds) {
    frame.accept(seconds);
  }

  @Override
  public void reshape(int width, int height) {
    super.reshape(width, height);
    if (scene != null) {
      scene.fitWindow();
    }
  }

  @Override
  public void handleError(String message, @Nullable Throwable cause) {
    if (scene == null) {
      System.err.println(
          "JmeFlight needs a display with OpenGL 3.3; without one, run it under xvfb-run.");
    }
    exitCode.completeExceptionally(new IllegalStateException(message, cause));
  }

  @Override
  public void destroy() {
    if (scene != null) {
      scene.close();
      scene.game.close();
    }
    super.destroy();
    exitCode.complete(0);
  }

  /** The scene of the game being played, which is made anew after a load. */
  private Scene sceneOf(SaveSlot slot) {
    if (scene == null || !scene.game.equals(slot.game())) {
      if (scene != null) {
        scene.close();
      }
      scene = new Scene(slot.game(), assetManager, cam);
      rootNode.attachChild(scene.engine.root());
    }
    return scene;
  }

  private DoubleConsumer playing(SaveSlot slot) {
    Keyboard keyboard = new Keyboard(slot);
    inputManager.addRawInputListener(keyboard);
    BitmapText status = new BitmapText(guiFont);
    status.setLocalTranslation(8, 2 * status.getLineHeight() + 4, 0);
    guiNode.attachChild(status);
    return seconds -> {
      Scene shown = sceneOf(slot);
      shown.game.loop.frame(seconds);
      shown.update();
      status.setText(
          String.format(
              Locale.ROOT,
              "%,.0f m up, %,d chunks\n%s",
              shown.game.world.clearance(),
              shown.chunkCount(),
              keyboard.help()));
    };
  }
}
