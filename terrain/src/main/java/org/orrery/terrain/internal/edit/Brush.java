package org.orrery.terrain.internal.edit;

import java.util.Comparator;
import org.orrery.terrain.internal.cell.Cap;

/**
 * What one edit does within one disc of one planet. An edit along a path has a row of overlapping
 * brushes, any of which gives the same result where they overlap. Immutable. Lengths other than
 * heights are chords of the unit sphere.
 */
abstract class Brush {
  static final Comparator<Brush> IN_ORDER =
      (a, b) ->
          a.sequence != b.sequence
              ? Long.compare(a.sequence, b.sequence)
              : Integer.compare(a.piece, b.piece);

  final long sequence;
  final int piece;
  final double x;
  final double y;
  final double z;
  final double chord;

  Brush(long sequence, int piece, Cap disc) {
    this.sequence = sequence;
    this.piece = piece;
    x = disc.x;
    y = disc.y;
    z = disc.z;
    chord = disc.chord;
  }

  /** The height after this edit, at a unit direction that it covers. */
  double apply(double atX, double atY, double atZ, double height) {
    return height;
  }

  /**
   * Adds what this does to the heights in some place.
   *
   * @param nearest the least squared distance from the brush's centre to that place
   * @param spacing the edge of the triangles that are to show it; infinite if unknown
   */
  abstract void addTo(Shift shift, double nearest, double spacing);

  /**
   * How far ground within a cap can stray from flat triangles after this edit.
   *
   * @param before the same before this edit
   * @param moved the most that all edits together move the ground there
   */
  double deviation(double before, Cap cap, double spacing, double moved) {
    return Double.POSITIVE_INFINITY;
  }

  /** Whether the edit does one and the same thing all over a cap, so that it needs no detail. */
  boolean isEvenAcross(Cap cap) {
    return false;
  }

  boolean touches(Cap cap) {
    return cap.touches(x, y, z, chord);
  }

  final boolean covers(double atX, double atY, double atZ) {
    return squaredDistance(atX, atY, atZ) < chord * chord;
  }

  final double squaredDistance(double atX, double atY, double atZ) {
    return (atX - x) * (atX - x) + (atY - y) * (atY - y) + (atZ - z) * (atZ - z);
  }
}
