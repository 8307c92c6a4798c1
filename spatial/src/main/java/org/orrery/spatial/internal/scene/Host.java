package org.orrery.spatial.internal.scene;

/** The public face of a scene: it makes the objects that the game holds, and tells listeners. */
public interface Host {
  Object newNode(long id, String name);

  /** Tells a node's handle its slot, or NONE once the node is removed. */
  void setSlot(Object node, int slot);

  String nameOf(Object node);

  Object newBody(BodyState body);

  Object newTracker(TrackerState tracker);

  Object newTrigger(TriggerState trigger);

  /** Queues the event of a node leaving a trigger because one of the two has ended. */
  void leftByRemoval(TrackerState tracker, TriggerState trigger);
}
