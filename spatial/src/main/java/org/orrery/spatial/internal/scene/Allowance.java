package org.orrery.spatial.internal.scene;

/**
 * How much searching is left for one node in one step, counted in positions worked out. It is what
 * keeps a step bounded whatever the motions are.
 */
public final class Allowance {
  // A crossing costs about a hundred.
  private static final int LEAST = 1 << 13;
  private static final int EACH_SECOND = 64;
  private static final int EACH_SPHERE = 1 << 9;
  private static final int MOST = 1 << 22;

  private static final int MOST_ADDITIONS = 4;

  private long left;
  private int additions;

  /** Starts a step of so many seconds. */
  public void reset(double seconds) {
    left = (long) Math.min(MOST, LEAST + EACH_SECOND * seconds);
    additions = 0;
  }

  /** Adds enough to pass once through each of so many spheres, but only a few times a step. */
  public void addFor(int spheres) {
    if (spheres > 0 && !isSpent() && additions++ < MOST_ADDITIONS) {
      left += (long) EACH_SPHERE * spheres;
    }
  }

  public void spend(int amount) {
    left -= amount;
  }

  /** Whether a search should now look only at where the node ends the step. */
  public boolean isSpent() {
    return left < 0;
  }

  /** Whether even that has gone on too long, so that the rest is left to the next step. */
  public boolean isOverdrawn() {
    return left < -LEAST;
  }
}
