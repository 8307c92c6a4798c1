package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.circle;
import static org.orrery.spatial.Scenes.save;

import java.util.Arrays;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;

/** A refused call leaves a world with an orbit, a tracker, an origin and a camera as it was. */
class RefusalsTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Body earth = Scenes.earth().createRoot(world);
  private final Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
  private final FloatingOrigin origin = new FloatingOrigin(earth.ground());
  private final ChaseCamera camera = ChaseCamera.following(ship).build();

  RefusalsTest() {
    ship.setOrbit(circle(EARTH_MU, 7e6));
    ship.track();
  }

  @Test
  void nullForeignRemovedAndUnconnectedNodesChangeNothing() {
    Spatial removed = at("Removed", ship, 0, 0, 0);
    world.remove(removed);
    Spatial foreign = new SpatialHierarchy().createRoot("Foreign");
    for (Spatial bad : Arrays.asList(null, foreign, removed, world.createRoot("Apart"))) {
      assertRefused(
          () -> world.reparent(ship, bad),
          () -> world.reparent(bad, ship),
          () -> ship.setPoseRelativeTo(bad, new Pose()),
          () -> ship.setVelocityRelativeTo(bad, NORTH),
          () -> ship.setAngularVelocityRelativeTo(bad, NORTH),
          () -> origin.placeOn(bad),
          () -> origin.follow(bad, ship, 10),
          () -> origin.followUpright(bad, ship, 10),
          () -> origin.followUpright(earth.frame(), bad, 10),
          () -> origin.followCoasting(earth.frame(), bad, 10),
          () -> camera.setTarget(bad));
    }
  }

  @Test
  void nullsAndNumbersThatAreNotFiniteChangeNothing() {
    assertRefused(
        () -> ship.setLocalPose(null),
        () -> ship.setMotion(null),
        () -> ship.setOrbit(null),
        () -> ship.setCoast(NORTH, NORTH, null),
        () -> world.create(null, ship, new Pose()),
        () -> world.advanceTo(null),
        () -> camera.setOffset(null));
    for (double bad : List.of(Double.NaN, Double.POSITIVE_INFINITY)) {
      Vector3d vector = new Vector3d(1, 2, bad);
      assertRefused(
          () -> ship.setLocalTranslation(1, 2, bad),
          () -> ship.setLocalRotation(new Quaterniond(0, 0, bad, 1)),
          () -> ship.translate(1, 2, bad),
          () -> ship.burn(vector),
          () -> ship.setVelocityRelativeTo(earth.ground(), vector),
          () -> ship.setAngularVelocityRelativeTo(earth.ground(), vector),
          () -> ship.setSpin(vector, 1),
          () -> ship.setSpin(NORTH, bad),
          () -> ship.setCoast(NORTH, vector, Time.ZERO),
          () -> ship.addTrigger(bad),
          () -> ship.track().setHysteresis(bad),
          () -> origin.followCoasting(earth.frame(), ship, -bad),
          () -> camera.update(bad));
    }
  }

  private void assertRefused(Runnable... calls) {
    List<Object> before = state();
    for (int i = 0; i < calls.length; i++) {
      assertThatThrownBy(calls[i]::run, "call %s", i)
          .isInstanceOfAny(
              NullPointerException.class,
              IllegalArgumentException.class,
              IllegalStateException.class);
      assertThat(state()).as("after call %s", i).isEqualTo(before);
    }
  }

  private List<Object> state() {
    return List.of(
        Arrays.toString(save(world)),
        world.size(),
        origin.node().parent(),
        origin.poseOf(camera.node(), new Pose()));
  }
}
