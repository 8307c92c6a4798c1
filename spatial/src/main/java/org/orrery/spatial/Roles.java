package org.orrery.spatial;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a node is besides a frame. Plain nodes have none, and so pay nothing for any of it. */
final class Roles {
  @Nullable Driver driver;

  /** The gravitational parameter of an orbit that the game gave, or 0 to use the body's. */
  double ownParameter;

  /** The body that this node is the frame or the ground of. */
  @Nullable Body body;

  @Nullable Tracker tracker;
  List<Trigger> triggers = List.of();
  @Nullable ChunkFrames chunkFrames;
  boolean isTransient;
  boolean isOrigin;
  @Nullable String generatedKey;

  /**
   * Whether a tracker, trigger or body is or was at or under this node, so that its path counts.
   */
  boolean isWatched;

  @Nullable GameMove gameMove;

  /** For {@link TrackerGroups}: the first of the trackers whose group this node is the frame of. */
  @Nullable Tracker firstInGroup;
}
