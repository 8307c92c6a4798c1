package org.orrery.spatial.internal.scene;

import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What a node is besides a frame. Plain nodes have none, and so pay nothing for any of it. */
public final class Roles {
  public @Nullable Driver driver;

  /** The gravitational parameter of an orbit that the game gave, or 0 to use the body's. */
  public double ownParameter;

  /** In m/s^2 along the node's own axes; null for none. */
  public @Nullable Vector3dc thrust;

  /** The drag coefficient times the area, over the mass. */
  public double drag;

  /**
   * Whether the node is held by its lasting parent: a station, or the ground that it came down on.
   */
  public boolean isDocked;

  /** The body that this node is the frame or the ground of. */
  public @Nullable BodyState body;

  public @Nullable TrackerState tracker;
  public List<TriggerState> triggers = List.of();

  /** The game's own objects, which only the public classes look into. */
  public @Nullable Object chunkFrames;

  public @Nullable Object bodySource;

  public boolean isTransient;
  public boolean isOrigin;

  /** Whether another hierarchy decides this node's hand-overs and impacts. */
  public boolean isMirrored;

  public @Nullable String generatedKey;

  /**
   * Whether a tracker, trigger or body is or was at or under this node, so that its path counts.
   */
  boolean isWatched;

  @Nullable GameMove gameMove;

  /** Whether a {@link TriggerCluster} counts on this node staying where it is in its parent. */
  boolean holdsRestingTriggers;

  /** For {@link RestingTriggers}: how many loose triggers this node carries. */
  int carried;

  boolean hasLastingTrigger() {
    for (int i = 0; i < triggers.size(); i++) {
      if (triggers.get(i).isLasting) {
        return true;
      }
    }
    return false;
  }
}
