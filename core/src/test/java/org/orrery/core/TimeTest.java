package org.orrery.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;

class TimeTest {
  @Test
  void aMillisecondCountsOnAnOldClock() {
    Time start = Time.ofSeconds(1e12);
    Time now = start;
    for (int i = 0; i < 1000; i++) {
      now = now.plus(0.001);
    }
    assertThat(now.secondsSince(start)).isCloseTo(1, within(1e-12));
  }

  @Property(seed = "1")
  void addingAgreesWithExactArithmetic(
      @ForAll @LongRange(min = -3_000_000_000_000_000_000L, max = 3_000_000_000_000_000_000L)
          long whole,
      @ForAll @DoubleRange(min = -1e6, max = 1e6) @Scale(12) double step) {
    Time sum = Time.of(whole, 0.375).plus(step);
    BigDecimal exact = new BigDecimal(whole).add(new BigDecimal("0.375"));
    BigDecimal got = new BigDecimal(sum.wholeSeconds()).add(new BigDecimal(sum.fraction()));
    assertThat(got.subtract(exact.add(new BigDecimal(step))).doubleValue())
        .isCloseTo(0, within(2.3e-16));
    assertThat(sum.fraction()).isGreaterThanOrEqualTo(0).isLessThan(1);
  }

  @Test
  void aTinyStepBackKeepsTheFractionBelowOne() {
    assertThat(Time.ofSeconds(-1e-30)).isEqualTo(Time.ZERO).hasSameHashCodeAs(Time.ofSeconds(-0.0));
    assertThat(Time.ofSeconds(-0.25)).isEqualTo(Time.of(-1, 0.75)).isLessThan(Time.ZERO);
  }

  @Test
  void timesOutOfRangeAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Time.ofSeconds(Double.NaN))
        .withMessageContaining("NaN");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Time.ofSeconds(4e18).plus(4e18))
        .withMessageContaining("4e18");
    assertThatIllegalArgumentException().isThrownBy(() -> Time.of(Long.MIN_VALUE, 0));
  }
}
