package org.orrery.spatial.internal.snapshot;

import static org.orrery.spatial.internal.frames.NodeStore.LENGTH;
import static org.orrery.spatial.internal.frames.NodeStore.QW;
import static org.orrery.spatial.internal.frames.NodeStore.QX;
import static org.orrery.spatial.internal.frames.NodeStore.QY;
import static org.orrery.spatial.internal.frames.NodeStore.QZ;
import static org.orrery.spatial.internal.frames.NodeStore.STRIDE;
import static org.orrery.spatial.internal.frames.NodeTree.NONE;
import static org.orrery.spatial.internal.math.Turns.product;
import static org.orrery.spatial.internal.math.Turns.productW;
import static org.orrery.spatial.internal.math.Turns.rotated;

import java.util.Arrays;
import org.orrery.core.Pose;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.math.Wide;
import org.orrery.spatial.internal.math.WidePose;

/**
 * Every node's pose in the frame of its anchor, which is usually its root. Two nodes with one
 * anchor are then a subtraction and a rotation apart, at any depth.
 */
final class AnchoredPoses {
  /*
   * A node is placed from its parent: its arm, the local translation, is rotated by the parent's
   * pose and added in two doubles. Each node carries a bound on its error, kept within ALLOWED so
   * that a pair keeps the precision promise.
   *
   * - A short arm is rotated in plain doubles. Quaternions are normalised at each step, so each of
   *   the parent's "turns" (the products behind its quaternion), and the rotating itself, errs by
   *   less than TURN_ERROR of the arm; PoseWalker has the derivation.
   * - An arm for which that would take over half of what is left of ALLOWED is rotated in Wide
   *   numbers. The Wide quaternions that this needs are worked out on demand.
   * - Beyond about 1e23 m, two doubles are too few. Such a node becomes an anchor itself.
   */
  private static final double ALLOWED = 4e-7;
  private static final double TURN_ERROR = 5e-15;
  private static final double WIDE_ERROR = 1e-30;

  // A query's last rotation is plain, and this many turns keep it within 1e-12 of the distance.
  private static final int MAX_TURNS = 32;
  private static final int UNPLACED = -1;

  // A cell is laid out like the store's, but in place of the length it has the span within which
  // another node needs the low parts. The usual JVMs
  // start a large array 16 bytes into a cache line, so this lead puts each cell on one line.
  private static final int LEAD = 6;
  private static final int WIDE_WITHIN = LENGTH;

  // Two nodes that are apart by these metres, and this share of their distance from the anchor,
  // need
  // no low parts. Of the 1e-12 that they are promised, leaving those out takes 4e-13, the last
  // rotation 2e-13, and twice ALLOWED another 2e-13.
  private static final double FAR_APART = 7e6;
  private static final double FAR_SHARE = 1.0 / 1024;

  // Nor does a node this near its anchor, where low parts are below 1e-8 m.
  private static final double CLOSE_IN = 5e7;

  private final NodeStore noStore = new NodeStore();
  private final boolean rootsOnly;
  private final WidePose frame = new WidePose();
  private final WidePose arm = new WidePose();
  private NodeStore store = noStore;
  private double[] cells = new double[0];
  private double[] lows = new double[0];
  private double[] errors = new double[0];
  private int[] anchors = new int[0];
  private int[] turns = new int[0];
  private int[] waiting = new int[0];
  private double[] wideTurns = new double[0];
  private boolean[] hasWideTurn = new boolean[0];
  private int anchorCount;
  private boolean hasInnerAnchors;

  /** With {@code rootsOnly} every anchor is a root, and errors may exceed the promise. */
  AnchoredPoses(boolean rootsOnly) {
    this.rootsOnly = rootsOnly;
  }

  /** Places every node of a store afresh, keeping no hold on the store. */
  void placeAll(NodeStore source) {
    store = source;
    int limit = store.tree.slotLimit();
    int[] parents = store.tree.parents;
    if (turns.length < limit) {
      cells = new double[cell(parents.length)];
      lows = new double[3 * parents.length];
      errors = new double[parents.length];
      anchors = new int[parents.length];
      turns = new int[parents.length];
      waiting = new int[parents.length];
      hasWideTurn = new boolean[parents.length];
    }
    Arrays.fill(turns, 1, limit, UNPLACED);
    Arrays.fill(hasWideTurn, 0, limit, false);
    anchorCount = 0;
    hasInnerAnchors = false;
    for (int slot = 1; slot < limit; slot++) {
      if (turns[slot] == UNPLACED && store.id(slot) != 0) {
        if (turns[parents[slot]] == UNPLACED) {
          placeAncestors(slot);
        }
        place(slot, parents[slot]);
      }
    }
    store = noStore;
  }

