package org.orrery.examples.voyage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Executor;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.examples.render.Air;
import org.orrery.examples.render.Finish;
import org.orrery.examples.render.Model;
import org.orrery.examples.render.Scenery;
import org.orrery.spatial.Body;
import org.orrery.spatial.Forecast;
import org.orrery.spatial.Orbit;
import org.orrery.terrain.Planet;

/** The story, leg by leg. */
public final class Journey {
  private static final int LEGS = 6;
  private static final double DAY = 86_400;
  private static final double CROSSING = 100 * DAY;
  private static final double PARKING_RADIUS = 8e6;
  private static final double EARTH_ORBIT_HEIGHT = 1.5e6;
  private static final double SHIP_DRAG = 5e-4;
  private static final Waypoint THARSIS = new Waypoint(8, 238, 0, 4.6e6);
  private static final Model SHIP =
      Scenery.turned(
          0xf2f2f2,
          Finish.PROP,
          0,
          0,
          1.9,
          0,
          1.1,
          1.2,
          1.3,
          2.5,
          1.4,
          5,
          1.2,
          7.5,
          0.7,
          9.3,
          0,
          10.5);

  private final SolarSystem system;
  private final Game game;
  private final Pilot pilot;
  private final StreamedPlanet earth;
  private final StreamedPlanet mars;
  private final Waypoint start;
  private final Path folder;

  private Journey(Planet marsGround, Executor workers, Path folder) {
    this.folder = folder;
    Planet earthGround = Planet.temperate(42).build();
    Planet moonGround = Planet.barren(7).build();
    system = new SolarSystem(earthGround.radius(), marsGround.radius());
    start = Lookout.find(earthGround);
    game = new Game(system.sun, system.earth.ground(), start.pose(earthGround), workers);
    pilot = new Pilot(game);
    earth = game.add(system.earth, earthGround);
    mars = game.add(system.mars, marsGround);

    system.world.advanceTo(whenSunRisesPast(earth, start, 17, Time.ZERO));
    Vector3d overTheMountains = new Vector3d(0.55, 0.62, -1);
    system.world.transformDirection(
        overTheMountains, game.player, system.earth.frame(), overTheMountains);
    game.add(system.addMoon(overTheMountains, moonGround.radius()), moonGround);
  }

  /** Makes the whole journey, writing its pictures to a folder. */
  public static Logbook make(Mars mars, Executor workers, Path folder) throws IOException {
    Journey journey = new Journey(mars.planet(), workers, folder);
    try (Game game = journey.game;
        ProgressBar progress =
            new ProgressBarBuilder()
                .setTaskName("Voyage")
                .setInitialMax(LEGS)
                .setStyle(ProgressBarStyle.ASCII)
                .hideEta()
                .build()) {
      progress.setExtraMessage("on foot");
      journey.walk();
      progress.step().setExtraMessage("climbing");
      journey.climb();
      progress.step().setExtraMessage("in orbit");
      journey.orbit();
      progress.step().setExtraMessage("crossing");
      journey.cross();
      progress.step().setExtraMessage("over Mars");
      journey.approach();
      progress.step().setExtraMessage("landing");
      journey.land();
      progress.step().setExtraMessage("landed");
      return game.log;
    }
  }

  private void walk() throws IOException {
    pilot.look(8, 9, 3, 3.4);
    pilot.steer(earth, start.ahead(earth.planet, 10), 400);
    game.photograph(
        Scenery.walker(), system.earth, Air::earthLike, folder.resolve("1-on-foot.png"));
  }

  private void climb() throws IOException {
    Vector3d sun = sunFrom(earth, start.facing(0), system.world.time());
    double towardSun = Math.toDegrees(Math.atan2(sun.x, -sun.z));
    pilot.look(-9, 70, 22, 5);
    pilot.steer(earth, start.facing(towardSun + 25), 30);
    game.player.dock(system.earth.ground());
    game.player.setDrag(SHIP_DRAG);
    pilot.thrustUntil(() -> pilot.heightOver(earth) > 7_000, 0.1);
    photograph(earth, "2-climbing.png");
  }

