package org.orrery.terrain.internal.generator.overlay;

import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;
import org.orrery.core.LatLon;
import org.orrery.core.internal.Series;
import org.orrery.terrain.elevation.internal.grid.MapAngles;
import org.orrery.terrain.elevation.internal.set.Box;
import org.orrery.terrain.elevation.internal.set.SetSample;
import org.orrery.terrain.elevation.internal.set.TileSet;
import org.orrery.terrain.internal.generator.v2.shape.Curves;

/**
 * Tells measured ground below sea level that the sea reaches from basins that it does not. It
 * floods a coarse grid over the whole set, once. Immutable.
 */
final class SeaReach {
  /** No land on Earth is this low, so ground that is lower is the floor of a sea. */
  private static final double LOWEST_LAND = -500;

  /**
   * In steradians, 100,000 km2 on Earth. A wider basin is a sea whose strait the grid has missed.
   */
  private static final double WIDEST_BASIN = 0.0025;

  private static final int MOST_CELLS = 600_000;

  private final Box box;
  private final int rows;
  private final int columns;
  private final BitSet sea = new BitSet();

  SeaReach(TileSet set) {
    box = set.box();
    double tall = box.north() - box.south();
    double wide = box.east() - box.west();
    double step =
        Math.max(Math.sqrt(tall * wide / MOST_CELLS), set.layers().get(0).lattice().dataStep());
    rows = (int) Math.min(MOST_CELLS, Math.ceil(tall / step + 1e-9));
    columns = (int) Math.min(MOST_CELLS, Math.ceil(wide / step + 1e-9));
    float[] heights = new float[rows * columns];
    SetSample sample = new SetSample();
    Vector3d at = new Vector3d();
    int flat = 0;
    int below = 0;
    for (int cell = 0; cell < heights.length; cell++) {
      double longitude = box.west() + (cell % columns + 0.5) * wide / columns;
      LatLon.directionAtDegrees(latitudeOf(cell / columns), longitude, at);
      set.sample(at.x, at.y, at.z, Math.toRadians(step), sample);
      heights[cell] = sample.cover < 1 ? Float.NaN : (float) sample.height;
      flat += heights[cell] == 0 ? 1 : 0;
      below += heights[cell] < 0 ? 1 : 0;
    }
    BitSet seen = new BitSet();
    for (int cell = 0; cell < heights.length; cell++) {
      if (heights[cell] < 0 && !seen.get(cell)) {
        // Where the sea is stored as 0, ground below it at the set's edge is a polder.
        flood(cell, heights, flat < below, seen);
      }
    }
  }

  /** Whether the sea is within a cell or two of a unit direction. */
  boolean reaches(double x, double y, double z) {
    double east = MapAngles.longitude(x, z) - (box.west() + box.east()) / 2;
    double across = (east - 360 * Math.rint(east / 360)) / (box.east() - box.west()) + 0.5;
    double down = (box.north() - MapAngles.latitude(x, y, z)) / (box.north() - box.south());
    int row = (int) Curves.clamp(down * rows, 0, rows - 1);
    int column = (int) Curves.clamp(across * columns, 0, columns - 1);
    for (int side = 0; side < 9; side++) {
      int cell = beside(row * columns + column, side);
      if (cell >= 0 && sea.get(cell)) {
        return true;
      }
    }
    return false;
  }

  /** Gathers the low cells that are joined to one, and marks them if they are a sea. */
  private void flood(int start, float[] heights, boolean edgesAreOpen, BitSet seen) {
    int[] cells = {start};
    int count = 1;
    seen.set(start);
    boolean open = false;
    double area = 0;
    for (int i = 0; i < count; i++) {
      open |= heights[cells[i]] < LOWEST_LAND;
      area += Series.sin(Math.toRadians(90 - Math.abs(latitudeOf(cells[i] / columns))));
      for (int side = 0; side < 9; side++) {
        int next = beside(cells[i], side);
        if (next < 0 || Float.isNaN(heights[next])) {
          open |= edgesAreOpen;
        } else if (heights[next] < 0 && !seen.get(next)) {
          seen.set(next);
          cells = count < cells.length ? cells : Arrays.copyOf(cells, 2 * count);
          cells[count++] = next;
        }
      }
    }
    area *=
        Math.toRadians(box.north() - box.south())
            / rows
            * Math.toRadians(box.east() - box.west())
            / columns;
    for (int i = 0; i < count && (open || area > WIDEST_BASIN); i++) {
      sea.set(cells[i]);
    }
  }

  /** One of the 3 x 3 cells round a cell, or -1 beyond the edge. */
  private int beside(int cell, int side) {
    int row = cell / columns + side / 3 - 1;
    int column = cell % columns + side % 3 - 1;
    column = box.east() - box.west() >= 360 ? Math.floorMod(column, columns) : column;
    return row < 0 || row >= rows || column < 0 || column >= columns ? -1 : row * columns + column;
  }

  private double latitudeOf(int row) {
    return box.north() - (row + 0.5) * (box.north() - box.south()) / rows;
  }
}
