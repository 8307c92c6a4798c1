package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;

/**
 * Finds the sites of one class that reach a place. It keeps those of the last cell, since the next
 * place is usually close by; that never changes a result. For one thread.
 */
@SuppressWarnings("ReferenceEquality") // Equal classes of sites would only be loaded twice.
final class SiteFinder {
  /** The least that a direction on a face of the cube points out of it. */
  private static final double CORNER = 0.5773;

  /** How far a shortlist serves, in cells. */
  private static final double LEEWAY = 0.06;

  private final Window[] windows;
  private final Site[] shortlist;
  private @Nullable Sites listed;
  private int shortlisted;
  private double atX;
  private double atY;
  private double atZ;
  private double leeway;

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
    shortlist = new Site[found.length];
  }

  /** Fills {@link #found} for a unit direction, and returns how many there are. */
  int find(Sites sites, double x, double y, double z) {
    double moved = (x - atX) * (x - atX) + (y - atY) * (y - atY) + (z - atZ) * (z - atZ);
    if (sites != listed || moved >= leeway * leeway) {
      list(sites, x, y, z);
    }
    int count = 0;
    for (int i = 0; i < shortlisted; i++) {
      Site site = shortlist[i];
      if (site.reaches(sites, x, y, z, 0)) {
        found[count++] = site;
      }
    }
    return count;
  }

  /** Lists the sites that reach a place or come close, so that the list serves its neighbours. */
  private void list(Sites sites, double x, double y, double z) {
    listed = sites;
    atX = x;
    atY = y;
    atZ = z;
    leeway = LEEWAY * sites.cell();
    shortlisted = 0;
    double least =
        max(Math.abs(x), max(Math.abs(y), Math.abs(z))) - 0.71 * sites.cell() - 2 * leeway;
    for (int axis = 0; axis < 3; axis++) {
      double out = axis == 0 ? x : axis == 1 ? y : z;
      if (Math.abs(out) >= least) {
        double u = axis == 0 ? y : axis == 1 ? z : x;
        double v = axis == 0 ? z : axis == 1 ? x : y;
        Window window = window(sites, axis, out, u, v);
        double offU = Math.abs(u + 1 - (double) window.column * sites.cell());
        double offV = Math.abs(v + 1 - (double) window.row * sites.cell());
        leeway = max(0, min(leeway, min(Math.abs(out), 0.499 * sites.cell() - max(offU, offV))));
        addByAge(sites, window);
      }
    }
  }

  private void addByAge(Sites sites, Window window) {
    for (int i = 0; i < window.count; i++) {
      Site site = window.near[i];
      if (site.reaches(sites, atX, atY, atZ, 1.001 * leeway)) {
        int at = shortlisted++;
        for (; at > 0 && shortlist[at - 1].age < site.age; at--) {
          shortlist[at] = shortlist[at - 1];
        }
        shortlist[at] = site;
      }
    }
  }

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
