package org.orrery.terrain.internal.generator.v2.segments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.internal.generator.v2.segments.simd.VectorGroupKernel;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

class GroupKernelTest {
  private static final int REACHES = 24;
  private static final double RANGE = 4e-4;
  private static final double RADIUS = 6e6;

  private static Vec near(Random random, double spread) {
    return new Vec(1, 2, 3).unit().plus(Vec.random(random.nextLong()), spread).unit();
  }

  private static Group group(long seed) {
    Random random = new Random(seed);
    double[] table = random.doubles(REACHES * Columns.STRIDE, 0, 100).toArray();
    char[] members = new char[REACHES];
    Group group = new Group(64);
    for (char reach = 0; reach < REACHES; reach++) {
      Segments.write(
          table, reach * Columns.STRIDE, near(random, 2 * RANGE), near(random, 2 * RANGE), 0);
      members[reach] = reach;
    }
    group.list(table, members, 0, REACHES);
    for (int i = random.nextInt(60); i >= 0; i--) {
      Vec at = near(random, RANGE / 4);
      group.add(at.x(), at.y(), at.z());
    }
    return group;
  }

  private static List<String> sums(GroupKernel kernel, Group g) {
    kernel.weigh(g, RANGE);
    return List.of(
            g.total,
            g.height,
            g.heightSquared,
            g.distanceSquared,
            g.plain,
            g.steepness,
            g.sharpTotal,
            g.distance,
            g.towardsX,
            g.towardsY,
            g.towardsZ)
        .stream()
        .map(sum -> Arrays.toString(Arrays.copyOf(sum, g.count)))
        .toList();
  }

  private static long[] least(Group group) {
    return Arrays.copyOf(group.least, group.count);
  }

  @Test
  void theVectorKernelGivesThePlainOnesBits() {
    assumeTrue(
        ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent(),
        "this JVM was started without the Vector API");
    GroupKernel kernel = new VectorGroupKernel();
    for (int seed = 0; seed < 40; seed++) {
      Group wide = group(seed);
      Group plain = group(seed);
      assertThat(sums(kernel, wide)).isEqualTo(sums(PlainGroupKernel.INSTANCE, plain));
      assertThat(least(wide)).isEqualTo(least(plain));
      kernel.findNearest(wide, RADIUS);
      PlainGroupKernel.INSTANCE.findNearest(plain, RADIUS);
      assertThat(least(wide)).isEqualTo(least(plain));
      assertThat(wide.second).startsWith(Arrays.copyOf(plain.second, plain.count));
    }
  }

  @Test
  void droppingFarReachesChangesNoSum() {
    int dropped = 0;
    for (int seed = 0; seed < 40; seed++) {
      Group all = group(seed);
      Group few = group(seed);
      few.keepWithin(RANGE);
      dropped += REACHES - few.rowCount;
      assertThat(sums(PlainGroupKernel.INSTANCE, few))
          .isEqualTo(sums(PlainGroupKernel.INSTANCE, all));
      few = group(seed);
      few.keepNearest(RADIUS, 1);
      PlainGroupKernel.INSTANCE.findNearest(few, RADIUS);
      PlainGroupKernel.INSTANCE.findNearest(all, RADIUS);
      assertThat(least(few)).isEqualTo(least(all));
    }
    assertThat(dropped).isPositive();
  }
}
