package org.orrery.spatial;

import static org.orrery.spatial.NodeStore.LENGTH;
import static org.orrery.spatial.NodeStore.QW;
import static org.orrery.spatial.NodeStore.QX;
import static org.orrery.spatial.NodeStore.QY;
import static org.orrery.spatial.NodeStore.QZ;
import static org.orrery.spatial.NodeStore.STRIDE;

import org.orrery.core.Pose;

/** Finds one node's pose in another's frame, within the precision promise. Safe for readers. */
final class PoseWalker {
  /*
   * Both ends climb to their lowest common ancestor in plain doubles, summing an error bound as they
   * go. Only if the bound breaks the promise is the path walked again in Wide numbers.
   *
   * The bound, with u = 1.1e-16. Rotating a vector v by a stored quaternion errs by at most
   * 5e-15 |v| because its squared length may be 2.5e-15 from 1, and by 19 u |v| in rounding. Each
   * quaternion multiplied into a product adds 5e-15 |v| and 32 u |v| to what rotating by that
   * product errs. TURN_ERROR covers either. Adding a translation t rounds by u |t| and leaves out a
   * low part of u |t|, and the final difference rounds once more: SHIFT_ERROR. The running vector is
   * never longer than the lengths summed so far.
   */
  static final double TURN_ERROR = 1e-14;
  static final double SHIFT_ERROR = 4e-16;
  static final double ABSOLUTE_PROMISE = 1e-6;
  static final double RELATIVE_PROMISE = 1e-12;

  // Up to this many hops, the last rotation may be plain even where the translations must be wide.
  private static final int PLAIN_TURN_HOPS = 90;

  private final NodeStore store;
  private final NodeTree tree;

  // One for each hierarchy, so that the library has no static state.
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<Workspace> workspaces = ThreadLocal.withInitial(Workspace::new);

  PoseWalker(NodeStore store) {
    this.store = store;
    this.tree = store.tree;
  }

  /** The calling thread's scratch. */
  Workspace workspace() {
    return workspaces.get();
  }

  /** The lowest common ancestor, refusing nodes of separate trees. */
  int commonAncestor(int a, int b) {
    int top = tree.commonAncestor(a, b);
    if (top == NodeTree.NONE) {
      throw unconnected(a, b);
    }
    return top;
  }

  /** The pose of {@code a} in {@code b}'s frame. */
  Pose relative(int a, int b, Pose dest) {
    return relative(a, 0, 0, 0, b, dest);
  }

  /** The pose in {@code b}'s frame of an unrotated child of {@code a} at a point. */
  Pose relative(int a, double px, double py, double pz, int b, Pose dest) {
    int top = commonAncestor(a, b);
    double[] poses = store.poses;
    int[] parents = tree.parents;

    // All state is in locals: this loop is the library's hottest, and may not allocate.
    double x = px;
    double y = py;
    double z = pz;
    double qx = 0;
    double qy = 0;
    double qz = 0;
    double qw = 1;
    double reach = Math.abs(px) + Math.abs(py) + Math.abs(pz);
    double turned = 0;
    double ax = 0;
    double ay = 0;
    double az = 0;
    double aqx = 0;
    double aqy = 0;
    double aqz = 0;
    double aqw = 1;
    double aReach = 0;
    int slot = a;
    for (boolean second = false; ; second = true) {
      if (reach == 0 && slot != top) {
        int at = slot * STRIDE;
        reach = poses[at + LENGTH];
        x = poses[at];
        y = poses[at + 1];
        z = poses[at + 2];
        qx = poses[at + QX];
        qy = poses[at + QY];
        qz = poses[at + QZ];
        qw = poses[at + QW];
        slot = parents[slot];
      }
      for (; slot != top; slot = parents[slot]) {
        int at = slot * STRIDE;
        turned += reach;
        reach += poses[at + LENGTH];
        double rx = poses[at + QX];
        double ry = poses[at + QY];
        double rz = poses[at + QZ];
        double rw = poses[at + QW];
        double tx = 2 * (ry * z - rz * y);
        double ty = 2 * (rz * x - rx * z);
        double tz = 2 * (rx * y - ry * x);
        x = (x + rw * tx) + (ry * tz - rz * ty) + poses[at];
        y = (y + rw * ty) + (rz * tx - rx * tz) + poses[at + 1];
        z = (z + rw * tz) + (rx * ty - ry * tx) + poses[at + 2];
        double nx = (rw * qx + rx * qw) + (ry * qz - rz * qy);
        double ny = (rw * qy + ry * qw) + (rz * qx - rx * qz);
        double nz = (rw * qz + rz * qw) + (rx * qy - ry * qx);
        qw = (rw * qw - rx * qx) - (ry * qy + rz * qz);
        qx = nx;
        qy = ny;
        qz = nz;
      }
      if (second) {
        break;
      }
      ax = x;
      ay = y;
      az = z;
      aqx = qx;
      aqy = qy;
      aqz = qz;
      aqw = qw;
      aReach = reach;
      x = y = z = qx = qy = qz = reach = 0;
      qw = 1;
      slot = b;
    }

    x = ax - x;
    y = ay - y;
    z = az - z;
    int hops = tree.depths[b] - tree.depths[top];
    double distance = Math.sqrt(x * x + y * y + z * z);
    double error = TURN_ERROR * (turned + hops * distance) + SHIFT_ERROR * (aReach + reach);
    if (!keepsPromise(error, distance)) {
      if (hops > PLAIN_TURN_HOPS) {
        Workspace workspace = workspace();
        Pose start = workspace.start.set(px, py, pz, 0, 0, 0, 1);
        return workspace.wide.convert(store, start, a, b, top).round(dest);
      }
      WidePose apart = workspace().wide.separation(store, a, px, py, pz, b, top);
      x = apart.x.high;
      y = apart.y.high;
      z = apart.z.high;
    }
    double tx = 2 * (qy * z - qz * y);
    double ty = 2 * (qz * x - qx * z);
    double tz = 2 * (qx * y - qy * x);
    return dest.set(
        (x - qw * tx) + (qy * tz - qz * ty),
        (y - qw * ty) + (qz * tx - qx * tz),
        (z - qw * tz) + (qx * ty - qy * tx),
        (qw * aqx - qx * aqw) - (qy * aqz - qz * aqy),
        (qw * aqy - qy * aqw) - (qz * aqx - qx * aqz),
        (qw * aqz - qz * aqw) - (qx * aqy - qy * aqx),
        (qw * aqw + qx * aqx) + (qy * aqy + qz * aqz));
  }

  /** The pose of {@code a} in {@code b}'s frame to 32 digits, good until the thread's next walk. */
  WidePose wideRelative(int a, int b) {
    return wideConvert(workspace().start.set(0, 0, 0, 0, 0, 0, 1), a, b);
  }

  /** As {@link #wideRelative}, for a pose given in {@code a}'s frame. */
  WidePose wideConvert(Pose pose, int a, int b) {
    return workspace().wide.convert(store, pose, a, b, commonAncestor(a, b));
  }

  /** Whether a computed distance with this error bound is as good as promised. */
  static boolean keepsPromise(double error, double distance) {
    // The true distance may be less than the computed one by the error, which the 0.99 allows for.
    return error <= ABSOLUTE_PROMISE || error <= 0.99 * RELATIVE_PROMISE * distance;
  }

  IllegalArgumentException unconnected(int a, int b) {
    return new IllegalArgumentException(
        store.node(a)
            + " and "
            + store.node(b)
            + " are in unconnected trees; create both under one root to relate them");
  }
}
