package org.orrery.terrain.internal.edit;

/**
 * The most that some edits can move the ground at any one point, and how much of that triangles of
 * one size can miss. Raising and lowering add up where they overlap, but levelling twice goes no
 * further than once. Mutable.
 */
final class Shift {
  /** The spacing to count a brush with where it is even: tiny, since 0 would hide a leveller. */
  static final double EVEN = 1e-100;

  private double raised;
  private double lowered;
  private double levelledUp;
  private double levelledDown;

  // Bells narrower than a triangle can be missed whole, and wider ones by their curvature.
  private double narrowUp;
  private double narrowDown;
  private double curved;

  // The sharpest leveller's rim: the metres missed, and the share of any step that is missed.
  private double rimMetres;
  private double rimShare;

  private double blur;

  double up() {
    return raised + levelledUp;
  }

  double down() {
    return lowered + levelledDown;
  }

  /** The most that the edits can add to the distance between triangles and the ground. */
  double safelyMissed() {
    return rimShare > 0 ? up() + down() : likelyMissed();
  }

  /** As {@link #safelyMissed}, but taking it that the errors of levellers' rims do not add up. */
  double likelyMissed() {
    double missed = narrowUp + narrowDown + curved + rimMetres + rimShare * (raised + lowered);
    return Math.min(missed, up() + down());
  }

  /** How far triangles misplace the edges of marks, on the unit sphere. */
  double blur() {
    return blur;
  }

  Shift clear() {
    raised = 0;
    lowered = 0;
    levelledUp = 0;
    levelledDown = 0;
    narrowUp = 0;
    narrowDown = 0;
    curved = 0;
    rimMetres = 0;
    rimShare = 0;
    blur = 0;
    return this;
  }

  /** Counts a bell, given the share of it that is reached here and the share that is missed. */
  void addBell(double metres, double reached, double missed) {
    double rise = Math.max(0, metres) * reached;
    double fall = Math.max(0, -metres) * reached;
    raised += rise;
    lowered += fall;
    if (missed < 1) {
      curved += Math.abs(metres) * missed;
    } else {
      narrowUp += rise;
      narrowDown += fall;
    }
  }

  void addLeveller(double rise, double fall, double missed) {
    levelledUp = Math.max(levelledUp, rise);
    levelledDown = Math.max(levelledDown, fall);
    rimMetres = Math.max(rimMetres, missed * Math.max(rise, fall));
    rimShare = Math.max(rimShare, missed);
  }

  void addMark(double misplaced) {
    blur = Math.max(blur, misplaced);
  }

  /** Takes the tighter of this and another bound on the same bells. */
  Shift limitTo(Shift other) {
    raised = Math.min(raised, other.raised);
    lowered = Math.min(lowered, other.lowered);
    narrowUp = Math.min(narrowUp, raised);
    narrowDown = Math.min(narrowDown, lowered);
    return this;
  }

  /** Counts edits that may overlap those counted so far. */
  Shift stack(Shift other) {
    raised += other.raised;
    lowered += other.lowered;
    narrowUp += other.narrowUp;
    narrowDown += other.narrowDown;
    curved += other.curved;
    return includeLevellersAndMarks(other);
  }

  /** Counts edits that lie somewhere else than those counted so far. */
  Shift include(Shift other) {
    raised = Math.max(raised, other.raised);
    lowered = Math.max(lowered, other.lowered);
    narrowUp = Math.max(narrowUp, other.narrowUp);
    narrowDown = Math.max(narrowDown, other.narrowDown);
    curved = Math.max(curved, other.curved);
    return includeLevellersAndMarks(other);
  }

  Shift includeLevellersAndMarks(Shift other) {
    levelledUp = Math.max(levelledUp, other.levelledUp);
    levelledDown = Math.max(levelledDown, other.levelledDown);
    rimMetres = Math.max(rimMetres, other.rimMetres);
    rimShare = Math.max(rimShare, other.rimShare);
    blur = Math.max(blur, other.blur);
    return this;
  }
}
