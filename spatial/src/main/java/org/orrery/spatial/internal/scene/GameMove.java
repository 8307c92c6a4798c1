package org.orrery.spatial.internal.scene;

import java.io.IOException;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.math.Vectors;

/**
 * How the game has moved a watched node since the last step. The next step takes the move to be
 * straight and steady in the parent's frame, so that nothing on the way is missed.
 */
public final class GameMove {
  private final Scene scene;
  private final int slot;

  /** Whether there is a move that no step has followed yet. */
  public boolean isPending;

  /** Whether {@link GameMoves} has this in its list. */
  boolean isListed;

  boolean hasEnded;

  private final Vector3d start = new Vector3d();
  private final Vector3d startLow = new Vector3d();
  private final Vector3d end = new Vector3d();
  private final Vector3d endLow = new Vector3d();
  private final Vector3d way = new Vector3d();

  GameMove(Scene scene, int slot) {
    this.scene = scene;
    this.slot = slot;
  }

  /** Starts a move from where the node is. */
  public void startHere() {
    read(start, startLow);
    isPending = true;
  }

  /** Starts a move that has come the given way to where the node is. */
  public void startBack(Vector3dc way) {
    startHere();
    startLow.sub(way);
  }

  /** Takes the node's position as the move's end, and returns the way from its start. */
  public Vector3dc measure() {
    read(end, endLow);
    return way.set(end).sub(start).add(endLow).sub(startLow);
  }

  /** Whether the node is anywhere but at the move's start. Any number of threads may ask. */
  public boolean hasMoved() {
    NodeStore store = scene.store;
    boolean moved = false;
    for (int axis = 0; axis < 3; axis++) {
      moved |= store.high(slot, axis) != start.get(axis);
      moved |= store.low(slot, axis) != startLow.get(axis);
    }
    return moved;
  }

  /** The length of the way last measured. */
  public double length() {
    return Vectors.length(way);
  }

  /** Puts the node part of the way along the move last measured; at 1, exactly at its end. */
  public void place(double fraction) {
    double back = 1 - fraction;
    scene.store.journal.setPlacing(true);
    scene.store.setTranslation(
        slot, end.x, end.y, end.z, lowAt(back, 0), lowAt(back, 1), lowAt(back, 2));
    scene.store.journal.setPlacing(false);
  }

  /** Gives the position part of the way along the move last measured. */
  public void positionAt(double fraction, NodeState dest) {
    double back = 1 - fraction;
    dest.position.set(end);
    dest.positionLow.set(lowAt(back, 0), lowAt(back, 1), lowAt(back, 2));
  }

  private double lowAt(double back, int axis) {
    return back == 0 ? endLow.get(axis) : endLow.get(axis) - back * way.get(axis);
  }

  /** Writes the move's start, in the frame of the nearest parent that is not transient. */
  public void write(PartWriter out) {
    int parent = scene.parent(slot);
    int lasting = scene.lastingParent(slot);
    if (parent == lasting) {
      out.writeVector(start);
      out.writeVector(startLow);
    } else {
      Vector3d point = new Vector3d(start).add(startLow);
      Pose seen = scene.walker.relative(parent, point.x, point.y, point.z, lasting, new Pose());
      out.writeVector(seen.translation(point));
      out.writeVector(point.zero());
    }
  }

  public void readStart(PartReader in) throws IOException {
    NodeState.readPosition(in, start);
    NodeState.readLow(in, start, startLow);
  }

  private void read(Vector3d high, Vector3d low) {
    NodeStore store = scene.store;

    high.set(store.high(slot, 0), store.high(slot, 1), store.high(slot, 2));
    low.set(store.low(slot, 0), store.low(slot, 1), store.low(slot, 2));
  }
}
