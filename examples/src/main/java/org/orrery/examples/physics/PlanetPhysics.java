package org.orrery.examples.physics;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.PhysicsSpace.BroadphaseType;
import com.jme3.bullet.SolverInfo;
import com.jme3.bullet.SolverMode;
import com.jme3.bullet.objects.PhysicsRigidBody;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.LongFunction;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Region;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.OriginJump;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Volume;
import org.orrery.streaming.scene.ChunkScene;
import org.orrery.streaming.scene.GameLoop;
import org.orrery.streaming.scene.SceneModel;
import org.orrery.terrain.Planet;

/**
 * Rigid bodies on a planet, each of which moves a node. Bullet works in floats, in the frame of an
 * origin that rests on the spinning ground, so to it the terrain stands still.
 */
public final class PlanetPhysics implements AutoCloseable {
  /** Metres around a body: colliders load within the first, and must be there within the second. */
  private static final double LOADED = 30;

  private static final double NEEDED = 5;

  private record Moving(Spatial node, PhysicsRigidBody body, Volume loaded, Volume needed) {}

  private final Bullet bullet = new Bullet(new PhysicsSpace(BroadphaseType.DBVT));
  private final FloatingOrigin origin;
  private final ChunkScene<PhysicsRigidBody> colliders;
  private final List<Moving> bodies = new ArrayList<>();

  /** Takes a function that gives what else is solid in a finest chunk, on a worker thread. */
  public PlanetPhysics(
      Planet planet,
      Spatial ground,
      FloatingOrigin origin,
      Executor workers,
      LongFunction<List<SceneModel<PhysicsRigidBody>>> obstacles) {
    this.origin = origin;
    // Bullet works friction out afresh in each step, and whatever it leaves unsolved is a slide. A
    // stack of five crates needs this much; a game with many bodies would let them sleep instead.
    SolverInfo solver = bullet.space().getSolverInfo();
    solver.setMode(solver.mode() | SolverMode.Use2Directions | SolverMode.RandomOrder);
    solver.setNumIterations(300);
    colliders =
        ChunkScene.builder(
                planet.chunks(),
                key -> {
                  List<SceneModel<PhysicsRigidBody>> all = new ArrayList<>(obstacles.apply(key));
                  all.add(Bullet.collider(planet.mesh(key)));
                  return all;
                },
                bullet)
            .frame(ground)
            .executor(workers)
            .build();
    origin.onJump(jump -> bodies.forEach(each -> restate(each.body, jump)));
  }

  /** Runs in each of a loop's ticks, after the listeners that it has so far. */
  public void runIn(GameLoop loop) {
    loop.add(colliders).onMove(this::step);
  }

  /** Lets a body move a node, starting at rest where the node is. */
  public void add(Spatial node, PhysicsRigidBody body) {
    bullet.place(body, origin.poseOf(node, new Pose()), 1);
    body.setLinearVelocity(Bullet.floats(new Vector3d()));
    body.setAngularVelocity(Bullet.floats(new Vector3d()));
    bullet.space().addCollisionObject(body);
    bodies.add(
        new Moving(
            node,
            body,
            colliders.streamer().addVolume(node, Detail.finest(LOADED)).setLookAhead(1),
            colliders.streamer().addVolume(node, Detail.finest(NEEDED))));
  }

  /** Takes a node's body out, if it has one. The node stays where it is. */
  public void remove(Spatial node) {
    for (Moving each : List.copyOf(bodies)) {
      if (each.node.equals(node)) {
        bodies.remove(each);
        bullet.space().removeCollisionObject(each.body);
        each.loaded.remove();
        each.needed.remove();
        node.setVelocityRelativeTo(origin.node(), new Vector3d());
      }
    }
  }

  /** Rebuilds the colliders where the ground or what stands on it has changed. */
  public void invalidate(Region region) {
    colliders.streamer().invalidate(region);
  }

  /** Whether every body has its ground. Until then, they all wait. */
  public boolean isReady() {
    return bodies.stream().allMatch(each -> each.needed.isReady());
  }

  @Override
  public void close() {
    colliders.close();
  }

  private void step(double seconds) {
    if (bodies.isEmpty() || !isReady()) {
      return;
    }
    Spatial frame = origin.node();
    for (Moving each : bodies) {
      // Gravity, with the centrifugal and Coriolis terms of the planet's spin.
      Vector3d pull = frame.hierarchy().accelerationOf(each.node, frame, new Vector3d());
      each.body.setGravity(Bullet.floats(pull));
    }
    bullet.space().update((float) seconds, 0);
    for (Moving each : bodies) {
      each.node.setPoseRelativeTo(frame, Bullet.poseOf(each.body));
      each.node.setVelocityRelativeTo(frame, Bullet.doubles(each.body.getLinearVelocity(null)));
    }
  }

  private void restate(PhysicsRigidBody body, OriginJump jump) {
    Pose pose = Bullet.poseOf(body);
    Vector3d velocity = Bullet.doubles(body.getLinearVelocity(null));
    Vector3d spin = Bullet.doubles(body.getAngularVelocity(null));
    jump.transformVelocity(pose.translation(new Vector3d()), velocity, velocity);
    body.setLinearVelocity(Bullet.floats(velocity));
    body.setAngularVelocity(Bullet.floats(jump.transformAngularVelocity(spin, spin)));
    bullet.place(body, jump.transformPose(pose, pose), 1);
  }
}
