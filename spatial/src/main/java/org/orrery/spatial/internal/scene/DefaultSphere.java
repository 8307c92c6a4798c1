package org.orrery.spatial.internal.scene;

import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.math.Conic;
import org.orrery.spatial.internal.path.KeplerOrbit;

/** The sphere of influence of a body whose maker gave it none. */
public final class DefaultSphere {
  // Below this share of the central mass, a body is too light to be half of a pair.
  private static final double HEAVY = 0.05;

  private DefaultSphere() {}

  /** For a body whose frame is in its place, on an orbit or not. */
  public static double of(
      Scene scene, int frame, double mu, double radius, @Nullable KeplerOrbit orbit) {
    if (orbit == null) {
      BodyState outer = scene.bodyAround(frame);
      if (outer == null || outer.mu == 0) {
        return mu == 0 && scene.parent(frame) != NodeTree.NONE ? 0 : Double.POSITIVE_INFINITY;
      }
      double distance = scene.walker.relative(frame, outer.frame, new Pose()).distance();
      return mu < HEAVY * outer.mu
          ? distance * ratio(mu, outer.mu)
          : ofPair(mu, outer.mu, distance);
    }
    Conic conic = orbit.conic;
    double a = conic.mu / conic.binding;
    double distance =
        a > 0 && Double.isFinite(a) ? a : scene.store.pose(frame, new Pose()).distance();
    double usual = distance * ratio(mu, conic.mu);
    // Whatever its mean distance, the sphere must leave room for the other body at periapsis.
    double most = 2 * conic.periapsis * ratio(mu, conic.mu);
    if (mu >= HEAVY * conic.mu) {
      BodyState centre = scene.body(scene.centreUnder(scene.parent(frame)));
      boolean isBarycentre = centre == null || centre.mu == 0;
      double other = isBarycentre ? companion(mu, conic.mu) : conic.mu;
      most = ofPair(mu, other, conic.periapsis * (isBarycentre ? (mu + other) / other : 1));
    }
    return Math.min(usual, Math.max(most, 2 * radius));
  }

  /** One body's share of the least distance to another. The two spheres then just touch. */
  public static double ofPair(double mu, double otherMu, double distance) {
    return distance / (1 + ratio(otherMu, mu));
  }

  private static double ratio(double mu, double centralMu) {
    return StrictMath.pow(mu / centralMu, 0.4);
  }

  // A body circles a barycentre as if m^3 / (m + mu)^2 were there, where m is its companion's.
  private static double companion(double mu, double seen) {
    double other = seen;
    for (int i = 0; i < 100; i++) {
      other = StrictMath.cbrt(seen * (other + mu) * (other + mu));
    }
    return other;
  }
}
