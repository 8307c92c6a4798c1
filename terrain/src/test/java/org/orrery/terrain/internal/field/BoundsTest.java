package org.orrery.terrain.internal.field;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.terrain.height.Feature;

/** Hunts for the triangle that each feature strays from most, and compares it with the bound. */
class BoundsTest {
  private static final Map<String, Feature> FEATURES = Samples.everyKind();

  static {
    FEATURES.putAll(Samples.presets());
  }

  private final Scratch scratch = new Scratch();
  private final Random random = new Random(7);

  static Set<String> names() {
    return FEATURES.keySet();
  }

  @ParameterizedTest
  @MethodSource("names")
  void boundsHoldAndAreWithinReach(String name) {
    HeightField field = HeightField.of(FEATURES.get(name), Samples.RADIUS);
    double closest = 0;
    for (int round = 0; round < Integer.getInteger("bounds.rounds", 60); round++) {
      double spacing = Math.pow(2, 20 * random.nextDouble());
      double reach = spacing * (round % 2 == 0 ? 20 : 2);
      Vector3d centre = Samples.direction(random);
      Span span = new Span();
      span.set(field.bound(centre.x, centre.y, centre.z, reach, spacing, scratch));
      double bound = field.deviation(centre.x, centre.y, centre.z, reach, spacing, scratch);
      Vector3d[] worst = {centre, centre, centre};
      double most = 0;
      for (int attempt = 0; attempt < 200; attempt++) {
        Vector3d[] corners =
            attempt < 70
                ? triangle(Samples.near(centre, reach - spacing, random), spacing)
                : nudged(worst, spacing);
        if (fits(corners, centre, reach, spacing)) {
          double missed = missed(field, corners, span, attempt % 2);
          if (missed > most) {
            most = missed;
            worst = corners;
          }
        }
      }
      assertThat(most).as("spacing %s", spacing).isLessThanOrEqualTo(bound + 1e-9);
      closest = Math.max(closest, most / (bound + 1e-3));
    }
    assertThat(closest).as("the closest approach to the bound").isGreaterThan(0.2);
  }

  @Test
  void plainsHaveFarSmallerErrorsThanMountains() {
    Feature range = Feature.spotAtDegrees(90, 0, 500_000);
    Feature plains = Feature.noise(1).wavelength(5000).amplitude(20).octaves(8).build();
    HeightField field =
        HeightField.of(plains.blend(Feature.mountains(2).build(), range), Samples.RADIUS);

    assertThat(field.deviation(1, 0, 0, 8000, 400, scratch) * 10)
        .isLessThan(field.deviation(0, 1, 0, 8000, 400, scratch));
  }

  private Vector3d[] triangle(Vector3d middle, double spacing) {
    double reach = 0.6 * spacing;
    return new Vector3d[] {
      Samples.near(middle, reach, random),
      Samples.near(middle, reach, random),
      Samples.near(middle, reach, random)
    };
  }

  private Vector3d[] nudged(Vector3d[] corners, double spacing) {
    Vector3d[] moved = corners.clone();
    int corner = random.nextInt(3);
    moved[corner] = Samples.near(moved[corner], spacing * random.nextDouble() / 3, random);
    return moved;
  }

  private static boolean fits(Vector3d[] corners, Vector3d centre, double reach, double spacing) {
    for (int i = 0; i < 3; i++) {
      if (arc(corners[i], corners[(i + 1) % 3]) > spacing || arc(corners[i], centre) > reach) {
        return false;
      }
    }
    return true;
  }

  private static double arc(Vector3d a, Vector3d b) {
    return 2 * Samples.RADIUS * Math.asin(a.distance(b) / 2);
  }

  /** What interpolation misses at the middle of an edge (from 1) or of the triangle (from 0). */
  private double missed(HeightField field, Vector3d[] corners, Span span, int from) {
    Vector3d middle = new Vector3d();
    double mean = 0;
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (int i = from; i < 3; i++) {
      double height = field.height(corners[i].x, corners[i].y, corners[i].z, scratch);
      middle.add(corners[i]);
      mean += height / (3 - from);
      least = Math.min(least, height);
      most = Math.max(most, height);
    }
    double rounding = 2e-3;
    if (least < Math.max(span.low, field.lowest()) - rounding
        || most > Math.min(span.high, field.highest()) + rounding
        || most - least > span.step + rounding) {
      throw new AssertionError(
          "%s to %s breaks %s to %s by %s".formatted(least, most, span.low, span.high, span.step));
    }
    middle.normalize();
    return Math.abs(field.height(middle.x, middle.y, middle.z, scratch) - mean);
  }
}
