package org.orrery.spatial;

import java.io.IOException;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/**
 * How the game has moved a watched node since the last step. The next step takes the move to be
 * straight and steady in the parent's frame, so that nothing on the way is missed.
 */
final class GameMove {
  final Spatial node;

  /** Whether there is a move that no step has followed yet. */
  boolean isPending;

  /** Whether {@link GameMoves} has this in its list. */
  boolean isListed;

  private final Vector3d start = new Vector3d();
  private final Vector3d startLow = new Vector3d();
  private final Vector3d end = new Vector3d();
  private final Vector3d endLow = new Vector3d();
  private final Vector3d way = new Vector3d();

  GameMove(Spatial node) {
    this.node = node;
  }

  /** Starts a move from where the node is. */
  void startHere() {
    read(start, startLow);
    isPending = true;
  }

  /** Starts a move that has come the given way to where the node is. */
  void startBack(Vector3dc way) {
    startHere();
    startLow.sub(way);
  }

  /** Takes the node's position as the move's end, and returns the way from its start. */
  Vector3dc measure() {
    read(end, endLow);
    return way.set(end).sub(start).add(endLow).sub(startLow);
  }

  /** Whether the node is anywhere but at the move's start. Any number of threads may ask. */
  boolean hasMoved() {
    NodeStore store = node.hierarchy().store;
    boolean moved = false;
    for (int axis = 0; axis < 3; axis++) {
      moved |= store.high(node.slot, axis) != start.get(axis);
      moved |= store.low(node.slot, axis) != startLow.get(axis);
    }
    return moved;
  }

  /** The length of the way last measured. */
  double length() {
    return Vectors.length(way);
  }

  /** Puts the node part of the way along the move last measured; at 1, exactly at its end. */
  void place(double fraction) {
    NodeStore store = node.hierarchy().store;
    if (fraction == 1) {
      store.setTranslation(node.slot, end.x, end.y, end.z, endLow.x, endLow.y, endLow.z);
    } else {
      double back = 1 - fraction;
      store.setTranslation(
          node.slot,
          end.x,
          end.y,
          end.z,
          endLow.x - back * way.x,
          endLow.y - back * way.y,
          endLow.z - back * way.z);
    }
  }

  /** Writes the move's start, in the frame of the nearest parent that is not transient. */
  void write(PartWriter out) {
    Spatial parent = node.parent();
    Spatial lasting = node.lastingParent();
    if (parent == lasting || parent == null || lasting == null) {
      out.writeVector(start);
      out.writeVector(startLow);
    } else {
      Vector3d point = new Vector3d(start).add(startLow);
      out.writeVector(node.hierarchy().transformPoint(point, parent, lasting, point));
      out.writeVector(point.zero());
    }
  }

  void readStart(PartReader in) throws IOException {
    NodeState.readPosition(in, start);
    NodeState.readLow(in, start, startLow);
  }

  private void read(Vector3d high, Vector3d low) {
    NodeStore store = node.hierarchy().store;
    int slot = node.slot;
    high.set(store.high(slot, 0), store.high(slot, 1), store.high(slot, 2));
    low.set(store.low(slot, 0), store.low(slot, 1), store.low(slot, 2));
  }
}
