package org.orrery.terrain.icosphere;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkTree;
import org.orrery.core.Rotations;
import org.orrery.testing.GoldenHash;

class IcosphereTest {
  @Test
  void everyCellOfTheLowLevelsFitsItsNeighboursAndChildren() {
    for (int level = 0; level <= 4; level++) {
      cells(level).forEach(IcosphereTest::checkCell);
    }
  }

  @Property(seed = "1", tries = 300)
  void deepCellsFitTheirNeighboursAndChildren(
      @ForAll long seed, @ForAll @IntRange(min = 5, max = 28) int level) {
    Random random = new Random(seed);
    long key = Icosphere.root(random.nextInt(20));
    // Few kinds of child keep the path on a coarse border or corner, where mistakes are likely.
    int kinds = 1 + random.nextInt(4);
    int first = random.nextInt(4);
    for (int step = 0; step < level; step++) {
      key = Icosphere.child(key, (first + random.nextInt(kinds)) % 4);
    }
    checkCell(key);
  }

  @Property(seed = "2", tries = 300)
  void aDirectionLiesInItsCellAtEveryLevel(@ForAll long seed) {
    Random random = new Random(seed);
    Vector3d direction =
        new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    long deepest = Icosphere.keyAt(direction, Icosphere.MAX_LEVEL);
    for (int level = 0; level <= Icosphere.MAX_LEVEL; level++) {
      long key = Icosphere.keyAt(direction, level);
      assertThat(key).isEqualTo(Icosphere.ancestor(deepest, level));
      assertThat(Rotations.angleBetween(direction, Icosphere.centre(key, new Vector3d())))
          .isLessThanOrEqualTo(Icosphere.boundingAngle(key));
    }
  }

  @Test
  void containmentIsAncestryAndARangeOfKeys() {
    List<Long> keys = new ArrayList<>(cells(0));
    keys.addAll(cells(1));
    keys.addAll(cells(2));
    for (long outer : keys) {
      for (long inner : keys) {
        long above = inner;
        while (above != outer && above != ChunkTree.NONE) {
          above = Icosphere.parent(above);
        }
        boolean inRange =
            inner >= Icosphere.firstDescendant(outer) && inner <= Icosphere.lastDescendant(outer);
        if (inRange != (above == outer) || Icosphere.contains(outer, inner) != inRange) {
          throw new AssertionError(outer + " and " + inner);
        }
      }
    }
  }

  @Test
  void theWholeMeshIsClosedEvenAndInKeyOrder() {
    IcosphereMesh mesh = Icosphere.mesh(4);
    List<Long> keys = cells(4);
    int[] indices = mesh.indices();
    assertThat(mesh.vertexCount()).isEqualTo(2562);
    assertThat(keys).isSorted().hasSize(indices.length / 3);
    Set<List<Integer>> edges = new HashSet<>();
    double shortest = 2;
    double longest = 0;
    for (int n = 0; n < indices.length; n++) {
      int next = n - n % 3 + (n + 1) % 3;
      edges.add(List.of(indices[n], indices[next]));
      Vector3d corner = corner(keys.get(n / 3), n);
      assertThat(mesh.positions()[3 * indices[n] + 2]).isEqualTo((float) corner.z);
      double length = corner.distance(corner(keys.get(n / 3), next));
      shortest = Math.min(shortest, length);
      longest = Math.max(longest, length);
    }
    assertThat(edges.size()).isEqualTo(indices.length);
    assertThat(edges.stream().allMatch(e -> edges.contains(List.of(e.get(1), e.get(0))))).isTrue();
    assertThat(longest / shortest).isLessThan(1.2);
  }

  @Test
  void badInputIsRefused() {
    long root = Icosphere.root(0);
    for (long key : new long[] {0, -1, 2, root << 1, root << 2, 20L << 57 | 1, Long.MAX_VALUE}) {
      assertThat(Icosphere.isValid(key)).isFalse();
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Icosphere.level(key))
          .withMessageContaining(Long.toString(key));
    }
    assertThatIllegalArgumentException().isThrownBy(() -> Icosphere.keyAt(0, 0, 0, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> Icosphere.keyAt(Double.NaN, 0, 1, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> Icosphere.keyAt(1, 0, 0, 29));
    assertThatIllegalArgumentException().isThrownBy(() -> Icosphere.child(1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Icosphere.child(root, 4));
    assertThatIllegalArgumentException().isThrownBy(() -> Icosphere.neighbour(root, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> Icosphere.ancestor(root, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Icosphere.mesh(10));
  }

  @Test
  @Tag("golden")
  void keysAndCornersArePinned() {
    GoldenHash hash = new GoldenHash();
    Random random = new Random(3);
    for (int n = 0; n < 200; n++) {
      long key = Icosphere.keyAt(random.nextInt(9) - 4, random.nextInt(9) - 4, n - 99.5, n % 29);
      Vector3d corner = corner(key, n);
      hash.addLong(key).addDoubles(corner.x, corner.y, corner.z);
    }
    assertThat(hash.hex()).isEqualTo("6060ca80cf497340");
  }

  private static void checkCell(long key) {
    int level = Icosphere.level(key);
    Vector3d centre = Icosphere.centre(key, new Vector3d());
    assertThat(Icosphere.keyAt(centre, level)).isEqualTo(key);
    Vector3d normal =
        corner(key, 1).sub(corner(key, 0)).cross(corner(key, 2).sub(corner(key, 0))).normalize();
    assertThat(normal.dot(centre)).isCloseTo(1, within(0.01));
    for (int edge = 0; edge < 3; edge++) {
      long other = Icosphere.neighbour(key, edge);
      int back = 0;
      while (Icosphere.neighbour(other, back) != key) {
        back++;
      }
      assertThat(corner(other, back)).isEqualTo(corner(key, edge + 1));
      assertThat(corner(other, back + 1)).isEqualTo(corner(key, edge));
      if (level < Icosphere.MAX_LEVEL) {
        assertThat(Icosphere.parent(Icosphere.child(key, edge))).isEqualTo(key);
        assertThat(corner(Icosphere.child(key, edge), edge)).isEqualTo(corner(key, edge));
      }
    }
  }

  private static Vector3d corner(long key, int corner) {
    return Icosphere.corner(key, corner % 3, new Vector3d());
  }

  private static List<Long> cells(int level) {
    List<Long> keys = new ArrayList<>();
    if (level == 0) {
      for (int face = 0; face < Icosphere.FACE_COUNT; face++) {
        keys.add(Icosphere.root(face));
      }
      return keys;
    }
    for (long parent : cells(level - 1)) {
      for (int index = 0; index < 4; index++) {
        keys.add(Icosphere.child(parent, index));
      }
    }
    return keys;
  }
}
