package org.orrery.spatial;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.spatial.internal.scene.Listeners;
import org.orrery.spatial.internal.scene.TriggerState;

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
  /** A tracked node's entering or leaving of a trigger. Immutable. */
  public static final class Passage implements FlightEvent {
    private final Trigger trigger;
    private final Spatial node;
    private final boolean entered;
    private final Time time;

    Passage(Trigger trigger, Spatial node, boolean entered, Time time) {
      this.trigger = trigger;
      this.node = node;
      this.entered = entered;
      this.time = time;
    }

    /** The trigger whose boundary was crossed. */
    public Trigger trigger() {
      return trigger;
    }

    @Override
    public Spatial node() {
      return node;
    }

    /** Whether the node went in, rather than out. */
    public boolean entered() {
      return entered;
    }

    @Override
    public Time time() {
      return time;
    }

    @Override
    public String toString() {
      return "Passage["
          + node
          + (entered ? " enters " : " leaves ")
          + trigger.node
          + " at "
          + time
          + "]";
    }
  }

  @Nullable Predicate<? super Spatial> filter;

  private final Spatial node;
  private final TriggerState state;
  private final Listeners<Passage> enterListeners = new Listeners<>();
  private final Listeners<Passage> leaveListeners = new Listeners<>();

  Trigger(Spatial node, TriggerState state) {
    this.node = node;
    this.state = state;
  }

  /** The node at the centre. */
  public Spatial node() {
    return node;
  }

  /** The radius in metres. */
  public double radius() {
    return state.radius;
  }

  /** Adds a listener for each node that enters, with the moment, and returns this trigger. */
  public Trigger onEnter(BiConsumer<? super Spatial, ? super Time> listener) {
    return listen(enterListeners, listener);
  }

  /** Adds a listener for each node that leaves, with the moment, and returns this trigger. */
  public Trigger onLeave(BiConsumer<? super Spatial, ? super Time> listener) {
    return listen(leaveListeners, listener);
  }

  /**
   * Sets which tracked nodes the trigger reports, or with null all of them, and returns this
   * trigger. A node inside that the filter stops accepting leaves at the next step. The filter is
   * not saved. It runs in the middle of a step, for nodes that come near, and must neither read
   * poses nor change the hierarchy.
   */
  public Trigger setFilter(@Nullable Predicate<? super Spatial> filter) {
    checkLive();
    this.filter = filter;
    return this;
  }

  /** What {@link #setLasting} last set; false by default. */
  public boolean isLasting() {
    return state.isLasting;
  }

  /**
   * Sets whether the trigger keeps a {@linkplain Spatial#markGenerated generated} node, as a node
   * of the game's under it would, and returns this trigger. Otherwise a trigger on a generated node
   * that holds none of the game's is left out of saves, and ends when the node is released.
   */
  public Trigger setLasting(boolean lasting) {
    checkLive();
    if (lasting && node.isTransient()) {
      throw new IllegalStateException(
          node + " is transient and never saved; put a lasting trigger on a plain node");
    }
    node.hierarchy().scene.changeRoles(node.slot);
    state.isLasting = lasting;
    return this;
  }

  /** Whether a node is tracked and was inside at the end of the last step. */
  public boolean contains(Spatial tracked) {
    return state.inside.contains(tracked.hierarchy().scene.tracker(tracked.slot));
  }

  /** Whether this trigger has ended, by {@link #remove} or with its node. */
  public boolean isRemoved() {
    return state.hasEnded;
  }

  /** Ends the trigger, if it has not ended, with a leave event for each node inside. */
  public void remove() {
    if (!isRemoved()) {
      SpatialHierarchy world = node.hierarchy();
      world.scene.participants.end(state);
      world.events.queue.tell();
    }
  }

  void tell(Passage passage) {
    (passage.entered ? enterListeners : leaveListeners).tell(List.of(passage));
  }

  private Trigger listen(
      Listeners<Passage> listeners, BiConsumer<? super Spatial, ? super Time> listener) {
    Objects.requireNonNull(listener, "listener");
    checkLive();
    listeners.add(passage -> listener.accept(passage.node, passage.time));
    return this;
  }

  private void checkLive() {
    if (isRemoved()) {
      throw new IllegalStateException(
          "this trigger on " + node + " was removed; call addTrigger(radius) for a new one");
    }
  }
}
