package org.orrery.spatial;

import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;

/**
 * Every node's state relative to its parent, in flat arrays by slot. A setter refuses a value
 * beyond the limits before it changes anything.
 */
final class NodeStore {
  /*
   * A plain walk reads only "poses", 64 bytes a hop: the translation's high part, the quaternion,
   * and the translation's length for the error bound. Low parts and velocities lie apart, out of
   * the cache. With the tree and the handle's reference a slot takes 160 bytes, so large stores grow
   * by only an eighth: that keeps a node, with its handle and index entry, below 250.
   */
  static final int STRIDE = 8;
  static final int QX = 3;
  static final int QY = 4;
  static final int QZ = 5;
  static final int QW = 6;
  static final int LENGTH = 7;

  /** A thousand observable universes, and small enough that sums along a path fit a float. */
  static final double MAX_COORDINATE = 1e30;

  static final int MAX_NODES = 200_000_000;
  private static final double MAX_VELOCITY = 1e100;
  private static final int SMALL = 1 << 14;

  final NodeTree tree = new NodeTree();

  // Read directly by the walkers' inner loops; replaced when the store grows.
  double[] poses = new double[STRIDE];

  private double[] lows = new double[3];
  private double[] velocities = new double[6];
  private @Nullable Spatial[] nodes = new Spatial[1];
  private final NodeIndex index = new NodeIndex();

  int size() {
    return index.size();
  }

  @Nullable Spatial find(long id) {
    return index.find(id);
  }

  /** The node in a slot that is in use. */
  Spatial node(int slot) {
    return Objects.requireNonNull(nodes[slot]);
  }

  /** The node in a slot, or null for a free slot or NONE. */
  @Nullable Spatial nodeOrNull(int slot) {
    return nodes[slot];
  }

  /** Copies every slot's node into an array of at least the tree's slot limit. */
  void copyNodes(@Nullable Spatial[] dest) {
    System.arraycopy(nodes, 0, dest, 0, tree.slotLimit());
  }

  /** Gives a new handle a slot, at rest, as the last child of a slot or with NONE as a root. */
  void add(Spatial node, int parent, Pose pose) {
    checkTranslation(pose.x(), pose.y(), pose.z());
    if (tree.isFull()) {
      grow();
    }
    int slot = tree.add(parent);
    node.slot = slot;
    nodes[slot] = node;
    index.add(node);
    setPose(slot, pose);
    Arrays.fill(velocities, 6 * slot, 6 * slot + 6, 0);
  }

  /** Removes a node with no children, leaving NONE in its handle. */
  void removeLeaf(int slot) {
    Spatial node = node(slot);
    index.remove(node);
    tree.removeLeaf(slot);
    nodes[slot] = null;
    node.slot = NodeTree.NONE;
  }

  /** The local pose, with the translation's high part: the nearest doubles to it. */
  Pose pose(int slot, Pose dest) {
    double[] p = poses;
    int at = slot * STRIDE;
    return dest.set(p[at], p[at + 1], p[at + 2], p[at + QX], p[at + QY], p[at + QZ], p[at + QW]);
  }

  WidePose widePose(int slot, WidePose dest) {
    int at = slot * STRIDE;
    dest.x.set(poses[at], lows[3 * slot]);
    dest.y.set(poses[at + 1], lows[3 * slot + 1]);
    dest.z.set(poses[at + 2], lows[3 * slot + 2]);
    return dest.setRotation(poses[at + QX], poses[at + QY], poses[at + QZ], poses[at + QW]);
  }

  /** The high part of the translation along an axis, 0 to 2. */
  double high(int slot, int axis) {
    return poses[slot * STRIDE + axis];
  }

  /** What the high part lacks. */
  double low(int slot, int axis) {
    return lows[3 * slot + axis];
  }

  void setPose(int slot, Pose pose) {
    setTranslation(slot, pose.x(), pose.y(), pose.z());
    setRotation(slot, pose);
  }

  void setWidePose(int slot, WidePose pose) {
    setTranslation(slot, pose.x.high, pose.y.high, pose.z.high, pose.x.low, pose.y.low, pose.z.low);
    pose.normalise();
    setRotation(slot, pose.qx.high, pose.qy.high, pose.qz.high, pose.qw.high);
  }

  /** Sets a translation with no low part. */
  void setTranslation(int slot, double x, double y, double z) {
    setSettled(slot, x, y, z, 0, 0, 0);
  }

