package org.orrery.benchmarks.streaming;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Report;
import org.orrery.core.Pose;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.mesh.ChunkMesh;

/** The time to mesh the ground after a teleport from space, on one worker and on two. */
final class Teleports {
  private static final long WARM_UP_NANOS = 6_000_000_000L;
  private static final int RUNS = Boolean.getBoolean("brief") ? 3 : 9;
  private static final long SLEEP_MILLIS = 4;

  private final Stroll stroll = new Stroll();
  private int chunks;

  private Teleports() {}

  static void measure(Report report) throws InterruptedException {
    Teleports teleports = new Teleports();
    double[] one = new double[RUNS];
    double[] two = new double[RUNS];
    // On one worker, which leaves a core to the compiler.
    for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
      teleports.settleNanos(1);
    }
    for (int run = 0; run < RUNS; run++) {
      one[run] = teleports.settleNanos(1);
      two[run] = teleports.settleNanos(2);
    }
    report.ratio("workers", Jmh.median(two), Jmh.median(one));
    report.figure("Chunks meshed after the teleport", String.valueOf(teleports.chunks));
  }

  private double settleNanos(int workers) throws InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(workers);
    try (Streamer<ChunkMesh> streamer =
        Streamer.builder(stroll.planet.chunks(), stroll.planet::mesh)
            .frame(stroll.ground)
            .executor(pool)
            .build()) {
      Pose arrival = stroll.camera.localPose();
      stroll.camera.translate(1e10, 0, 0);
      streamer.addVolume(stroll.camera, Stroll.DETAIL);
      settle(streamer);
      System.gc(); // No run pays for the meshes of the one before.

      long start = System.nanoTime();
      stroll.camera.setLocalPose(arrival);
      settle(streamer);
      long nanos = System.nanoTime() - start;
      if (chunks != 0 && chunks != streamer.residentCount()) {
        throw new IllegalStateException("two runs loaded different chunks");
      }
      chunks = streamer.residentCount();
      return (double) nanos;
    } finally {
      pool.shutdown();
    }
  }

  private static void settle(Streamer<?> streamer) throws InterruptedException {
    for (streamer.update(); !streamer.isSettled(); streamer.update()) {
      Thread.sleep(SLEEP_MILLIS);
    }
  }
}
