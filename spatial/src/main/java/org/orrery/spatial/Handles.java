package org.orrery.spatial;

import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Host;
import org.orrery.spatial.internal.scene.TrackerState;
import org.orrery.spatial.internal.scene.TriggerState;

/** Makes the public objects for a hierarchy's nodes, bodies, trackers and triggers. */
final class Handles implements Host {
  private final SpatialHierarchy world;

  Handles(SpatialHierarchy world) {
    this.world = world;
  }

  @Override
  public Object newNode(long id, String name) {
    return new Spatial(world, id, name);
  }

  @Override
  public void setSlot(Object node, int slot) {
    ((Spatial) node).slot = slot;
  }

  @Override
  public String nameOf(Object node) {
    return ((Spatial) node).name();
  }

  @Override
  public Object newBody(BodyState body) {
    return new Body(world, body);
  }

  @Override
  public Object newTracker(TrackerState tracker) {
    return new Tracker(world.node(tracker.slot), tracker);
  }

  @Override
  public Object newTrigger(TriggerState trigger) {
    return new Trigger(world.node(trigger.slot), trigger);
  }

  @Override
  public void leftByRemoval(TrackerState tracker, TriggerState trigger) {
    world.events.passed(tracker, trigger, false, 0, world.time());
  }
}
