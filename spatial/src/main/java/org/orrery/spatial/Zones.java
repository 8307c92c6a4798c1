package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Trackers grouped by the body that they are under, or else by their root, so that what is near a
 * group is worked out once, in a frame where its numbers are small.
 */
final class Zones {
  private final List<Spatial> frames = new ArrayList<>();

  /** Groups trackers afresh and returns each group's frame. Follow it with {@link #first}. */
  List<Spatial> gather(List<Tracker> trackers) {
    clear();
    for (int i = 0; i < trackers.size(); i++) {
      Tracker tracker = trackers.get(i);
      Spatial frame = frameAround(tracker.node());
      Roles roles = frame.roles();
      if (roles.firstInZone == null) {
        frames.add(frame);
      }
      tracker.nextInZone = roles.firstInZone;
      roles.firstInZone = tracker;
    }
    return frames;
  }

  /** The first tracker of a group. The rest follow through {@link Tracker#nextInZone}. */
  static @Nullable Tracker first(Spatial frame) {
    return frame.roles().firstInZone;
  }

  void clear() {
    for (int i = 0; i < frames.size(); i++) {
      frames.get(i).roles().firstInZone = null;
    }
    frames.clear();
  }

  /** The frame of the nearest body above a node, or else its root. */
  static Spatial frameAround(Spatial node) {
    Spatial top = node;
    for (Spatial above = node.parent(); above != null; above = above.parent()) {
      Body body = above.body();
      if (body != null) {
        return body.frame();
      }
      top = above;
    }
    return top;
  }
}
