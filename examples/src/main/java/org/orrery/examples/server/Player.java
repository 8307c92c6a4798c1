package org.orrery.examples.server;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.terrain.Planet;

/** Someone who walks straight ahead over the ground, and the chunks that their client has. */
final class Player {
  private static final double METRES_PER_SECOND = 1.4;

  private final Planet planet;
  private final Spatial node;
  private final Vector3d up;
  private final Vector3d axis;
  private final Vector3d feet = new Vector3d();
  private int chunksOnClient;

  Player(Planet planet, Spatial ground, Vector3dc start, double heading) {
    this.planet = planet;
    up = new Vector3d(start);
    axis = new Vector3d(0.6, 0, 0.8).cross(up).normalize().rotateAxis(heading, up.x, up.y, up.z);
    node = ground.hierarchy().create("Player", ground, Pose.at(planet.groundPoint(up, feet)));
  }

  Spatial node() {
    return node;
  }

  int chunksOnClient() {
    return chunksOnClient;
  }

  void walk(double seconds) {
    up.fma(METRES_PER_SECOND * seconds / planet.radius(), axis.cross(up, feet)).normalize();
    planet.groundPoint(up, feet);
    node.setLocalTranslation(feet.x, feet.y, feet.z);
  }

  /** Where a real server would send the chunk to this player's client. */
  void send() {
    chunksOnClient++;
  }

  /** Where a real server would tell the client to forget the chunk. */
  void recall() {
    chunksOnClient--;
  }
}
