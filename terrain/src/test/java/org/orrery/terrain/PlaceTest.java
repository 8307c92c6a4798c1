package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.Worlds.EARTH;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;

class PlaceTest {
  @Test
  void headingsTurnFromNorthToEast() {
    Planet planet = Worlds.flat(10).build();
    Pose north = planet.uprightPoseAtDegrees(0, 90, 0, 2, new Pose());
    assertThat(north.translation(new Vector3d()).distance(0, 0, -EARTH - 12)).isLessThan(1e-6);
    assertThat(axis(north, 0, 1, 0).distance(0, 0, -1)).isLessThan(1e-15);
    assertThat(axis(north, 0, 0, -1).distance(0, 1, 0)).isLessThan(1e-15);
    Pose east = planet.uprightPoseAtDegrees(0, 0, 90, 2, new Pose());
    assertThat(axis(east, 0, 0, -1).distance(0, 0, -1)).isLessThan(1e-15);
  }

  @Property(seed = "1", tries = 100)
  void placeOfUndoesTheUprightPose(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.any(random);
    double latitude = random.nextDouble(-89.999, 89.999);
    double longitude = random.nextDouble(-179, 179);
    double heading = random.nextDouble(1, 359);
    Pose pose = planet.uprightPoseAtDegrees(latitude, longitude, heading, 3, new Pose());
    double pitch = new double[] {0, 1, -Math.PI / 2, Math.PI / 2}[random.nextInt(4)];
    Quaterniond turn = Rotations.about(new Vector3d(1, 0, 0), pitch, new Quaterniond());
    Place place = planet.placeOf(pose.compose(Pose.of(new Vector3d(), turn), pose));
    assertThat(place.latitudeDegrees()).isCloseTo(latitude, within(1e-9));
    assertThat(place.longitudeDegrees()).isCloseTo(longitude, within(1e-9));
    assertThat(place.headingDegrees()).isCloseTo(heading, within(1e-9));
    assertThat(place.heightAboveGround()).isCloseTo(3, within(1e-6));
  }

  @Test
  void aTiltedPoseIsStoodUprightOverTheSameSpot() {
    Quaterniond noseDown = Rotations.about(new Vector3d(1, 0, 0), -0.4, new Quaterniond());
    Pose pose = Pose.of(new Vector3d(0, 2 * EARTH, 0), noseDown);
    Worlds.flat(10).build().uprightPose(pose, 2, pose);
    assertThat(pose.translation(new Vector3d()).distance(0, EARTH + 12, 0)).isLessThan(1e-6);
    assertThat(axis(pose, 0, 1, 0).distance(0, 1, 0)).isLessThan(1e-15);
    assertThat(axis(pose, 0, 0, -1).distance(0, 0, -1)).isLessThan(1e-15);
  }

  @Test
  void aPlaceAtAPoleGivesTheSamePoseAgain() {
    Planet planet = Worlds.flat(0).build();
    for (double latitude : new double[] {90, -90}) {
      Pose pose = planet.uprightPoseAtDegrees(latitude, 50, 20, 0, new Pose());
      Place place = planet.placeOf(pose);
      Pose again =
          planet.uprightPoseAtDegrees(
              latitude, place.longitudeDegrees(), place.headingDegrees(), 0, new Pose());
      assertThat(axis(again, 0, 0, -1).distance(axis(pose, 0, 0, -1))).isLessThan(1e-12);
    }
  }

  @Test
  void aSpawnIsDryLevelAndSeeded() {
    for (Planet planet : new Planet[] {Planet.earthLike(42), Planet.earthLike(1, 6371)}) {
      Vector3d spawn = planet.findSpawn(7).orElseThrow();
      assertThat(spawn.length()).isCloseTo(planet.groundRadius(spawn), within(1e-6));
      assertThat(planet.waterDepth(spawn)).isZero();
      assertThat(planet.groundNormal(spawn, new Vector3d()).angle(spawn)).isLessThan(0.15);
      assertThat(planet.findSpawn(7)).contains(spawn);
      assertThat(planet.findSpawn(8).orElseThrow()).isNotEqualTo(spawn);
    }
    assertThat(Planet.builder(100).seaLevel(1).build().findSpawn(1)).isEmpty();
  }

  @Test
  void theHorizonIsThatOfTheLowestGround() {
    Vector3d eye = new Vector3d(EARTH - 300, 0, 0);
    assertThat(Worlds.flat(-400).build().isBelowHorizon(eye, away(5000, -400), 0)).isFalse();
    Planet planet = Worlds.flat(0).build();
    eye.set(EARTH + 2, 0, 0);
    assertThat(planet.isBelowHorizon(eye, away(320_000, 8000), 0)).isFalse();
    assertThat(planet.isBelowHorizon(eye, away(330_000, 8000), 0)).isTrue();
    assertThat(planet.isBelowHorizon(eye, away(330_000, 0), 8500)).isFalse();
    assertThat(planet.isBelowHorizon(eye, away(2e7, 0), 1e6)).isTrue();
    assertThat(planet.isBelowHorizon(new Vector3d(), away(2e7, 0), 1)).isFalse();
  }

  @Property(seed = "2", tries = 300)
  void nothingHiddenCanBeReachedByARay(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Planet.builder(100).build();
    Vector3d eye = Worlds.direction(random).mul(100 + Math.pow(300, random.nextDouble()));
    Vector3d centre = Worlds.direction(random).mul(random.nextDouble(90, 150));
    Vector3d toPoint = Worlds.direction(random).mul(10).add(centre).sub(eye);
    boolean blocked = planet.raycast(eye, toPoint, toPoint.length(), new RayHit());
    assertThat(planet.isBelowHorizon(eye, centre, 10) && !blocked).isFalse();
  }

  private static Vector3d away(double distance, double height) {
    return new Vector3d(Math.cos(distance / EARTH), Math.sin(distance / EARTH), 0)
        .mul(EARTH + height);
  }

  private static Vector3d axis(Pose pose, double x, double y, double z) {
    return pose.transformDirection(new Vector3d(x, y, z), new Vector3d());
  }
}
