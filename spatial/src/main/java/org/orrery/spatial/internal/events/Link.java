package org.orrery.spatial.internal.events;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.math.Wide;
import org.orrery.spatial.internal.path.Path;
import org.orrery.spatial.internal.path.Spin;
import org.orrery.spatial.internal.scene.Driver;
import org.orrery.spatial.internal.scene.GameMove;
import org.orrery.spatial.internal.scene.Scene;

/**
 * How one node moves through a step in the frame {@link #above} it. A chain of links gives a node's
 * position at any moment without touching the store.
 */
public final class Link {
  // Two poses are remembered: the one at the step's start, and the last other one asked for. Each
  // is a position's high and low parts, its length, and a quaternion.
  static final int LOW = 3;
  static final int LENGTH = 6;
  static final int TURN = 7;
  private static final int CELL = 11;

  final double[] cells = new double[2 * CELL];

  /** Tells links apart when chains from separate scenes are compared. */
  long id;

  int slot;
  @Nullable Link above;
  Link root = this;
  int level;

  @Nullable Path path;
  @Nullable Spin spin;
  @Nullable GameMove move;

  /** The offset of the node's next hand-over or impact, after which this link no longer holds. */
  double until;

  /** Grows whenever the link stops holding, which cancels what was foreseen from it. */
  int version;

  /** The step that the link was read for. */
  long stamp;

  /** Where each {@link FrameTable} keeps its entry for this frame, if it has one. */
  final int[] entries = new int[FrameTable.KINDS];

  // Whether the first cell's position and rotation are known, and the offsets of the second's.
  private boolean hasStartPosition;
  private boolean hasStartTurn;
  private double positionOffset;
  private double turnOffset;

  /** A chain of new links for a node as it moves now, which no later change affects. */
  public static Link copyChain(Scene scene, int slot) {
    List<Integer> slots = new ArrayList<>();
    for (int at = slot; at != NodeTree.NONE; at = scene.above(at)) {
      slots.add(at);
    }
    Link last = null;
    for (int i = slots.size() - 1; i >= 0; i--) {
      Link link = new Link();
      link.read(scene, slots.get(i), last, null);
      link.path = link.path == null ? null : link.path.copy();
      link.spin = link.spin == null ? null : link.spin.copy();
      link.move = null;
      last = link;
    }
    return Objects.requireNonNull(last);
  }

  /** Makes a chain ready for use in another step, and returns it. */
  public Link forgetOffsets() {
    for (Link link = this; link != null; link = link.above) {
      link.hasStartPosition = false;
      link.hasStartTurn = false;
      link.positionOffset = Double.NaN;
      link.turnOffset = Double.NaN;
    }
    return this;
  }

  /** Whether two chains start from the same root. */
  public boolean isConnectedTo(Link other) {
    return root.id == other.root.id;
  }

  /** Takes a node's motion from a scene, at or during a step that starts at a time if given. */
  void read(Scene scene, int slot, @Nullable Link above, @Nullable Time start) {
    this.slot = slot;
    this.above = above;
    id = scene.store.id(slot);
    root = above == null ? this : above.root;
    level = above == null ? 0 : above.level + 1;
    until = Step.NEVER;
    Driver driver = scene.driver(slot);
    path = driver == null ? null : driver.path;
    spin = driver != null && (driver.spin.rate != 0 || driver.isIndirect()) ? driver.spin : null;
    move = scene.pendingMove(slot);
    double[] poses = scene.store.poses;
    int at = slot * NodeStore.STRIDE;
    for (int axis = 0; axis < 3; axis++) {
      cells[axis] = poses[at + axis];
      cells[LOW + axis] = scene.store.low(slot, axis);
    }
    cells[LENGTH] = poses[at + NodeStore.LENGTH];
    for (int part = 0; part < 4; part++) {
      cells[TURN + part] = poses[at + NodeStore.QX + part];
    }
    boolean isAtStart = driver != null && start != null && driver.isPlacedAt(start);
    hasStartPosition = isAtStart && move == null;
    hasStartTurn = isAtStart;
    positionOffset = Double.NaN;
    turnOffset = Double.NaN;
  }

  /** The offset until which the whole chain holds, or the step's end. */
  double holdsUntil(Step step) {
    double least = step.span;
    for (Link link = this; link != null; link = link.above) {
      least = Math.min(least, link.until);
    }
    return least;
  }

  /** Works out the position at an offset, and returns where its cell starts. */
  int positionAt(double offset, Step step, NodeState scratch) {
    if (path == null && move == null) {
      return 0;
    }
    int at = offset == 0 ? 0 : CELL;
    if (offset == 0 ? !hasStartPosition : offset != positionOffset) {
      hasStartPosition |= offset == 0;
      positionOffset = offset == 0 ? positionOffset : offset;
      if (path != null) {
        path.stateAt(step.timeAt(offset), scratch);
      } else if (move != null) {
        move.positionAt(offset / step.span, scratch);
      }
      double squared = 0;
      for (int axis = 0; axis < 3; axis++) {
        double high = scratch.position.get(axis);
        double low = scratch.positionLow.get(axis);
        double sum = high + low;
        cells[at + axis] = sum;
        cells[at + LOW + axis] = Wide.sumError(high, low, sum);
        squared += sum * sum;
      }
      cells[at + LENGTH] = Math.sqrt(squared);
    }
    return at;
  }

  /** Works out the rotation at an offset, and returns where its quaternion starts. */
  int turnAt(double offset, Step step, NodeState scratch) {
    if (spin == null) {
      return TURN;
    }
    int at = offset == 0 ? TURN : CELL + TURN;
    if (offset == 0 ? !hasStartTurn : offset != turnOffset) {
      hasStartTurn |= offset == 0;
      turnOffset = offset == 0 ? turnOffset : offset;
      spin.stateAt(step.timeAt(offset), scratch);
      cells[at] = scratch.turn.qx();
      cells[at + 1] = scratch.turn.qy();
      cells[at + 2] = scratch.turn.qz();
      cells[at + 3] = scratch.turn.qw();
    }
    return at;
  }
}
