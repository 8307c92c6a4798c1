package org.orrery.benchmarks.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Measurement;
import org.orrery.benchmarks.Report;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.Motion;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

/** What forecasts cost, and how the cost of a step grows with ships and triggers. */
public final class FlightMeasurements {
  private static final double EARTH_MU = 3.986004418e14;
  private static final double SUN_MU = 1.32712e20;
  private static final double RADIUS = 6_371_000;
  private static final double TICK = 1 / 60.0;
  private static final double DAY = 86_400;
  private static final long NANOS_FOR_EACH = 1_000_000_000;

  /** A scene of some size, stepped so many times by so many seconds. */
  private record Case(
      String what, int usual, IntFunction<SpatialHierarchy> scene, double seconds, int steps) {}

  private FlightMeasurements() {}

  public static List<Measurement> all() {
    return List.of(
        Measurement.ratio("forecast-crowd", Jmh.of(ForecastBenchmark.class)),
        new Measurement("trigger-growth", FlightMeasurements::triggerGrowth));
  }

  private static void triggerGrowth(Report report) {
    List<Case> cases =
        List.of(
            new Case(
                "Ships of 100 planets, half escaping, one trigger; a day",
                300,
                FlightMeasurements::escaping,
                DAY,
                2),
            new Case(
                "Ships in a cluster, each with a 20 m trigger; a tick",
                500,
                FlightMeasurements::cluster,
                TICK,
                20),
            new Case(
                "The same at 100 times warp", 500, FlightMeasurements::cluster, 100 * TICK, 20),
            new Case(
                "Triggers at rest, and a walker; a tick",
                5_000,
                FlightMeasurements::minefield,
                TICK,
                2_000),
            new Case(
                "Ships 100 m behind stations with 50 m triggers; a year",
                1,
                FlightMeasurements::formations,
                365 * DAY,
                20));
    List<List<String>> rows = new ArrayList<>();
    for (Case each : cases) {
      // The larger goes first, so that the smaller is timed on compiled code.
      double large = nanosOfStep(each, 10 * each.usual);
      double usual = nanosOfStep(each, each.usual);
      rows.add(
          List.of(
              each.what,
              String.valueOf(each.usual),
              Report.duration(usual),
              Report.duration(large),
              Report.rounded(large / usual)));
    }
    report.table(
        "One step with triggers",
        List.of("Scene", "Usual size", "At that", "At ten times", "Growth"),
        rows);
  }

  // The fastest of several runs, each in a new scene after a step of no time has set it up.
  private static double nanosOfStep(Case each, int size) {
    double fastest = Double.POSITIVE_INFINITY;
    long deadline = System.nanoTime() + NANOS_FOR_EACH;
    for (int run = 0; run < 5 || System.nanoTime() < deadline; run++) {
      SpatialHierarchy world = each.scene.apply(size);
      world.advanceTo(world.time());
      long start = System.nanoTime();
      for (int step = 0; step < each.steps; step++) {
        world.advanceTo(world.time().plus(each.seconds));
      }
      fastest = Math.min(fastest, (double) (System.nanoTime() - start) / each.steps);
    }
    return fastest;
  }

  private static SpatialHierarchy escaping(int ships) {
    SpatialHierarchy world = new SpatialHierarchy();
    Body sun = Body.builder("Sun").gravitationalParameter(SUN_MU).createRoot(world);
    List<Body> planets = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      Orbit orbit =
          Orbit.around(SUN_MU).periapsis(1e11 + 5e9 * i).meanAnomaly(i, Time.ZERO).build();
      planets.add(planet().sphereOfInfluence(3e8).orbit(orbit).create(sun.frame()));
    }
    world.create("Base", planets.get(0).ground(), Pose.at(RADIUS, 0, 0)).addTrigger(1_000);
    Random random = new Random(1);
    for (int i = 0; i < ships; i++) {
      double speed = i % 2 == 0 ? 7_600 : random.nextDouble(11_000, 13_000);
      ship(planets.get(i / 2 % 100), Pose.at(random.nextDouble(7e6, 8e6), 0, 0), speed);
    }
    return world;
  }

  // The ships are about 200 m apart, however many they are.
  private static SpatialHierarchy cluster(int ships) {
    SpatialHierarchy world = new SpatialHierarchy();
    Body earth = planet().createRoot(world);
    Random random = new Random(1);
    double side = 200 * Math.cbrt(ships);
    for (int i = 0; i < ships; i++) {
      Pose pose =
          Pose.at(7e6 + random.nextDouble(side), random.nextDouble(side), random.nextDouble(side));
      ship(earth, pose, 7_546 + random.nextGaussian()).addTrigger(20);
    }
    return world;
  }

  private static SpatialHierarchy minefield(int triggers) {
    SpatialHierarchy world = new SpatialHierarchy();
    Body earth = planet().createRoot(world);
    for (int i = 0; i < triggers; i++) {
      int row = i / 200;
      world
          .create("Mine", earth.ground(), Pose.at(RADIUS, 30.0 * row, 30.0 * (i % 200)))
          .addTrigger(5);
    }
    world.create("Walker", earth.ground(), Pose.at(RADIUS, 15, 15)).track();
    return world;
  }

  private static SpatialHierarchy formations(int pairs) {
    SpatialHierarchy world = new SpatialHierarchy();
    Body earth = planet().createRoot(world);
    for (int i = 0; i < pairs; i++) {
      double radius = 7e6 + 1e5 * i;
      Orbit.Builder orbit = Orbit.around(EARTH_MU).periapsis(radius);
      Spatial station = world.create("Station", earth.frame(), new Pose());
      station.setOrbit(orbit.build());
      station.addTrigger(50);
      ship(earth, new Pose(), 0).setOrbit(orbit.meanAnomaly(-100 / radius, Time.ZERO).build());
    }
    return world;
  }

  private static Body.Builder planet() {
    return Body.builder("Planet")
        .gravitationalParameter(EARTH_MU)
        .radius(RADIUS)
        .spin(new Vector3d(0, 1, 0), 7.3e-5)
        .groundAltitude(1e5);
  }

  private static Spatial ship(Body body, Pose pose, double speed) {
    Spatial ship = body.frame().hierarchy().create("Ship", body.frame(), pose);
    ship.setVelocityRelativeTo(body.frame(), new Vector3d(0, 0, -speed));
    ship.setMotion(Motion.ORBIT);
    ship.track();
    return ship;
  }
}
