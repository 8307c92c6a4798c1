package org.orrery.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.testing.GoldenHash;

class SpherePointsTest {
  private final Random random = new Random(1);

  @Test
  void nearestAgreesWithBruteForceAndIsNeverFar() {
    for (int count = 1; count < 20_000; count += 1 + count / 8) {
      SpherePoints points = SpherePoints.of(count);
      Vector3d[] all = all(points);
      for (int trial = 0; trial < 300; trial++) {
        Vector3d probe = probe(count, trial);
        double least = Double.POSITIVE_INFINITY;
        for (Vector3d point : all) {
          least = Math.min(least, point.distance(probe));
        }
        Vector3d found = all[points.nearest(new Vector3d(probe).mul(7e6))];
        assertThat(found.distance(probe)).isCloseTo(least, within(1e-15));
        if (count > 1) {
          assertThat(Rotations.angleBetween(found, probe)).isLessThan(2.8 / Math.sqrt(count));
        }
      }
    }
  }

  @Test
  void nearestAtTheLargestCountAgreesWithASearchOfItsBand() {
    int count = Integer.MAX_VALUE;
    SpherePoints points = SpherePoints.of(count);
    Vector3d point = new Vector3d();
    for (int trial = 0; trial < 12; trial++) {
      Vector3d probe = probe(count, trial);
      double gap = points.direction(points.nearest(probe), point).distance(probe);
      // A nearer point would differ in y by less than the gap.
      long first = Math.max(0, (long) ((1 - probe.y - gap) / 2 * count) - 1);
      long last = Math.min(count - 1, (long) ((1 - probe.y + gap) / 2 * count) + 1);
      double least = Double.POSITIVE_INFINITY;
      for (long index = first; index <= last; index++) {
        least = Math.min(least, points.direction((int) index, point).distance(probe));
      }
      assertThat(gap).isEqualTo(least);
    }
    for (int trial = 0; trial < 10_000; trial++) {
      int index = trial < 50 ? trial : trial < 100 ? count - trial + 49 : random.nextInt(count);
      assertThat(points.nearest(points.direction(index, point))).isEqualTo(index);
    }
  }

  @Test
  void pointsAreUnitVectorsThatKeepApart() {
    for (int count : new int[] {2, 3, 7, 12, 100, 1000}) {
      Vector3d[] all = all(SpherePoints.of(count));
      double least = Double.POSITIVE_INFINITY;
      for (int i = 0; i < count; i++) {
        assertThat(all[i].length()).isCloseTo(1, within(1e-15));
        for (int j = 0; j < i; j++) {
          least = Math.min(least, Rotations.angleBetween(all[i], all[j]));
        }
      }
      assertThat(least).isGreaterThan(3 / Math.sqrt(count));
    }
  }

  @Test
  void badInputIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> SpherePoints.of(0));
    SpherePoints points = SpherePoints.of(5);
    assertThatIllegalArgumentException().isThrownBy(() -> points.direction(5, new Vector3d()));
    assertThatIllegalArgumentException().isThrownBy(() -> points.nearest(new Vector3d()));
  }

  @Test
  @Tag("golden")
  void pointsNeverChange() {
    GoldenHash hash = new GoldenHash();
    for (Vector3d point : all(SpherePoints.of(1000))) {
      hash.addDoubles(point.x, point.y, point.z);
    }
    assertThat(hash.hex()).isEqualTo("aadbb2fcd60c5ca8");
  }

  /** Every other probe is near a pole, where the search changes its method. */
  private Vector3d probe(int count, int trial) {
    Vector3d probe =
        new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    if (trial % 2 == 0) {
      probe.mul(trial < 4 ? 0 : 5 / Math.sqrt(count)).add(0, trial % 4 - 1, 0);
    }
    return probe.normalize();
  }

  private static Vector3d[] all(SpherePoints points) {
    Vector3d[] all = new Vector3d[points.count()];
    for (int index = 0; index < all.length; index++) {
      all[index] = points.direction(index, new Vector3d());
    }
    return all;
  }
}
