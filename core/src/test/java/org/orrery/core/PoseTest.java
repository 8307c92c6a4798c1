package org.orrery.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.testing.Allocation;

class PoseTest {
  @Property(seed = "4")
  void agreesWithMatrices(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Pose outer = pose(random);
    Pose inner = pose(random);
    Vector3d point = vector(random);
    Matrix4d both = matrix(outer).mul(matrix(inner));

    Pose composed = outer.compose(inner, inner);

    assertThat(matrix(composed).equals(both, 1e-13)).isTrue();
    assertThat(composed.transformPoint(point, new Vector3d()))
        .matches(got -> got.equals(both.transformPosition(point, new Vector3d()), 1e-13));
    both.invert();
    assertThat(composed.inverseTransformPoint(point, new Vector3d()))
        .matches(got -> got.equals(both.transformPosition(point, new Vector3d()), 1e-13));
    assertThat(composed.inverseTransformDirection(point, new Vector3d()))
        .matches(got -> got.equals(both.transformDirection(point, new Vector3d()), 1e-13));
    assertThat(matrix(composed.invert(composed)).equals(both, 1e-13)).isTrue();
  }

  @Property(seed = "5")
  void aNormalisedRotationSurvivesCopyingBitForBit(@ForAll long seed) {
    Pose pose = pose(new SplittableRandom(seed));
    assertThat(Pose.of(pose.translation(new Vector3d()), pose.rotation(new Quaterniond())))
        .isEqualTo(pose);
  }

  @Test
  void badValuesChangeNothing() {
    Pose pose = Pose.at(1, 2, 3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pose.set(Double.NaN, 0, 0, 1, 0, 0, 0))
        .withMessageContaining("(NaN, 0.0, 0.0)");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pose.set(4, 5, 6, 0, 0, 0, 0))
        .withMessageContaining("(0, 0, 0, 1)");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pose.setTranslation(0, Double.NEGATIVE_INFINITY, 0));
    assertThat(pose).isEqualTo(Pose.at(1, 2, 3));
  }

  @Test
  void zerosAreEqualAndTextKeepsEveryDigit() {
    assertThat(Pose.at(-0.0, 0, 0)).isEqualTo(new Pose()).hasSameHashCodeAs(new Pose());
    assertThat(Pose.at(149597870700.00003, 0, 0).toString()).contains("1.4959787070000003E11");
  }

  @Test
  void destFormsAllocateNothing() {
    Pose pose = pose(new SplittableRandom(1));
    Pose dest = new Pose();
    Vector3d point = new Vector3d();
    Runnable work = () -> pose.compose(pose, dest).invert(dest).transformPoint(point, point);
    assertThat(Allocation.bytes(work)).isZero();
  }

  private static Matrix4d matrix(Pose pose) {
    return new Matrix4d()
        .translation(pose.translation(new Vector3d()))
        .rotate(pose.rotation(new Quaterniond()));
  }

  private static Pose pose(SplittableRandom random) {
    Vector3d axis = vector(random);
    return Pose.of(vector(random), new Quaterniond(axis.x, axis.y, axis.z, random.nextGaussian()));
  }

  private static Vector3d vector(SplittableRandom random) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
  }
}