  private void orbit() throws IOException {
    pilot.look(-42, 70, 25, 5);
    double top = earth.planet.radius() + EARTH_ORBIT_HEIGHT;
    pilot.thrustUntil(() -> presentOrbit().apoapsis() > top, 1);
    pilot.cutEngine();
    pilot.coastUntil(presentOrbit().nextApoapsis(system.world.time()).orElseThrow(), 100);
    pilot.enterOrbit(system.earth);
    pilot.coastUntil(system.world.time().plus(120), 100);
    photograph(earth, "3-orbit.png");
  }

  // The whole crossing is planned from Earth's orbit, and then flown with no correction.
  private void cross() throws IOException {
    FlightPlan plan = new FlightPlan(game.player);
    Time departure = system.world.time().plus(presentOrbit().period());
    plan.speedUp(departure, 1.6);

    // Turning at once could lead back through Earth's sphere, which would bend the course.
    Time turn = plan.firstLegAbout(system.sun, departure.plus(10 * DAY)).start().plus(20 * DAY);
    Time meeting = turn.plus(CROSSING);
    Orbit ofMars = Objects.requireNonNull(system.mars.frame().orbit());
    plan.aim(turn, ofMars.positionAt(meeting, new Vector3d()), meeting);

    Forecast.Leg falling = plan.firstLegAbout(system.mars, meeting);
    Vector3d inward = falling.points(2).get(0);
    Vector3d beside = new Vector3d(0, 1, 0).cross(inward).normalize().add(inward.normalize());
    Time arrival = whenSunRisesPast(mars, THARSIS, 38, falling.start());
    plan.aim(falling.start().plus(60), beside.normalize(PARKING_RADIUS), arrival);

    Forecast forecast = plan.forecast(arrival);
    CourseMap.of(forecast, system).save(folder.resolve("map.png"));
    pilot.fly(plan, 120);
    pilot.coastUntil(arrival, 300);
    Vector3d foreseen = forecast.positionAt(arrival, system.mars.frame(), new Vector3d());
    game.log.forecastMiss = foreseen.distance(pilot.positionIn(system.mars));
  }

  private void approach() throws IOException {
    pilot.look(-90, 70, 40, 5);
    pilot.steer(mars, THARSIS.raisedTo(3_200_000), 100);
    photograph(mars, "4-mars.png");
  }

  private void land() throws IOException {
    Waypoint summit = new Waypoint(Mars.OLYMPUS_LATITUDE, Mars.OLYMPUS_LONGITUDE, 320, 0);
    Waypoint site = summit.ahead(mars.planet, 345_000).facing(140);
    pilot.look(-22, 70, 25, 5);
    pilot.steer(mars, site.ahead(mars.planet, -250_000).raisedTo(180_000), 150);
    photograph(mars, "5-olympus-mons.png");
    pilot.look(2, 45, 14, 9);
    pilot.steer(mars, site.raisedTo(300), 200);
    pilot.descend(mars);
    photograph(mars, "6-landed.png");
  }

  private Orbit presentOrbit() {
    return Objects.requireNonNull(game.player.orbit());
  }

  private void photograph(StreamedPlanet near, String name) throws IOException {
    Air.Kind air = near.equals(earth) ? Air::earthLike : Air::marsLike;
    game.photograph(SHIP, near.body, air, folder.resolve(name));
  }

  /**
   * The first minute, half a day or more after a time, at which the Sun rises past an elevation.
   */
  private Time whenSunRisesPast(
      StreamedPlanet on, Waypoint at, double elevationDegrees, Time after) {
    double sine = Math.sin(Math.toRadians(elevationDegrees));
    Time time = after.plus(DAY / 2);
    for (int minute = 0; minute < 1_500; minute++, time = time.plus(60)) {
      if (sunFrom(on, at, time).y < sine && sunFrom(on, at, time.plus(60)).y >= sine) {
        break;
      }
    }
    return time;
  }

  /** The Sun's direction from a waypoint at any time, from an almanac that no player is in. */
  private Vector3d sunFrom(StreamedPlanet on, Waypoint at, Time time) {
    SolarSystem almanac = new SolarSystem(earth.planet.radius(), mars.planet.radius());
    almanac.world.advanceTo(time);
    Body body = on.equals(earth) ? almanac.earth : almanac.mars;
    Pose sun = almanac.world.aRelativeToB(almanac.sun.frame(), body.ground());
    Vector3d direction = sun.translation(new Vector3d());
    return at.pose(on.planet).inverseTransformPoint(direction, direction).normalize();
  }
}
