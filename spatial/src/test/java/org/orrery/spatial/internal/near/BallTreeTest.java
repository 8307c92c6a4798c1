package org.orrery.spatial.internal.near;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3d;

class BallTreeTest {
  /**
   * A ball in one of a few crowds. The crowd's place is exact in a double, and so is the offset.
   */
  private record Ball(Vector3d crowd, Vector3d offset, double radius) {
    Vector3d from(Ball other) {
      return new Vector3d(crowd).sub(other.crowd).add(new Vector3d(offset).sub(other.offset));
    }

    Vector3d high() {
      return new Vector3d(crowd).add(offset);
    }

    Vector3d low() {
      return new Vector3d(offset).sub(high().sub(crowd));
    }
  }

  private final BallTree tree = new BallTree();
  private final BallSearch search = new BallSearch(tree);

  @Property(seed = "1", tries = 60)
  void searchesMissNothingAndFindLittleElseAtAnyDistance(
      @ForAll long seed, @ForAll @IntRange(min = 4, max = 29) int power) {
    Random random = new Random(seed);
    List<Ball> balls = crowds(random, Math.pow(10, power));
    for (int trial = 0; trial < 10; trial++) {
      Ball centre = balls.get(random.nextInt(balls.size()));
      double radius = 60 * random.nextDouble();
      Vector3d high = centre.high();
      Vector3d low = centre.low();
      Vector3d aim = vector(random, 1).normalize();
      search.from(high.x, high.y, high.z, low.x, low.y, low.z);
      IntList around = new IntList();
      IntList along = new IntList();
      Set<Integer> visited = new HashSet<>();
      search.within(0, radius, around);
      search.along(0, aim.x, aim.y, aim.z, 300, radius, along);
      search.outward(
          0,
          new BallSearch.Visitor() {
            @Override
            public double reach() {
              return radius;
            }

            @Override
            public void visit(int number) {
              visited.add(number);
            }
          });

      Set<Integer> touching = new HashSet<>();
      Set<Integer> onLine = new HashSet<>();
      for (int i = 0; i < balls.size(); i++) {
        Vector3d to = balls.get(i).from(centre);
        double way = Math.max(0, Math.min(300, to.dot(aim)));
        if (to.length() <= radius + balls.get(i).radius) {
          touching.add(i);
        }
        if (to.distance(new Vector3d(aim).mul(way)) <= radius + balls.get(i).radius) {
          onLine.add(i);
        }
      }
      assertThat(setOf(around)).isEqualTo(touching).hasSize(around.size());
      assertThat(visited).isEqualTo(touching);
      assertThat(setOf(along).containsAll(onLine)).isTrue();
      assertThat(along.size()).isLessThan(balls.size() / 2);
    }
  }

  @Example
  void groupsAreApartAndMayBeEmptyOrAllInOnePlace() {
    tree.clear();
    int empty = tree.build();
    for (int i = 0; i < 100; i++) {
      tree.add(i, 1e20, 0, 0, 0);
    }
    int heap = tree.build();
    tree.add(100, 1e20, 0, 0, 0);
    int single = tree.build();

    IntList found = new IntList();
    search.from(1e20, 0, 0).within(empty, Double.POSITIVE_INFINITY, found);
    assertThat(found.size()).isZero();
    search.within(single, 0, found);
    assertThat(setOf(found)).containsExactly(100);
    search.within(heap, 0, found);
    assertThat(setOf(found)).hasSize(101);
  }

  private List<Ball> crowds(Random random, double distance) {
    tree.clear();
    List<Ball> balls = new ArrayList<>();
    for (int crowd = 0; crowd < 4; crowd++) {
      Vector3d place = vector(random, distance);
      for (int i = 0; i < 200; i++) {
        Ball ball = new Ball(place, vector(random, 100), i % 5 == 0 ? 20 * random.nextDouble() : 0);
        Vector3d high = ball.high();
        Vector3d low = ball.low();
        tree.add(balls.size(), high.x, high.y, high.z, low.x, low.y, low.z, ball.radius);
        balls.add(ball);
      }
    }
    tree.build();
    return balls;
  }

  private static Vector3d vector(Random random, double size) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .mul(size);
  }

  private static Set<Integer> setOf(IntList list) {
    Set<Integer> set = new HashSet<>();
    for (int i = 0; i < list.size(); i++) {
      set.add(list.get(i));
    }
    return set;
  }
}
