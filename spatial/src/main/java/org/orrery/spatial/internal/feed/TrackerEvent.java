package org.orrery.spatial.internal.feed;

import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.spatial.HandOver;

/** What befell a tracked node, kept for feeds to pass on. Nodes are named by id. */
sealed interface TrackerEvent {
  Time time();

  /** The id of the body's frame. */
  long body();

  /** A hand-over between two lasting parents. */
  record Crossed(Time time, long body, HandOver.Kind kind, long from, long to)
      implements TrackerEvent {}

  /** An impact, in the ground's frame. */
  record Landed(Time time, long body, Vector3dc point, Vector3dc normal, Vector3dc velocity)
      implements TrackerEvent {}
}
