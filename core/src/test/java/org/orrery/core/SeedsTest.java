package org.orrery.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SeedsTest {
  @Test
  void partsAreTheSplitMixSequenceOfAScrambledSeed() {
    for (long seed : new long[] {0, 42, -1, 9007199254740993L}) {
      SplittableRandom parts = new SplittableRandom(new SplittableRandom(seed).nextLong());
      for (int part = 0; part < 10; part += 2) {
        assertThat(Seeds.derive(seed, part)).isEqualTo(parts.nextLong());
        assertThat(Seeds.fraction(seed, part + 1)).isEqualTo(parts.nextDouble());
      }
    }
  }

  @Test
  void neighbouringSeedsShareNoParts() {
    assertThat(LongStream.range(0, 10_000).map(i -> Seeds.derive(i / 100, i % 100)).distinct())
        .hasSize(10_000);
  }
}
