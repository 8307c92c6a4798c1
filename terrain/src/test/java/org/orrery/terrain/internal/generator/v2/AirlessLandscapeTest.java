package org.orrery.terrain.internal.generator.v2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.orrery.core.Seeds;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.surface.Samples;
import org.orrery.testing.Allocation;
import org.orrery.testing.GoldenHash;
import org.orrery.testing.RealData;

class AirlessLandscapeTest {
  private static final int POINTS = 40;

  private final Scratch scratch = new Scratch();
  private final Directions at = new Directions(POINTS);

  @ParameterizedTest
  @CsvSource({
    "BARREN, 1e3, 2", "BARREN, 4e4, 0", "BARREN, 1.7e6, 1", "BARREN, 1e8, 2",
    "ICY, 1e3, 2", "ICY, 4e4, 0", "ICY, 1.6e6, 1", "ICY, 1e8, 2"
  })
  void theGroundStaysWithinItsBounds(Style style, double radius, double ruggedness) {
    Landscape land = Landscapes.of(new Recipe(style, 5, radius, ruggedness, 0));
    double[] exact = new double[POINTS];
    double[] coarse = new double[POINTS];
    double worst = 0;
    for (int trial = 0; trial < 200; trial++) {
      double spacing = 0.1 * Math.pow(radius, Seeds.fraction(1, trial));
      Vec from = walk(trial, spacing / 2 / radius);
      land.heights(at, POINTS, 0, exact, scratch);
      land.heights(at, POINTS, spacing, coarse, scratch);
      double deviation = land.deviation(from.x(), from.y(), from.z(), radius, spacing, scratch);
      double omitted = land.omitted(from.x(), from.y(), from.z(), radius, spacing, scratch);
      for (int i = 1; i < POINTS - 1; i++) {
        worst = Math.max(worst, Math.abs(exact[i] - (exact[i - 1] + exact[i + 1]) / 2) / deviation);
        worst = Math.max(worst, Math.abs(exact[i] - coarse[i]) / omitted);
      }
      assertThat(exact[0]).isStrictlyBetween(land.lowest(), land.highest());
    }

    assertThat(worst).isBetween(0.02, 0.8);
  }

  @ParameterizedTest
  @EnumSource(names = {"BARREN", "ICY"})
  void aHeightDoesNotDependOnWhatWasAskedBefore(Style style) {
    Landscape land = landscape(style, 3);
    Samples together = new Samples(POINTS, 0);
    Directions one = new Directions(1);
    double[] alone = new double[1];
    for (int trial = 0; trial < 40; trial++) {
      double step = Math.pow(1e-7, Seeds.fraction(2, trial));
      double detail = trial % 2 * step * 1e5;
      walk(trial, step);
      land.sample(at, POINTS, detail, together, scratch);
      Scratch other = new Scratch();
      for (int i = POINTS - 1; i >= 0; i--) {
        one.copy(0, at, i);
        land.heights(one, 1, detail, alone, other);
        assertThat(alone[0]).isEqualTo(together.height[i]);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BARREN", "ICY"})
  void everyBiomeOccursAndSamplingAllocatesNothing(Style style) {
    Landscape land = landscape(style, 1);
    Samples samples = new Samples(POINTS, 0);
    Set<Byte> seen = new HashSet<>();
    for (int trial = 0; trial < 60; trial++) {
      walk(trial, 0.03);
      land.sample(at, POINTS, 0, samples, scratch);
      for (byte biome : samples.biome) {
        seen.add(biome);
      }
    }
    assertThat(seen).hasSameSizeAs(land.biomes());
    assertThat(Allocation.bytes(() -> land.sample(at, 8, 0, samples, scratch))).isZero();
  }

  @Test
  void highlandsAreAsSteepAsTheMoonsFarSide() throws IOException {
    ShortBuffer moon =
        ByteBuffer.wrap(Files.readAllBytes(RealData.file("bodies/ldem_4.img")))
            .order(ByteOrder.LITTLE_ENDIAN)
            .asShortBuffer();
    double radius = 1_737_400;
    double step = Math.toRadians(0.25);
    List<Double> real = new ArrayList<>();
    // Down the meridians from 150 to 210 degrees east, within 30 degrees of the equator.
    for (int row = 240; row < 480; row++) {
      for (int column = 600; column < 840; column += 8) {
        real.add(
            0.5 * Math.abs(moon.get(1440 * row + column) - moon.get(1440 * row + 1440 + column)));
      }
    }
    Landscape land = Landscapes.of(new Recipe(Style.BARREN, 42, radius, 1, 0));
    Samples samples = new Samples(POINTS, 0);
    List<Double> made = new ArrayList<>();
    for (int trial = 0; trial < 150; trial++) {
      walk(trial, step);
      // Each of the Moon's samples is the mean of its cell, so finer detail is left out here too.
      land.sample(at, POINTS, radius * step, samples, scratch);
      for (int i = 1; i < POINTS; i++) {
        if (land.biomes().get(samples.biome[i]).equals(Biome.REGOLITH)) {
          made.add(Math.abs(samples.height[i] - samples.height[i - 1]));
        }
      }
    }
    Collections.sort(real);
    Collections.sort(made);
    for (int percent : new int[] {25, 50, 90, 99}) {
      assertThat(made.get(made.size() * percent / 100) / real.get(real.size() * percent / 100))
          .as("percentile %s", percent)
          .isBetween(0.75, 1.33);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BARREN", "ICY"})
  void seedsGiveDifferentGround(Style style) {
    double[] one = new double[POINTS];
    double[] other = new double[POINTS];
    walk(1, 0.1);
    landscape(style, 1).heights(at, POINTS, 0, one, scratch);
    landscape(style, 2).heights(at, POINTS, 0, other, scratch);
    assertThat(
            IntStream.range(0, POINTS).mapToDouble(i -> Math.abs(one[i] - other[i])).sum() / POINTS)
        .isGreaterThan(100);
  }

  @Tag("golden")
  @ParameterizedTest
  @CsvSource({"BARREN, b2978c8fb5e1181c", "ICY, 6653877eb8fe0e1b"})
  void theGroundKeepsItsBits(Style style, String expected) {
    GoldenHash hash = new GoldenHash();
    Samples samples = new Samples(POINTS, 0);
    for (int seed = 0; seed < 12; seed++) {
      double radius = 1000 << (3 * (seed % 6));
      Landscape land = Landscapes.of(new Recipe(style, seed, radius, seed % 5 / 2.0, 0));
      walk(seed, 0.01);
      land.sample(at, POINTS, seed < 6 ? 0 : radius / 1000, samples, scratch);
      hash.addDoubles(samples.height).addFloats(samples.weights).addFloats(samples.temperature);
      for (int i = 0; i < POINTS; i++) {
        hash.addLong(samples.rgb[i]).addLong(samples.biome[i]);
      }
    }
    assertThat(hash.hex()).isEqualTo(expected);
  }

  private static Landscape landscape(Style style, long seed) {
    return Landscapes.of(new Recipe(style, seed, 1.6e6, 1, 0));
  }

  /** Lays the points along a seeded line, so many radians apart, and returns the first. */
  private Vec walk(long seed, double step) {
    Vec from = Vec.random(seed);
    Vec ahead = from.cross(Vec.random(~seed)).unit();
    Vec here = from;
    for (int i = 0; i < POINTS; i++) {
      at.set(i, here.x(), here.y(), here.z());
      here = here.plus(ahead, step).unit();
      ahead = ahead.plus(here, -ahead.dot(here)).unit();
    }
    return from;
  }
}
