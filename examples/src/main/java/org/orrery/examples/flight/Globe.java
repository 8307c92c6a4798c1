package org.orrery.examples.flight;

import org.joml.Vector3dc;
import org.orrery.spatial.Spatial;
import org.orrery.terrain.Planet;

/** A planet's ground, and the spinning frame that it lies in. */
record Globe(Planet planet, Spatial ground) {
  /** Metres from the centre to the land or the water under a point in the ground's frame. */
  double surfaceRadius(Vector3dc point) {
    return planet.groundRadius(point) + planet.waterDepth(point);
  }
}
