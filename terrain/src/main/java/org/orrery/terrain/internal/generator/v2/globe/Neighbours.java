package org.orrery.terrain.internal.generator.v2.globe;

import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** The grid's points, shaken off their rows and joined into triangles, along which water runs. */
final class Neighbours {
  private static final int MOST = 8;

  /** Each point, a little off the grid. */
  final Vec[] places;

  private final int[] lists;
  private final byte[] counts;

  Neighbours(GlobeGrid grid, long seed) {
    lists = new int[MOST * grid.count()];
    counts = new byte[grid.count()];
    places = new Vec[grid.count()];

    for (int point = 0; point < places.length; point++) {
      Vec shift = Vec.random(Seeds.derive(~seed, point));
      places[point] = grid.direction(point).plus(shift, 0.6 / grid.across).unit();
    }
    for (int face = 0; face < 6; face++) {
      for (int i = 0; i < grid.across; i++) {
        for (int j = 0; j < grid.across; j++) {
          int a = grid.point(face, i, j);
          int b = grid.point(face, i + 1, j);
          int c = grid.point(face, i + 1, j + 1);
          int d = grid.point(face, i, j + 1);
          join(a, b);
          join(b, c);
          join(c, d);
          join(d, a);
          if (places[a].distance(places[c]) < places[b].distance(places[d])) {
            join(a, c);
          } else {
            join(b, d);
          }
        }
      }
    }
  }

  int count(int point) {
    return counts[point];
  }

  int get(int point, int index) {
    return lists[MOST * point + index];
  }

  /** Each value averaged with its neighbours', a number of times over. */
  float[] blur(float[] field, int passes) {
    float[] result = field;
    for (int pass = 0; pass < passes; pass++) {
      float[] source = result;
      result = new float[source.length];
      for (int point = 0; point < source.length; point++) {
        float sum = source[point];
        for (int n = 0; n < counts[point]; n++) {
          sum += source[get(point, n)];
        }
        result[point] = sum / (counts[point] + 1);
      }
    }
    return result;
  }

  private void join(int one, int other) {
    for (int n = 0; n < counts[one]; n++) {
      if (get(one, n) == other) {
        return;
      }
    }
    lists[MOST * one + counts[one]++] = other;
    lists[MOST * other + counts[other]++] = one;
  }
}
