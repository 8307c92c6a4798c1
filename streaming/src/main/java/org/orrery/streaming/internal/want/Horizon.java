package org.orrery.streaming.internal.want;

import org.orrery.core.ChunkBounds;

/** Tells whether the curve of a planet hides a chunk. */
final class Horizon {
  // An eye at or under the sea's level still sees some way: on Earth, as if it were 64 m up.
  private static final double LEAST_HEIGHT_SHARE = 1e-5;

  private Horizon() {}

  /**
   * How far an eye must move, at least, before it can see any of a chunk; 0 or less if it may now.
   *
   * @param eyeRadius the eye's distance from the frame's origin
   * @param distance the eye's distance from the chunk
   */
  static double clearance(ChunkBounds bounds, double eyeRadius, double distance) {
    double ball = bounds.horizonRadius();
    if (!(ball > 0)) {
      return 0;
    }
    // Two points see each other only if they are no farther apart than their horizons together.
    double eye = ball + Math.max(Math.abs(eyeRadius - ball), LEAST_HEIGHT_SHARE * ball);
    double top = Math.max(bounds.outerRadius(), ball);
    double beyond = distance - Math.sqrt(top * top - ball * ball);
    // A move of s leaves at least beyond - s, against a horizon of sqrt((eye + s)^2 - ball^2).
    return beyond > 0 ? (beyond * beyond - (eye * eye - ball * ball)) / (2 * (beyond + eye)) : 0;
  }
}
