package org.orrery.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.bounding.BoundingSphere;
import com.jme3.collision.CollisionResult;
import com.jme3.collision.CollisionResults;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.OriginJump;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;
import org.orrery.terrain.mesh.ChunkMesh;

/**
 * Uses the library as a float physics engine would. The ball lives in floats in the origin's frame,
 * never sleeps, and finds its contacts with jMonkeyEngine's mesh collision. A player runs rings
 * round it, which makes the origin jump and the ground stream.
 */
class BallAtRestTest {
  private static final float STEP = 1f / 64;
  private static final float RADIUS = 0.5f;
  private static final float FRICTION = 0.8f;
  private static final float BOUNCE = 0.4f;
  private static final double SUN_PARAMETER = 1.32712440018e20;

  private record Collider(Vector3dc origin, Geometry geometry) {}

  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Planet planet = Planet.earthLike(42);
  private final Body sun =
      Body.builder("Sun").gravitationalParameter(SUN_PARAMETER).createRoot(world);
  private final Body earth =
      Body.builder("Earth")
          .gravitationalParameter(3.986004418e14)
          .radius(planet.radius())
          .orbit(Orbit.around(SUN_PARAMETER).periapsis(1.471e11).eccentricity(0.0167).build())
          .spin(new Vector3d(0.4, 0.917, 0), 7.292115e-5)
          .create(sun.frame());
  private final Spatial ground = earth.ground();
  private final Vector3d site = planet.findSpawn(1).orElseThrow();
  private final Spatial player = world.create("Player", ground, Pose.at(site));
  private final Spatial ball =
      world.create("Ball", ground, Pose.at(new Vector3d(site).normalize(site.length() + 5)));
  private final FloatingOrigin origin = new FloatingOrigin(ground);

  private final Node colliders = new Node();
  private final Vector3f position = new Vector3f();
  private final Vector3f velocity = new Vector3f();
  private int ticks;
  private int jumps;
  private int unloads;

  @Test
  void aDroppedBallRestsThroughAHundredOriginJumps() {
    try (Streamer<Collider> streamer =
        Streamer.builder(planet.chunks(), key -> collider(planet.mesh(key)))
            .frame(ground)
            .executor(Runnable::run)
            .onShown((key, collider) -> colliders.attachChild(placed(collider)))
            .onHidden((key, collider) -> colliders.detachChild(collider.geometry))
            .releaser((key, collider) -> unloads++)
            .build()) {
      streamer.addVolume(ball, Detail.finest(8));
      streamer.addVolume(player, Detail.finest(2));
      origin.followUpright(ground, player, 50);
      position.set(floats(origin.poseOf(ball, new Pose()).translation(new Vector3d())));
      origin.onJump(
          jump -> {
            carryBall(jump);
            streamer.forEachActive((key, collider) -> placed(collider));
          });
      while (!streamer.isSettled()) {
        streamer.update();
      }
      while (ticks < 6 / STEP) {
        tick(streamer);
      }

      Vector3d rest = ballOnPlanet();
      double tilt = planet.groundNormal(rest, new Vector3d()).angleCos(rest);
      assertThat(rest.length() - planet.groundRadius(rest)).isCloseTo(RADIUS / tilt, within(0.002));
      assertThat(velocity.length()).isLessThan(1e-3f);

      Pose before = world.aRelativeToB(ball, sun.frame());
      Pose level = world.aRelativeToB(origin.node(), ground);
      while (jumps < 100 && ticks < 5000) {
        double angle = 0.1 * ticks;
        Vector3d onRing =
            level.transformPoint(
                new Vector3d(Math.cos(angle), 0, Math.sin(angle)).mul(100), new Vector3d());
        player.setLocalPose(Pose.at(planet.groundPoint(onRing, new Vector3d())));
        tick(streamer);
        // Each jump rounds the ball and its ground to floats, which are 8 micrometres apart at
        // 100 m: under 1 mm in 100 jumps even if every rounding fell the same way.
        assertThat(ballOnPlanet().distance(rest))
            .as("drift after %d jumps", jumps)
            .isLessThan(1e-3);
        assertThat(velocity.length()).isLessThan(1e-3f);
      }
      assertThat(jumps).isEqualTo(100);
      assertThat(unloads).isPositive();
      Vector3d travelled = world.aRelativeToB(ball, sun.frame()).translation(new Vector3d());
      assertThat(travelled.distance(before.x(), before.y(), before.z())).isGreaterThan(1e5);
    }
  }

  private void tick(Streamer<Collider> streamer) {
    world.advanceTo(Time.ofSeconds(++ticks * (double) STEP));
    origin.update();
    streamer.update();
    colliders.updateGeometricState();
    velocity.addLocal(
        floats(world.accelerationOf(ball, origin.node(), new Vector3d())).multLocal(STEP));
    CollisionResults contacts = new CollisionResults();
    colliders.collideWith(new BoundingSphere(RADIUS, position.add(velocity.mult(STEP))), contacts);
    for (CollisionResult contact : contacts) {
      respond(contact);
    }
    position.addLocal(velocity.mult(STEP));
    ball.setPoseRelativeTo(origin.node(), Pose.at(position.x, position.y, position.z));
    ball.setVelocityRelativeTo(origin.node(), doubles(velocity));
  }

  /** Takes away the speed that would carry the ball into a triangle, with bounce and friction. */
  private void respond(CollisionResult contact) {
    Vector3f away = position.subtract(contact.getContactPoint());
    Vector3f normal = contact.getContactNormal();
    float gap = Math.max(0, away.dot(normal) - RADIUS);
    float closing = -velocity.dot(normal) - gap / STEP;
    if (closing > 0) {
      Vector3f sliding = velocity.subtract(normal.mult(velocity.dot(normal)));
      velocity.addLocal(normal.mult(closing * (closing > 1 ? 1 + BOUNCE : 1)));
      velocity.subtractLocal(
          sliding.multLocal(Math.min(1, FRICTION * closing / Math.max(1e-9f, sliding.length()))));
    }
  }

  private void carryBall(OriginJump jump) {
    velocity.set(
        floats(jump.transformVelocity(doubles(position), doubles(velocity), new Vector3d())));
    position.set(floats(jump.transformPoint(doubles(position), new Vector3d())));
    jumps++;
  }

  private Vector3d ballOnPlanet() {
    return world.transformPoint(doubles(position), origin.node(), ground, new Vector3d());
  }

  private Geometry placed(Collider collider) {
    Pose pose = origin.poseOf(ground, collider.origin, new Pose());
    collider.geometry.setLocalTranslation(floats(pose.translation(new Vector3d())));
    collider.geometry.setLocalRotation(
        new Quaternion((float) pose.qx(), (float) pose.qy(), (float) pose.qz(), (float) pose.qw()));
    return collider.geometry;
  }

  private static Collider collider(ChunkMesh chunk) {
    Mesh mesh = new Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, chunk.positions());
    mesh.setBuffer(
        VertexBuffer.Type.Index, 3, Arrays.copyOf(chunk.indices(), chunk.surfaceIndexCount()));
    mesh.updateBound();
    return new Collider(chunk.origin(), new Geometry("ground", mesh));
  }

  private static Vector3f floats(Vector3dc vector) {
    return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
  }

  private static Vector3d doubles(Vector3f vector) {
    return new Vector3d(vector.x, vector.y, vector.z);
  }
}