  /** Whether any anchor is not a root. */
  boolean hasInnerAnchors() {
    return hasInnerAnchors;
  }

  int anchor(int slot) {
    return anchors[slot];
  }

  double high(int slot, int axis) {
    return cells[cell(slot) + axis];
  }

  double low(int slot, int axis) {
    return lows[3 * slot + axis];
  }

  /** Reads a node's cell, so that it is in the cache. The result means nothing. */
  double fetch(int slot) {
    return cells[cell(slot)] + cells[cell(slot) + WIDE_WITHIN];
  }

  /** A bound in metres on the error of a node's position. */
  double error(int slot) {
    return errors[slot];
  }

  /** A node's rotation in its anchor's frame, with no translation. */
  Pose turn(int slot, Pose dest) {
    int at = cell(slot);
    return dest.set(0, 0, 0, cells[at + QX], cells[at + QY], cells[at + QZ], cells[at + QW]);
  }

  /** Gives the pose of {@code a} in {@code b}'s frame, or returns false if their anchors differ. */
  boolean relate(int a, int b, Pose dest) {
    double[] c = cells;
    int from = cell(b);
    int to = cell(a);
    if (anchorCount > 1 && anchors[a] != anchors[b]) {
      return false;
    }
    double x = c[to] - c[from];
    double y = c[to + 1] - c[from + 1];
    double z = c[to + 2] - c[from + 2];
    if (Math.abs(x) + Math.abs(y) + Math.abs(z) < c[from + WIDE_WITHIN]) {
      x += lows[3 * a] - lows[3 * b];
      y += lows[3 * a + 1] - lows[3 * b + 1];
      z += lows[3 * a + 2] - lows[3 * b + 2];
    }
    turnInto(c, from, to, x, y, z, dest);
    return true;
  }

  // Apart from relate, so that each is small enough for the JIT to inline.
  private static void turnInto(
      double[] c, int from, int to, double x, double y, double z, Pose dest) {
    double rx = 0 - c[from + QX];
    double ry = 0 - c[from + QY];
    double rz = 0 - c[from + QZ];
    double rw = c[from + QW];
    double qx = c[to + QX];
    double qy = c[to + QY];
    double qz = c[to + QZ];
    double qw = c[to + QW];
    dest.set(
        rotated(rw, rx, ry, rz, x, y, z),
        rotated(rw, ry, rz, rx, y, z, x),
        rotated(rw, rz, rx, ry, z, x, y),
        product(rw, rx, ry, rz, qw, qx, qy, qz),
        product(rw, ry, rz, rx, qw, qy, qz, qx),
        product(rw, rz, rx, ry, qw, qz, qx, qy),
        productW(rw, rx, ry, rz, qw, qx, qy, qz));
  }

  private static int cell(int slot) {
    return LEAD + STRIDE * slot;
  }

  // Waits at the far end of the array, leaving the near end to wideTurn.
  private void placeAncestors(int slot) {
    int[] parents = store.tree.parents;
    int next = waiting.length;
    for (int above = parents[slot]; turns[above] == UNPLACED; above = parents[above]) {
      waiting[--next] = above;
    }
    for (; next < waiting.length; next++) {
      place(waiting[next], parents[waiting[next]]);
    }
  }

