package org.orrery.terrain.internal.generator.v2.globe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import org.orrery.core.Seeds;

/**
 * Which way each point drains, found by letting water rise from the outlets, lowest point first.
 *
 * @param receiver the neighbour that a point drains to; an outlet is its own
 * @param order the points that are not outlets, each after its receiver
 * @param level how high the water had risen when it reached a point
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
record Flood(int[] receiver, int[] order, float[] level) {
  private record Front(double level, int point) implements Comparable<Front> {
    @Override
    public int compareTo(Front other) {
      return level != other.level ? Double.compare(level, other.level) : point - other.point;
    }
  }

  static Flood from(boolean[] outlets, float[] height, Neighbours neighbours, long seed) {
    int[] receiver = new int[height.length];
    Arrays.setAll(receiver, point -> outlets[point] ? point : -1);
    float[] level = height.clone();
    PriorityQueue<Front> fronts = new PriorityQueue<>();
    for (int point = 0; point < height.length; point++) {
      boolean onShore = false;
      for (int n = 0; outlets[point] && n < neighbours.count(point); n++) {
        onShore |= !outlets[neighbours.get(point, n)];
      }
      if (onShore) {
        fronts.add(new Front(height[point], point));
      }
    }
    int[] order = new int[height.length];
    int count = 0;
    for (Front front = fronts.poll(); front != null; front = fronts.poll()) {
      for (int n = 0; n < neighbours.count(front.point); n++) {
        int point = neighbours.get(front.point, n);
        if (receiver[point] < 0) {
          receiver[point] = front.point;
          order[count++] = point;
          // Uneven steps make the paths across a filled hollow wind and join as rivers do.
          double chance = Seeds.fraction(seed, point);
          double reached = Math.max(height[point], front.level + 2 * chance * chance * chance);
          level[point] = (float) reached;
          fronts.add(new Front(reached, point));
        }
      }
    }
    return new Flood(receiver, Arrays.copyOf(order, count), level);
  }

  /** The groups of neighbouring points among those marked. */
  static List<int[]> regions(boolean[] marked, Neighbours neighbours) {
    List<int[]> regions = new ArrayList<>();
    boolean[] left = marked.clone();
    int[] found = new int[marked.length];
    for (int first = 0; first < marked.length; first++) {
      if (left[first]) {
        left[first] = false;
        found[0] = first;
        int size = 1;
        for (int next = 0; next < size; next++) {
          for (int n = 0; n < neighbours.count(found[next]); n++) {
            int point = neighbours.get(found[next], n);
            if (left[point]) {
              left[point] = false;
              found[size++] = point;
            }
          }
        }
        regions.add(Arrays.copyOf(found, size));
      }
    }
    return regions;
  }
}
