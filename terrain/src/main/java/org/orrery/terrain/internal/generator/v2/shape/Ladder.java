package org.orrery.terrain.internal.generator.v2.shape;

import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Lattice;
import org.orrery.terrain.internal.noise.Points;

/**
 * Wavelengths that halve from rung to rung. Placing points in a noise costs as much as three of its
 * octaves, and noises on one ladder share that work. Immutable.
 */
public final class Ladder {
  private final Lattice lattice;
  private final double longest;

  /** A ladder with a rung of exactly {@code wavelength}, that spans at least the other two. */
  public Ladder(long seed, double radius, double wavelength, double longest, double shortest) {
    double top = wavelength;
    while (top < longest) {
      top *= 2;
    }
    this.longest = top;
    lattice = new Lattice(seed, radius / top, rung(shortest) + 1);
  }

  /** A noise whose first octave is on the rung nearest to a wavelength. */
  public Octaves octaves(long seed, double wavelength, int count, double gain) {
    int first = rung(wavelength);
    return new Octaves(lattice.reseeded(seed), first, Math.scalb(longest, -first), count, gain);
  }

  /** Makes a batch ready for {@link Octaves#fillPlaced} of any of this ladder's noises. */
  public void place(Points points, Batch batch) {
    lattice.place(points, batch);
  }

  private int rung(double wavelength) {
    return Math.max(0, Math.getExponent(Math.sqrt(2) * longest / wavelength));
  }
}
