package org.orrery.spatial.internal.frames;

import static org.orrery.spatial.internal.frames.NodeStore.LENGTH;
import static org.orrery.spatial.internal.frames.NodeStore.QW;
import static org.orrery.spatial.internal.frames.NodeStore.QX;
import static org.orrery.spatial.internal.frames.NodeStore.QY;
import static org.orrery.spatial.internal.frames.NodeStore.QZ;
import static org.orrery.spatial.internal.frames.NodeStore.STRIDE;
import static org.orrery.spatial.internal.math.Turns.product;
import static org.orrery.spatial.internal.math.Turns.productW;
import static org.orrery.spatial.internal.math.Turns.rotated;

import org.orrery.core.Pose;
import org.orrery.spatial.internal.math.WidePose;

/** Finds one node's pose in another's frame, within the precision promise. Safe for readers. */
public final class PoseWalker {
  /*
   * Both ends climb to their lowest common ancestor in plain doubles, summing an error bound as they
   * go. Only if the bound breaks the promise is the path walked again in Wide numbers.
   *
   * Each end starts at its own pose. The deeper one climbs alone, and then both in one loop with no
   * branch inside. That gives the processor two chains of work to overlap, and measures faster than
   * finding the ancestor first. All state is in locals, since nothing may be allocated or shared;
   * that is why the hop stands four times.
   *
   * The bound, with u = 1.1e-16. Rotating a vector v by a stored quaternion errs by at most
   * 5e-15 |v| because its squared length may be 2.5e-15 from 1, and by 19 u |v| in rounding. Each
   * quaternion multiplied into a product adds 5e-15 |v| and 32 u |v| to what rotating by that
   * product errs. TURN_ERROR covers either. Adding a translation t rounds by u |t| and leaves out a
   * low part of u |t|, and the final difference rounds once more: SHIFT_ERROR. The running vector is
   * never longer than the lengths summed so far.
   */
  public static final double TURN_ERROR = 1e-14;
  public static final double SHIFT_ERROR = 4e-16;
  public static final double ABSOLUTE_PROMISE = 1e-6;
  public static final double RELATIVE_PROMISE = 1e-12;

  // Up to this many hops, the last rotation may be plain even where the translations must be wide.
  private static final int PLAIN_TURN_HOPS = 90;

  public final NodeStore store;
  private final NodeTree tree;

  // One for each hierarchy, so that the library has no static state.
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<Workspace> workspaces = ThreadLocal.withInitial(Workspace::new);

  public PoseWalker(NodeStore store) {
    this.store = store;
    this.tree = store.tree;
  }

  /** The calling thread's scratch. */
  public Workspace workspace() {
    return workspaces.get();
  }

  /** How {@code a} moves as seen from {@code b}, good until the calling thread's next walk. */
  public VelocityWalker velocities(int a, int b) {
    return workspace().velocities.walk(store, this, a, b);
  }

  /** The lowest common ancestor, refusing nodes of separate trees. */
  public int commonAncestor(int a, int b) {
    int top = tree.commonAncestor(a, b);
    if (top == NodeTree.NONE) {
      throw unconnected(a, b);
    }
    return top;
  }

  /** The pose of {@code a} in {@code b}'s frame. */
  public Pose relative(int a, int b, Pose dest) {
    return relative(a, 0, 0, 0, b, dest);
  }

