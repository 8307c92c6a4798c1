package org.orrery.terrain.internal.generator.v2.globe;

import org.orrery.terrain.internal.generator.v2.shape.CubePoint;

/** Reads values at the grid's points as a continuous field. For one thread. */
public final class Stencil {
  private final CubePoint own = new CubePoint();
  private int a;
  private int b;
  private int c;
  private int d;
  private double across;
  private double along;

  /** Moves to a unit direction. */
  public Stencil moveTo(GlobeGrid grid, double x, double y, double z) {
    return moveTo(grid, own.set(x, y, z));
  }

  /** Moves to a place on the cube. */
  public Stencil moveTo(GlobeGrid grid, CubePoint place) {
    int i = Math.min(grid.across - 1, (int) (place.u * grid.across));
    int j = Math.min(grid.across - 1, (int) (place.v * grid.across));
    across = place.u * grid.across - i;
    along = place.v * grid.across - j;
    a = grid.point(place.face, i, j);
    b = grid.point(place.face, i, j + 1);
    c = grid.point(place.face, i + 1, j);
    d = grid.point(place.face, i + 1, j + 1);
    return this;
  }

  public double read(float[] field) {
    return (field[a] * (1 - along) + field[b] * along) * (1 - across)
        + (field[c] * (1 - along) + field[d] * along) * across;
  }
}
