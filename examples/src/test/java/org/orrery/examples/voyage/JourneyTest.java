package org.orrery.examples.voyage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.testing.RealData;

class JourneyTest {
  @Test
  void thePlayerIsHandedFromEarthToMarsWithoutAJump(@TempDir Path folder) throws IOException {
    Logbook log = Journey.make(Mars.generated(), ForkJoinPool.commonPool(), folder);

    assertThat(log.parents).containsExactly("Earth ground", "Earth", "Sun", "Mars", "Mars ground");
    assertThat(log.largestJump).isLessThan(1e-6);
    assertThat(folder.toFile().list()).hasSize(7).contains("map.png");
    assertThat(log.forecastMiss).isLessThan(100);
    assertThat(log.impacts).hasSize(1);
    assertThat(log.impacts.get(0).speed()).isBetween(1.0, 3.0);
  }

  @Test
  void theMeasuredMarsHasOlympusMonsWhereTheMapDoes() throws IOException {
    Mars mars = Mars.measured(RealData.file("mars/megt90n000cb.img"));

    assertThat(mars.summary()).contains("21,134 m at 17.375 N 226.875 E");
    assertThat(mars.planet().heightAtDegrees(17.375, 226.875))
        .isCloseTo(21_134, within(Mars.DETAIL_AMPLITUDE));
    assertThat(mars.planet().heightAtDegrees(17.375, -226.875)).isNegative();
  }
}
