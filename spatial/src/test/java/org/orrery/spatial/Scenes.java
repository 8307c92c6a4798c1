package org.orrery.spatial;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.core.Time;

/** What the tests of motion, hand-over, triggers and saves share. */
final class Scenes {
  static final double EARTH_MU = 3.986004418e14;
  static final double SUN_MU = 1.32712440018e20;
  static final double RADIUS = 6_371_000;
  static final double SPIN = 7.292115e-5;
  static final Vector3dc NORTH = new Vector3d(0, 1, 0);

  /** One hand-over or passage, with its time in seconds. */
  record Seen(String what, double seconds) {}

  private Scenes() {}

  /** A spinning Earth whose ground begins 100 km up. */
  static Body.Builder earth() {
    return Body.builder("Earth")
        .gravitationalParameter(EARTH_MU)
        .radius(RADIUS)
        .spin(NORTH, SPIN)
        .groundAltitude(1e5);
  }

  static Orbit circle(double mu, double radius) {
    return Orbit.around(mu).periapsis(radius).build();
  }

  static Spatial at(String name, Spatial parent, double x, double y, double z) {
    return parent.hierarchy().create(name, parent, Pose.at(x, y, z));
  }

  /** Gives a node a velocity in its parent's frame and a motion. */
  static Spatial launch(Spatial node, Motion motion, double vx, double vy, double vz) {
    node.setVelocityRelativeTo(Objects.requireNonNull(node.parent()), new Vector3d(vx, vy, vz));
    node.setMotion(motion);
    return node;
  }

  static Vector3d position(Spatial node, Spatial frame) {
    return node.hierarchy().aRelativeToB(node, frame).translation(new Vector3d());
  }

  static Vector3d velocity(Spatial node, Spatial frame) {
    return node.velocityRelativeTo(frame, new Vector3d());
  }

  /** Tracks a node and lists its hand-overs, such as "ENTERED_SPHERE Moon". */
  static List<Seen> handOvers(Spatial node) {
    List<Seen> seen = new ArrayList<>();
    node.track()
        .onHandOver(
            event ->
                seen.add(
                    new Seen(
                        event.kind() + " " + event.body().frame().name(), seconds(event.time()))));
    return seen;
  }

  /** Lists a trigger's passages, such as "enter Ship". */
  static List<Seen> passages(Trigger trigger) {
    List<Seen> seen = new ArrayList<>();
    trigger.onEnter((node, time) -> seen.add(new Seen("enter " + node.name(), seconds(time))));
    trigger.onLeave((node, time) -> seen.add(new Seen("leave " + node.name(), seconds(time))));
    return seen;
  }

  static List<String> names(List<Seen> seen) {
    return seen.stream().map(Seen::what).toList();
  }

  static double seconds(Time time) {
    return time.secondsSince(Time.ZERO);
  }

  static void advance(SpatialHierarchy world, double seconds, int steps) {
    Time start = world.time();
    for (int step = 1; step <= steps; step++) {
      world.advanceTo(start.plus(seconds * step / steps));
    }
  }

  static byte[] save(SpatialHierarchy world) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      world.writeTo(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static SpatialHierarchy load(byte[] bytes) throws IOException {
    return SpatialHierarchy.readFrom(new ByteArrayInputStream(bytes));
  }
}
