package org.orrery.examples.flight;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.spatial.Body;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.store.WorldStore;
import org.orrery.terrain.Planet;

/**
 * A sun, a planet and a moon at true size and distance, and the player's nodes. The landing pad
 * stays on the planet; the others are children of the nearest ground.
 */
record FlightWorld(
    Spatial sun,
    Globe earth,
    Globe moon,
    Spatial pad,
    Spatial camera,
    Spatial lander,
    Spatial walker,
    Spatial car) {
  static final double SUN_RADIUS = 6.957e8;

  static FlightWorld create(long seed, Planet planet, Site site) {
    SpatialHierarchy hierarchy = new SpatialHierarchy();
    Spatial sun = hierarchy.createRoot("Sun");
    Planet satellite = Planet.barren(seed).radius(1_737_400).build();
    // The sun and the moon start where they show the landing site at its best.
    Body earth =
        Body.builder("Earth")
            .gravitationalParameter(3.986004418e14)
            .radius(planet.radius())
            .pose(Pose.at(site.skyDegrees(115, 32).mul(-1.496e11)))
            .spin(new Vector3d(0, 1, 0), 7.292115e-5)
            .create(sun);
    Body moon =
        Body.builder("Moon")
            .gravitationalParameter(4.9028e12)
            .radius(satellite.radius())
            .pose(Pose.at(site.skyDegrees(-24, 17).mul(3.844e8)))
            .spin(new Vector3d(0, 1, 0), 2.66e-6)
            .create(earth.frame());
    Globe home = new Globe(planet, earth.ground());
    Pose landed = home.standing(site.up(), site.ahead(), 0);
    return new FlightWorld(
        sun,
        home,
        new Globe(satellite, moon.ground()),
        hierarchy.create("Pad", home.ground(), landed),
        hierarchy.create("Camera", home.ground(), landed),
        hierarchy.create("Lander", home.ground(), landed),
        hierarchy.create("Walker", home.ground(), landed),
        hierarchy.create("Car", home.ground(), landed));
  }

  static FlightWorld readFrom(WorldStore store) throws IOException {
    SpatialHierarchy hierarchy = store.read("hierarchy", SpatialHierarchy::readFrom);
    Planet earth = store.read("earth", Planet::readFrom);
    Planet moon = store.read("moon", Planet::readFrom);
    return store.read(
        "nodes",
        stream -> {
          DataInputStream ids = new DataInputStream(stream);
          return new FlightWorld(
              hierarchy.get(ids.readLong()),
              new Globe(earth, hierarchy.get(ids.readLong())),
              new Globe(moon, hierarchy.get(ids.readLong())),
              hierarchy.get(ids.readLong()),
              hierarchy.get(ids.readLong()),
              hierarchy.get(ids.readLong()),
              hierarchy.get(ids.readLong()),
              hierarchy.get(ids.readLong()));
        });
  }

  void putInto(WorldStore store) throws IOException {
    store.put("hierarchy", hierarchy()::writeTo);
    store.put("earth", earth.planet()::writeTo);
    store.put("moon", moon.planet()::writeTo);
    store.put(
        "nodes",
        stream -> {
          for (Spatial node :
              List.of(sun, earth.ground(), moon.ground(), pad, camera, lander, walker, car)) {
            new DataOutputStream(stream).writeLong(node.id());
          }
        });
  }

  SpatialHierarchy hierarchy() {
    return sun.hierarchy();
  }

  List<Globe> globes() {
    return List.of(earth, moon);
  }

  /** The globe whose ground is the camera's parent. */
  Globe here() {
    return moon.ground().equals(camera.parent()) ? moon : earth;
  }

  /** Moves the player's nodes under the nearer ground, and says whether that is another. */
  boolean keepToNearest() {
    Globe nearest = distanceTo(moon) < distanceTo(earth) ? moon : earth;
    if (nearest.equals(here())) {
      return false;
    }
    List.of(camera, lander, walker, car).forEach(n -> hierarchy().reparent(n, nearest.ground()));
    return true;
  }

  /** Metres from the camera down to land or water. */
  double clearance() {
    Vector3d position = Globe.position(camera);
    return position.length() - here().surfaceRadius(position);
  }

  private double distanceTo(Globe globe) {
    return hierarchy().aRelativeToB(camera, globe.ground()).distance();
  }
}
