package org.orrery.benchmarks.streaming;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector3d;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Report;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.core.Seeds;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;

/**
 * The longest of the updates that follow many edits of 2 m in one place, each of them invalidated.
 */
final class QueuedEdits {
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
  private static final int RUNS = 5;

  private QueuedEdits() {}

  static void measure(Report report) {
    row(10_000); // Warms up.
    report.table(
        "The longest update() after many edits in one place, without the workers' part",
        List.of("Edits", "Thread CPU time", "Calls of bounds()", "Chunks rebuilt"),
        List.of(row(1000), row(10_000)));
  }

  private static List<String> row(int edits) {
    double[] nanos = new double[RUNS];
    AtomicInteger bounds = new AtomicInteger();
    AtomicInteger loads = new AtomicInteger();
    for (int run = 0; run < RUNS; run++) {
      nanos[run] = updateNanos(edits, bounds, loads);
    }
    return List.of(
        "%,d".formatted(edits),
        Report.duration(Jmh.median(nanos)),
        bounds.toString(),
        loads.toString());
  }

  private static double updateNanos(int edits, AtomicInteger bounds, AtomicInteger loads) {
    Planet planet = Planet.earthLike(42);
    Vector3d site = planet.findSpawn(1).orElseThrow();
    ChunkTree counting =
        new WrappedTree(
            planet.chunks(),
            key -> {
              bounds.incrementAndGet();
              return planet.chunks().bounds(key);
            });
    Spatial ground = new SpatialHierarchy().createRoot("Earth");
    HeldTasks workers = new HeldTasks();
    try (Streamer<Integer> streamer =
        Streamer.builder(counting, key -> loads.incrementAndGet())
            .frame(ground)
            .executor(workers)
            .build()) {
      streamer.addVolume(ground.hierarchy().create("Player", ground, Pose.at(site)), Stroll.DETAIL);
      workers.settle(streamer);
      bounds.set(0);
      loads.set(0);
      for (int i = 0; i < edits; i++) {
        Vector3d at = new Vector3d(site).add(Seeds.fraction(1, i), Seeds.fraction(2, i), 0);
        streamer.invalidate(planet.edits().raise(at, 2, 0.001).region());
      }
      long longest = 0;
      while (!streamer.isSettled()) {
        long start = CLOCK.getCurrentThreadCpuTime();
        streamer.update();
        longest = Math.max(longest, CLOCK.getCurrentThreadCpuTime() - start);
        workers.runAll();
      }
      return (double) longest;
    }
  }
}
