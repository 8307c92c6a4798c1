package org.orrery.spatial.internal.events;

import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.spatial.HandOver;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.TrackerState;
import org.orrery.spatial.internal.scene.TriggerState;

/**
 * Is shown a step's events in order of time. Each method says whether the step should stop there.
 */
public interface StepObserver {
  /** A hand-over between two parents. The hierarchy is not yet whole. */
  record Crossing(TrackerState tracker, HandOver.Kind kind, BodyState body, int from, int to) {}

  /** An impact, in the ground's frame. */
  record Contact(
      TrackerState tracker,
      BodyState body,
      Vector3dc point,
      Vector3dc normal,
      Vector3dc velocity) {}

  boolean handedOver(Crossing crossing, double offset, Time time);

  boolean hit(Contact contact, double offset, Time time);

  boolean passed(
      TrackerState tracker, TriggerState trigger, boolean entered, double offset, Time time);

  /** Whether a trigger reports a tracked node at all. */
  boolean admits(TriggerState trigger, TrackerState tracker);

  /** Takes what a surface threw, which the step then goes on without. */
  void failed(Throwable failure);
}
