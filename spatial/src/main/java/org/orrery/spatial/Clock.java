package org.orrery.spatial;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;

/** A hierarchy's time, and the order of work in advancing it. */
final class Clock {
  /*
   * Motions are functions of time, so a step first looks through its own interval for crossings,
   * putting only the nodes concerned at the moments that it needs, and then puts every moving node
   * at the end. Between two hand-overs the tree is fixed, and triggers are swept over each such
   * stretch. Listeners hear of it all once the step is over.
   */

  Time now = Time.ZERO;

  final Step step = new Step();

  private final SpatialHierarchy world;
  private final HandOverPass handOvers;
  private final TriggerPass triggers;
  private final Pose pose = new Pose();

  Clock(SpatialHierarchy world) {
    this.world = world;
    CrossingFinder finder = new CrossingFinder(world, step);
    handOvers = new HandOverPass(world, step, finder);
    triggers = new TriggerPass(world, step, finder);
  }

  /** Advances to a time or, if it {@code stops}, to any hand-over on the way, which it returns. */
  @Nullable HandOver advance(Time target, boolean stops) {
    Participants participants = world.participants;
    participants.checkAllReach(Objects.requireNonNull(target, "time"));
    step.begin(now, target);
    participants.gameMoves.beginStep();
    double reached = step.span;
    HandOver stop = null;
    if (!participants.trackers.isEmpty()) {
      double swept = 0;
      handOvers.planAll(0);
      for (HandOverPass.Plan plan = handOvers.next(); plan != null; plan = handOvers.next()) {
        if (plan.offset() > swept) {
          triggers.sweep(swept, plan.offset());
          swept = plan.offset();
        }
        HandOver event = handOvers.make(plan, !stops);
        participants.events.addHandOver(plan.offset(), plan.tracker(), event);
        if (stops) {
          stop = event;
          reached = plan.offset();
          break;
        }
      }
      triggers.sweep(swept, reached);
    }
    now = step.timeAt(reached);
    participants.gameMoves.endStep(reached / step.span);
    step.placeAll(participants.drivers.live(), reached);
    handOvers.end(now);
    try {
      seatOnChunks(participants.trackers.live());
    } finally {
      participants.events.tell();
    }
    return stop;
  }

  private void seatOnChunks(List<Tracker> trackers) {
    for (int i = 0; i < trackers.size(); i++) {
      Tracker tracker = trackers.get(i);
      if (tracker.usesChunkFrames()) {
        seatOnChunk(tracker.node());
      }
    }
  }

  private void seatOnChunk(Spatial node) {
    Spatial planet = Objects.requireNonNull(node.lastingParent());
    ChunkFrames frames = planet.roles().chunkFrames;
    if (frames == null) {
      return;
    }
    world.aRelativeToB(node, planet, pose);
    Spatial chunk = frames.frameAt(pose.x(), pose.y(), pose.z());
    if (chunk != null && !(chunk.parent() == planet && chunk.isTransient())) {
      throw new IllegalStateException(
          "the chunk frames of %s gave %s; give a child of it that is marked transient, or null"
              .formatted(planet, chunk));
    }
    world.reparent(node, chunk == null ? planet : chunk);
  }
}
