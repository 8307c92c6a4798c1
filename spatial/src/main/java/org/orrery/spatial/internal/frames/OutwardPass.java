package org.orrery.spatial.internal.frames;

import static org.orrery.spatial.internal.frames.NodeStore.LENGTH;
import static org.orrery.spatial.internal.frames.NodeStore.QW;
import static org.orrery.spatial.internal.frames.NodeStore.QX;
import static org.orrery.spatial.internal.frames.NodeStore.QY;
import static org.orrery.spatial.internal.frames.NodeStore.QZ;
import static org.orrery.spatial.internal.frames.NodeStore.STRIDE;
import static org.orrery.spatial.internal.frames.PoseWalker.SHIFT_ERROR;
import static org.orrery.spatial.internal.frames.PoseWalker.TURN_ERROR;
import static org.orrery.spatial.internal.math.Turns.product;
import static org.orrery.spatial.internal.math.Turns.productW;
import static org.orrery.spatial.internal.math.Turns.rotated;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;

/** Finds many nodes' poses in one origin's frame, each from its neighbour's nearer the origin. */
public final class OutwardPass {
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

  // PoseWalker.keepsPromise for a span, in one factor: the pass measures a seventh faster this way.
  private static final double SPAN_PROMISE = 0.577 * 0.99 * PoseWalker.RELATIVE_PROMISE;

  private final Pose pose = new Pose();
  private final Pose hop = new Pose();
  private double[] cells = new double[0];
  private int[] turns = new int[0];
  private int[] touched = new int[0];
  private int touchedCount;
  private int origin;

  /** Forgets the last pass and starts one. The hierarchy must not change until it is over. */
  public void begin(PoseWalker walker, int origin) {
    int[] parents = walker.store.tree.parents;
    clear(parents.length);
    this.origin = origin;
    mark(NodeTree.NONE, APART);
    keep(origin, pose.set(0, 0, 0, 0, 0, 0, 1), 0, 1);
    for (int slot = origin; parents[slot] != NodeTree.NONE; slot = parents[slot]) {
      read(slot, pose).compose(walker.store.pose(slot, hop).invert(hop), pose);
      double step = walker.store.poses[slot * STRIDE + LENGTH];
      double error = errorAfter(slot, 2 * step) + SHIFT_ERROR * pose.distance();
      if (PoseWalker.keepsPromise(error, pose.distance())) {
        keep(parents[slot], pose, error, turns[slot] + 1);
      } else {
        placeWide(walker, parents[slot]);
      }
    }
  }

  /** Places a node, and says whether it is in the origin's tree. */
  public boolean place(PoseWalker walker, int slot) {
    if (turns[slot] == UNKNOWN) {
      int[] parents = walker.store.tree.parents;
      // The unplaced ancestors wait at the far end of "touched", which has room for every slot.
      int waiting = touched.length;
      for (int above = slot; turns[above] == UNKNOWN; above = parents[above]) {
        touched[--waiting] = above;
      }
      while (waiting < touched.length) {
        int next = touched[waiting++];
        placeFromParent(walker, next, parents[next]);
      }
    }
    return turns[slot] != APART;
  }

  /** Whether this pass has placed a node in the origin's tree. */
  public boolean isPlaced(int slot) {
    return slot < turns.length && turns[slot] > 0;
  }

  /** The pose of a placed node. */
  public Pose read(int slot, Pose dest) {
    double[] c = cells;
    int at = slot * STRIDE;
    return dest.set(c[at], c[at + 1], c[at + 2], c[at + QX], c[at + QY], c[at + QZ], c[at + QW]);
  }

  /** Writes the pose of a placed node. */
  public void write(int slot, FloatPoses dest, int entry) {
    double[] c = cells;
    int at = slot * STRIDE;
    dest.put(entry, c[at], c[at + 1], c[at + 2], c[at + QX], c[at + QY], c[at + QZ], c[at + QW]);
  }

  private void placeFromParent(PoseWalker walker, int slot, int parent) {
    if (turns[parent] == APART) {
      mark(slot, APART);
    } else if (placeRun(walker.store, slot, slot + 1, null, 0) == slot) {
      placeWide(walker, slot);
    }
  }

  /**
   * Places slots in a row for as long as each follows plainly from a placed parent, and returns the
   * first that does not. With a {@code dest}, each is written to the entry {@code slot + shift},
   * and a node with no children is not remembered.
   */
  public int placeRun(NodeStore store, int start, int end, @Nullable FloatPoses dest, int shift) {
    double[] c = cells;
    double[] local = store.poses;
    int[] parents = store.tree.parents;
    int[] firstChildren = store.tree.firstChildren;
    for (int slot = start; slot < end; slot++) {
      int parent = parents[slot];
      if (turns[slot] != UNKNOWN || turns[parent] <= UNKNOWN) {
        return slot;
      }
      int from = parent * STRIDE;
      int at = slot * STRIDE;
      double error = errorAfter(parent, local[at + LENGTH]);
      double rx = c[from + QX];
      double ry = c[from + QY];
      double rz = c[from + QZ];
      double rw = c[from + QW];
      double x = rotated(rw, rx, ry, rz, local[at], local[at + 1], local[at + 2]) + c[from];
      double y = rotated(rw, ry, rz, rx, local[at + 1], local[at + 2], local[at]) + c[from + 1];
      double z = rotated(rw, rz, rx, ry, local[at + 2], local[at], local[at + 1]) + c[from + 2];
      // Between one and root 3 times the distance, and cheaper.
      double span = Math.abs(x) + Math.abs(y) + Math.abs(z);
      error += SHIFT_ERROR * span;
      if (!(error <= SPAN_PROMISE * span || error <= PoseWalker.ABSOLUTE_PROMISE)) {
        return slot;
      }
      double lx = local[at + QX];
      double ly = local[at + QY];
      double lz = local[at + QZ];
      double lw = local[at + QW];
      double qx = product(rw, rx, ry, rz, lw, lx, ly, lz);
      double qy = product(rw, ry, rz, rx, lw, ly, lz, lx);
      double qz = product(rw, rz, rx, ry, lw, lz, lx, ly);
      double qw = productW(rw, rx, ry, rz, lw, lx, ly, lz);
      if (dest == null || firstChildren[slot] != NodeTree.NONE) {
        setCell(slot, x, y, z, qx, qy, qz, qw);
        c[at + ERROR] = error;
        mark(slot, turns[parent] + 1);
      }
      if (dest != null) {
        dest.put(slot + shift, x, y, z, qx, qy, qz, qw);
      }
    }
    return end;
  }

  private double errorAfter(int from, double step) {
    return cells[from * STRIDE + ERROR] + TURN_ERROR * turns[from] * step;
  }

  private void placeWide(PoseWalker walker, int slot) {
    walker.wideRelative(slot, origin).round(pose);
    keep(slot, pose, SHIFT_ERROR * pose.distance(), 2);
  }

  private void keep(int slot, Pose p, double error, int turnCount) {
    setCell(slot, p.x(), p.y(), p.z(), p.qx(), p.qy(), p.qz(), p.qw());
    cells[slot * STRIDE + ERROR] = error;
    mark(slot, turnCount);
  }

  private void setCell(
      int slot, double x, double y, double z, double qx, double qy, double qz, double qw) {
    int at = slot * STRIDE;
    cells[at + QW] = qw;
    cells[at] = x;
    cells[at + 1] = y;
    cells[at + 2] = z;
    cells[at + QX] = qx;
    cells[at + QY] = qy;
    cells[at + QZ] = qz;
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