  /** Sets the translation to the exact sum of two parts. Parts read from here keep their bits. */
  void setTranslation(
      int slot, double x, double y, double z, double lowX, double lowY, double lowZ) {
    // Adding a zero would turn -0.0 into 0.0.
    double sumX = lowX == 0 ? x : x + lowX;
    double sumY = lowY == 0 ? y : y + lowY;
    double sumZ = lowZ == 0 ? z : z + lowZ;
    setSettled(
        slot,
        sumX,
        sumY,
        sumZ,
        Wide.sumError(x, lowX, sumX),
        Wide.sumError(y, lowY, sumY),
        Wide.sumError(z, lowZ, sumZ));
  }

  /** Adds to the translation, losing no digits. */
  void translate(int slot, double dx, double dy, double dz) {
    Checks.finite("step", dx, dy, dz);
    double x = high(slot, 0);
    double y = high(slot, 1);
    double z = high(slot, 2);
    setTranslation(
        slot,
        x + dx,
        y + dy,
        z + dz,
        low(slot, 0) + Wide.sumError(x, dx, x + dx),
        low(slot, 1) + Wide.sumError(y, dy, y + dy),
        low(slot, 2) + Wide.sumError(z, dz, z + dz));
  }

  void setRotation(int slot, Pose pose) {
    setRotation(slot, pose.qx(), pose.qy(), pose.qz(), pose.qw());
  }

  /** Unchecked: the squared length must be within 2e-15 of 1, as a {@link Pose}'s is. */
  void setRotation(int slot, double qx, double qy, double qz, double qw) {
    int at = slot * STRIDE;
    poses[at + QX] = qx;
    poses[at + QY] = qy;
    poses[at + QZ] = qz;
    poses[at + QW] = qw;
  }

  /** The rate of change of the translation, along the parent's axes. */
  Vector3d velocity(int slot, Vector3d dest) {
    return dest.set(velocities[6 * slot], velocities[6 * slot + 1], velocities[6 * slot + 2]);
  }

  /** The rate of turning relative to the parent, about the parent's axes. */
  Vector3d angularVelocity(int slot, Vector3d dest) {
    return dest.set(velocities[6 * slot + 3], velocities[6 * slot + 4], velocities[6 * slot + 5]);
  }

  void setVelocity(int slot, Vector3dc velocity) {
    setRate("velocity", 6 * slot, velocity);
  }

  void setAngularVelocity(int slot, Vector3dc velocity) {
    setRate("angular velocity", 6 * slot + 3, velocity);
  }

  static void checkTranslation(double x, double y, double z) {
    if (!isWithin(MAX_COORDINATE, x, y, z)) {
      throw Checks.bad("translation", Checks.text(x, y, z), "coordinates within 1e30 m of zero");
    }
  }

  static void checkVelocity(String name, Vector3dc v) {
    if (!isWithin(MAX_VELOCITY, v.x(), v.y(), v.z())) {
      throw Checks.bad(name, Checks.text(v.x(), v.y(), v.z()), "finite components below 1e100");
    }
  }

  private static boolean isWithin(double limit, double x, double y, double z) {
    return Math.abs(x) <= limit && Math.abs(y) <= limit && Math.abs(z) <= limit;
  }

  private void setRate(String name, int at, Vector3dc rate) {
    checkVelocity(name, rate);
    velocities[at] = rate.x();
    velocities[at + 1] = rate.y();
    velocities[at + 2] = rate.z();
  }

  private void setSettled(
      int slot, double x, double y, double z, double lowX, double lowY, double lowZ) {
    checkTranslation(x, y, z);
    int at = slot * STRIDE;
    poses[at] = x;
    poses[at + 1] = y;
    poses[at + 2] = z;
    poses[at + LENGTH] = Math.sqrt(x * x + y * y + z * z);
    lows[3 * slot] = lowX;
    lows[3 * slot + 1] = lowY;
    lows[3 * slot + 2] = lowZ;
  }

  private void grow() {
    int old = nodes.length;
    if (old > MAX_NODES) {
      throw new IllegalStateException(
          "the hierarchy holds its limit of " + MAX_NODES + " nodes; remove some first");
    }
    int capacity = Math.min(MAX_NODES + 1, old < SMALL ? Math.max(16, 2 * old) : old + old / 8);
    poses = Arrays.copyOf(poses, STRIDE * capacity);
    lows = Arrays.copyOf(lows, 3 * capacity);
    velocities = Arrays.copyOf(velocities, 6 * capacity);
    nodes = Arrays.copyOf(nodes, capacity);
    tree.grow(capacity);
  }
}
