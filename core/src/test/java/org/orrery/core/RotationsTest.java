package org.orrery.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RotationsTest {
  private static final double R = 6_371_000;
  private static final Vector3d X = new Vector3d(1, 0, 0);
  private static final Vector3d Y = new Vector3d(0, 1, 0);
  private static final Vector3d AHEAD = new Vector3d(0, 0, -1);

  @Test
  @Tag("golden")
  void turnsAboutX() {
    assertThat(Rotations.about(X, 0, new Quaterniond())).isEqualTo(new Quaterniond());
    assertThat(turn(about(X, Math.PI / 2), Y).distance(0, 0, 1)).isLessThan(1e-15);
  }

  @Test
  @Tag("golden")
  void theCosineIsNotDerivedFromTheSine() {
    assertThat(turn(about(Y, Math.PI - 2e-8), new Vector3d(R, 0, 0)).z)
        .isCloseTo(-0.12742, within(1e-6));
    assertThat(turn(about(Y, 2e10), X).x).isCloseTo(0.5246757510, within(1e-9));
  }

  @Test
  @Tag("golden")
  void anglesIgnoreTheHostsFlags() {
    assertThat(LatLon.longitudeDegrees(new Vector3d(2, 0, -1)))
        .isEqualTo(Math.toDegrees(StrictMath.atan2(1, 2)));
    assertThat(about(Y, 1).y).isEqualTo(StrictMath.sin(0.5));
  }

  @Test
  @Tag("golden")
  void turnsOntoNearAndExactOpposites() {
    Vector3d to = new Vector3d(Math.sin(0.001), -Math.cos(0.001), 0);
    assertThat(turn(Rotations.between(Y, to, new Quaterniond()), Y).distance(to) * R)
        .isLessThan(1e-8);
    Vector3d from = new Vector3d(0, 0.6, 0.8);
    Quaterniond half = Rotations.between(from, from.negate(new Vector3d()), new Quaterniond());
    assertThat(half.lengthSquared()).isCloseTo(1, within(1e-12));
    assertThat(turn(half, from).distance(0, -0.6, -0.8)).isLessThan(1e-15);
  }

  @Test
  @Tag("golden")
  void smallAnglesAndZeroVectors() {
    assertThat(Rotations.angleBetween(new Vector3d(R, 0, 0), new Vector3d(R, 0.05, 0)))
        .isCloseTo(7.848062e-9, within(1e-14));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rotations.between(new Vector3d(), Y, new Quaterniond()))
        .withMessageContaining("(0.0, 0.0, 0.0)");
  }

  @Test
  @Tag("golden")
  void aimingAndInterpolating() {
    Quaterniond aim = Rotations.lookingAlong(X, Y, new Quaterniond());
    assertThat(turn(aim, AHEAD).distance(X)).isLessThan(1e-15);
    assertThat(turn(aim, Y).distance(Y)).isLessThan(1e-15);
    assertThat(Rotations.slerp(aim, aim, 0.5, new Quaterniond()).equals(aim, 1e-15)).isTrue();
  }

  @Test
  @Tag("golden")
  void aThousandSmallTurnsAreOneLargeTurn() {
    Pose step = new Pose().setRotation(about(Y, 0.04));
    Pose total = new Pose();
    for (int i = 0; i < 1000; i++) {
      total.compose(step, total);
    }
    Vector3d end = total.transformPoint(new Vector3d(R, 0, 0), new Vector3d());
    assertThat(end.distance(R * Math.cos(40), 0, -R * Math.sin(40))).isLessThan(1e-5);
  }

  @Property(seed = "2")
  void betweenLandsAtAnyAngle(@ForAll long seed, @ForAll @IntRange(max = 18) int closeness) {
    SplittableRandom random = new SplittableRandom(seed);
    Vector3d from = unit(random);
    Vector3d to = unit(random).mul(Math.pow(10, -closeness) * 3).sub(from).normalize();
    assertThat(turn(Rotations.between(from, to, new Quaterniond()), from).distance(to))
        .isLessThan(3e-15);
  }

  @Property(seed = "3")
  void lookingAlongKeepsUpInTheVerticalPlane(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Vector3d forward = seed % 7 == 0 ? new Vector3d(0, 0, 1) : unit(random);
    Vector3d up = unit(random);
    Quaterniond aim = Rotations.lookingAlong(forward, up, new Quaterniond());
    assertThat(turn(aim, AHEAD).distance(forward)).isLessThan(2e-15);
    assertThat(turn(aim, X).dot(up)).isCloseTo(0, within(2e-15));
    assertThat(turn(aim, Y).dot(up)).isPositive();
  }

  @Test
  void lookingStraightUpStillFacesForward() {
    assertThat(turn(Rotations.lookingAlong(Y, Y, new Quaterniond()), AHEAD).distance(Y))
        .isLessThan(1e-15);
  }

  @Test
  void slerpTakesTheShorterArcAtAnEvenPace() {
    Quaterniond negated = about(Y, 1 - 2 * Math.PI);
    Quaterniond quarter = Rotations.slerp(about(Y, 0.2), negated, 0.25, new Quaterniond());
    assertThat(quarter.equals(about(Y, 0.4), 1e-15)).isTrue();
  }

  private static Quaterniond about(Vector3d axis, double angle) {
    return Rotations.about(axis, angle, new Quaterniond());
  }

  private static Vector3d turn(Quaterniond rotation, Vector3d vector) {
    return new Pose().setRotation(rotation).transformDirection(vector, new Vector3d());
  }

  private static Vector3d unit(SplittableRandom random) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .normalize();
  }
}
