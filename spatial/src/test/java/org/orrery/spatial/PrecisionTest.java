package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.spatial.internal.math.Wide;

class PrecisionTest {
  @Property(seed = "1", tries = 200)
  void anyPairKeepsThePromise(@ForAll long seed, @ForAll @IntRange(max = 27) int power) {
    RandomFrames frames = new RandomFrames(seed).grow(30, Math.pow(10, power));
    assertPromise(frames.any(), frames.any());
  }

  @Property(seed = "2", tries = 600)
  void branchesThatPartAndMeetAgainKeepThePromise(
      @ForAll long seed,
      @ForAll @IntRange(max = 27) int power,
      @ForAll @DoubleRange(min = 0, max = 1) double gapPower,
      @ForAll @IntRange(max = 14) int left) {
    RandomFrames frames = new RandomFrames(seed);
    double size = Math.pow(10, power);
    Spatial fork = frames.chain(frames.root, 1, 1e27);
    Spatial a = frames.chain(fork, left, size);
    Spatial b = frames.beside(a, frames.chain(fork, 14 - left, size), Math.pow(size, gapPower));
    assertPromise(a, b);
    assertPromise(b, a);
  }

  @Property(seed = "3", tries = 25)
  void longPathsKeepThePromise(
      @ForAll long seed,
      @ForAll @IntRange(max = 27) int power,
      @ForAll @IntRange(min = 20, max = 200) int length) {
    RandomFrames frames = new RandomFrames(seed);
    Spatial a = frames.chain(frames.root, length, Math.pow(10, power));
    Spatial far = frames.chain(frames.root, length, Math.pow(10, power));
    assertPromise(a, far);
    assertPromise(a, frames.beside(a, far, 10));
  }

  @Property(seed = "4", tries = 150)
  void pointsKeepThePromise(@ForAll long seed, @ForAll @IntRange(max = 27) int power) {
    RandomFrames frames = new RandomFrames(seed).grow(10, Math.pow(10, power));
    Spatial from = frames.any();
    Spatial to = frames.any();
    // A far point that is near the other frame is the hard case.
    Vector3d point = frames.world.aRelativeToB(to, from).translation(new Vector3d());
    ExactPose exact = ExactPose.relative(from, to).at(point);
    double allowed = exact.allowance(from, to) + 1e-30 * point.length();

    frames.world.transformPoint(point, from, to, point);

    assertThat(exact.distanceTo(Pose.at(point))).isLessThanOrEqualTo(allowed);
  }

  @Property(seed = "5", tries = 400)
  void reparentingNeitherMovesNorTurns(
      @ForAll long seed,
      @ForAll @IntRange(max = 27) int power,
      @ForAll @IntRange(min = 1, max = 15) int left,
      @ForAll @IntRange(max = 14) int right) {
    RandomFrames frames = new RandomFrames(seed);
    Spatial node = frames.chain(frames.root, left, Math.pow(10, power));
    Spatial parent = frames.chain(frames.root, right, Math.pow(10, power));
    ExactPose before = ExactPose.inRoot(node);
    double allowedMove = 1e-6 + 1e-30 * ExactPose.pathLength(node, parent);
    double allowedTurn = 1e-15 * ExactPose.growth(node, parent);

    frames.world.reparent(node, parent);

    ExactPose after = ExactPose.inRoot(node);
    assertThat(node.parent()).isSameAs(parent);
    assertThat(after.distanceTo(before)).isLessThanOrEqualTo(allowedMove);
    assertThat(after.angleTo(before)).isLessThanOrEqualTo(allowedTurn);
  }

  @Property(seed = "6", tries = 150)
  void aPoseSetInAnotherFrameIsThere(@ForAll long seed, @ForAll @IntRange(max = 27) int power) {
    RandomFrames frames = new RandomFrames(seed).grow(12, Math.pow(10, power));
    Spatial frame = frames.any();
    Spatial node = frames.add(frames.any(), 1);
    Pose wanted = frames.pose(100);

    node.setPoseRelativeTo(frame, wanted);

    ExactPose exact = ExactPose.relative(node, frame);
    assertThat(exact.distanceTo(wanted)).isLessThanOrEqualTo(exact.allowance(node, frame));
    assertThat(exact.angleTo(ExactPose.of(wanted))).isLessThanOrEqualTo(1e-15);
  }

  @Property(seed = "7")
  void splitProductsAreExactAndHaveTheBitsOfAFusedOne(
      @ForAll long seed, @ForAll @IntRange(min = -100, max = 100) int power) {
    Vector3d factors = new RandomFrames(seed).vector(Math.scalb(1.0, power));
    double product = factors.x * factors.y;
    double error = Wide.productError(factors.x, factors.y, product);

    assertThat(error).isEqualTo(Math.fma(factors.x, factors.y, -product));
    assertThat(new BigDecimal(product).add(new BigDecimal(error)))
        .isEqualByComparingTo(new BigDecimal(factors.x).multiply(new BigDecimal(factors.y)));
  }

  @Example
  void smallStepsCountFarFromTheParent() {
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial root = world.createRoot("root");
    Spatial a = world.create("a", root, Pose.at(1e17, 0, 0));
    Spatial b = world.create("b", root, Pose.at(1e17, 0, 0));
    a.translate(2, 0, 0);
    b.translate(3, 0, 0);
    assertThat(world.aRelativeToB(b, a)).isEqualTo(Pose.at(1, 0, 0));
  }

  @Example
  void nearThingsFarFromTheRootAreExact() {
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial frame = world.create("frame", world.createRoot("root"), Pose.at(1e17, 0, 0));
    Spatial first = world.create("first", frame, Pose.at(1.25, 0, 0));
    Spatial second = world.create("second", frame, Pose.at(3.5, 0, 0));
    assertThat(world.aRelativeToB(second, first)).isEqualTo(Pose.at(2.25, 0, 0));

    for (int i = 0; i < 1000; i++) {
      world.reparent(second, first);
      world.reparent(second, frame);
    }
    assertThat(second.localPose()).isEqualTo(Pose.at(3.5, 0, 0));
  }

  private static void assertPromise(Spatial a, Spatial b) {
    Pose actual = a.hierarchy().aRelativeToB(a, b);
    ExactPose exact = ExactPose.relative(a, b);
    assertThat(exact.distanceTo(actual)).isLessThanOrEqualTo(exact.allowance(a, b));
    assertThat(exact.angleTo(ExactPose.of(actual))).isLessThan(1e-14 * ExactPose.growth(a, b));
  }
}
