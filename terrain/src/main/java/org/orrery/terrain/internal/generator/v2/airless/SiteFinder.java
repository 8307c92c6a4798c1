package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;

/**
 * Finds the sites of one class that come near a ball. It keeps its last list, since the next ball
 * is usually close by; that never changes a result. For one thread.
 */
@SuppressWarnings("ReferenceEquality") // Equal classes of sites would only be listed twice.
final class SiteFinder {
  /** The least that a direction on a face of the cube points out of it, and the most along it. */
  private static final double CORNER = 0.5773;

  private static final double EDGE = 0.7072;

  /** The least radius that a list serves, in cells. */
  private static final double LEEWAY = 0.05;

  /** The most cells across one search, which bounds a list's memory. */
  private static final double WIDEST = 20;

  private Site[] found = {};
  private int count;
  private @Nullable Sites listed;
  private double atX;
  private double atY;
  private double atZ;
  private double served;

  /** Whether one search of a ball visits fewer cells than one for each of the places in it. */
  static boolean isWorthOneSearch(Sites sites, double radius, int places) {
    double across = 2 * radius / sites.cell() + 1;
    return across < WIDEST && across * across <= 2 * places;
  }

  /** Lists at least the sites that reach into a ball, oldest first, and returns how many. */
  int find(Sites sites, double x, double y, double z, double radius) {
    double moved = (x - atX) * (x - atX) + (y - atY) * (y - atY) + (z - atZ) * (z - atZ);
    double spare = served - radius;
    double wanted = radius + LEEWAY * sites.cell();
    if (sites != listed || spare < 0 || moved > spare * spare || served > 4 * wanted) {
      listed = sites;
      atX = x;
      atY = y;
      atZ = z;
      served = wanted;
      count = 0;
      for (int face = 0; face < 6; face++) {
        search(sites, face);
      }
      sortByAge();
    }
    return count;
  }

  Site site(int index) {
    return found[index];
  }

  private void search(Sites sites, int face) {
    int axis = face >> 1;
    double out = (axis == 0 ? atX : axis == 1 ? atY : atZ) * (1 - 2 * (face & 1));
    double u = axis == 0 ? atY : axis == 1 ? atZ : atX;
    double v = axis == 0 ? atZ : axis == 1 ? atX : atY;
    double cell = sites.cell();
    double range = 1.001 * (served + cell / 2);
    if (out + range < CORNER || out + 1.4143 * range < max(Math.abs(u), Math.abs(v))) {
      return;
    }
    long faceSeed = Seeds.derive(sites.seed(), 6L * sites.number() + face);
    long lastColumn = cellAt(u + range, cell);
    long lastRow = cellAt(v + range, cell);
    for (long column = cellAt(u - range, cell); column <= lastColumn; column++) {
      for (long row = cellAt(v - range, cell); row <= lastRow; row++) {
        long seed = Seeds.derive(faceSeed, (column << 32) + row);
        for (int slot = 0; slot < sites.slots(); slot++) {
          long bits = Seeds.derive(seed, slot);
          double siteU = ((double) column + (double) (bits >>> 40) * 0x1p-24) * cell - 1;
          double siteV = ((double) row + (double) ((bits >>> 16) & 0xffffff) * 0x1p-24) * cell - 1;
          if ((siteU - u) * (siteU - u) + (siteV - v) * (siteV - v) < range * range) {
            offer(sites, face, siteU, siteV, bits);
          }
        }
      }
    }
  }

  private static long cellAt(double place, double cell) {
    return (long) ((clamp(place, -EDGE, EDGE) + 1) / cell);
  }

  private void offer(Sites sites, int face, double u, double v, long bits) {
    double outSquared = 1 - u * u - v * v;
    if (outSquared < max(u * u, v * v)) {
      return;
    }
    // Cells cover less ground in the middle of a face, so fewer of their slots are filled.
    double out = Math.sqrt(outSquared);
    if ((double) (bits & 0xffff) * 0x1p-16 * out >= sites.share() * CORNER) {
      return;
    }
    if (count == found.length) {
      Site[] old = found;
      found = new Site[2 * count + 8];
      Arrays.setAll(found, i -> i < old.length ? old[i] : new Site());
    }
    Site site = found[count];
    int axis = face >> 1;
    double signed = (face & 1) == 0 ? out : -out;
    site.x = axis == 0 ? signed : axis == 1 ? v : u;
    site.y = axis == 0 ? u : axis == 1 ? signed : v;
    site.z = axis == 0 ? v : axis == 1 ? u : signed;
    site.draw(sites, Seeds.derive(bits, 0));
    count += site.comesWithin(atX, atY, atZ, 1.001 * served) ? 1 : 0;
  }

  // Shell's sort, since the JDK's allocates.
  private void sortByAge() {
    for (int gap = count / 3 + 1; gap > 0; gap = gap == 1 ? 0 : gap / 3 + 1) {
      for (int i = gap; i < count; i++) {
        Site site = found[i];
        int at = i;
        for (; at >= gap && found[at - gap].age < site.age; at -= gap) {
          found[at] = found[at - gap];
        }
        found[at] = site;
      }
    }
  }
}
