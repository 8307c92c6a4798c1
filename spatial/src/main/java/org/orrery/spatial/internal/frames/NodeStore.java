package org.orrery.spatial.internal.frames;

import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.math.Wide;
import org.orrery.spatial.internal.math.WidePose;

/**
 * Every node's state relative to its parent, in flat arrays by slot. A setter refuses a value
 * beyond the limits before it changes anything.
 */
public final class NodeStore {
  /*
   * A plain walk reads only "poses", 64 bytes a hop: the translation's high part, the quaternion,
   * and the translation's length for the error bound. Low parts and velocities lie apart, out of
   * the cache. With the tree, id, handle and roles a slot takes 172 bytes, so large stores grow
   * by only an eighth: that keeps a node, with its handle and index entry, below 250.
   */
  public static final int STRIDE = 8;
  public static final int QX = 3;
  public static final int QY = 4;
  public static final int QZ = 5;
  public static final int QW = 6;
  public static final int LENGTH = 7;

  /** A thousand observable universes, and small enough that sums along a path fit a float. */
  public static final double MAX_COORDINATE = 1e30;

  public static final int MAX_NODES = 200_000_000;
  private static final double MAX_VELOCITY = 1e100;
  private static final int SMALL = 1 << 14;

  public final NodeTree tree = new NodeTree();
  public final Journal journal = new Journal();

  // Read directly by the walkers' inner loops; replaced when the store grows.
  public double[] poses = new double[STRIDE];

  private double[] lows = new double[3];
  private double[] velocities = new double[6];
  private long[] ids = new long[1];
  private @Nullable Object[] handles = new Object[1];
  private final NodeIndex index = new NodeIndex();

  // Counts the changes to the tree. In a copy, it is the count of the store that was copied.
  private long reshapings;
  private @Nullable NodeStore copied;

  public int size() {
    return index.size();
  }

  /** The slot of the node with an id, or NONE. */
  public int find(long id) {
    return index.find(id, ids);
  }

  /** The id of the node in a slot, or 0 for a free slot or NONE. */
  public long id(int slot) {
    return ids[slot];
  }

  /** The object that the game knows a node by. Its text names the node in messages. */
  public Object handle(int slot) {
    return Objects.requireNonNull(handles[slot]);
  }

  /** As {@link #handle}, but null for a free slot or NONE. */
  public @Nullable Object handleOrNull(int slot) {
    return handles[slot];
  }

  /** The handles by slot, for reading in an inner loop; replaced when the store is resized. */
  public @Nullable Object[] handles() {
    return handles;
  }

  /** Copies every slot's handle into an array of at least the tree's slot limit. */
  public void copyHandles(@Nullable Object[] dest) {
    System.arraycopy(handles, 0, dest, 0, tree.slotLimit());
  }

  /** Gives a new node a slot, at rest, as the last child of a slot or with NONE as a root. */
  public int add(long id, Object handle, int parent, Pose pose) {
    checkTranslation(pose.x(), pose.y(), pose.z());
    if (tree.isFull()) {
      grow();
    }
    reshapings++;
    int slot = tree.add(parent);
    ids[slot] = id;
    handles[slot] = handle;
    index.add(slot, ids);
    journal.note(slot, Journal.CREATED);
    setPose(slot, pose);
    Arrays.fill(velocities, 6 * slot, 6 * slot + 6, 0);
    return slot;
  }

  /** Takes another store's tree, ids and handles. It allocates only if their capacities differ. */
  public void copyTreeFrom(NodeStore other) {
    if (other == copied && other.reshapings == reshapings && ids.length == other.ids.length) {
      return;
    }
    if (ids.length != other.ids.length) {
      resize(other.ids.length);
    }
    int slots = Math.min(ids.length, Math.max(tree.slotLimit(), other.tree.slotLimit()));
    System.arraycopy(other.ids, 0, ids, 0, slots);
    System.arraycopy(other.handles, 0, handles, 0, slots);
    tree.copyFrom(other.tree, slots);
    index.copyFrom(other.index);
    copied = other;
    reshapings = other.reshapings;
  }

  /** After {@link #copyTreeFrom}, takes that store's poses too. */
  public void copyPosesFrom(NodeStore other) {
    System.arraycopy(other.poses, 0, poses, 0, STRIDE * tree.slotLimit());
    System.arraycopy(other.lows, 0, lows, 0, 3 * tree.slotLimit());
  }

  /** Removes a node with no children. */
  public void removeLeaf(int slot) {
    index.remove(slot, ids);
    reshapings++;
    tree.removeLeaf(slot);
    ids[slot] = 0;
    handles[slot] = null;
    journal.note(slot, Journal.CREATED);
  }

