package org.orrery.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class SeriesTest {
  @Test
  void sineAndCosineAgreeWithStrictMathOnBothSidesOfHalfATurn() {
    // The largest term, near half a turn, is about 5, and rounds by 4.4e-16 a few times over.
    for (int step = -4000; step <= 4000; step++) {
      double angle = step / 1000.0;
      assertThat(Series.sin(angle)).isCloseTo(StrictMath.sin(angle), within(2e-15));
      assertThat(Series.cos(angle)).isCloseTo(StrictMath.cos(angle), within(2e-15));
    }
  }
}
