package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.hipparchus.geometry.euclidean.threed.Vector3D;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orekit.estimation.iod.IodLambert;
import org.orekit.frames.FramesFactory;
import org.orekit.time.AbsoluteDate;
import org.orrery.core.Time;

class LambertTest {
  private static final double EARTH = 3.986004418e14;
  private static final Vector3d NORTH = new Vector3d(0, 1, 0);

  private final Random random = new Random(7);

  @Test
  void departureVelocitiesAgreeWithOrekit() {
    for (int i = 0; i < 500; i++) {
      Vector3d from = place();
      Vector3d to = place();
      double seconds = 300 * Math.pow(200, random.nextDouble());
      boolean shortWay = i % 2 == 0;
      Vector3d pole = new Vector3d(from).cross(to).mul(shortWay ? 1 : -1);

      Orbit ours = Lambert.between(EARTH, from, to, pole).orbit(Time.ZERO, Time.ofSeconds(seconds));

      AbsoluteDate start = AbsoluteDate.ARBITRARY_EPOCH;
      Vector3D theirs =
          new IodLambert(EARTH)
              .estimate(
                  FramesFactory.getGCRF(),
                  shortWay,
                  0,
                  new Vector3D(from.x, from.y, from.z),
                  start,
                  new Vector3D(to.x, to.y, to.z),
                  start.shiftedBy(seconds))
              .getPVCoordinates()
              .getVelocity();
      Vector3d velocity = ours.velocityAt(Time.ZERO, new Vector3d());
      assertThat(velocity.distance(theirs.getX(), theirs.getY(), theirs.getZ()))
          .isLessThan(1e-9 * theirs.getNorm());
    }
  }

  @Test
  void everyOrbitArrivesAfterTheRevolutionsAskedFor() {
    int pairs = 0;
    for (int i = 0; i < 2000; i++) {
      Vector3d from = place();
      Vector3d to = i % 10 == 0 ? place().mul(1e-5).add(from) : place();
      Time departure = Time.ofSeconds(1e9);
      Time arrival = departure.plus(Math.pow(3e5, random.nextDouble()) + 100);
      int revolutions = i % 3;
      List<Orbit> orbits =
          Lambert.between(EARTH, from, to, NORTH).orbits(departure, arrival, revolutions);
      for (Orbit orbit : orbits) {
        assertThat(orbit.positionAt(departure, new Vector3d())).isEqualTo(from);
        assertThat(orbit.positionAt(arrival, new Vector3d()).distance(to)).isLessThan(1e-3);
        assertThat((int) (arrival.secondsSince(departure) / orbit.period())).isEqualTo(revolutions);
        assertThat(orbit.inclination()).isLessThanOrEqualTo(Math.PI / 2);
      }
      if (orbits.size() == 2) {
        assertThat(orbits.get(0).semiMajorAxis()).isLessThan(orbits.get(1).semiMajorAxis());
        pairs++;
      }
    }
    assertThat(pairs).isGreaterThan(100);
  }

  @Test
  void oppositePlacesGiveTheHohmannTransferInThePolesPlane() {
    double axis = (7e6 + 42e6) / 2;
    Time arrival = Time.ofSeconds(Math.PI * Math.sqrt(axis * axis * axis / EARTH));

    Orbit orbit =
        Lambert.between(EARTH, new Vector3d(7e6, 0, 0), new Vector3d(-42e6, 0, 0), NORTH)
            .orbit(Time.ZERO, arrival);

    assertThat(orbit.periapsis()).isCloseTo(7e6, within(1e-6));
    assertThat(orbit.apoapsis()).isCloseTo(42e6, within(1e-6));
    assertThat(orbit.inclination()).isZero();
  }

  @Test
  void problemsWithNoAnswerAreRefused() {
    Vector3d from = place();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lambert.between(EARTH, from, from, NORTH))
        .withMessageContaining("two different places");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lambert.between(EARTH, from, new Vector3d(from).negate(), from))
        .withMessageContaining("to set a plane");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lambert.between(EARTH, from, place(), NORTH).orbit(Time.ZERO, Time.ZERO))
        .withMessageContaining("after the departure");
  }

  private Vector3d place() {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .normalize(7e6 + 3e7 * random.nextDouble());
  }
}
