package org.orrery.spatial.internal.forecast;

import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Failures;
import org.orrery.spatial.internal.events.Link;
import org.orrery.spatial.internal.events.StepObserver;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.path.OrbitPath;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Driver;
import org.orrery.spatial.internal.scene.Flight;
import org.orrery.spatial.internal.scene.Scene;
import org.orrery.spatial.internal.scene.TrackerState;
import org.orrery.spatial.internal.scene.TriggerState;

/** Steps a sandbox from event to event, and records a node's course. */
public final class Forecaster implements StepObserver {
  private static final int MAX_STRETCHES = 4096;

  // A stretch may be twice as long as the last, so that an early impact costs little.
  private static final double FIRST_STRETCH = 1e6;
  private static final double LEAST_STRETCH = 1e-6;

  /** A planned change of velocity. */
  public record Burn(Time time, Vector3dc deltaV) {}

  private final Sandbox sandbox;
  private final Scene scene;
  private final int node;
  private final int craft;
  private final @Nullable TrackerState tracker;
  private @Nullable Contact contact;
  private double stretch = FIRST_STRETCH;

  public Forecaster(Sandbox sandbox, int liveSlot) {
    this.sandbox = sandbox;
    scene = sandbox.scene;
    node = sandbox.copy(liveSlot);
    int liveCraft = Flight.outermostCarrier(sandbox.live, liveSlot);
    craft = sandbox.copy(liveCraft);
    boolean isFixed = scene.parent(craft) == NodeTree.NONE || scene.isGround(craft);
    tracker = isFixed ? null : scene.participants.track(craft);
    TrackerState original = sandbox.live.tracker(liveCraft);
    if (tracker != null && original != null) {
      tracker.hysteresis = original.hysteresis;
      tracker.hitsSurfaces = original.hitsSurfaces;
    }
  }

  /** Follows the node until a time, through burns that are in order of time. */
  public Course run(List<Burn> burns, Time end) {
    Course course = new Course(scene.now);
    int nextBurn = 0;
    boolean startsLeg = true;
    BodyState lastBody = null;
    for (int count = 0; count < MAX_STRETCHES + burns.size(); count++) {
      for (; nextBurn < burns.size() && burns.get(nextBurn).time.equals(scene.now); nextBurn++) {
        burn(burns.get(nextBurn).deltaV);
        startsLeg = true;
      }
      BodyState body = scene.bodyAround(craft);
      if (startsLeg || body != lastBody) {
        Link frame = Link.copyChain(scene, body == null ? scene.tree.root(craft) : body.frame);
        Driver driver = scene.driver(craft);
        boolean isFree = driver != null && driver.path instanceof OrbitPath;
        course.startLeg(
            body == null ? null : sandbox.handleOf(body), frame, scene.orbitOf(craft), isFree);
      }
      startsLeg = false;
      lastBody = body;
      Link chain = Link.copyChain(scene, node);
      boolean burnsFirst = nextBurn < burns.size() && burns.get(nextBurn).time.compareTo(end) < 0;
      Time before = scene.now;
      boolean isSound = advanceTowards(burnsFirst ? burns.get(nextBurn).time : end);
      course.extend(chain, isSound ? scene.now : before);
      if (!isSound) {
        return course;
      }
      if (contact != null) {
        course.endWith(contact, Link.copyChain(scene, node));
        return course;
      }
      if (scene.now.equals(end)) {
        break;
      }
    }
    return course;
  }

  /** Takes one stretch, and says whether it was followed fully. */
  private boolean advanceTowards(Time target) {
    sandbox.openAround(craft);
    Time until = within(target);
    while (!sandbox.generateAround(craft, until)) {
      stretch = until.secondsSince(scene.now) / 4;
      if (stretch < LEAST_STRETCH) {
        return false;
      }
      until = within(target);
    }
    sandbox.clock.advance(until, this);
    if (scene.now.equals(until)) {
      stretch *= 2;
    }
    return tracker == null || !tracker.forBodies.isSpent();
  }

  private Time within(Time target) {
    stretch = Math.min(stretch, 1e18);
    return target.secondsSince(scene.now) <= stretch ? target : scene.now.plus(stretch);
  }

  private void burn(Vector3dc deltaV) {
    BodyState body = scene.bodyAround(craft);
    if (body == null) {
      Flight.burn(scene, craft, deltaV);
    } else {
      Flight.burn(scene, craft, deltaV, body.frame);
    }
  }

  @Override
  public boolean handedOver(Crossing crossing, double offset, Time time) {
    return true;
  }

  @Override
  public boolean hit(Contact found, double offset, Time time) {
    contact = found;
    return true;
  }

  @Override
  public boolean passed(
      TrackerState passer, TriggerState trigger, boolean entered, double offset, Time time) {
    return false;
  }

  @Override
  public boolean admits(TriggerState trigger, TrackerState passer) {
    return false;
  }

  @Override
  public void failed(Throwable failure) {
    Failures.rethrow(failure);
  }
}
