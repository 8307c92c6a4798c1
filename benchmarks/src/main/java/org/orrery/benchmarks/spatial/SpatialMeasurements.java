package org.orrery.benchmarks.spatial;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Measurement;
import org.orrery.benchmarks.Report;
import org.orrery.core.Pose;
import org.orrery.spatial.Motion;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

/** The spatial module's part of the suite. */
public final class SpatialMeasurements {
  private SpatialMeasurements() {}

  public static List<Measurement> all() {
    return List.of(
        relativeBeside("joml"),
        relativeBeside("orekit"),
        Measurement.ratio("origin-jme", Jmh.of(OriginBenchmark.class)),
        Measurement.ratio("snapshot-joml", Jmh.of(SnapshotBenchmark.class)),
        Measurement.ratio("near-grid", Jmh.of(NearBenchmark.class)),
        Measurement.ratio("feed-size", Jmh.of(FeedBenchmark.class)),
        new Measurement("origin-pass", SpatialMeasurements::originPass),
        new Measurement("node-bytes", SpatialMeasurements::nodeBytes),
        new Measurement("node-count", SpatialMeasurements::growthByCount),
        new Measurement("node-depth", SpatialMeasurements::growthByDepth),
        new Measurement("node-moves", SpatialMeasurements::moves),
        new Measurement("two-ships", TwoShips::measure));
  }

  private static Measurement relativeBeside(String other) {
    String id = "relative-" + other;
    return new Measurement(
        id, report -> Jmh.of(RelativeBenchmark.class).compare(id, "ours", other, report));
  }

  private static void originPass(Report report) throws RunnerException {
    Jmh origin = Jmh.of(OriginBenchmark.class);
    Jmh.Cost pass = new Jmh.Cost(origin.measure("ours").nanos(), bytesOfOnePass());
    report.cost("Origin's pass, 10,000 matrices", pass);
    report.cost("A plain copy of those matrices", origin.measure("plainCopy"));
    report.cost("One chunk's matrix", Jmh.of(ChunkPoseBenchmark.class).measure("chunkMatrix"));
  }

  // JMH shares its own garbage among the operations, which shows when they are this few.
  private static double bytesOfOnePass() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    OriginBenchmark benchmark = new OriginBenchmark();
    double[] bytes = new double[101];
    for (int i = 0; i < bytes.length; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      benchmark.ours();
      bytes[i] = (double) (threads.getCurrentThreadAllocatedBytes() - before);
    }
    return Jmh.median(bytes);
  }

  private static void growthByCount(Report report) throws RunnerException {
    for (int nodes : new int[] {10_000, 100_000, 1_000_000}) {
      Jmh tree = Jmh.of(GrowthBenchmark.class).parameter("nodes", nodes);
      String among = String.format(Locale.ROOT, "%,d nodes", nodes);
      report.cost("aRelativeToB, random pairs of " + among, tree.measure("randomPair"));
      double pass = tree.measure("originPass").nanos();
      report.figure("Pass from an origin on a leaf, " + among, Report.duration(pass));
    }
  }

  private static void growthByDepth(Report report) throws RunnerException {
    for (int depth : new int[] {1, 8, 64}) {
      Jmh branches = Jmh.of(GrowthBenchmark.class).parameter("depth", depth);
      report.cost("aRelativeToB, both at depth " + depth, branches.measure("plainWalk"));
      report.cost("The same with the double-double walk", branches.measure("wideWalk"));
    }
  }

  private static void moves(Report report) throws RunnerException {
    Jmh branches = Jmh.of(GrowthBenchmark.class).parameter("depth", 4);
    report.cost("velocityRelativeTo, both at depth 4", branches.measure("velocity"));
    report.cost("reparent between parents at depth 4", branches.measure("reparent"));
    for (Motion motion : List.of(Motion.ORBIT, Motion.SPIN, Motion.COAST)) {
      Jmh clock = Jmh.of(ClockBenchmark.class).parameter("motion", motion);
      report.cost("advanceTo, for each of 10,000 nodes in " + motion, clock.measure("advance"));
    }
  }

  // Everything that the heap keeps for the nodes: arrays and their slack, handles and the id table.
  private static void nodeBytes(Report report) {
    int count = 1_000_000;
    long before = heapInUse();
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial root = world.createRoot("node");
    for (int i = 1; i < count; i++) {
      world.create("node", world.get(root.id() + Scene.parentOf(i)), Pose.at(i, 0, 0));
    }
    // Asking for the size afterwards keeps the hierarchy alive while it is weighed.
    double bytes = (double) (heapInUse() - before) / world.size();
    report.figure("Each of 1,000,000 nodes, names aside", Report.rounded(bytes) + " bytes");
  }

  private static long heapInUse() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
