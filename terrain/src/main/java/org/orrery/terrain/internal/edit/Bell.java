package org.orrery.terrain.internal.edit;

import org.orrery.terrain.internal.cell.Cap;

/** The brush that raises or lowers the ground by a smooth bell. */
final class Bell extends Brush {
  final double metres;

  /** Takes the change at the centre, which is negative to dig. */
  Bell(long sequence, Cap disc, double metres) {
    super(sequence, 0, disc);
    this.metres = metres;
  }

  @Override
  double apply(double atX, double atY, double atZ, double height) {
    double bell = Cube.positivePart(1 - squaredDistance(atX, atY, atZ) / (chord * chord));
    return height + metres * bell * bell;
  }

  @Override
  void addTo(Shift shift, double nearest, double spacing) {
    shift.addBell(metres, shareAt(nearest), missedShare(spacing));
  }

  /** The share of its metres that it has at a squared distance from its centre. */
  double shareAt(double squared) {
    double bell = Cube.positivePart(1 - squared / (chord * chord));
    return bell * bell;
  }

  @Override
  double deviation(double before, Cap cap, double spacing, double moved) {
    return before + Math.abs(metres) * missedShare(spacing);
  }

  // A triangle of edge s misses a curve by at most s^2 / 6 times its second derivative, which for
  // a bell of unit radius and height is at most 8.
  private double missedShare(double spacing) {
    double steps = spacing / chord;
    return Math.min(1, 1.5 * steps * steps);
  }
}
