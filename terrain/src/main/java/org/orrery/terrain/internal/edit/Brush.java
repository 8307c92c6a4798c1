package org.orrery.terrain.internal.edit;

import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Wedge;

/**
 * What one edit does to the heights of one planet.
 *
 * @param chord the radius on the unit sphere, about the direction x, y, z
 * @param metres the height to level to if it flattens, and otherwise the change at the centre
 * @param rise the most that it can lift unedited ground
 * @param fall the most that it can sink unedited ground
 */
public record Brush(
    long sequence,
    double x,
    double y,
    double z,
    double chord,
    boolean flattens,
    double metres,
    double rise,
    double fall) {

  /** The part of a flattening brush's radius that is made level. */
  private static final double LEVEL_PART = 0.75;

  /** The height at a unit direction after this edit. */
  public double apply(double atX, double atY, double atZ, double height) {
    double squared = squaredDistance(atX, atY, atZ);
    if (squared >= chord * chord) {
      return height;
    }
    if (!flattens) {
      double bell = 1 - squared / (chord * chord);
      return height + metres * bell * bell;
    }
    double rim = (Math.sqrt(squared) / chord - LEVEL_PART) / (1 - LEVEL_PART);
    return rim <= 0 ? metres : metres + (height - metres) * rim * rim * (3 - 2 * rim);
  }

  public boolean touches(Cap cap, Wedge wedge) {
    return touches(cap) && wedge.chordTo(x, y, z) <= chord;
  }

  public boolean touches(Cap cap) {
    return cap.touches(x, y, z, chord);
  }

  /**
   * How far ground within a cap can stray from flat triangles after this edit.
   *
   * @param before the same before this edit
   * @param spacing the triangles' longest edge on the unit sphere
   * @param moved the most that all edits together move the ground there
   */
  public double deviation(double before, Cap cap, double spacing, double moved) {
    // Interpolating over a triangle of edge s misses by at most s^2 / 6 times the second
    // derivative,
    // which is at most 8 for the bell and 6 for the rim, in units of their widths.
    if (!flattens) {
      double steps = spacing / chord;
      return before + Math.abs(metres) * Math.min(1, 1.5 * steps * steps);
    }
    if (Math.sqrt(squaredDistance(cap.x, cap.y, cap.z)) + cap.chord < LEVEL_PART * chord) {
      return 0;
    }
    // The rim multiplies the ground, which adds a quarter of the product of their ranges.
    double steps = spacing / ((1 - LEVEL_PART) * chord);
    double share = Math.min(1, 1.1 * steps * steps) + Math.min(1, 1.5 * steps) / 2;
    return before + (Math.max(rise, fall) + moved) * share;
  }

  private double squaredDistance(double atX, double atY, double atZ) {
    return (atX - x) * (atX - x) + (atY - y) * (atY - y) + (atZ - z) * (atZ - z);
  }
}
