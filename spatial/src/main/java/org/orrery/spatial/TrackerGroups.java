package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Trackers grouped by the body's frame or ground that they are under, or else by their root, so
 * that what is near a group is worked out once, in a frame where its distances and speeds are
 * small.
 */
final class TrackerGroups {
  private final List<Spatial> frames = new ArrayList<>();

  /** Groups trackers afresh and returns each group's frame. Follow it with {@link #first}. */
  List<Spatial> gather(List<Tracker> trackers) {
    clear();
    for (int i = 0; i < trackers.size(); i++) {
      Tracker tracker = trackers.get(i);
      Spatial frame = Body.anchorAt(Objects.requireNonNull(tracker.node().parent()));
      Roles roles = frame.roles();
      if (roles.firstInGroup == null) {
        frames.add(frame);
      }
      tracker.nextInGroup = roles.firstInGroup;
      roles.firstInGroup = tracker;
    }
    return frames;
  }

  /** The first tracker of a group. The rest follow through {@link Tracker#nextInGroup}. */
  static @Nullable Tracker first(Spatial frame) {
    return frame.roles().firstInGroup;
  }

  void clear() {
    for (int i = 0; i < frames.size(); i++) {
      frames.get(i).roles().firstInGroup = null;
    }
    frames.clear();
  }
}
