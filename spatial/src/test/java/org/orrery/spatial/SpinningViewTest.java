package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.at;

import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.core.Surface;
import org.orrery.core.Time;
import org.orrery.testing.Allocation;

/** Blends and cameras among frames that spin, and over solid ground. */
class SpinningViewTest {
  private static final double TICK = 1 / 60.0;

  private final SpatialHierarchy world = new SpatialHierarchy();

  @Test
  void aPropellerIsBlendedTheWayItTurns() {
    Spatial root = world.createRoot("Root");
    Spatial hub = at("Hub", root, 0, 0, 0);
    Spatial tip = at("Tip", hub, 1, 0, 0);
    hub.setSpin(NORTH, 2400 * 2 * Math.PI / 60);
    TickBlend blend = new TickBlend(new FloatingOrigin(root));

    blend.beginTick();
    world.advanceTo(Time.ofSeconds(TICK));
    blend.setFraction(0.5);

    Pose half = blend.poseOf(tip, new Pose());
    assertThat(half.distance()).isCloseTo(1, within(1e-12));
    assertThat(Math.toDegrees(Math.atan2(-half.z(), half.x()))).isCloseTo(120, within(1e-9));
    assertThat(Allocation.bytes(() -> blend.poseOf(tip, half))).isZero();
  }

  @Test
  void nestedSpinsOnBothSidesOfTheOriginAreBlendedToWhereTheClockPutsThem() {
    Spatial root = world.createRoot("Root");
    Spatial wheel = at("Wheel", root, 5, 1, 0);
    Spatial seat = at("Seat", wheel, 3, 0, 1);
    Spatial rotor = Scenes.launch(at("Rotor", root, -4, 2, 0), Motion.COAST, 30, 0, 0);
    Spatial blade = at("Blade", rotor, 2, 0, 0);
    Spatial lamp = at("Lamp", blade, 0, 1, 1);
    wheel.setSpin(new Vector3d(1, 2, 3), 200);
    rotor.setSpin(NORTH, -500);
    blade.setSpin(new Vector3d(1, 0, 1), 90);
    FloatingOrigin origin = new FloatingOrigin(seat);
    TickBlend blend = new TickBlend(origin);

    for (Spatial node : List.of(root, wheel, rotor, blade, lamp)) {
      Time start = world.time();
      blend.beginTick();
      world.advanceTo(start.plus(0.3 * TICK));
      Pose truth = origin.poseOf(node, new Pose());
      world.advanceTo(start.plus(TICK));
      blend.setFraction(0.3);

      ExactPose blended = ExactPose.of(blend.poseOf(node, new Pose()));
      assertThat(blended.distanceTo(truth)).isLessThan(1e-11);
      assertThat(blended.angleTo(ExactPose.of(truth))).isLessThan(1e-12);
    }
  }

  @Test
  void underWarpTheCameraKeepsItsPlaceBehindAShipThatOrbitsBelowTheGroundAltitude() {
    Body earth = Scenes.earth().createRoot(world);
    Spatial ship = at("Ship", earth.ground(), 0, 0, 0);
    ship.setOrbit(Scenes.circle(Scenes.EARTH_MU, Scenes.RADIUS + 9e4));
    ship.setAngularVelocityRelativeTo(earth.frame(), new Vector3d());
    ChaseCamera camera = ChaseCamera.following(ship).build();

    for (int frame = 0; frame < 120; frame++) {
      world.advanceTo(world.time().plus(10_000 * TICK));
      camera.update(TICK);
    }

    assertThat(ExactPose.of(camera.node().localPose()).distanceTo(Pose.at(0, 2, 8)))
        .isLessThan(1e-9);
  }

  @Test
  void theCameraStaysAboveASurfaceAndKeepsItsTargetInPlace() {
    Body earth = Scenes.earth().createRoot(world);
    earth.setSurface(Surface.sphere(Scenes.RADIUS));
    Spatial craft = at("Craft", earth.ground(), 0, Scenes.RADIUS + 1, 0);
    ChaseCamera camera = ChaseCamera.following(craft).build();
    craft.setLocalRotation(
        Rotations.about(new Vector3d(1, 0, 0), Math.toRadians(30), new Quaterniond()));

    for (int frame = 0; frame < 300; frame++) {
      camera.update(TICK);
      assertThat(heightOf(camera, earth)).isGreaterThan(0.5 - 1e-8);
    }

    assertThat(heightOf(camera, earth)).isCloseTo(0.5, within(1e-8));
    assertThat(heightOf(ChaseCamera.following(craft).clearance(2).build(), earth))
        .isCloseTo(2, within(1e-8));
    assertThat(Scenes.position(craft, camera.node()).angle(new Vector3d(0, -2, -8)))
        .isLessThan(1e-6);
    assertThat(Allocation.bytes(() -> camera.update(TICK))).isZero();

    craft.translate(0, -30, 0);
    camera.snap();
    assertThat(heightOf(camera, earth)).isCloseTo(-31.27, within(0.01));
  }

  private double heightOf(ChaseCamera camera, Body body) {
    return world.aRelativeToB(camera.node(), body.ground()).distance() - body.radius();
  }
}
