package org.orrery.terrain.internal.field;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Points;

class SplineTest {
  @Test
  @Tag("golden")
  void aBatchGivesTheBitsOfOneValueAtATime() {
    Spline spline = new Spline(-1, 0.3, 0, -0.0, 1, 0.7, 2, 0.7, 3, 0.1);
    Random random = new Random(1);
    for (int round = 0; round < 120; round++) {
      // Values crowd up to a knot from one side, and in some batches one is on it or past it.
      double knot = round % 5 - 1;
      double width = Math.scalb(round % 2 == 0 ? 1.0 : -1.0, -random.nextInt(40));
      int count = 12 + random.nextInt(30);
      double[] values = new double[Points.CAPACITY];
      Arrays.setAll(values, i -> knot + width * random.nextDouble());
      if (round % 3 > 0) {
        values[random.nextInt(count)] = knot - (round % 3 - 1) * width;
      }
      double[] expected = Arrays.stream(values, 0, count).map(spline::at).toArray();
      // A new batch tries the vector kernel at once, where there is one.
      spline.apply(values, count, new Batch(VectorSupport.KERNEL));
      assertThat(Arrays.copyOf(values, count)).containsExactly(expected);
    }
  }
}
