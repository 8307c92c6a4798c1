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
import org.orrery.examples.flight.FlightWorld;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Flies from orbit to the ground of a full-size planet in jMonkeyEngine. */
@Command(
    name = "JmeFlight",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    description = {
      "Flies from orbit to the ground in jMonkeyEngine.",
      "W A S D, Q and E fly, dragging the mouse looks, Shift hurries, P restarts the autopilot."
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

  @Option(names = "--screenshots", description = "Save pictures along the way, then exit.")
  private boolean screenshots;

  @Option(names = "--out", description = "The folder for the pictures.")
  private Path out = Path.of("target", "jme-flight");

  public static void main(String[] args) {
    System.exit(new CommandLine(new JmeFlight()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    ENGINE_LOG.setLevel(Level.SEVERE);
    // AWT only encodes the pictures; on macOS its windowing would fight GLFW's.
    System.setProperty("java.awt.headless", "true");
    if (JmeSystem.getPlatform().getOs() == Platform.Os.MacOS) {
      // This build of GLFW does without -XstartOnFirstThread, which an IDE would not pass.
      System.setProperty("org.lwjgl.glfw.libname", "glfw_async");
    }
    AppSettings settings = new AppSettings(true);
    settings.setTitle("Orrery: W A S D Q E fly, drag to look, Shift hurries, P autopilot");
    settings.setResolution(width, height);
    settings.setResizable(true);
    settings.setSamples(4);
    settings.setGammaCorrection(false);
    settings.setAudioRenderer(null);
    FlightApp app =
        new FlightApp(new FlightWorld(seed), screenshots ? Files.createDirectories(out) : null);
    app.setSettings(settings);
    app.setShowSettings(false);
    app.start();
    return app.awaitEnd();
  }
}
