package org.orrery.terrain.internal.generator.v2.shape;

import org.orrery.core.Seeds;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Points;

/**
 * Moves directions by a smooth noise before the valleys are looked up, so that no stream or ridge
 * is straight. It is gentle enough to be undone. Immutable.
 */
public final class Warp {

  private final Ladder ladder;

  private final Octaves[] axes = new Octaves[3];
  private final double amplitude;

  /** A warp on a ladder, whose longest wave moves places by up to {@code amplitude} radians. */
  public Warp(long seed, Ladder ladder, double wavelength, int octaves, double amplitude) {
    this.ladder = ladder;
    for (int axis = 0; axis < 3; axis++) {
      axes[axis] = ladder.octaves(Seeds.derive(seed, axis), wavelength, octaves, 0.37);
    }
    this.amplitude = amplitude;
  }

  /**
   * Fills {@code dest}, a batch of the same size, with the moved directions. It leaves the points
   * placed on the ladder, in the scratch's batch.
   */
  public void apply(Points points, double detail, Points dest, Scratch scratch) {
    ladder.place(points, scratch.batch);
    shift(points, detail, dest, scratch.batch);
  }

  /** Moves some directions by this warp's noise at the points that a batch has placed. */
  public void shift(Points points, double detail, Points dest, Batch batch) {
    axes[0].fillPlaced(detail, batch, dest.x);
    axes[1].fillPlaced(detail, batch, dest.y);
    axes[2].fillPlaced(detail, batch, dest.z);
    for (int i = 0, count = points.count(); i < count; i++) {
      double x = points.x[i] + amplitude * dest.x[i];
      double y = points.y[i] + amplitude * dest.y[i];
      double z = points.z[i] + amplitude * dest.z[i];
      double scale = 1 / Math.sqrt(x * x + y * y + z * z);
      dest.x[i] = x * scale;
      dest.y[i] = y * scale;
      dest.z[i] = z * scale;
    }
  }

  /** Where one direction is moved to. */
  public Vec apply(Vec direction, Scratch scratch) {
    Points point = scratch.borrowPoints(1);
    Points moved = scratch.borrowPoints(1);
    point.x[0] = direction.x();
    point.y[0] = direction.y();
    point.z[0] = direction.z();
    apply(point, 0, moved, scratch);
    scratch.points.giveBack();
    scratch.points.giveBack();
    return new Vec(moved.x[0], moved.y[0], moved.z[0]);
  }

  /** The direction that is moved to a given one, to about a millimetre. */
  public Vec undo(Vec moved, Scratch scratch) {
    Vec guess = moved;
    for (int step = 0; step < 60; step++) {
      Vec miss = moved.minus(apply(guess, scratch));
      guess = guess.plus(miss, 0.8).unit();
      if (miss.length() < 2e-5 * amplitude) {
        break;
      }
    }
    return guess;
  }
}
