package org.orrery.spatial;

/** What moves a node when its hierarchy's clock advances. */
public enum Motion {
  /** Nothing: the game drives the node, and its velocities are only recorded. */
  NONE,

  /** The node turns at its angular velocity. Its position is the game's. */
  SPIN,

  /** The node keeps its velocity and angular velocity in its parent's frame. */
  COAST,

  /**
   * The node falls freely about the nearest {@link Body} above it, whichever of that body's frames
   * it hangs in, or follows the orbit given to {@link Spatial#setOrbit}. Where there is no gravity
   * it goes straight. It keeps its angular velocity too. {@linkplain Spatial#setThrust Thrust} and
   * {@linkplain Spatial#setDrag drag} add to the fall.
   */
  ORBIT
}
