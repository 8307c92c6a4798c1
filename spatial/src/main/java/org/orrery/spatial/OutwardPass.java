package org.orrery.spatial;

import static org.orrery.spatial.NodeStore.LENGTH;
import static org.orrery.spatial.NodeStore.QW;
import static org.orrery.spatial.NodeStore.QX;
import static org.orrery.spatial.NodeStore.QY;
import static org.orrery.spatial.NodeStore.QZ;
import static org.orrery.spatial.NodeStore.STRIDE;
import static org.orrery.spatial.PoseWalker.SHIFT_ERROR;
import static org.orrery.spatial.PoseWalker.TURN_ERROR;

import java.util.Arrays;
import org.orrery.core.Pose;

/** Finds many nodes' poses in one origin's frame, each from its neighbour's nearer the origin. */
final class OutwardPass {
  /*
   * The origin's ancestors are placed first, each from its child. Any other node is placed from its
   * parent, on demand, and remembered in a cell laid out like the store's, with an error bound in
   * place of the length. The bound grows as PoseWalker derives. A node whose bound breaks the
   * promise is walked to in Wide numbers, which gives its descendants a fresh start.
   *
   * "turns" counts the quaternions in a placed node's product; it is UNKNOWN or APART otherwise.
   * Only the slots that a pass touched are cleared for the next, so a small set costs little in a
   * large hierarchy.
   */
  private static final int ERROR = LENGTH;
  private static final int UNKNOWN = 0;
  private static final int APART = -1;

  private final Pose pose = new Pose();
  private final Pose hop = new Pose();
  private double[] cells = new double[0];
  private int[] turns = new int[0];
  private int[] touched = new int[0];
  private int touchedCount;
  private int origin;

  /** Forgets the last pass and starts one. The hierarchy must not change until it is over. */
  void begin(SpatialHierarchy world, int origin) {
    int[] parents = world.store.tree.parents;
    clear(parents.length);
    this.origin = origin;
    mark(NodeTree.NONE, APART);
    keep(origin, pose.set(0, 0, 0, 0, 0, 0, 1), 0, 1);
    for (int slot = origin; parents[slot] != NodeTree.NONE; slot = parents[slot]) {
      read(slot, pose).compose(world.store.pose(slot, hop).invert(hop), pose);
      double step = world.store.poses[slot * STRIDE + LENGTH];
      double error = errorAfter(slot, 2 * step, pose.distance());
      if (PoseWalker.keepsPromise(error, pose.distance())) {
        keep(parents[slot], pose, error, turns[slot] + 1);
      } else {
        placeWide(world, parents[slot]);
      }
    }
  }

  /** Places a node, and says whether it is in the origin's tree. */
  boolean place(SpatialHierarchy world, int slot) {
    if (turns[slot] == UNKNOWN) {
      int[] parents = world.store.tree.parents;
      // The unplaced ancestors wait at the far end of "touched", which has room for every slot.
      int waiting = touched.length;
      for (int above = slot; turns[above] == UNKNOWN; above = parents[above]) {
        touched[--waiting] = above;
      }
      while (waiting < touched.length) {
        int next = touched[waiting++];
        placeFromParent(world, next, parents[next]);
      }
    }
    return turns[slot] != APART;
  }

  /** Whether this pass has placed a node in the origin's tree. */
  boolean isPlaced(int slot) {
    return slot < turns.length && turns[slot] > 0;
  }

  /** The pose of a placed node. */
  Pose read(int slot, Pose dest) {
    double[] c = cells;
    int at = slot * STRIDE;
    return dest.set(c[at], c[at + 1], c[at + 2], c[at + QX], c[at + QY], c[at + QZ], c[at + QW]);
  }

  /** Writes the pose of a placed node. */
  void write(int slot, PoseBuffer dest, int entry) {
    double[] c = cells;
    int at = slot * STRIDE;
    dest.put(entry, c[at], c[at + 1], c[at + 2], c[at + QX], c[at + QY], c[at + QZ], c[at + QW]);
  }

  private void placeFromParent(SpatialHierarchy world, int slot, int parent) {
    if (turns[parent] == APART) {
      mark(slot, APART);
      return;
    }
    double[] c = cells;
    double[] local = world.store.poses;
    int from = parent * STRIDE;
    int at = slot * STRIDE;
    double rx = c[from + QX];
    double ry = c[from + QY];
    double rz = c[from + QZ];
    double rw = c[from + QW];
    double lx = local[at];
    double ly = local[at + 1];
    double lz = local[at + 2];
    double tx = 2 * (ry * lz - rz * ly);
    double ty = 2 * (rz * lx - rx * lz);
    double tz = 2 * (rx * ly - ry * lx);
    double x = (lx + rw * tx) + (ry * tz - rz * ty) + c[from];
    double y = (ly + rw * ty) + (rz * tx - rx * tz) + c[from + 1];
    double z = (lz + rw * tz) + (rx * ty - ry * tx) + c[from + 2];
    double distance = Math.sqrt(x * x + y * y + z * z);
    double error = errorAfter(parent, local[at + LENGTH], distance);
    if (!PoseWalker.keepsPromise(error, distance)) {
      placeWide(world, slot);
      return;
    }
    double qx = local[at + QX];
    double qy = local[at + QY];
    double qz = local[at + QZ];
    double qw = local[at + QW];
    c[at] = x;
    c[at + 1] = y;
    c[at + 2] = z;
    c[at + QX] = (rw * qx + rx * qw) + (ry * qz - rz * qy);
    c[at + QY] = (rw * qy + ry * qw) + (rz * qx - rx * qz);
    c[at + QZ] = (rw * qz + rz * qw) + (rx * qy - ry * qx);
    c[at + QW] = (rw * qw - rx * qx) - (ry * qy + rz * qz);
    c[at + ERROR] = error;
    mark(slot, turns[parent] + 1);
  }

  private double errorAfter(int from, double step, double distance) {
    return cells[from * STRIDE + ERROR] + TURN_ERROR * turns[from] * step + SHIFT_ERROR * distance;
  }

  private void placeWide(SpatialHierarchy world, int slot) {
    world.walker.wideRelative(slot, origin).round(pose);
    keep(slot, pose, SHIFT_ERROR * pose.distance(), 2);
  }

  private void keep(int slot, Pose placed, double error, int turnCount) {
    int at = slot * STRIDE;
    cells[at] = placed.x();
    cells[at + 1] = placed.y();
    cells[at + 2] = placed.z();
    cells[at + QX] = placed.qx();
    cells[at + QY] = placed.qy();
    cells[at + QZ] = placed.qz();
    cells[at + QW] = placed.qw();
    cells[at + ERROR] = error;
    mark(slot, turnCount);
  }

  private void mark(int slot, int turnCount) {
    turns[slot] = turnCount;
    touched[touchedCount++] = slot;
  }

  private void clear(int capacity) {
    if (turns.length < capacity) {
      cells = new double[STRIDE * capacity];
      turns = new int[capacity];
      touched = new int[capacity];
    } else if (touchedCount > turns.length / 16) {
      Arrays.fill(turns, UNKNOWN);
    } else {
      for (int i = 0; i < touchedCount; i++) {
        turns[touched[i]] = UNKNOWN;
      }
    }
    touchedCount = 0;
  }
}
