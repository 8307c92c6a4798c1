package org.orrery.examples.goal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.spatial.Body;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.store.WorldStore;
import org.orrery.terrain.Place;
import org.orrery.terrain.Planet;

/** A planet with a building site, a goal on the site, and a player some way off. */
public record Level(Planet planet, Spatial ground, Spatial sun, Spatial player, Spatial goal) {
  private static final double GOAL_DISTANCE = 250;
  private static final double GOAL_RADIUS = 4;
  private static final double SITE_RADIUS = 30;
  private static final double SITE_RISE = 3;

  public static Level build(long seed) {
    Planet planet = Planet.earthLike(seed);
    Vector3d spawn = planet.findSpawn(seed, GOAL_DISTANCE + SITE_RADIUS, 0.3).orElseThrow();
    Pose start = standingAt(planet, spawn, 0);
    Vector3d site = start.transformPoint(new Vector3d(0, 0, -GOAL_DISTANCE), new Vector3d());
    planet.edits().flatten(site, SITE_RADIUS, planet.heightAt(site) + SITE_RISE);

    SpatialHierarchy world = new SpatialHierarchy();
    Spatial sun = world.createRoot("Sun");
    Vector3d morningSun = start.transformDirection(new Vector3d(1, 0.45, 0.3), new Vector3d());
    Body home =
        Body.builder("Home")
            .gravitationalParameter(3.986004418e14)
            .radius(planet.radius())
            .groundAltitude(100_000)
            .pose(Pose.at(morningSun.normalize(-1.496e11)))
            .spin(new Vector3d(0, 1, 0), 7.292115e-5)
            .create(sun);
    // The player does not start facing the goal, and has to turn.
    Spatial player = world.create("Player", home.ground(), standingAt(planet, spawn, 25));
    Spatial goal = world.create("Goal", home.ground(), standingAt(planet, site, 0));
    player.track();
    goal.addTrigger(GOAL_RADIUS);
    return new Level(planet, home.ground(), sun, player, goal);
  }

  public static Level load(Path file) throws IOException {
    if (!Files.exists(file)) {
      throw new NoSuchFileException(file.toString(), null, "pass no argument to build a level");
    }
    try (WorldStore store = WorldStore.open(file, Runnable::run)) {
      SpatialHierarchy world = store.read("world", SpatialHierarchy::readFrom);
      Planet planet = store.read("planet", Planet::readFrom);
      return store.read(
          "roles",
          in -> {
            DataInputStream ids = new DataInputStream(in);
            return new Level(
                planet,
                world.get(ids.readLong()),
                world.get(ids.readLong()),
                world.get(ids.readLong()),
                world.get(ids.readLong()));
          });
    }
  }

  /** Saves all of the level or, if anything goes wrong, none of it. */
  public void save(Path file) throws IOException {
    try (WorldStore store = WorldStore.open(file, Runnable::run)) {
      store.put("world", world()::writeTo);
      store.put("planet", planet::writeTo);
      store.put(
          "roles",
          out -> {
            DataOutputStream ids = new DataOutputStream(out);
            for (Spatial node : new Spatial[] {ground, sun, player, goal}) {
              ids.writeLong(node.id());
            }
          });
      store.commit().join();
    }
  }

  SpatialHierarchy world() {
    return ground.hierarchy();
  }

  /** The upright pose on the ground under or over a point, with a heading in degrees. */
  static Pose standingAt(Planet planet, Vector3d point, double heading) {
    Place place = planet.placeOf(Pose.at(point));
    return planet.uprightPoseAtDegrees(
        place.latitudeDegrees(), place.longitudeDegrees(), heading, 0, new Pose());
  }

  @Override
  public String toString() {
    Place place = planet.placeOf(goal.localPose());
    return String.format(
        Locale.ROOT,
        "a level with its goal at latitude %.5f, longitude %.5f, %.3f m from the player",
        place.latitudeDegrees(),
        place.longitudeDegrees(),
        world().aRelativeToB(goal, player).distance());
  }
}