  private void place(int slot, int parent) {
    double[] c = cells;
    double[] local = store.poses;
    int from = cell(parent);
    int own = STRIDE * slot;
    double length = local[own + LENGTH];
    double reach = Math.abs(c[from]) + Math.abs(c[from + 1]) + Math.abs(c[from + 2]);
    double error =
        errors[parent] + WIDE_ERROR * (reach + length * (1 + store.tree.depths[slot] / 16.0));
    if (parent == NONE || (error > ALLOWED && !rootsOnly)) {
      makeAnchor(slot, parent);
      return;
    }
    double rx = c[from + QX];
    double ry = c[from + QY];
    double rz = c[from + QZ];
    double rw = c[from + QW];
    int turned = turns[parent];
    double plainError = TURN_ERROR * (turned + 1) * length;
    if (turned == 0) {
      add(slot, parent, 0, local[own], store.low(slot, 0));
      add(slot, parent, 1, local[own + 1], store.low(slot, 1));
      add(slot, parent, 2, local[own + 2], store.low(slot, 2));
    } else if (2 * plainError <= ALLOWED - (rootsOnly ? 0 : error)) {
      error += plainError;
      add(slot, parent, 0, rotated(rw, rx, ry, rz, local[own], local[own + 1], local[own + 2]), 0);
      add(slot, parent, 1, rotated(rw, ry, rz, rx, local[own + 1], local[own + 2], local[own]), 0);
      add(slot, parent, 2, rotated(rw, rz, rx, ry, local[own + 2], local[own], local[own + 1]), 0);
    } else {
      addWideArm(slot, parent);
    }
    errors[slot] = error;
    anchors[slot] = anchors[parent];
    double out = reach + length;
    c[cell(slot) + WIDE_WITHIN] = out > CLOSE_IN ? FAR_APART + FAR_SHARE * out : 0;

    double qx = local[own + QX];
    double qy = local[own + QY];
    double qz = local[own + QZ];
    double qw = local[own + QW];
    turns[slot] = qx == 0 && qy == 0 && qz == 0 ? turned : turned + 1;
    setTurn(
        slot,
        product(rw, rx, ry, rz, qw, qx, qy, qz),
        product(rw, ry, rz, rx, qw, qy, qz, qx),
        product(rw, rz, rx, ry, qw, qz, qx, qy),
        productW(rw, rx, ry, rz, qw, qx, qy, qz));
    if (turns[slot] > MAX_TURNS) {
      wideTurn(slot);
    }
  }

  private void makeAnchor(int slot, int parent) {
    Arrays.fill(cells, cell(slot), cell(slot + 1), 0);
    Arrays.fill(lows, 3 * slot, 3 * slot + 3, 0);
    cells[cell(slot) + QW] = 1;
    anchors[slot] = slot;
    anchorCount++;
    errors[slot] = 0;
    turns[slot] = 0;
    hasInnerAnchors |= parent != NONE;
  }

  private void add(int slot, int parent, int axis, double high, double low) {
    double start = cells[cell(parent) + axis];
    double sum = start + high;
    double rest = Wide.sumError(start, high, sum) + (lows[3 * parent + axis] + low);
    double settled = sum + rest;
    cells[cell(slot) + axis] = settled;
    lows[3 * slot + axis] = Wide.sumError(sum, rest, settled);
  }

  // One Newton step brings a quaternion that is nearly of unit length to within rounding of it.
  private void setTurn(int slot, double x, double y, double z, double w) {
    double scale = 1.5 - 0.5 * ((x * x + y * y) + (z * z + w * w));
    int at = cell(slot);
    cells[at + QX] = x * scale;
    cells[at + QY] = y * scale;
    cells[at + QZ] = z * scale;
    cells[at + QW] = w * scale;
  }

  private void addWideArm(int slot, int parent) {
    wideTurn(parent);
    store.widePose(slot, arm).translationOutOf(frame);
    add(slot, parent, 0, arm.x.high, arm.x.low);
    add(slot, parent, 1, arm.y.high, arm.y.low);
    add(slot, parent, 2, arm.z.high, arm.z.low);
  }

  /** Leaves a placed node's rotation in {@code frame}, and freshens the plain ones on the way. */
  private void wideTurn(int slot) {
    if (wideTurns.length < 8 * turns.length) {
      wideTurns = new double[8 * turns.length];
    }
    int count = 0;
    int above = slot;
    for (; !hasWideTurn[above] && turns[above] > 0; above = store.tree.parents[above]) {
      waiting[count++] = above;
    }
    frame.setIdentity();
    if (hasWideTurn[above]) {
      loadWideTurn(above);
    }
    while (count > 0) {
      int next = waiting[--count];
      store.widePose(next, arm).setTranslation(0, 0, 0).outOf(frame);
      keep(8 * next, arm.qx);
      keep(8 * next + 2, arm.qy);
      keep(8 * next + 4, arm.qz);
      keep(8 * next + 6, arm.qw);
      hasWideTurn[next] = true;
      setTurn(next, arm.qx.high, arm.qy.high, arm.qz.high, arm.qw.high);
      turns[next] = 1;
      loadWideTurn(next);
    }
  }

  private void keep(int at, Wide value) {
    wideTurns[at] = value.high;
    wideTurns[at + 1] = value.low;
  }

  private void loadWideTurn(int slot) {
    double[] w = wideTurns;
    frame.qx.set(w[8 * slot], w[8 * slot + 1]);
    frame.qy.set(w[8 * slot + 2], w[8 * slot + 3]);
    frame.qz.set(w[8 * slot + 4], w[8 * slot + 5]);
    frame.qw.set(w[8 * slot + 6], w[8 * slot + 7]);
  }
}