  /** Makes a node the last child of another, leaving its stored state as it is. */
  public void move(int slot, int parent) {
    reshapings++;
    tree.move(slot, parent);
    journal.note(slot, Journal.STATE);
  }

  /** The local pose, with the translation's high part: the nearest doubles to it. */
  public Pose pose(int slot, Pose dest) {
    double[] p = poses;
    int at = slot * STRIDE;
    return dest.set(p[at], p[at + 1], p[at + 2], p[at + QX], p[at + QY], p[at + QZ], p[at + QW]);
  }

  public WidePose widePose(int slot, WidePose dest) {
    int at = slot * STRIDE;
    dest.x.set(poses[at], lows[3 * slot]);
    dest.y.set(poses[at + 1], lows[3 * slot + 1]);
    dest.z.set(poses[at + 2], lows[3 * slot + 2]);
    return dest.setRotation(poses[at + QX], poses[at + QY], poses[at + QZ], poses[at + QW]);
  }

  /** The high part of the translation along an axis, 0 to 2. */
  public double high(int slot, int axis) {
    return poses[slot * STRIDE + axis];
  }

  /** What the high part lacks. */
  public double low(int slot, int axis) {
    return lows[3 * slot + axis];
  }

  public void setPose(int slot, Pose pose) {
    setTranslation(slot, pose.x(), pose.y(), pose.z());
    setRotation(slot, pose);
  }

  public void setWidePose(int slot, WidePose pose) {
    setTranslation(slot, pose.x.high, pose.y.high, pose.z.high, pose.x.low, pose.y.low, pose.z.low);
    pose.normalise();
    setRotation(slot, pose.qx.high, pose.qy.high, pose.qz.high, pose.qw.high);
  }

  /** Sets a translation with no low part. */
  public void setTranslation(int slot, double x, double y, double z) {
    setSettled(slot, x, y, z, 0, 0, 0);
  }

  /** Sets the translation to the exact sum of two parts. Parts read from here keep their bits. */
  public void setTranslation(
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
  public void translate(int slot, double dx, double dy, double dz) {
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

  public void setRotation(int slot, Pose pose) {
    setRotation(slot, pose.qx(), pose.qy(), pose.qz(), pose.qw());
  }

  /** Unchecked: the squared length must be within 2e-15 of 1, as a {@link Pose}'s is. */
  public void setRotation(int slot, double qx, double qy, double qz, double qw) {
    int at = slot * STRIDE;
    poses[at + QX] = qx;
    poses[at + QY] = qy;
    poses[at + QZ] = qz;
    poses[at + QW] = qw;
    journal.noteState(slot);
  }

  /** The rate of change of the translation, along the parent's axes. */
  public Vector3d velocity(int slot, Vector3d dest) {
    return dest.set(velocities[6 * slot], velocities[6 * slot + 1], velocities[6 * slot + 2]);
  }

  /** The rate of turning relative to the parent, about the parent's axes. */
  public Vector3d angularVelocity(int slot, Vector3d dest) {
    return dest.set(velocities[6 * slot + 3], velocities[6 * slot + 4], velocities[6 * slot + 5]);
  }

  public void setVelocity(int slot, Vector3dc velocity) {
    setRate("velocity", 6 * slot, velocity);
  }

  public void setAngularVelocity(int slot, Vector3dc velocity) {
    setRate("angular velocity", 6 * slot + 3, velocity);
  }

  public static void checkTranslation(double x, double y, double z) {
    if (!isWithin(MAX_COORDINATE, x, y, z)) {
      throw Checks.bad("translation", Checks.text(x, y, z), "coordinates within 1e30 m of zero");
    }
  }

  public static void checkVelocity(String name, Vector3dc v) {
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
    journal.noteState(at / 6);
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
    journal.noteState(slot);
  }

  private void grow() {
    int old = ids.length;
    if (old > MAX_NODES) {
      throw new IllegalStateException(
          "the hierarchy holds its limit of " + MAX_NODES + " nodes; remove some first");
    }
    resize(Math.min(MAX_NODES + 1, old < SMALL ? Math.max(16, 2 * old) : old + old / 8));
  }

  private void resize(int capacity) {
    poses = Arrays.copyOf(poses, STRIDE * capacity);
    lows = Arrays.copyOf(lows, 3 * capacity);
    velocities = Arrays.copyOf(velocities, 6 * capacity);
    ids = Arrays.copyOf(ids, capacity);
    handles = Arrays.copyOf(handles, capacity);
    tree.grow(capacity);
  }
}
