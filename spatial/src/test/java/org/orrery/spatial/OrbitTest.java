package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.core.Time;
import org.orrery.testing.Allocation;
import org.orrery.testing.GoldenHash;

class OrbitTest {
  private static final double MU = 3.986004418e14;

  @Test
  void longEllipses() {
    assertThat(eccentricAnomaly(0.995, 0.4)).isCloseTo(1.376224986033, within(1e-12));
    assertThat(eccentricAnomaly(0.999, -0.3)).isCloseTo(-1.24712657224246, within(1e-12));
    assertThat(eccentricAnomaly(0.999999, 1e-9)).isCloseTo(0.000884622286571, within(1e-12));
  }

  @Test
  void extremeHyperbolas() {
    for (int sign : new int[] {1, -1}) {
      assertThat(hyperbolicAnomaly(3200, sign * 1e4))
          .isCloseTo(sign * 1.857427737740, within(1e-11));
      assertThat(hyperbolicAnomaly(1.5, sign * 1e6))
          .isCloseTo(sign * 14.103206733524, within(1e-11));
    }
  }

  @Test
  void roundFlatAndBackwardsOrbits() {
    assertArrives(7e6, 7546.053290107542, 1457.129159422, 0, 7e6, 1e-3);
    assertArrives(7e6, -8000, 1000, 3411381.7217, -6617153.8765, 1e-3);
  }

  @Test
  void escapeSpeedAndStraightFall() {
    for (double scale : new double[] {1, 1 + 1e-12, 1 - 1e-12}) {
      assertArrives(7e6, 10671.7309052602 * scale, 1749.169542634, 0, 1.4e7, 0.01);
    }
    assertArrives(2e7, 0, 4071.915742478, 1e7, 0, 0.01);
  }

  @Test
  void aStraightFallIsFiniteAtTheCentreAndComesBack() {
    Orbit fall = Orbit.fromState(MU, new Vector3d(0, 2e7, 0), new Vector3d(), Time.ZERO);
    Time centre = Time.ofSeconds(fall.period() / 2);
    assertThat(at(fall, centre).length()).isLessThan(1);
    assertThat(fall.velocityAt(centre, new Vector3d()).isFinite()).isTrue();
    assertThat(at(fall, Time.ofSeconds(fall.period())).distance(0, 2e7, 0)).isLessThan(1e-6);
  }

  @Test
  void aParabolaFollowsBarkersEquation() {
    Orbit orbit =
        Orbit.around(MU).periapsis(7e6).eccentricity(1).meanAnomaly(4.0 / 3, Time.ZERO).build();
    assertThat(at(orbit, Time.ZERO).distance(0, 0, -1.4e7)).isLessThan(1e-7);
    assertThat(orbit.period()).isInfinite();
    assertThat(orbit.apoapsis()).isInfinite();
  }

