package org.orrery.spatial;

import org.orrery.core.Time;

/** Something that happens to a tracked node as the clock advances. Games do not implement this. */
public sealed interface FlightEvent permits HandOver, Impact, Trigger.Passage {
  /** The tracked node. */
  Spatial node();

  /** The moment, which may be anywhere in the step. */
  Time time();
}
