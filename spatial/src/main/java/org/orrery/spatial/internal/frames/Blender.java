package org.orrery.spatial.internal.frames;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.near.IntList;

/** One thread's arithmetic for a pose part of the way through a tick, as an origin sees it. */
public final class Blender {
  /*
   * Two poses are blended along a straight line and the shortest arc, as seen from a "pivot". That
   * is the origin, until the way to the node passes into or out of a spinning frame. The pivot then
   * moves there, and is turned by the right share of the spin itself, which two poses cannot tell.
   */

  /** For the caller's own use. */
  public final Pose earlier = new Pose();

  public final IntList path = new IntList();

  // What the caller sets for a spinning node: its poses at the start and the end of the tick, and
  // its turn in the tick, along its own axes and as long as the angle.
  public final Pose spinnerEarlier = new Pose();
  public final Pose later = new Pose();
  public final Vector3d vector = new Vector3d();

  private final Pose pivotEarlier = new Pose();
  private final Pose pivotLater = new Pose();
  private final Pose pivot = new Pose();
  private final Pose first = new Pose();
  private final Pose second = new Pose();
  private final Quaterniond from = new Quaterniond();
  private final Quaterniond to = new Quaterniond();
  private double fraction;
  private boolean hasPivot;

  /** Starts from the origin, for a fraction of the tick. */
  public void start(double share) {
    fraction = share;
    hasPivot = false;
  }

  /** Passes from outside a spinning node to its own frame. */
  public void enterSpinning() {
    Pose unturned = later.compose(turn(-1), second);
    blend(spinnerEarlier, unturned).compose(turn(fraction), pivot);
    pivotEarlier.set(spinnerEarlier);
    pivotLater.set(later);
    hasPivot = true;
  }

  /** Passes from a spinning node's own frame to outside it. */
  public void leaveSpinning() {
    later.compose(turn(-1), second);
    blend(spinnerEarlier, later).compose(turn(-fraction), pivot);
    pivotEarlier.set(spinnerEarlier);
    pivotLater.set(second);
    hasPivot = true;
  }

  /** Blends two poses into the second, which it returns. */
  public Pose blend(Pose start, Pose end) {
    if (!hasPivot) {
      return straight(start, end);
    }
    pivotLater.invert(first).compose(end, end);
    pivotEarlier.invert(first).compose(start, first);
    return pivot.compose(straight(first, end), end);
  }

  private Pose straight(Pose start, Pose end) {
    Quaterniond q = Rotations.slerp(start.rotation(from), end.rotation(to), fraction, from);
    return end.set(
        start.x() + (end.x() - start.x()) * fraction,
        start.y() + (end.y() - start.y()) * fraction,
        start.z() + (end.z() - start.z()) * fraction,
        q.x,
        q.y,
        q.z,
        q.w);
  }

  private Pose turn(double share) {
    double angle = Vectors.length(vector);
    first.set(0, 0, 0, 0, 0, 0, 1);
    return angle < 1e-100 ? first : first.setRotation(Rotations.about(vector, share * angle, to));
  }
}
