package org.orrery.terrain.internal.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.internal.noise.simd.VectorKernel;

class KernelTest {
  private interface Kernel {
    void add(Octave octave, float gain, Batch batch);
  }

  private final Random random = new Random(1);
  private final Points points = new Points();
  private final Batch batch = new Batch();

  private void scatter(double width) {
    points.start(12 + random.nextInt(60), 1);
    double[] centre = {random.nextDouble(), -random.nextDouble(), random.nextDouble()};
    for (int i = 0; i < points.count(); i++) {
      points.x[i] = centre[0] + width * random.nextDouble();
      points.y[i] = centre[1] + width * random.nextDouble();
      points.z[i] = centre[2] + width * random.nextDouble();
    }
  }

  private float[] run(Kernel kernel, Octave octave) {
    Arrays.fill(batch.sum, 0.01f);
    kernel.add(octave, 0.6f, batch);
    return Arrays.copyOf(batch.sum, batch.count);
  }

  @Test
  @Tag("golden")
  void theLoopKernelGivesThePlainKernelsBits() {
    assertGivesPlainBits(LoopKernel::add, LoopKernel::addShared);
  }

  @Test
  @Tag("golden")
  void theVectorKernelGivesThePlainKernelsBits() {
    WideKernel kernel = vectorKernel();
    assertGivesPlainBits(kernel::add, kernel::addShared);
  }

  @Test
  @Tag("golden")
  void doubleLanesGiveTheBitsOfOnePointAtATime() {
    WideKernel kernel = vectorKernel();
    int shared = 0;
    for (int round = 0; round < 100; round++) {
      Octave octave = Octave.of(round, round % 24);
      scatter(Math.scalb(0.05, -random.nextInt(24)));
      new Lattice(round, 3, 24).place(points, batch);
      double[] expected = runInDoubles(sum -> DoubleKernel.add(octave, 0.6, batch, sum));
      assertThat(runInDoubles(sum -> kernel.addInDoubles(octave, 0.6, batch, sum)))
          .containsExactly(expected);
      if (batch.shared.find(octave, batch)) {
        shared++;
        assertThat(runInDoubles(sum -> kernel.addSharedInDoubles(octave, 0.6, batch, sum)))
            .containsExactly(expected);
      }
    }
    assertThat(shared).isBetween(15, 85);
  }

  @Test
  @Tag("golden")
  void lanesRoundWindowsTowardsZeroAsACastDoes() {
    WideKernel kernel = vectorKernel();
    double[] awkward = {0, -0.0, 0.5, -0.5, 1.5, -2.5, 3, -3, Math.nextDown(1.0), 0x1p50 + 0.75};
    points.start(Points.CAPACITY, 1);
    Arrays.setAll(points.x, i -> i < awkward.length ? awkward[i] : 1e12 * random.nextGaussian());
    batch.start(points, new double[] {1, 0, 0, -1, 0, 0, 0.3, 0, 0});
    kernel.split(1, 12, batch);
    for (int axis = 0; axis < 3; axis++) {
      for (int i = 0; i < points.count(); i++) {
        long fixed = (long) batch.cells()[axis][i] << 12;
        assertThat(batch.high[axis][i]).isEqualTo((int) (fixed >> 31));
        assertThat(batch.low[axis][i]).isEqualTo((int) fixed & Integer.MAX_VALUE);
      }
    }
  }

  private double[] runInDoubles(Consumer<double[]> kernel) {
    double[] sum = new double[Points.CAPACITY];
    Arrays.fill(sum, 0.01);
    kernel.accept(sum);
    return Arrays.copyOf(sum, batch.count);
  }

  private static WideKernel vectorKernel() {
    assumeTrue(
        ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent(),
        "this JVM was started without the Vector API");
    return new VectorKernel();
  }

  private void assertGivesPlainBits(Kernel general, Kernel forOneSimplex) {
    int shared = 0;
    for (int round = 0; round < 200; round++) {
      Lattice lattice = new Lattice(round, 3, 24);
      Octave octave = Octave.of(round, round % 24);
      scatter(Math.scalb(0.05, -random.nextInt(24)));
      lattice.place(points, batch);
      lattice.addInFloats(0, 0, batch);
      float[] expected = run(PlainKernel::add, octave);
      assertThat(run(general, octave)).containsExactly(expected);
      if (batch.shared.find(octave, batch)) {
        shared++;
        assertThat(run(forOneSimplex, octave)).containsExactly(expected);
      }
    }
    assertThat(shared).isBetween(30, 170);
  }

  @Test
  void floatsAgreeWithDoubles() {
    Lattice lattice = new Lattice(5, 100, 16);
    for (int octave = 0; octave < 16; octave++) {
      scatter(1);
      lattice.place(points, batch);
      lattice.addInFloats(octave, 0, batch);
      for (int i = 0; i < points.count(); i++) {
        assertThat(batch.sum[i] * Lattice.SCALE)
            .isCloseTo(
                lattice.valueAt(octave, points.x[i], points.y[i], points.z[i]), within(2e-6));
      }
    }
  }

  @Test
  void aSlowKernelRestsAndIsTriedAgain() {
    WarmUp warmUp = new WarmUp();
    warmUp.record(32_000);
    int rests = 0;
    while (!warmUp.begin()) {
      rests++;
    }
    assertThat(rests).isEqualTo(WarmUp.LONGEST_REST);
  }
}
