package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;

/**
 * Finds the sites of one class that reach a place. It keeps those of the last cell, since the next
 * place is usually close by; that never changes a result. For one thread.
 */
final class SiteFinder {
  /** The least that a direction on a face of the cube points out of it. */
  private static final double CORNER = 0.5773;

  private final Window[] windows;

  /** What {@link #find} found, oldest first. */
  final Site[] found;

  /** The sites that may reach into one square of one face. */
  private static final class Window {
    final Site[] near;
    @Nullable Sites sites;
    double perCell;
    int face;
    long column;
    long row;
    int count;

    Window(int capacity) {
      near = new Site[capacity];
      Arrays.setAll(near, index -> new Site());
    }
  }

  /** Serves classes with up to so many slots in a cell. */
  SiteFinder(int slots) {
    windows = new Window[] {new Window(4 * slots), new Window(4 * slots), new Window(4 * slots)};
    found = new Site[12 * slots];
  }

  /** Fills {@link #found} for a unit direction, and returns how many there are. */
  int find(Sites sites, double x, double y, double z) {
    double least = max(Math.abs(x), max(Math.abs(y), Math.abs(z))) - 0.71 * sites.cell();
    int count = 0;
    if (Math.abs(x) >= least) {
      count = collect(sites, window(sites, 0, x, y, z), x, y, z, count);
    }
    if (Math.abs(y) >= least) {
      count = collect(sites, window(sites, 1, y, z, x), x, y, z, count);
    }
    if (Math.abs(z) >= least) {
      count = collect(sites, window(sites, 2, z, x, y), x, y, z, count);
    }
    return count;
  }

  private int collect(Sites sites, Window window, double x, double y, double z, int before) {
    int count = before;
    for (int i = 0; i < window.count; i++) {
      Site site = window.near[i];
      double reach = sites.reach() * site.size;
      if (Math.abs(site.across(x, y, z)) < sites.breadth() * site.size
          && site.distanceSquared(x, y, z) < reach * reach) {
        int at = count++;
        for (; at > 0 && found[at - 1].age < site.age; at--) {
          found[at] = found[at - 1];
        }
        found[at] = site;
      }
    }
    return count;
  }

  @SuppressWarnings("ReferenceEquality") // Equal classes would only be loaded twice.
  private Window window(Sites sites, int axis, double out, double u, double v) {
    Window window = windows[axis];
    if (window.sites != sites) {
      window.sites = sites;
      window.perCell = 1 / sites.cell();
      window.face = -1;
    }
    int face = 2 * axis + (out < 0 ? 1 : 0);
    long column = (long) ((u + 1) * window.perCell + 0.5);
    long row = (long) ((v + 1) * window.perCell + 0.5);
    if (face != window.face || column != window.column || row != window.row) {
      window.face = face;
      window.column = column;
      window.row = row;
      window.count = 0;
      for (int corner = 0; corner < 4; corner++) {
        load(sites, window, column - (corner & 1), row - (corner >> 1));
      }
    }
    return window;
  }

  private static void load(Sites sites, Window window, long column, long row) {
    long seed = Seeds.derive(sites.seed() + window.face, (column << 32) + row);
    double cell = sites.cell();
    for (int slot = 0; slot < sites.slots(); slot++) {
      long bits = Seeds.derive(seed, slot);
      double chance = (double) (bits & 0xffff) * 0x1p-16;
      if (chance >= sites.share()) {
        continue;
      }
      double u = ((double) column + (double) (bits >>> 40) * 0x1p-24) * cell - 1;
      double v = ((double) row + (double) ((bits >>> 16) & 0xffffff) * 0x1p-24) * cell - 1;
      double outSquared = 1 - u * u - v * v;
      if (outSquared < max(u * u, v * v)) {
        continue;
      }
      // Cells cover less ground in the middle of a face, so fewer of their slots are filled.
      double out = Math.sqrt(outSquared);
      if (chance * out < sites.share() * CORNER) {
        Site site = window.near[window.count];
        place(site, window.face, out, u, v);
        site.draw(sites, Seeds.derive(bits, 0));
        double offU = max(0, Math.abs(u + 1 - (double) window.column * cell) - 0.5 * cell);
        double offV = max(0, Math.abs(v + 1 - (double) window.row * cell) - 0.5 * cell);
        double reach = 1.001 * sites.reach() * site.size;
        window.count += offU * offU + offV * offV < reach * reach ? 1 : 0;
      }
    }
  }

  private static void place(Site site, int face, double out, double u, double v) {
    int axis = face >> 1;
    double signed = (face & 1) == 0 ? out : -out;
    site.x = axis == 0 ? signed : axis == 1 ? v : u;
    site.y = axis == 0 ? u : axis == 1 ? signed : v;
    site.z = axis == 0 ? v : axis == 1 ? u : signed;
  }
}
