package org.orrery.terrain.internal.edit;

/**
 * The most that some edits can move the ground at any one point. Raising and lowering add up where
 * they overlap, but flattening twice goes no further than once. Mutable.
 */
public final class Shift {
  private double raised;
  private double lowered;
  private double levelledUp;
  private double levelledDown;

  public double up() {
    return raised + levelledUp;
  }

  public double down() {
    return lowered + levelledDown;
  }

  public Shift clear() {
    raised = 0;
    lowered = 0;
    levelledUp = 0;
    levelledDown = 0;
    return this;
  }

  /** Counts an edit that may overlap all the others. */
  public void stack(Brush brush) {
    if (brush.flattens()) {
      levelledUp = Math.max(levelledUp, brush.rise());
      levelledDown = Math.max(levelledDown, brush.fall());
    } else {
      raised += brush.rise();
      lowered += brush.fall();
    }
  }

  /** Counts edits that lie somewhere else than the others. */
  public void include(Shift other) {
    raised = Math.max(raised, other.raised);
    lowered = Math.max(lowered, other.lowered);
    levelledUp = Math.max(levelledUp, other.levelledUp);
    levelledDown = Math.max(levelledDown, other.levelledDown);
  }
}
