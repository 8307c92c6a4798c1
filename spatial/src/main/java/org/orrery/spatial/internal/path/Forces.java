package org.orrery.spatial.internal.path;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.math.Vectors;

/**
 * All that accelerates a node, in its path's frame.
 *
 * @param mu the gravitational parameter of the frame's origin, or 0
 * @param thrust in m/s^2 along the node's own axes
 * @param spin how those axes turn
 */
public record Forces(double mu, Vector3dc thrust, Spin spin, @Nullable Drag drag) {
  /** Refuses a thrust beyond the limit, and returns a copy. */
  public static Vector3dc checkThrust(Vector3dc thrust) {
    Checks.finite("thrust", thrust);
    Checks.within("the size of the thrust", Vectors.length(thrust), 0, 1e9);
    return new Vector3d(thrust);
  }

  public boolean hasThrust() {
    return Vectors.dot(thrust, thrust) > 0;
  }

  /** Whether thrust or air would take a node off a path of free fall. */
  public boolean disturb(Path free) {
    return hasThrust()
        || (drag != null
            && !(free instanceof OrbitPath path && path.orbit.conic.periapsis > drag.air().top()));
  }

  /** Writes all but the spin, which the node's motion holds. */
  void write(PartWriter out) {
    out.writeDouble(mu);
    out.writeVector(thrust);
    out.writeBoolean(drag != null);
    if (drag != null) {
      drag.write(out);
    }
  }
}
