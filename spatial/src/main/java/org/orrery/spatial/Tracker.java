package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;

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
  /** The triggers that the node is in. */
  final List<Trigger> inside = new ArrayList<>();

  @Nullable Tracker nextInGroup;

  private final Spatial node;
  private final Listeners<HandOver> listeners = new Listeners<>();
  private double hysteresis = 2e-5;
  private boolean usesChunkFrames;

  Tracker(Spatial node) {
    this.node = node;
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
    listeners.add(listener);
    return this;
  }

  /** How far beyond a boundary the node must go to leave it, as a share of its radius. */
  public double hysteresis() {
    return hysteresis;
  }

  /**
   * Sets how far beyond a boundary the node must go to leave it, as a share of the boundary's
   * radius from 0 to 1, and returns this tracker. The default, 2e-5, is 1.3 km at the Moon's sphere
   * and 130 m above Earth's ground. It is never less than 1 m, or a hundredth of a radius below 100
   * m.
   */
  public Tracker setHysteresis(double share) {
    checkLive();
    hysteresis = Checks.within("hysteresis", share, 0, 1);
    return this;
  }

  /** Whether the node is put under the frame of the chunk that it stands on. */
  public boolean usesChunkFrames() {
    return usesChunkFrames;
  }

  /**
   * Sets whether each step ends by putting the node under the frame of the chunk that it stands on,
   * where its planet {@linkplain Spatial#setChunkFrames has such frames}, and returns this tracker.
   * These changes of parent are not hand-overs, and have no event.
   */
  public Tracker setUsesChunkFrames(boolean uses) {
    checkLive();
    Spatial planet = node.lastingParent();
    if (usesChunkFrames && !uses && planet != null) {
      node.hierarchy().reparent(node, planet);
    }
    usesChunkFrames = uses;
    return this;
  }

  /** Whether this tracker has ended, by {@link #remove} or with its node. */
  public boolean isRemoved() {
    return node.roles().tracker != this;
  }

  /**
   * Stops tracking, if it has not stopped. The node stays, and leaves any trigger that it is in.
   */
  public void remove() {
    if (!isRemoved()) {
      SpatialHierarchy world = node.hierarchy();
      world.participants.end(this, world.time());
      world.participants.events.tell();
    }
  }

  /** The distance at which the node leaves what it entered at a radius. */
  double widened(double radius) {
    double least = Math.max(Math.min(1, 0.01 * radius), 1e-9 * radius + 1e-5);
    return Math.max(radius * (1 + hysteresis), radius + least);
  }

  /** Whether another tracked node lies between this one and its body. */
  boolean isCarried() {
    for (Spatial above = node.parent(); above != null; above = above.parent()) {
      if (above.body() != null) {
        return false;
      }
      if (above.tracker() != null) {
        return true;
      }
    }
    return false;
  }

  void tell(HandOver event) {
    listeners.tell(List.of(event));
  }

  private void checkLive() {
    if (isRemoved()) {
      throw new IllegalStateException(
          "the tracker of " + node + " was removed; call track() for a new one");
    }
  }
}
