package org.orrery.benchmarks.terrain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.orrery.benchmarks.Report;
import org.orrery.core.LatLon;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;
import org.orrery.terrain.elevation.ElevationSet;
import org.orrery.terrain.elevation.internal.set.TileSets;
import org.orrery.terrain.mesh.ChunkMesh;

/**
 * Bakes a thousand SRTM tiles and streams a planet on them, in a JVM of its own with a small heap.
 * It prints each figure as a name, a tab and a value.
 */
final class ThousandTiles {
  private static final int ACROSS = 40;
  private static final int DOWN = 25;
  private static final int STOPS = 4;

  private ThousandTiles() {}

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    Path ten = folder.resolve("ten.dem");
    Path thousand = folder.resolve("thousand.dem");
    bake(MadeUpTiles.write(folder.resolve("ten"), 5, 2), ten);
    double nanos = bake(MadeUpTiles.write(folder.resolve("thousand"), ACROSS, DOWN), thousand);
    String heap = "1,000 SRTM tiles in a heap of 256 MB: ";
    System.out.println(heap + "bake\t" + Report.duration(nanos) + ", to " + megabytes(thousand));
    double few = Double.POSITIVE_INFINITY;
    double many = few;
    for (int round = 0; round < 500; round++) {
      few = Math.min(few, opening(ten));
      many = Math.min(many, opening(thousand));
    }
    System.out.println(
        "Opening a set of 10 tiles, and of 1,000\t"
            + Report.duration(few)
            + ", "
            + Report.duration(many));
    try (ElevationSet set = ElevationSet.open(thousand)) {
      System.out.println(heap + "stream " + STOPS + " places\t" + stream(set));
    }
  }

  /** Bakes on every core, and returns the nanoseconds. */
  static double bake(Path tiles, Path set) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      long start = System.nanoTime();
      ElevationSet.baker().add(tiles).executor(pool).bakeTo(set);
      return (double) (System.nanoTime() - start);
    } finally {
      pool.shutdown();
    }
  }

  static String megabytes(Path path) throws IOException {
    try (Stream<Path> files = Files.walk(path)) {
      long bytes =
          files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum();
      return Report.rounded((double) bytes / 1e6) + " MB";
    }
  }

  private static double opening(Path set) throws IOException {
    long start = System.nanoTime();
    ElevationSet.open(set).close();
    return (double) (System.nanoTime() - start);
  }

  /** Hops across the set, 300 m up. Loads run between updates, so that reads can be told apart. */
  private static String stream(ElevationSet set) {
    Planet planet = Planet.temperate(42).elevation(set).build();
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial ground = world.createRoot("Ground");
    Spatial camera = world.create("Camera", ground, new Pose());
    Queue<Runnable> loads = new ArrayDeque<>();
    long readInUpdates = 0;
    int most = 0;
    try (Streamer<ChunkMesh> streamer =
        Streamer.builder(planet.chunks(), planet::mesh)
            .frame(ground)
            .executor(loads::add)
            .build()) {
      streamer.addVolume(camera, Detail.screenError(8, 720, Math.toRadians(60)).limitedTo(200_000));
      for (int stop = 0; stop < STOPS; stop++) {
        double along = (stop + 0.53) / STOPS;
        Vector3d up =
            LatLon.directionAtDegrees(
                MadeUpTiles.SOUTH + along * DOWN,
                MadeUpTiles.WEST + along * ACROSS,
                new Vector3d());
        camera.setLocalPose(Pose.at(up.mul(planet.groundRadius(up) + 300)));
        do {
          long before = TileSets.of(set).reads();
          streamer.update();
          readInUpdates += TileSets.of(set).reads() - before;
          while (!loads.isEmpty()) {
            loads.remove().run();
          }
        } while (!streamer.isSettled());
        if (streamer.failedCount() > 0 || readInUpdates > 0) {
          throw new IllegalStateException(
              streamer.failedCount()
                  + " loads failed, and updates read "
                  + readInUpdates
                  + " tiles");
        }
        most = Math.max(most, streamer.activeCount());
      }
    }
    return "up to "
        + most
        + " active chunks; "
        + TileSets.of(set).reads()
        + " tiles read, none by update()";
  }
}