  @Test
  void elementsSurviveATripThroughPositionAndVelocity() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      Orbit given = randomOrbit(random);
      Time time = Time.ofSeconds(random.nextDouble(-1e4, 1e4));
      Orbit fitted = refit(given, time);
      Orbit rebuilt =
          Orbit.around(MU)
              .periapsis(fitted.periapsis())
              .eccentricity(fitted.eccentricity())
              .inclination(fitted.inclination())
              .ascendingNode(fitted.ascendingNode())
              .argumentOfPeriapsis(fitted.argumentOfPeriapsis())
              .meanAnomaly(fitted.meanAnomalyAt(time), time)
              .build();
      Time later = time.plus(random.nextDouble(-1e4, 1e4));
      Vector3d expected = at(given, later);
      assertThat(at(fitted, time).distance(at(given, time))).isZero();
      assertThat(at(fitted, later).distance(expected)).isLessThan(1e-12 * expected.length());
      assertThat(at(rebuilt, later).distance(expected)).isLessThan(1e-10 * expected.length());
      assertThat(fitted.inclination()).isCloseTo(given.inclination(), within(1e-12));
    }
  }

  @Test
  void anyStateAtAnyScaleKeepsItsEnergyAndMomentum() {
    Random random = new Random(2);
    for (int i = 0; i < 20_000; i++) {
      double mu = Math.pow(10, random.nextDouble(-10, 36));
      double r = Math.pow(10, random.nextDouble(0, 26));
      double v = Math.sqrt(2 * mu / r);
      v *= i % 3 == 0 ? 1 + random.nextGaussian() * 1e-13 : Math.pow(10, random.nextDouble(-4, 6));
      Vector3d position = direction(random).mul(r);
      Vector3d velocity =
          (i % 5 == 0 ? new Vector3d(position).normalize() : direction(random)).mul(v);
      Orbit orbit = Orbit.fromState(mu, position, velocity, Time.ZERO);
      double seconds = r / v * Math.pow(10, random.nextDouble(-4, 6));
      Time time = Time.ofSeconds(Math.min(seconds, 1e18) * (i % 2 == 0 ? 1 : -1));
      Vector3d there = at(orbit, time);
      Vector3d going = orbit.velocityAt(time, new Vector3d());
      double scale = mu / r + v * v + mu / there.length();
      assertThat(going.lengthSquared() / 2 - mu / there.length())
          .isCloseTo(v * v / 2 - mu / r, within(1e-13 * scale));
      double momentum = there.length() * going.length() + r * v;
      assertThat(there.cross(going).distance(position.cross(velocity)))
          .isLessThan(1e-11 * momentum);
    }
  }

  @Test
  void aMillisecondCountsOnAnOldClock() {
    Orbit orbit = Orbit.around(1.32712440018e20).periapsis(1.496e11).build();
    for (long age : new long[] {1_000_000_000_000L, 400_000_000_000_000_001L}) {
      Time time = Time.of(age, 0);
      double speed = orbit.velocityAt(time, new Vector3d()).length();
      assertThat(at(orbit, time.plus(1e-3)).distance(at(orbit, time)))
          .isCloseTo(speed * 1e-3, within(1e-3));
    }
  }

  @Test
  void evaluatingAllocatesNothing() {
    Vector3d dest = new Vector3d();
    Time near = Time.ofSeconds(1);
    Time far = Time.ofSeconds(1e9);
    for (double e : new double[] {0, 0.99, 1, 3}) {
      Orbit orbit = Orbit.around(MU).periapsis(7e6).eccentricity(e).build();
      assertThat(Allocation.bytes(() -> orbit.positionAt(far, orbit.velocityAt(near, dest))))
          .isZero();
    }
  }

  @Test
  void badElementsAreRefusedByName() {
    assertThatThrownBy(() -> Orbit.around(0)).hasMessageContaining("gravitational parameter is 0");
    assertThatThrownBy(() -> Orbit.around(MU).eccentricity(-1)).hasMessageContaining("-1");
    assertThatThrownBy(() -> Orbit.around(MU).build()).hasMessageContaining("periapsis(metres)");
    assertThatThrownBy(() -> Orbit.around(MU).semiMajorAxis(1e7).eccentricity(2).build())
        .hasMessageContaining("does not suit");
    assertThatThrownBy(() -> Orbit.fromState(MU, new Vector3d(), new Vector3d(1), Time.ZERO))
        .hasMessageContaining("distance from the centre is 0");
  }

  @Test
  @Tag("golden")
  void orbitsGiveTheSameBitsEverywhere() {
    Random random = new Random(3);
    GoldenHash hash = new GoldenHash();
    for (int i = 0; i < 500; i++) {
      Time time = Time.ofSeconds(between(random, -1e6, 1e6));
      Orbit orbit = refit(randomOrbit(random), time);
      Vector3d position = at(orbit, time.plus(i * (double) i));
      hash.addDoubles(position.x, position.y, position.z, orbit.argumentOfPeriapsis());
    }
    assertThat(hash.hex()).isEqualTo("aab1c3de9fc01c11");
  }

  static Orbit randomOrbit(Random random) {
    double[] shapes = {0, between(random, 0, 0.95), between(random, 1.05, 6)};
    return Orbit.around(MU)
        .periapsis(between(random, 6.5e6, 4e7))
        .eccentricity(shapes[random.nextInt(3)])
        .inclination(random.nextInt(5) == 0 ? 0 : between(random, 0, Math.PI))
        .ascendingNode(between(random, -3, 3))
        .argumentOfPeriapsis(between(random, -3, 3))
        .meanAnomaly(between(random, -3, 3), Time.ZERO)
        .build();
  }

  private static double between(Random random, double low, double high) {
    return low + (high - low) * random.nextDouble();
  }

  private static Vector3d direction(Random random) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .normalize();
  }

  private static Orbit refit(Orbit orbit, Time time) {
    return Orbit.fromState(MU, at(orbit, time), orbit.velocityAt(time, new Vector3d()), time);
  }

  private static Vector3d at(Orbit orbit, Time time) {
    return orbit.positionAt(time, new Vector3d());
  }

  private static Vector3d onUnitConic(double e, double meanAnomaly) {
    Orbit.Builder orbit = Orbit.around(MU).semiMajorAxis(e < 1 ? 1 : -1).eccentricity(e);
    return at(orbit.meanAnomaly(meanAnomaly, Time.ZERO).build(), Time.ZERO);
  }

  private static double eccentricAnomaly(double e, double meanAnomaly) {
    Vector3d position = onUnitConic(e, meanAnomaly);
    return Math.atan2(-position.z / Math.sqrt((1 - e) * (1 + e)), position.x + e);
  }

  private static double hyperbolicAnomaly(double e, double meanAnomaly) {
    double sinh = -onUnitConic(e, meanAnomaly).z / Math.sqrt(e * e - 1);
    return Math.signum(sinh) * Math.log(Math.abs(sinh) + Math.hypot(sinh, 1));
  }

  private static void assertArrives(
      double fromX, double speed, double seconds, double x, double y, double tolerance) {
    for (boolean swapped : new boolean[] {false, true}) {
      UnaryOperator<Vector3d> axes = v -> swapped ? v.set(v.x, v.z, v.y) : v;
      Vector3d velocity = axes.apply(new Vector3d(0, speed, 0));
      Orbit orbit = Orbit.fromState(MU, new Vector3d(fromX, 0, 0), velocity, Time.ZERO);
      assertThat(at(orbit, Time.ofSeconds(seconds)).distance(axes.apply(new Vector3d(x, y, 0))))
          .isLessThan(tolerance);
    }
  }
}
