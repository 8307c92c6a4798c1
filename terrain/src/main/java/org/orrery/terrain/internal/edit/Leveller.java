package org.orrery.terrain.internal.edit;

import org.orrery.terrain.internal.cell.Cap;

/** A brush that replaces the ground with a shape of its own, and blends back over a rim. */
abstract class Leveller extends Brush {
  /** The part of a flattened site's or a pond's radius that lies inside its rim. */
  static final double INNER_PART = 0.75;

  /**
   * The most that a leveller can lift and sink unedited ground.
   *
   * @param rise metres, 0 or more
   * @param fall metres, 0 or more
   */
  record Travel(double rise, double fall) {
    /** For a shape between two heights, put on ground within a range. */
    static Travel of(double low, double high, EditTarget.Range ground) {
      return new Travel(Math.max(0, high - ground.low()), Math.max(0, ground.high() - low));
    }
  }

  final Travel travel;
  final double rim;

  Leveller(long sequence, int piece, Cap disc, double rim, Travel travel) {
    super(sequence, piece, disc);
    this.rim = rim;
    this.travel = travel;
  }

  @Override
  final void addTo(Shift shift, double nearest, double spacing) {
    double steps = spacing / rim;
    shift.addLeveller(travel.rise(), travel.fall(), Math.min(1, 1.2 * steps * steps));
  }

  /** The height a fraction of the way out across the rim, from the shape to the ground. */
  static double blend(double shape, double ground, double out) {
    return out <= 0 ? shape : shape + (ground - shape) * out * out * (3 - 2 * out);
  }

  /** The fraction of the way out across a round rim, at a fraction of the whole radius. */
  static double acrossRim(double ofRadius) {
    return (ofRadius - INNER_PART) / (1 - INNER_PART);
  }

  /** Makes a level building site. */
  static final class Site extends Leveller {
    private final double level;

    Site(long sequence, Cap disc, double level, EditTarget.Range ground) {
      super(sequence, 0, disc, (1 - INNER_PART) * disc.chord, Travel.of(level, level, ground));
      this.level = level;
    }

    @Override
    double apply(double atX, double atY, double atZ, double height) {
      return blend(level, height, acrossRim(Math.sqrt(squaredDistance(atX, atY, atZ)) / chord));
    }

    @Override
    boolean isEvenAcross(Cap cap) {
      return Math.sqrt(squaredDistance(cap.x, cap.y, cap.z)) + cap.chord < INNER_PART * chord;
    }

    @Override
    double deviation(double before, Cap cap, double spacing, double moved) {
      if (isEvenAcross(cap)) {
        return 0;
      }
      // The rim's second derivative is at most 6, and a triangle misses by s^2 / 6 times that. The
      // rim also multiplies the ground, which adds a quarter of the product of their ranges.
      double steps = spacing / rim;
      double share = Math.min(1, 1.1 * steps * steps) + Math.min(1, 1.5 * steps) / 2;
      return before + (Math.max(travel.rise(), travel.fall()) + moved) * share;
    }
  }

  /** Makes a pond's bowl, which goes on rising past the shore to form a bank that holds it. */
  static final class Bowl extends Leveller {
    /** The bank's height over the water, in depths. */
    private static final double CREST = 0.25;

    private final double level;
    private final double depth;
    private final double shore;

    /** Takes the distance from the centre to the shore as a fraction of the disc's radius. */
    Bowl(
        long sequence,
        Cap disc,
        double shore,
        double level,
        double depth,
        EditTarget.Range ground) {
      super(
          sequence,
          0,
          disc,
          Math.min(shore, 1 - INNER_PART) * disc.chord,
          Travel.of(level - depth, level + CREST * depth, ground));
      this.level = level;
      this.depth = depth;
      this.shore = shore;
    }

    @Override
    double apply(double atX, double atY, double atZ, double height) {
      double out = Math.sqrt(squaredDistance(atX, atY, atZ)) / chord;
      double rise = Math.min(CREST, (out / shore) * (out / shore) - 1);
      return blend(level + depth * rise, height, acrossRim(out));
    }
  }

  /** Makes one stretch of a road or a trench. */
  static final class Cutting extends Leveller {
    private final Track track;
    private final double datum;
    private final boolean fills;

    /**
     * Takes the radius that is to be subtracted from the track's distances from the planet's
     * centre, and whether the ground may be raised to the track as well as cut down to it.
     */
    Cutting(
        long sequence,
        Outline.Piece piece,
        Track track,
        double bank,
        double datum,
        boolean fills,
        EditTarget.Range ground) {
      super(
          sequence,
          piece.index(),
          piece.disc(),
          bank,
          Travel.of(
              track.extreme(piece.disc(), -1) - datum,
              fills ? track.extreme(piece.disc(), 1) - datum : Double.NEGATIVE_INFINITY,
              ground));
      this.track = track;
      this.datum = datum;
      this.fills = fills;
    }

    @Override
    double apply(double atX, double atY, double atZ, double height) {
      double distance = track.distance(atX, atY, atZ);
      if (distance >= track.reach) {
        return height;
      }
      double bed = track.radiusAt(atX, atY, atZ, distance) - datum;
      return fills || bed < height
          ? blend(bed, height, 1 - (track.reach - distance) / rim)
          : height;
    }

    @Override
    boolean touches(Cap cap) {
      return super.touches(cap) && track.touches(cap);
    }

    boolean hasBedAt(double atX, double atY, double atZ) {
      return track.distance(atX, atY, atZ) < track.reach - rim;
    }
  }
}
