package org.orrery.terrain.elevation.internal.bounds;

import org.orrery.core.internal.Checks;
import org.orrery.core.internal.Series;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.grid.MapAngles;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/**
 * The weight of a regional grid against the ground around it: 0 at its edges and beyond, rising
 * smoothly to 1 across a margin inside them. A seam or a pole that the grid closes is no edge.
 */
public final class EdgeBlend {
  // The first and second derivatives of smoothstep peak at these.
  private static final double STEEPEST = 1.5;
  private static final double MOST_CURVED = 6;

  private final SampleLattice lattice;
  private final boolean global;
  private final Ramp down;
  private final Ramp across;

  /** Takes the margin as a share of the grid's height and width, above 0 and up to a half. */
  public EdgeBlend(Grid grid, double margin) {
    Checks.within("the blend margin", margin, 1e-6, 0.5);
    lattice = grid.lattice();
    global = grid.isGlobal();
    double open = Double.POSITIVE_INFINITY;
    double top = lattice.row(lattice.north());
    double bottom = lattice.row(lattice.south());
    down =
        new Ramp(
            lattice.reachesNorthPole() ? -open : top,
            lattice.reachesSouthPole() ? open : bottom,
            margin * (bottom - top));
    double middle = (lattice.columns() - 1) / 2.0;
    double half = (lattice.east() - lattice.west()) / lattice.columnStep() / 2;
    across =
        lattice.wraps()
            ? new Ramp(-open, open, 1)
            : new Ramp(middle - half, middle + half, margin * 2 * half);
  }

  /** The weight along a unit vector, 0 to 1. Allocates nothing. */
  public double weightAt(double x, double y, double z) {
    if (global) {
      return 1;
    }
    double weight = down.at(lattice.row(MapAngles.latitude(x, y, z)));
    return weight == 0 ? 0 : weight * across.at(lattice.column(MapAngles.longitude(x, z)));
  }

  /** Bounds the weight in a cap about a unit vector. The radius and spacing are in radians. */
  public LocalBounds bound(
      double x, double y, double z, double radius, double spacing, LocalBounds dest) {
    if (global) {
      return dest.set(1, 1, 0, 0);
    }
    CapWindow window = dest.window.around(lattice, x, y, z, radius);
    double turn = 360 / lattice.columnStep();
    double mostAcross = across.max(window.left, window.right);
    if (window.straddles) {
      mostAcross = Math.max(mostAcross, across.max(window.left - turn, window.right - turn));
      mostAcross = Math.max(mostAcross, across.max(window.left + turn, window.right + turn));
    }
    double leastDown = down.min(window.top, window.bottom);
    double leastAcross = across.min(window.left, window.right);
    double min = leastDown * leastAcross;
    double max = down.max(window.top, window.bottom) * mostAcross;
    if (min == max) {
      return dest.set(min, max, 0, 0);
    }
    // Margins crossed for each radian moved south or east. The weight is 0 beyond the grid's rows.
    double poleward = Math.max(lattice.north(), -lattice.south());
    double narrowest = Math.max(window.narrowest, Series.sin(Math.toRadians(90 - poleward)));
    double south = leastDown == 1 ? 0 : 1 / Math.toRadians(down.margin * lattice.rowStep());
    double east =
        leastAcross == 1
            ? 0
            : 1 / (Math.toRadians(across.margin * lattice.columnStep()) * narrowest);
    double rate = Math.sqrt(south * south + east * east);
    double slope = STEEPEST * rate;
    // The ramps' own curves, their product's twist, and the bending of parallels and meridians.
    double curvature = (MOST_CURVED + STEEPEST * STEEPEST) * rate * rate + 2 * slope / narrowest;
    double deviation = Math.min(curvature * spacing * spacing / 6, slope * spacing / Math.sqrt(3));
    return dest.set(min, max, slope, Math.min(max - min, deviation));
  }

  /** Rises from 0 at its start, and falls to 0 at its end, each across a margin. */
  private record Ramp(double start, double end, double margin) {
    double at(double place) {
      double inside = Math.max(0, Math.min(1, Math.min(place - start, end - place) / margin));
      return inside * inside * (3 - 2 * inside);
    }

    double min(double from, double to) {
      return Math.min(at(from), at(to));
    }

    double max(double from, double to) {
      return from <= end - margin && to >= start + margin ? 1 : Math.max(at(from), at(to));
    }
  }
}
