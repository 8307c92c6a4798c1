package org.orrery.examples.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.spatial.Body;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.scene.GameLoop;
import org.orrery.terrain.Place;
import org.orrery.terrain.Planet;
import org.orrery.terrain.height.Feature;

/** Bullet, in single precision, on a full-size planet that spins and orbits. */
class PlanetPhysicsTest {
  private static final double TICK = 1 / 60.0;

  // The added bumps make the wheels cross triangles that are not in one plane.
  private final Planet planet =
      Planet.earthLike(42).toBuilder()
          .add(Feature.noise(3).wavelength(60).amplitude(1.5).octaves(4).build())
          .build();
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Body sun =
      Body.builder("Sun").gravitationalParameter(1.32712e20).radius(6.957e8).createRoot(world);
  private final Spatial ground =
      Body.builder("Earth")
          .gravitationalParameter(3.986004418e14)
          .radius(planet.radius())
          .orbit(Orbit.around(1.32712e20).semiMajorAxis(1.496e11).build())
          .spin(new Vector3d(0, 1, 0), 7.292115e-5)
          .create(sun.frame())
          .ground();
  private final Vector3d spawn = planet.findSpawn(1).orElseThrow();
  private final FloatingOrigin origin = new FloatingOrigin(ground);
  private final GameLoop loop = new GameLoop(origin, TICK);
  private PlanetPhysics physics;
  private int jumps;

  @BeforeAll
  static void loadBullet() {
    assumeTrue(Bullet.load(), "Bullet has no build for this machine");
  }

  @BeforeEach
  void start() {
    physics = new PlanetPhysics(planet, ground, origin, Runnable::run, key -> List.of());
    physics.runIn(loop);
    origin.onJump(jump -> jumps++);
  }

  @AfterEach
  void stop() {
    physics.close();
  }

  @Test
  void aCarDrivesFiveKilometresThroughOriginJumpsAndNeverSinks() {
    Car car = new Car(standing(1));
    origin.followUpright(ground, car.node, 200);
    physics.add(car.node, car.body);
    Vector3d start = position(car.node);
    Vector3d goal = car.node.localPose().transformPoint(new Vector3d(0, 0, -6000), new Vector3d());
    double speed = 0;
    for (int tick = 0; position(car.node).distance(start) < 5000; tick++) {
      assertThat(tick).as("ticks so far").isLessThan(30_000);
      int jumpsBefore = jumps;
      car.headFor(goal, 18);
      loop.frame(TICK);
      assertThat(clearance(car.node)).isBetween(0.1, 4.0);
      if (jumps > jumpsBefore) {
        assertThat(car.speed()).as("speed across a jump").isCloseTo(speed, within(0.5));
      }
      speed = car.speed();
    }
    assertThat(jumps).isGreaterThanOrEqualTo(25);
  }

  @Test
  void aStackOfCratesThatNeverSleepsStaysStillThroughOriginJumps() {
    planet.edits().flatten(spawn, 20, planet.heightAt(spawn));
    Spatial passer = standing(0);
    origin.followUpright(ground, passer, 100);
    List<Spatial> stack = new ArrayList<>();
    for (int level = 0; level < 5; level++) {
      stack.add(crate(0.55 + level, false));
    }
    run(5);
    List<Vector3d> settled = stack.stream().map(PlanetPhysicsTest::position).toList();
    for (int second = 0; second < 60; second++) {
      passer.translate(second % 2 == 0 ? 300 : -300, 0, 0);
      run(1);
      for (int level = 0; level < 5; level++) {
        assertThat(position(stack.get(level)).distance(settled.get(level))).isLessThan(0.005);
      }
    }
    assertThat(jumps).isGreaterThan(60);
    for (int level = 0; level < 5; level++) {
      assertThat(clearance(stack.get(level))).isCloseTo(0.5 + level, within(0.01));
    }
  }

  @Test
  void aSleepingCrateFallsIntoAPitDugUnderIt() {
    planet.edits().flatten(spawn, 20, planet.heightAt(spawn));
    origin.followUpright(ground, standing(0), 100);
    Spatial crate = crate(0.6, true);
    run(5);
    double before = position(crate).length();

    physics.invalidate(planet.edits().lower(spawn, 10, 2).region());
    run(5);
    assertThat(before - position(crate).length()).isCloseTo(2, within(0.1));
    assertThat(clearance(crate)).isCloseTo(0.5, within(0.1));
  }

  private Spatial crate(double height, boolean maySleep) {
    Spatial node = standing(height);
    PhysicsRigidBody body = new PhysicsRigidBody(new BoxCollisionShape(0.5f), 20);
    body.setDamping(0.1f, 0.3f);
    body.setFriction(1);
    body.setEnableSleep(maySleep);
    physics.add(node, body);
    return node;
  }

  private Spatial standing(double height) {
    Place at = planet.placeOf(Pose.at(spawn));
    return world.create(
        "Thing",
        ground,
        planet.uprightPoseAtDegrees(
            at.latitudeDegrees(), at.longitudeDegrees(), 40, height, new Pose()));
  }

  private void run(int seconds) {
    for (int tick = 0; tick < 60 * seconds; tick++) {
      loop.frame(TICK);
    }
  }

  private double clearance(Spatial node) {
    return position(node).length() - planet.groundRadius(position(node));
  }

  private static Vector3d position(Spatial node) {
    return node.localPose().translation(new Vector3d());
  }
}
