package org.orrery.examples.flight;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.terrain.Planet;

record Valley(Site site, Vector3dc bank, Vector3dc upstream, List<Vector3dc> road) {
  static Valley find(Planet planet, long seed) {
    Vector3d up = planet.findSpawn(1).orElseThrow().normalize();
    Site site = new Site(up, new Vector3d(0, 1, 0).fma(-up.y, up).normalize());
    Vector3d bank = planet.groundPoint(site.moved(90 / planet.radius()).up(), new Vector3d());
    Vector3d far = planet.groundPoint(site.moved(400 / planet.radius()).up(), new Vector3d());
    return new Valley(site, bank, far, List.of(far));
  }
}
