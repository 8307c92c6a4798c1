package org.orrery.examples;

import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import com.jme3.system.Platform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.orrery.examples.flight.FlightApp;
import org.orrery.examples.physics.Bullet;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A small game in jMonkeyEngine: land on a full-size planet, then walk, dig and drive on it. */
@Command(
    name = "JmeFlight",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    description = {
      "Lands on a planet in jMonkeyEngine, to walk, dig and drive there.",
      "W A S D, Q and E move, dragging the mouse looks, Shift hurries, P restarts the autopilot,",
      "F gets in or out, G digs, T fells a tree, F5 saves and F9 loads."
    })
public final class JmeFlight implements Callable<Integer> {
  /** Held so that its level is not lost to the garbage collector. */
  private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");

  @Option(names = "--seed", description = "The planet's seed.")
  private long seed = 42;

  @Option(names = "--width", description = "The window's width in pixels.")
  private int width = 1280;

  @Option(names = "--height", description = "The window's height in pixels.")
  private int height = 720;

  @Option(names = "--screenshots", description = "Play a scripted tour, with pictures, and exit.")
  private boolean screenshots;

  @Option(names = "--out", description = "The folder for the pictures and the save.")
  private Path out = Path.of("target", "jme-flight");

  public static void main(String[] args) {
    System.exit(new CommandLine(new JmeFlight()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    ENGINE_LOG.setLevel(Level.SEVERE);
    if (!Bullet.load()) {
      System.err.println("JmeFlight needs Bullet, which has no build for this machine.");
      return 1;
    }
    // AWT only encodes the pictures; on macOS its windowing would fight GLFW's.
    System.setProperty("java.awt.headless", "true");
    if (JmeSystem.getPlatform().getOs() == Platform.Os.MacOS) {
      // This build of GLFW does without -XstartOnFirstThread, which an IDE would not pass.
      System.setProperty("org.lwjgl.glfw.libname", "glfw_async");
    }
    AppSettings settings = new AppSettings(true);
    settings.setTitle("Orrery: drag to look, Shift hurries");
    settings.setResolution(width, height);
    settings.setResizable(true);
    settings.setSamples(4);
    settings.setGammaCorrection(false);
    settings.setAudioRenderer(null);
    settings.setFrameRate(screenshots ? 15 : -1);
    Path save = Files.createDirectories(out).resolve(screenshots ? "tour.save" : "game.save");
    FlightApp app = new FlightApp(seed, save, screenshots ? out : null);
    app.setSettings(settings);
    app.setShowSettings(false);
    app.start();
    return app.awaitEnd();
  }
}
