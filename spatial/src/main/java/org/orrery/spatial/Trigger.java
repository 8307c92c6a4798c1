package org.orrery.spatial;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;

/**
 * A sphere around a node that reports when a {@linkplain Spatial#track tracked} node's origin
 * enters or leaves it, however fast either moves. Get one from {@link Spatial#addTrigger}. It
 * ignores its own node and any tracked node that carries it.
 *
 * <p>Each enter is followed by exactly one leave, which also comes when the trigger, the tracker or
 * either node is removed. Listeners run at the end of {@link SpatialHierarchy#advanceTo} or of the
 * removal, in order of time, and may change the hierarchy; the node that they are given may have
 * been removed. They are not saved. A trigger follows the hierarchy's rule for threads.
 */
public final class Trigger {
  private record Passage(Spatial node, Time time) {}

  final Set<Tracker> inside = new LinkedHashSet<>();

  private final Spatial node;
  private final double radius;
  private final Listeners<Passage> enterListeners = new Listeners<>();
  private final Listeners<Passage> leaveListeners = new Listeners<>();

  Trigger(Spatial node, double radius) {
    this.node = node;
    this.radius = Checks.within("trigger radius", radius, 1e-3, NodeStore.MAX_COORDINATE);
  }

  /** The node at the centre. */
  public Spatial node() {
    return node;
  }

  /** The radius in metres. */
  public double radius() {
    return radius;
  }

  /** Adds a listener for each node that enters, with the moment, and returns this trigger. */
  public Trigger onEnter(BiConsumer<? super Spatial, ? super Time> listener) {
    return listen(enterListeners, listener);
  }

  /** Adds a listener for each node that leaves, with the moment, and returns this trigger. */
  public Trigger onLeave(BiConsumer<? super Spatial, ? super Time> listener) {
    return listen(leaveListeners, listener);
  }

  /** Whether a node is tracked and was inside at the end of the last step. */
  public boolean contains(Spatial tracked) {
    return tracked.roles != null && inside.contains(tracked.roles.tracker);
  }

  /** Whether this trigger has ended, by {@link #remove} or with its node. */
  public boolean isRemoved() {
    return !node.roles().triggers.contains(this);
  }

  /** Ends the trigger, if it has not ended, with a leave event for each node inside. */
  public void remove() {
    if (!isRemoved()) {
      SpatialHierarchy world = node.hierarchy();
      world.participants.end(this, world.time());
      world.participants.events.tell();
    }
  }

  void setHolds(Tracker tracker, boolean holds) {
    if (holds && inside.add(tracker)) {
      tracker.inside.add(this);
    } else if (!holds && inside.remove(tracker)) {
      tracker.inside.remove(this);
    }
  }

  void tell(Spatial tracked, boolean entered, Time time) {
    (entered ? enterListeners : leaveListeners).tell(List.of(new Passage(tracked, time)));
  }

  private Trigger listen(
      Listeners<Passage> listeners, BiConsumer<? super Spatial, ? super Time> listener) {
    Objects.requireNonNull(listener, "listener");
    if (isRemoved()) {
      throw new IllegalStateException(
          "this trigger on " + node + " was removed; call addTrigger(radius) for a new one");
    }
    listeners.add(passage -> listener.accept(passage.node, passage.time));
    return this;
  }
}
