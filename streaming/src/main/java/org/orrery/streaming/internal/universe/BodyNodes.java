package org.orrery.streaming.internal.universe;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyPlan;

/** Turns a plan into nodes, and a node's key back into an address. */
final class BodyNodes {
  private BodyNodes() {}

  /** Makes a body's nodes, as a root if there is no parent, and returns its frame. */
  static Spatial make(SpatialHierarchy world, BodyPlan plan, @Nullable Spatial parent, String key) {
    Spatial frame;
    if (plan.sphereOfInfluence() > 0) {
      // The sphere is always given, so that a seed's bodies never depend on the default one.
      Body.Builder body =
          Body.builder(plan.name())
              .gravitationalParameter(plan.gravitationalParameter())
              .radius(plan.radius())
              .sphereOfInfluence(plan.sphereOfInfluence())
              .spin(plan.axis(new Vector3d()), plan.spinRate());
      if (plan.groundAltitude() > 0) {
        body.groundAltitude(plan.groundAltitude());
      }
      frame = (parent == null ? body.createRoot(world) : body.create(parent)).frame();
    } else {
      frame =
          parent == null
              ? world.createRoot(plan.name())
              : world.create(plan.name(), parent, new Pose());
    }
    Orbit orbit = plan.orbit();
    if (orbit != null) {
      frame.setOrbit(orbit);
    } else if (parent != null) {
      frame.setCoast(
          plan.positionAt(Time.ZERO, new Vector3d()),
          plan.velocityAt(Time.ZERO, new Vector3d()),
          Time.ZERO);
    }
    frame.markGenerated(key);
    return frame;
  }

  /** The address that a generated node's key spells; null if it is any other key. */
  static @Nullable Address addressIn(@Nullable String key) {
    try {
      return key == null || !key.startsWith("/") ? null : Address.parse(key);
    } catch (IllegalArgumentException theGamesOwn) {
      return null;
    }
  }
}
