package org.orrery.spatial.internal.scene;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeStore;

/** A trigger's settings, and the tracked nodes that are in it. */
public final class TriggerState {
  public final int slot;
  public final double radius;
  public final Object handle;
  public final Set<TrackerState> inside = new LinkedHashSet<>();

  /** Whether the trigger keeps a generated node, as a node of the game's under it would. */
  public boolean isLasting;

  public boolean hasEnded;

  /** The last search that met this trigger, so that none takes it twice. */
  public long mark;

  @Nullable TriggerCluster cluster;

  TriggerState(Host host, int slot, double radius) {
    this.slot = slot;
    this.radius = checkRadius(radius);
    handle = host.newTrigger(this);
  }

  public static double checkRadius(double radius) {
    return Checks.within("trigger radius", radius, 1e-3, NodeStore.MAX_COORDINATE);
  }

  public void setHolds(TrackerState tracker, boolean holds) {
    if (holds && inside.add(tracker)) {
      tracker.inside.add(this);
    } else if (!holds && inside.remove(tracker)) {
      tracker.inside.remove(this);
    }
  }

  /** Writes the radius, and then a flag that the first format lacks. */
  public void write(PartWriter out) {
    out.writeDouble(radius);
    out.writeBoolean(isLasting);
  }
}
