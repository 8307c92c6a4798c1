package org.orrery.terrain.internal.field;

import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.elevation.internal.bounds.EdgeBlend;
import org.orrery.terrain.elevation.internal.bounds.GridBounds;
import org.orrery.terrain.elevation.internal.bounds.LocalBounds;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.height.HeightFunction;
import org.orrery.terrain.internal.noise.Points;

/** The heights of an elevation map, or the weight with which it fades in from its edges. */
public final class MapHeights {
  private MapHeights() {}

  /** A map in place of another feature, fading into it across a share of its size at each edge. */
  public static Node over(Node base, Grid grid, double margin) {
    Node weight = weight(grid, margin);
    return grid.isGlobal() ? heights(grid) : new Blend(base, heights(grid), weight);
  }

  public static Node heights(Grid grid) {
    return new Node(Kind.MAP, List.of(new Key(grid)), List.of(), grid.min(), grid.max()) {
      // A map's bound is that of its sharpest spike, but some four times its ordinary ground's.
      @Override
      public double narrowShare(double spacing) {
        return 0.6;
      }

      @Override
      public Field bind(Binder binder) {
        return new Bound(grid::heightAt, new GridBounds(grid)::bound, binder.radius());
      }
    };
  }

  public static Node weight(Grid grid, double margin) {
    EdgeBlend edges = new EdgeBlend(grid, Checks.within("margin", margin, 1e-6, 0.5));
    return new Node(Kind.MAP_WEIGHT, List.of(new Key(grid), margin), List.of(), 0, 1) {
      @Override
      public Field bind(Binder binder) {
        return new Bound(edges::weightAt, edges::bound, binder.radius());
      }
    };
  }

  /** A grid as a setting, equal to any other that holds the same ground. */
  public record Key(Grid grid) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && grid.hash().equals(key.grid.hash());
    }

    @Override
    public int hashCode() {
      return grid.hash().hashCode();
    }
  }

  private interface Bounds {
    LocalBounds bound(double x, double y, double z, double reach, double spacing, LocalBounds dest);
  }

  private record Bound(HeightFunction values, Bounds bounds, double radius) implements Field {
    @Override
    public void fill(Points points, Scratch scratch, double[] dest) {
      for (int i = 0, count = points.count(); i < count; i++) {
        dest[i] = values.heightAt(points.x[i], points.y[i], points.z[i]);
      }
    }

    @Override
    public void bound(Patch patch, Scratch scratch, Span dest) {
      LocalBounds local =
          bounds.bound(
              patch.x(),
              patch.y(),
              patch.z(),
              patch.reach / radius,
              patch.spacing / radius,
              scratch.own(LocalBounds.class, LocalBounds::new));
      double slope = local.slope / radius;
      dest.set(local.min, local.max, slope, Span.scaled(slope, patch.spacing), local.deviation);
    }
  }
}
