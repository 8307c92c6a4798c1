package org.orrery.examples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.orrery.examples.voyage.Journey;
import org.orrery.examples.voyage.Logbook;
import org.orrery.examples.voyage.Mars;

/**
 * Walks on Earth, flies to Mars and lands beside Olympus Mons, at true scale, and writes pictures
 * to target/voyage. {@code -Dmars=megt90n000cb.img} makes Mars the one that NASA measured.
 */
public final class Voyage {
  private Voyage() {}

  public static void main(String[] args) {
    String map = System.getProperty("mars", "");
    Path folder = Path.of("target", "voyage");
    ExecutorService workers =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      Mars mars = map.isBlank() ? Mars.generated() : Mars.measured(Path.of(map));
      Logbook log = Journey.make(mars, workers, folder);
      System.out.println(log.summary() + mars.summary());
      System.out.println("Pictures          " + folder.toAbsolutePath());
    } catch (IOException e) {
      System.err.println("Voyage failed: " + e.getMessage());
      System.exit(1);
    } finally {
      workers.shutdown();
    }
  }
}
