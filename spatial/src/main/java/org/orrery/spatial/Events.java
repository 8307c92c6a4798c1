package org.orrery.spatial;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.core.internal.Failures;
import org.orrery.spatial.internal.events.EventQueue;
import org.orrery.spatial.internal.events.StepObserver;
import org.orrery.spatial.internal.scene.TrackerState;
import org.orrery.spatial.internal.scene.TriggerState;

/** Runs a hierarchy's steps, and turns what happens in them into events for the game. */
final class Events implements StepObserver {
  final EventQueue queue = new EventQueue();

  private final SpatialHierarchy world;
  private final Pose pose = new Pose();

  // Of the step under way: where it should stop, where it did, and what the game's code threw.
  private @Nullable Predicate<? super FlightEvent> stopsAt;
  private @Nullable FlightEvent stop;
  private @Nullable Throwable failure;

  Events(SpatialHierarchy world) {
    this.world = world;
  }

  /** Advances to a time or to the first event that a filter accepts, which it returns. */
  @Nullable FlightEvent advance(Time time, @Nullable Predicate<? super FlightEvent> filter) {
    world.scene.checkNotStepping();
    stopsAt = filter;
    stop = null;
    failure = null;
    try {
      world.clock.advance(time, this);
    } finally {
      stopsAt = null;
    }
    FlightEvent stoppedAt = stop;
    Throwable thrown = failure;
    stop = null;
    failure = null;
    try {
      seatOnChunks(world.scene.participants.trackers.live());
    } finally {
      queue.tell();
    }
    Failures.rethrow(thrown);
    return stoppedAt;
  }

  /** Queues a hand-over for a tracker's listeners. */
  void add(Tracker tracker, HandOver event, double offset) {
    queue.add(offset, event.node().id(), () -> tracker.handOverListeners.tell(List.of(event)));
  }

  /** Queues an impact for a tracker's listeners. */
  void add(Tracker tracker, Impact event, double offset) {
    queue.add(offset, event.node().id(), () -> tracker.impactListeners.tell(List.of(event)));
  }

  @Override
  public boolean handedOver(Crossing crossing, double offset, Time time) {
    world.eventLog.add(crossing, time);
    Tracker tracker = (Tracker) crossing.tracker().handle;
    HandOver event =
        new HandOver(
            tracker.node(),
            crossing.kind(),
            (Body) crossing.body().handle,
            world.node(crossing.from()),
            world.node(crossing.to()),
            time);
    add(tracker, event, offset);
    return stopsAt(event);
  }

  @Override
  public boolean hit(Contact contact, double offset, Time time) {
    world.eventLog.add(contact, time);
    Tracker tracker = (Tracker) contact.tracker().handle;
    Body body = (Body) contact.body().handle;
    Impact event =
        new Impact(
            tracker.node(), body, time, contact.point(), contact.normal(), contact.velocity());
    add(tracker, event, offset);
    return stopsAt(event);
  }

  @Override
  public boolean passed(
      TrackerState tracker, TriggerState state, boolean entered, double offset, Time time) {
    Trigger trigger = (Trigger) state.handle;
    Spatial node = ((Tracker) tracker.handle).node();
    Trigger.Passage event = new Trigger.Passage(trigger, node, entered, time);
    queue.add(offset, node.id(), trigger.node().id(), state.radius, () -> trigger.tell(event));
    return stopsAt(event);
  }

  // A filter that throws leaves the node in or out as it was.
  @Override
  public boolean admits(TriggerState trigger, TrackerState tracker) {
    Predicate<? super Spatial> filter = ((Trigger) trigger.handle).filter;
    try {
      return filter == null || filter.test(((Tracker) tracker.handle).node());
    } catch (Throwable e) {
      failed(e);
      return trigger.inside.contains(tracker);
    }
  }

  @Override
  public void failed(Throwable thrown) {
    failure = failure == null ? thrown : failure;
  }

  // A filter that throws stops the step, whole, at its event.
  private boolean stopsAt(FlightEvent event) {
    try {
      if (stopsAt == null || !stopsAt.test(event)) {
        return false;
      }
    } catch (Throwable e) {
      failed(e);
    }
    stop = stop == null ? event : stop;
    return true;
  }

  private void seatOnChunks(List<TrackerState> trackers) {
    for (int i = 0; i < trackers.size(); i++) {
      if (trackers.get(i).usesChunkFrames) {
        seatOnChunk(world.node(trackers.get(i).slot));
      }
    }
  }

  private void seatOnChunk(Spatial node) {
    Spatial planet = Objects.requireNonNull(node.lastingParent());
    ChunkFrames frames = planet.chunkFrames();
    if (frames == null) {
      return;
    }
    world.aRelativeToB(node, planet, pose);
    Spatial chunk = frames.frameAt(pose.x(), pose.y(), pose.z());
    if (chunk != null && !(chunk.parent() == planet && chunk.isTransient())) {
      throw new IllegalStateException(
          "the chunk frames of "
              + planet
              + " gave "
              + chunk
              + "; give a child of it that is marked transient, or null");
    }
    world.reparent(node, chunk == null ? planet : chunk);
  }
}
