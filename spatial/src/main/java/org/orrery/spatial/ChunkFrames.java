package org.orrery.spatial;

import org.jspecify.annotations.Nullable;

/** Tells trackers which local frame covers a point of a planet. A streamer supplies one. */
@FunctionalInterface
public interface ChunkFrames {
  /**
   * The frame for an object at a point, in metres in the planet's frame: a {@linkplain
   * Spatial#markTransient transient} child of that frame, or null for none. It must not remove or
   * move nodes.
   */
  @Nullable Spatial frameAt(double x, double y, double z);
}
