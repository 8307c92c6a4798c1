package org.orrery.benchmarks.streaming;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Report;
import org.orrery.core.ChunkGrid;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.core.Region;
import org.orrery.core.SpherePoints;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Budget;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.streaming.Volume;
import org.orrery.terrain.Planet;

/**
 * The longest single update in the cases that give a streamer most to do, in the CPU time of the
 * updating thread. Payloads cost nothing, so they arrive as fast as an update can ask for them.
 */
final class LongestUpdates {
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
  private static final int WARM_UP_RUNS = 1;
  private static final int RUNS = Boolean.getBoolean("brief") ? 1 : 3;
  private static final long PAUSE_NANOS = 1_000_000;
  private static final ChunkGrid CUBES = ChunkGrid.cubes(16);

  private final Planet planet = Planet.earthLike(42);
  private final Vector3d spawn = planet.findSpawn(1).orElseThrow();
  private final Budget budget = Budget.ofChunks(Long.MAX_VALUE);
  private final ExecutorService pool;

  /** One run of one case. */
  private final class Run implements AutoCloseable {
    final Spatial ground = new SpatialHierarchy().createRoot("Ground");
    final List<Double> nanos = new ArrayList<>();
    final Streamer<String> streamer;

    Run(Streamer.Builder<String> settings) {
      streamer = settings.frame(ground).executor(pool).build();
    }

    Volume add(Vector3d at, Detail detail) {
      return streamer.addVolume(ground.hierarchy().create("Player", ground, Pose.at(at)), detail);
    }

    void update() {
      long start = CLOCK.getCurrentThreadCpuTime();
      streamer.update();
      nanos.add((double) (CLOCK.getCurrentThreadCpuTime() - start));
      LockSupport.parkNanos(PAUSE_NANOS);
    }

    /** Asks whether it is settled only when nothing is loading, as asking does some of the work. */
    void settle() {
      do {
        update();
      } while (streamer.loadingCount() > 0 || !streamer.isSettled());
    }

    @Override
    public void close() {
      streamer.close();
    }
  }

  private LongestUpdates(ExecutorService pool) {
    this.pool = pool;
  }

  static void measure(Report report) {
    ExecutorService pool = Executors.newSingleThreadExecutor();
    try {
      LongestUpdates cases = new LongestUpdates(pool);
      Streamer.Builder<String> earth = streamerOf(cases.planet.chunks());
      report.table(
          "The longest update(), in thread CPU time: the median of " + RUNS + " runs",
          List.of("Case", "Updates", "Mean", "Longest", "Longest of all runs"),
          List.of(
              cases.row("Teleports on foot, at 2 px", earth, cases::teleport),
              cases.row("10 km/s, 2 km up, looking 2 s ahead", earth, cases::fly),
              cases.row("1,000 players join and leave", earth, cases::joinAndLeave),
              cases.row("63,000 cubes load and move", streamerOf(CUBES), cases::moveCubes),
              cases.row(
                  "22,000 cubes: rebuilt, budget cut and restored, new detail",
                  streamerOf(CUBES).budget(cases.budget),
                  cases::changeEverything)));
    } finally {
      pool.shutdown();
    }
  }

  private List<String> row(String name, Streamer.Builder<String> settings, Consumer<Run> play) {
    double[] longest = new double[RUNS];
    List<Double> nanos = List.of();
    for (int i = -WARM_UP_RUNS; i < RUNS; i++) {
      try (Run run = new Run(settings)) {
        play.accept(run);
        nanos = run.nanos;
        longest[Math.max(i, 0)] = nanos.stream().mapToDouble(each -> each).max().orElseThrow();
      }
    }
    return List.of(
        name,
        String.valueOf(nanos.size()),
        Report.duration(nanos.stream().mapToDouble(each -> each).average().orElseThrow()),
        Report.duration(Jmh.median(longest)),
        Report.duration(Arrays.stream(longest).max().orElseThrow()));
  }

  private void teleport(Run run) {
    Spatial player = run.add(above(spawn, 1.7), Stroll.DETAIL).node();
    for (int seed = 2; seed < 6; seed++) {
      run.settle();
      player.setLocalPose(Pose.at(above(planet.findSpawn(seed).orElseThrow(), 1.7)));
    }
    run.settle();
  }

  private void fly(Run run) {
    Vector3d at = above(spawn, 2000);
    Vector3d velocity = new Vector3d(0, 1, 0).cross(at).normalize(10_000);
    Spatial ship = run.add(at, Stroll.DETAIL).setLookAhead(2).node();
    ship.setVelocityRelativeTo(run.ground, velocity);
    for (int frame = 0; frame < 600; frame++) {
      ship.setLocalPose(Pose.at(above(at.fma(1 / 60.0, velocity), 2000)));
      run.update();
    }
  }

  private void joinAndLeave(Run run) {
    SpherePoints places = SpherePoints.of(1000);
    List<Volume> players = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      Volume player = run.add(above(places.direction(i, new Vector3d()), 0), Detail.finest(100));
      run.streamer.watch(player, (key, payload) -> {}, (key, payload) -> {});
      players.add(player);
    }
    run.settle();
    players.forEach(Volume::remove);
    run.settle();
  }

  private void moveCubes(Run run) {
    Spatial player = run.add(new Vector3d(8), Detail.finest(383)).node();
    run.settle();
    for (int frame = 0; frame < 300; frame++) {
      player.translate(0.5, 0, 0);
      run.update();
    }
  }

  private void changeEverything(Run run) {
    Volume volume = run.add(new Vector3d(8), Detail.finest(268));
    List<Runnable> changes =
        List.of(
            () -> run.streamer.invalidate(Region.around(new Vector3d(), 1000)),
            () -> budget.setLimit(1000),
            () -> volume.setPriority(1),
            () -> budget.setLimit(Long.MAX_VALUE),
            () -> volume.setDetail(Detail.finest(100)));
    run.settle();
    for (Runnable change : changes) {
      change.run();
      run.settle();
    }
  }

  private static Streamer.Builder<String> streamerOf(ChunkTree tree) {
    return Streamer.builder(tree, key -> "chunk");
  }

  private Vector3d above(Vector3d direction, double metres) {
    Vector3d up = direction.normalize(new Vector3d());
    return up.mul(planet.groundRadius(up) + metres);
  }
}