  /** The pose in {@code b}'s frame of an unrotated child of {@code a} at a point. */
  public Pose relative(int a, double px, double py, double pz, int b, Pose dest) {
    double[] poses = store.poses;
    int[] parents = tree.parents;
    double aReach = poses[a * STRIDE + LENGTH];
    double ax = poses[a * STRIDE];
    double ay = poses[a * STRIDE + 1];
    double az = poses[a * STRIDE + 2];
    double aqx = poses[a * STRIDE + QX];
    double aqy = poses[a * STRIDE + QY];
    double aqz = poses[a * STRIDE + QZ];
    double aqw = poses[a * STRIDE + QW];
    double bReach = poses[b * STRIDE + LENGTH];
    double bx = poses[b * STRIDE];
    double by = poses[b * STRIDE + 1];
    double bz = poses[b * STRIDE + 2];
    double bqx = poses[b * STRIDE + QX];
    double bqy = poses[b * STRIDE + QY];
    double bqz = poses[b * STRIDE + QZ];
    double bqw = poses[b * STRIDE + QW];
    int left = parents[a];
    int right = parents[b];
    int lead = tree.depths[a] - tree.depths[b];
    if (a == b || px != 0 || py != 0 || pz != 0) {
      aReach = Math.abs(px) + Math.abs(py) + Math.abs(pz);
      ax = px;
      ay = py;
      az = pz;
      aqx = aqy = aqz = 0;
      aqw = 1;
      left = a;
      lead++;
    }

    double turned = 0;
    for (; lead > 0 && left != b; lead--) {
      int at = left * STRIDE;
      turned += aReach;
      aReach += poses[at + LENGTH];
      double rx = poses[at + QX];
      double ry = poses[at + QY];
      double rz = poses[at + QZ];
      double rw = poses[at + QW];
      double x = rotated(rw, rx, ry, rz, ax, ay, az) + poses[at];
      double y = rotated(rw, ry, rz, rx, ay, az, ax) + poses[at + 1];
      az = rotated(rw, rz, rx, ry, az, ax, ay) + poses[at + 2];
      ax = x;
      ay = y;
      x = product(rw, rx, ry, rz, aqw, aqx, aqy, aqz);
      y = product(rw, ry, rz, rx, aqw, aqy, aqz, aqx);
      double z = product(rw, rz, rx, ry, aqw, aqz, aqx, aqy);
      aqw = productW(rw, rx, ry, rz, aqw, aqx, aqy, aqz);
      aqx = x;
      aqy = y;
      aqz = z;
      left = parents[left];
    }
    for (; lead < 0 && right != a; lead++) {
      int at = right * STRIDE;
      turned += bReach;
      bReach += poses[at + LENGTH];
      double rx = poses[at + QX];
      double ry = poses[at + QY];
      double rz = poses[at + QZ];
      double rw = poses[at + QW];
      double x = rotated(rw, rx, ry, rz, bx, by, bz) + poses[at];
      double y = rotated(rw, ry, rz, rx, by, bz, bx) + poses[at + 1];
      bz = rotated(rw, rz, rx, ry, bz, bx, by) + poses[at + 2];
      bx = x;
      by = y;
      x = product(rw, rx, ry, rz, bqw, bqx, bqy, bqz);
      y = product(rw, ry, rz, rx, bqw, bqy, bqz, bqx);
      double z = product(rw, rz, rx, ry, bqw, bqz, bqx, bqy);
      bqw = productW(rw, rx, ry, rz, bqw, bqx, bqy, bqz);
      bqx = x;
      bqy = y;
      bqz = z;
      right = parents[right];
    }
    if (left != b && right != a) {
      while (left != right) {
        int at = left * STRIDE;
        turned += aReach;
        aReach += poses[at + LENGTH];
        double rx = poses[at + QX];
        double ry = poses[at + QY];
        double rz = poses[at + QZ];
        double rw = poses[at + QW];
        double x = rotated(rw, rx, ry, rz, ax, ay, az) + poses[at];
        double y = rotated(rw, ry, rz, rx, ay, az, ax) + poses[at + 1];
        az = rotated(rw, rz, rx, ry, az, ax, ay) + poses[at + 2];
        ax = x;
        ay = y;
        x = product(rw, rx, ry, rz, aqw, aqx, aqy, aqz);
        y = product(rw, ry, rz, rx, aqw, aqy, aqz, aqx);
        double z = product(rw, rz, rx, ry, aqw, aqz, aqx, aqy);
        aqw = productW(rw, rx, ry, rz, aqw, aqx, aqy, aqz);
        aqx = x;
        aqy = y;
        aqz = z;
        left = parents[left];

        at = right * STRIDE;
        turned += bReach;
        bReach += poses[at + LENGTH];
        rx = poses[at + QX];
        ry = poses[at + QY];
        rz = poses[at + QZ];
        rw = poses[at + QW];
        x = rotated(rw, rx, ry, rz, bx, by, bz) + poses[at];
        y = rotated(rw, ry, rz, rx, by, bz, bx) + poses[at + 1];
        bz = rotated(rw, rz, rx, ry, bz, bx, by) + poses[at + 2];
        bx = x;
        by = y;
        x = product(rw, rx, ry, rz, bqw, bqx, bqy, bqz);
        y = product(rw, ry, rz, rx, bqw, bqy, bqz, bqx);
        z = product(rw, rz, rx, ry, bqw, bqz, bqx, bqy);
        bqw = productW(rw, rx, ry, rz, bqw, bqx, bqy, bqz);
        bqx = x;
        bqy = y;
        bqz = z;
        right = parents[right];
      }
    }
    // An end that is itself the ancestor should not have taken its first hop.
    if (left == b) {
      bx = by = bz = bqx = bqy = bqz = bReach = 0;
      bqw = 1;
    } else if (left != right) {
      ax = ay = az = aqx = aqy = aqz = aReach = 0;
      aqw = 1;
      left = a;
    } else if (left == NodeTree.NONE) {
      throw unconnected(a, b);
    }

    double x = ax - bx;
    double y = ay - by;
    double z = az - bz;
    int hops = tree.depths[b] - tree.depths[left];
    double distance = Math.sqrt(x * x + y * y + z * z);
    double error = TURN_ERROR * (turned + hops * distance) + SHIFT_ERROR * (aReach + bReach);
    if (!keepsPromise(error, distance)) {
      if (hops > PLAIN_TURN_HOPS) {
        return wideConvert(workspace().start.set(px, py, pz, 0, 0, 0, 1), a, b).round(dest);
      }
      WidePose apart = workspace().wide.separation(store, a, px, py, pz, b, left);
      x = apart.x.high;
      y = apart.y.high;
      z = apart.z.high;
    }
    return dest.set(
        rotated(bqw, -bqx, -bqy, -bqz, x, y, z),
        rotated(bqw, -bqy, -bqz, -bqx, y, z, x),
        rotated(bqw, -bqz, -bqx, -bqy, z, x, y),
        product(bqw, -bqx, -bqy, -bqz, aqw, aqx, aqy, aqz),
        product(bqw, -bqy, -bqz, -bqx, aqw, aqy, aqz, aqx),
        product(bqw, -bqz, -bqx, -bqy, aqw, aqz, aqx, aqy),
        productW(bqw, -bqx, -bqy, -bqz, aqw, aqx, aqy, aqz));
  }

  /** The pose of {@code a} in {@code b}'s frame to 32 digits, good until the thread's next walk. */
  public WidePose wideRelative(int a, int b) {
    return wideConvert(workspace().start.set(0, 0, 0, 0, 0, 0, 1), a, b);
  }

  /** As {@link #wideRelative}, for a pose given in {@code a}'s frame. */
  public WidePose wideConvert(Pose pose, int a, int b) {
    return workspace().wide.convert(store, pose, a, b, commonAncestor(a, b));
  }

  /** A margin that covers the error of two positions which are so far apart. */
  public static double doubt(double distance) {
    return 2 * (ABSOLUTE_PROMISE + RELATIVE_PROMISE * distance);
  }

  /** Whether a computed distance with this error bound is as good as promised. */
  public static boolean keepsPromise(double error, double distance) {
    // The true distance may be less than the computed one by the error, which the 0.99 allows for.
    return error <= ABSOLUTE_PROMISE || error <= 0.99 * RELATIVE_PROMISE * distance;
  }

  public IllegalArgumentException unconnected(int a, int b) {
    return new IllegalArgumentException(
        store.handle(a)
            + " and "
            + store.handle(b)
            + " are in unconnected trees; create both under one root to relate them");
  }
}
