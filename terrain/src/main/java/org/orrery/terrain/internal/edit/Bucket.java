package org.orrery.terrain.internal.edit;

import org.jspecify.annotations.Nullable;

/** The brushes that touch one small cube of a {@link BrushGrid}, in order. Immutable. */
final class Bucket {
  final Cube cube;
  final Brush[] brushes;

  /** The most that the brushes do within the cube. Not to be changed. */
  final Shift shift = new Shift();

  // For each octant, the most that bells raise it and lower it. Bounding the octants one by one
  // keeps a pit's bound within about twice its depth.
  private final double[] bells;

  // Takes over the sums of a bucket that holds the first of these brushes.
  private Bucket(Cube cube, Brush[] brushes, @Nullable Bucket start) {
    this.cube = cube;
    this.brushes = brushes;
    bells = start == null ? new double[16] : start.bells.clone();
    if (start != null) {
      shift.includeLevellersAndMarks(start.shift);
    }
    int first = start == null ? 0 : start.brushes.length;
    for (int i = first; i < brushes.length; i++) {
      if (!(brushes[i] instanceof Bell)) {
        brushes[i].addTo(shift, 0, Double.MAX_VALUE);
      }
    }
    double up = 0;
    double down = 0;
    for (int octant = 0; octant < 8; octant++) {
      addBells(octant, first);
      up = Math.max(up, bells[2 * octant]);
      down = Math.max(down, bells[2 * octant + 1]);
    }
    shift.addBell(up, 1, 1);
    shift.addBell(-down, 1, 1);
  }

  static Bucket of(Cube cube, Brush[] brushes) {
    return new Bucket(cube, brushes, null);
  }

  /** This bucket with a brush that it lacks, or without one that it holds; null if left empty. */
  @Nullable Bucket toggle(Brush brush) {
    Brush[] next = BrushTree.toggled(brushes, brush);
    boolean appended = next.length > brushes.length && next[brushes.length] == brush;
    return next.length == 0 ? null : new Bucket(cube, next, appended ? this : null);
  }

  private void addBells(int octant, int first) {
    Cube part = cube.octant(octant);
    if (!part.meetsUnitSphere()) {
      return;
    }
    for (int i = first; i < brushes.length; i++) {
      if (brushes[i] instanceof Bell bell) {
        double reached = bell.shareAt(part.squaredDistanceTo(bell.x, bell.y, bell.z));
        bells[2 * octant + (bell.metres < 0 ? 1 : 0)] += Math.abs(bell.metres) * reached;
      }
    }
  }
}
