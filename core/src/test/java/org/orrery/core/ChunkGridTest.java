package org.orrery.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ChunkGridTest {
  private static final ChunkGrid CUBES = ChunkGrid.cubes(16);
  private static final ChunkGrid SQUARES = ChunkGrid.squares(16);

  @Test
  void negativeCoordinatesRoundDownAndHugeOnesAreRefused() {
    for (ChunkGrid grid : List.of(CUBES, SQUARES)) {
      assertThat(grid.x(grid.keyAt(-0.5, 0, 0, 0))).isEqualTo(-1);
      assertThat(grid.x(grid.keyAt(-16, 0, 0, 0))).isEqualTo(-1);
      assertThat(grid.x(grid.keyAt(-16.5, 0, 0, 0))).isEqualTo(-2);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> grid.keyAt(1e11, 0, 0, 0))
          .withMessageContaining("1.0E11");
      assertThatIllegalArgumentException().isThrownBy(() -> grid.key(6_250_000_000L, 0, 0, 0));
    }
    assertThat(CUBES.y(CUBES.keyAt(0, -0x1p23, 0, 0))).isEqualTo(-(1 << 19));
    assertThatIllegalArgumentException().isThrownBy(() -> CUBES.keyAt(0, 0x1p23, 0, 0));
  }

  @Test
  void aRemoteBallHoldsAllOfAGridOrNone() {
    for (ChunkGrid grid : List.of(CUBES, SQUARES)) {
      grid.forEachRoot(1e300, 0, 0, 1e299, key -> fail("a root in a ball that misses"));
      assertThatIllegalStateException()
          .isThrownBy(
              () ->
                  grid.forEachRoot(
                      1e300,
                      0,
                      0,
                      2e300,
                      key -> {
                        throw new IllegalStateException("the first root is enough");
                      }));
    }
  }

  @Test
  void keysAreTheSameInEveryVersion() {
    assertThat(CUBES.key(1, 2, -1, 0)).isEqualTo(0x1_00002_fffff_00001L);
    assertThat(SQUARES.withLevels(15).key(-1, 0, 1, 14)).isEqualTo(0xf000_0000_7fff_ffffL);
  }

  @Property(seed = "1", tries = 300)
  void aPointNearABorderIsInsideItsChunk(
      @ForAll @IntRange(min = -500_000, max = 500_000) int border,
      @ForAll @IntRange(min = -2, max = 2) int ulps,
      @ForAll @DoubleRange(min = 0.01, max = 1e4) double size) {
    ChunkGrid grid = ChunkGrid.cubes(size);
    double x = border * size + ulps * Math.ulp(border * size);
    long key = grid.keyAt(x, 0, 0, 0);

    assertThat(grid.x(key)).isEqualTo(ulps < 0 ? border - 1 : border);
    assertThat(grid.bounds(key).distanceTo(x, 0, 0)).isZero();
  }

  @Property(seed = "2", tries = 100)
  void childrenDivideTheirParent(@ForAll long seed, @ForAll boolean cubic) {
    SplittableRandom random = new SplittableRandom(seed);
    ChunkGrid grid = (cubic ? CUBES : SQUARES).withLevels(15);
    Vector3d at = point(random, 8e6);
    for (int level = 1; level <= 14; level++) {
      long key = grid.keyAt(at.x, at.y, at.z, level);
      long parent = grid.keyAt(at.x, at.y, at.z, level - 1);
      List<Long> siblings = new ArrayList<>();
      for (int i = 0; i < grid.childCount(parent); i++) {
        siblings.add(grid.child(parent, i));
      }
      assertThat(siblings).hasSize(cubic ? 8 : 4).doesNotHaveDuplicates().contains(key);
      assertThat(siblings).allMatch(sibling -> grid.parent(sibling) == parent);
      assertThat(grid.level(key)).isEqualTo(level);
    }
  }

  @Property(seed = "3", tries = 100)
  void rootsAreThoseThatTouchTheBall(@ForAll long seed, @ForAll boolean cubic) {
    SplittableRandom random = new SplittableRandom(seed);
    ChunkGrid grid = cubic ? CUBES : SQUARES.withHeights(-5, 5);
    Vector3d at = point(random, 30);
    double radius = random.nextDouble(50);
    List<Long> expected = new ArrayList<>();
    for (int i = 0; i < (cubic ? 12 * 12 * 12 : 12 * 12); i++) {
      long key = grid.key(i % 12 - 6, cubic ? i / 144 - 6 : 0, i / 12 % 12 - 6, 0);
      if (grid.bounds(key).distanceTo(at.x, at.y, at.z) <= radius) {
        expected.add(key);
      }
    }

    assertThat(roots(grid, at, radius).stream().sorted().toList())
        .isEqualTo(expected.stream().sorted().toList());
  }

  @Test
  void ballsThatOnlyTouchOrLieOutsideAreHandled() {
    assertThat(roots(CUBES, new Vector3d(), 0)).hasSize(8);
    assertThat(roots(CUBES, new Vector3d(8, 8, 8), 8)).hasSize(7);
    assertThat(roots(CUBES, new Vector3d(0, 0, 1e12), 9e11)).isEmpty();
    assertThat(roots(CUBES, new Vector3d(8, 8, 0x1p23 + 10), 11)).hasSize(1);
  }

  @Test
  void boundsDescribeTheChunk() {
    ChunkGrid grid = SQUARES.withLevels(3).withFacesPerEdge(32).withHeights(0, 10);
    ChunkBounds bounds = grid.bounds(grid.key(-1, 0, 2, 0));

    assertThat(bounds.origin(new Vector3d())).isEqualTo(new Vector3d(-64, 0, 128));
    assertThat(bounds.size()).isEqualTo(64);
    assertThat(bounds.geometricError()).isEqualTo(bounds.faceSize()).isEqualTo(2);
    assertThat(bounds.distanceTo(3, 14, 130)).isEqualTo(5);
    assertThat(grid.bounds(grid.key(0, 0, 0, 2)).geometricError()).isZero();
  }

  @Test
  void badInputIsRefused() {
    long deep = CUBES.withLevels(2).key(0, 0, 0, 1);
    assertThatIllegalArgumentException().isThrownBy(() -> CUBES.bounds(deep));
    assertThatIllegalArgumentException().isThrownBy(() -> CUBES.level(ChunkTree.NONE));
    assertThatIllegalArgumentException().isThrownBy(() -> CUBES.child(CUBES.key(0, 0, 0, 0), 0));
    assertThatIllegalArgumentException().isThrownBy(() -> SQUARES.key(0, 1, 0, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> ChunkGrid.cubes(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> CUBES.withLevels(16));
    assertThatIllegalArgumentException().isThrownBy(() -> SQUARES.withHeights(1, 0));
    assertThatIllegalStateException().isThrownBy(() -> CUBES.withHeights(0, 1));
  }

  private static Vector3d point(SplittableRandom random, double limit) {
    return new Vector3d(random.doubles(3, -limit, limit).toArray());
  }

  private static List<Long> roots(ChunkGrid grid, Vector3d at, double radius) {
    List<Long> keys = new ArrayList<>();
    grid.forEachRoot(at.x, at.y, at.z, radius, keys::add);
    return keys;
  }
}
