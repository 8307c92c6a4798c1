package org.orrery.benchmarks.streaming;

import java.util.Arrays;
import java.util.List;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Report;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.GeneratedBody;
import org.orrery.streaming.universe.Universe;
import org.orrery.streaming.universe.Viewer;

/** A frame of a generated universe, seen from a planet. Places differ widely, so it tries many. */
final class Viewers {
  private static final int SEEDS = 48;
  private static final int FRAMES = 21;

  private record Sight(String name, double radius, double leastAngle, boolean sparse) {}

  private Viewers() {}

  static void measure(Report report) {
    List<Sight> sights =
        List.of(
            new Sight("Radius 0, sparse", 0, 0, true),
            new Sight("1e17 m, least angle 0.1, sparse", 1e17, 0.1, true),
            new Sight("Radius 0", 0, 0, false),
            new Sight("1e28 m, least angle 8", 1e28, 8, false));
    row(sights.get(1)); // Warms up.
    report.table(
        "Universe: advanceTo and update, over " + SEEDS + " seeds",
        List.of("Viewer", "Bodies, median", "Most", "A frame, median", "Worst seed"),
        sights.stream().map(Viewers::row).toList());
  }

  private static List<String> row(Sight sight) {
    double[] bodies = new double[SEEDS];
    double[] nanos = new double[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
      SpatialHierarchy world = new SpatialHierarchy();
      try (Universe universe = Universe.builder(seed).build(world)) {
        land(world, universe, sight);
        bodies[seed] = universe.bodyCount();
        nanos[seed] = frameNanos(world, universe);
      }
    }
    return List.of(
        sight.name(),
        Report.rounded(Jmh.median(bodies)),
        Report.rounded(Arrays.stream(bodies).max().orElseThrow()),
        Report.duration(Jmh.median(nanos)),
        Report.duration(Arrays.stream(nanos).max().orElseThrow()));
  }

  private static void land(SpatialHierarchy world, Universe universe, Sight sight) {
    Address home =
        universe.search(Address.ROOT, 1, plan -> plan.type().equals("temperate")).orElseThrow();
    GeneratedBody planet = universe.body(home);
    Spatial ship = world.create("Ship", planet.ground(), Pose.at(0, planet.plan().radius(), 0));
    ship.track();
    Viewer viewer = universe.addViewer(ship, sight.radius());
    viewer.setLeastAngle(sight.leastAngle());
    viewer.setSparse(sight.sparse());
    while (!universe.isSettled()) {
      universe.update();
    }
  }

  private static double frameNanos(SpatialHierarchy world, Universe universe) {
    double[] nanos = new double[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
      long start = System.nanoTime();
      world.advanceTo(world.time().plus(1 / 60.0));
      universe.update();
      nanos[frame] = (double) (System.nanoTime() - start);
    }
    return Jmh.median(nanos);
  }
}
