package org.orrery.terrain.internal.generator.v2.globe;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.bell;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;

import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** Rigid plates that tile a planet, and what their meeting does at one place. For one thread. */
final class Plates {
  /** Radians from a boundary beyond which it does nothing. */
  private static final double REACH = 0.3;

  private final Vec[] centres;
  private final Vec[] spins;
  private final double[] buoyancies;
  private final double[] distances;

  /** From -1 on oceanic plates to 1 on continental ones. */
  double buoyancy;

  /** From 0 to about 1 along the crest of a range or an island arc. */
  double range;

  /** From 0 to about 1 on the high ground behind a range. */
  double plateau;

  /** From 0 to about 1 where one plate dives under the other. */
  double trench;

  /** From 0 to about 1 where plates part. */
  double rift;

  Plates(long seed, int count) {
    centres = new Vec[count];
    spins = new Vec[count];
    buoyancies = new double[count];
    distances = new double[count];
    for (int plate = 0; plate < count; plate++) {
      long own = Seeds.derive(seed, plate);
      centres[plate] = apartFromEarlier(own, plate);
      spins[plate] = Vec.random(Seeds.derive(own, -1));
      buoyancies[plate] = (plate % 5 < 2 ? 1 : -1) * (0.7 + 0.3 * Seeds.fraction(own, -2));
    }
  }

  private Vec apartFromEarlier(long seed, int plate) {
    for (int attempt = 0; ; attempt++) {
      Vec centre = Vec.random(Seeds.derive(seed, attempt));
      boolean apart = true;
      for (int earlier = 0; earlier < plate; earlier++) {
        apart &= centre.distance(centres[earlier]) > 0.4;
      }
      if (apart) {
        return centre;
      }
    }
  }

  /** Sets the fields for a direction, with belts a number of times their usual width. */
  void moveTo(Vec at, double width) {
    int own = 0;
    for (int plate = 0; plate < centres.length; plate++) {
      distances[plate] = at.distance(centres[plate]);
      own = distances[plate] < distances[own] ? plate : own;
    }
    range = 0;
    plateau = 0;
    trench = 0;
    rift = 0;
    double weights = 1;
    buoyancy = buoyancies[own];
    for (int other = 0; other < centres.length; other++) {
      double gap = (distances[other] - distances[own]) / 2;
      if (other != own && gap < REACH) {
        double weight = bell(gap / 0.1);
        weights += weight;
        buoyancy += weight * buoyancies[other];
        meet(at, own, other, gap / width);
      }
    }
    buoyancy /= weights;
  }

  private void meet(Vec at, int own, int other, double gap) {
    Vec across = centres[other].minus(centres[own]).unit();
    double closing = spins[own].minus(spins[other]).cross(at).dot(across) + 0.15;
    double push = ease(0, 0.7, closing);
    // The lighter plate rides over the other, so the range is on its side and the trench beyond.
    double inland = buoyancies[own] > buoyancies[other] ? gap : -gap;
    double folds = bell((inland - 0.022) / 0.026) + 0.55 * bell((inland - 0.085) / 0.018);
    range = max(range, push * folds);
    plateau = max(plateau, ease(0.4, 1.1, closing) * bell((inland - 0.07) / 0.06));
    trench = max(trench, push * bell((inland + 0.022) / 0.014));
    rift = max(rift, ease(0, -0.7, closing) * bell(gap / 0.1));
  }
}
