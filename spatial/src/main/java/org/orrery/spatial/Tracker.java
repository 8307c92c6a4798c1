package org.orrery.spatial;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.spatial.internal.scene.Listeners;
import org.orrery.spatial.internal.scene.TrackerState;

/**
 * Keeps one node under the right frame as the clock advances: that of the body whose sphere of
 * influence it is in, that body's ground below its ground altitude, and a chunk's frame if asked.
 * The node keeps its pose and velocity, and an orbit continues about the new body. Tracked nodes
 * are also the ones that {@linkplain Trigger triggers} report. Get one from {@link Spatial#track}.
 *
 * <p>The game may still reparent the node, and it stays there until it next crosses a boundary. One
 * that hangs under another tracked node is carried by it, and is not handed over. A tracker ends
 * with its node. It follows the hierarchy's rule for threads.
 */
public final class Tracker {
  final Listeners<HandOver> handOverListeners = new Listeners<>();
  final Listeners<Impact> impactListeners = new Listeners<>();
  final TrackerState state;
  private final Spatial node;

  Tracker(Spatial node, TrackerState state) {
    this.node = node;
    this.state = state;
  }

  /** The node that is tracked. */
  public Spatial node() {
    return node;
  }

  /** The nearest body above the node, or null if there is none. */
  public @Nullable Body body() {
    return Body.around(node);
  }

  /** Whether the node is under its body's ground frame, directly or not. */
  public boolean isOnGround() {
    Body body = body();
    return body != null && node.isWithin(body.ground());
  }

  /**
   * Adds a listener for each hand-over, and returns this tracker. Listeners run at the end of
   * {@link SpatialHierarchy#advanceTo}, in order of time, and may change the hierarchy. They are
   * not saved.
   */
  public Tracker onHandOver(Consumer<? super HandOver> listener) {
    checkLive();
    handOverListeners.add(listener);
    return this;
  }

  /**
   * Adds a listener for each time that the node hits its body's {@linkplain Body#setSurface
   * surface}, and returns this tracker. Listeners run as for hand-overs. The node is by then
   * resting where it hit, and a listener may remove it or send it on its way.
   */
  public Tracker onImpact(Consumer<? super Impact> listener) {
    checkLive();
    impactListeners.add(listener);
    return this;
  }

  /** Whether the node stops at its body's surface, as it does by default. */
  public boolean hitsSurfaces() {
    return state.hitsSurfaces;
  }

  /**
   * Sets whether the node stops at its body's surface or passes through it with no event, and
   * returns this tracker. A node whose position the game drives never stops.
   */
  public Tracker setHitsSurfaces(boolean hits) {
    change().hitsSurfaces = hits;
    return this;
  }

  /**
   * Whether the last step followed the node through every crossing. A step gives each node a
   * bounded share of work, enough for tens of thousands of crossings in a long one. Beyond that it
   * looks only at where the node ends, and this is false: take shorter steps to see them all.
   */
  public boolean wasFollowedFully() {
    return !state.forBodies.isSpent() && !state.forTriggers.isSpent();
  }

  /** How far beyond a boundary the node must go to leave it, as a share of its radius. */
  public double hysteresis() {
    return state.hysteresis;
  }

  /**
   * Sets how far beyond a boundary the node must go to leave it, as a share of the boundary's
   * radius from 0 to 1, and returns this tracker. The default, 2e-5, is 1.3 km at the Moon's sphere
   * and 130 m above Earth's ground. It is never less than 1 m, or a hundredth of a radius below 100
   * m.
   */
  public Tracker setHysteresis(double share) {
    change().hysteresis = TrackerState.checkHysteresis(share);
    return this;
  }

  /** Whether the node is put under the frame of the chunk that it stands on. */
  public boolean usesChunkFrames() {
    return state.usesChunkFrames;
  }

  /**
   * Sets whether each step ends by putting the node under the frame of the chunk that it stands on,
   * where its planet {@linkplain Spatial#setChunkFrames has such frames}, and returns this tracker.
   * These changes of parent are not hand-overs, and have no event.
   */
  public Tracker setUsesChunkFrames(boolean uses) {
    checkLive();
    Spatial planet = node.lastingParent();
    if (state.usesChunkFrames && !uses && planet != null) {
      node.hierarchy().reparent(node, planet);
    }
    change().usesChunkFrames = uses;
    return this;
  }

  /** Whether this tracker has ended, by {@link #remove} or with its node. */
  public boolean isRemoved() {
    return state.hasEnded;
  }

  /**
   * Stops tracking, if it has not stopped. The node stays, and leaves any trigger that it is in.
   */
  public void remove() {
    if (!isRemoved()) {
      SpatialHierarchy world = node.hierarchy();
      world.scene.participants.end(state);
      world.events.queue.tell();
    }
  }

  private TrackerState change() {
    checkLive();
    node.hierarchy().scene.changeRoles(node.slot);
    return state;
  }

  private void checkLive() {
    if (isRemoved()) {
      throw new IllegalStateException(
          "the tracker of " + node + " was removed; call track() for a new one");
    }
  }
}
