package org.orrery.terrain.internal.generator.v1;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.noise.Points;

class SmoothTileTest {
  @Test
  @Tag("golden")
  void aBatchGivesTheBitsOfOnePlaceAtATime() {
    Random random = new Random(1);
    for (double step : new double[] {0, 0.003, 0.1, 0.3, 0.7, 40}) {
      int count = Points.CAPACITY - random.nextInt(3);
      double[] u = new double[Points.CAPACITY];
      double[] v = new double[Points.CAPACITY];
      // The places cross the tile's seam, from negative cells to positive ones.
      Arrays.setAll(u, i -> (i % 33 - 16) * step);
      Arrays.setAll(v, i -> 3e9 + Math.floorDiv(i, 33) * step + 0.1 * step * random.nextDouble());
      double[] expected = new double[count];
      Arrays.setAll(expected, i -> 7 * SmoothTile.heightAt(u[i], v[i]));
      double[] found = new double[count];
      // A new scratch tries the vector kernel at once, where there is one.
      SmoothTile.fill(u, v, count, 7, new Scratch(), found);
      assertThat(found).containsExactly(expected);
    }
  }
}
