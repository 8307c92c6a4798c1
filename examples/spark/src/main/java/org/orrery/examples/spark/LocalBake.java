package org.orrery.examples.spark;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.orrery.terrain.elevation.ElevationSet;

/** The same bake as {@link SparkBake}, with the same bytes, on this machine and without Spark. */
public final class LocalBake {
  private LocalBake() {}

  public static void main(String[] args) {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    System.exit(BakeArguments.bake(ElevationSet.baker().executor(pool), args));
  }
}
