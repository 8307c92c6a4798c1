package org.orrery.examples.server;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.spatial.Body;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.store.WorldStore;
import org.orrery.terrain.Planet;

/** The host's game: players who walk on a spinning planet, under a station on its orbit. */
record SharedWorld(SpatialHierarchy world, Body earth, Planet planet) {
  private static final double MU = 3.986004418e14;
  private static final double METRES_PER_SECOND = 1.4;

  static SharedWorld loadOrCreate(WorldStore store) throws IOException {
    if (store.contains("world")) {
      SpatialHierarchy world = store.read("world", SpatialHierarchy::readFrom);
      Spatial earth = world.get(store.read("earth", in -> new DataInputStream(in).readLong()));
      return new SharedWorld(
          world, Objects.requireNonNull(earth.body()), store.read("planet", Planet::readFrom));
    }
    Planet planet = Planet.earthLike(42);
    SpatialHierarchy world = new SpatialHierarchy();
    Body earth =
        Body.builder("Earth")
            .gravitationalParameter(MU)
            .radius(planet.radius())
            .spin(new Vector3d(0, 1, 0), 7.292115e-5)
            .createRoot(world);
    world
        .create("Station", earth.frame(), new Pose())
        .setOrbit(Orbit.around(MU).periapsis(6.8e6).inclination(0.9).build());
    return new SharedWorld(world, earth, planet);
  }

  void save(WorldStore store) throws IOException {
    store.put("world", world::writeTo);
    store.put("earth", out -> new DataOutputStream(out).writeLong(earth.frame().id()));
    store.put("planet", planet::writeTo);
    store.commit().join();
  }

  /** The node of the player with a name, made on their first visit. */
  Spatial player(String name) {
    List<Spatial> players = earth.ground().children();
    for (Spatial player : players) {
      if (player.name().equals(name)) {
        return player;
      }
    }
    Pose start = planet.uprightPoseAtDegrees(48.2, 16.4 + 1e-4 * players.size(), 0, 0, new Pose());
    return world.create(name, earth.ground(), start);
  }

  /** Advances the clock, and walks each player straight ahead over the ground as it now is. */
  void step(double seconds) {
    for (Spatial player : earth.ground().children()) {
      Pose pose = player.localPose();
      Vector3d velocity =
          pose.transformDirection(new Vector3d(0, 0, -METRES_PER_SECOND), new Vector3d());
      Vector3d feet = pose.translation(new Vector3d()).fma(seconds, velocity);
      planet.groundPoint(feet, feet);
      player.setLocalTranslation(feet.x, feet.y, feet.z);
      player.setVelocityRelativeTo(earth.ground(), velocity);
    }
    world.advanceTo(world.time().plus(seconds));
  }

  /** A line that two copies of a world share only if their nodes and their ground are the same. */
  static String summary(SpatialHierarchy world, Planet planet) {
    List<Spatial> nodes = new ArrayList<>(world.roots());
    List<String> facts = new ArrayList<>();
    for (int i = 0; i < nodes.size(); i++) {
      Spatial node = nodes.get(i);
      node.children().stream().filter(child -> !child.isTransient()).forEach(nodes::add);
      Spatial parent = node.parent();
      facts.add(node.name() + (parent == null ? "" : parent.name()) + node.localPose());
    }
    planet
        .edits()
        .since(0)
        .forEach(edit -> facts.add(edit + " " + planet.heightAt(edit.centre(new Vector3d()))));
    facts.sort(null);
    return "%d nodes, %d edits, hash %08x"
        .formatted(nodes.size(), planet.edits().size(), facts.hashCode());
  }
}
