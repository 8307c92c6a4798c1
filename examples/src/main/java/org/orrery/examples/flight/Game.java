package org.orrery.examples.flight;

import com.jme3.bullet.objects.PhysicsRigidBody;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Region;
import org.orrery.examples.flight.Forest.Tree;
import org.orrery.examples.flight.Player.Mode;
import org.orrery.examples.physics.Bullet;
import org.orrery.examples.physics.PlanetPhysics;
import org.orrery.examples.physics.Trunks;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.scene.GameLoop;
import org.orrery.streaming.scene.SceneModel;
import org.orrery.streaming.store.WorldStore;
import org.orrery.terrain.Edit;
import org.orrery.terrain.RayHit;

/** The rules of the game, and its saves. It runs without a window. */
final class Game implements AutoCloseable {
  /** A felled tree, with its node halfway up the trunk. */
  record Log(Spatial node, double height, boolean conifer) {}

  static final double TICK = 1 / 60.0;

  private static final double STRAY_DISTANCE = 250;
  private static final double ARMS_REACH = 8;

  final FlightWorld world;
  final FloatingOrigin origin;
  final GameLoop loop;
  final Forest forest;
  final Player player;
  final List<Log> logs = new ArrayList<>();

  /** Told where the ground or the trees of {@link FlightWorld#here} have changed. */
  Consumer<Region> onChange = region -> {};

  private final PlanetPhysics onEarth;
  private final PlanetPhysics onMoon;

  Game(FlightWorld world) {
    this.world = world;
    origin = new FloatingOrigin(world.here().ground());
    loop = new GameLoop(origin, TICK);
    forest = new Forest(world.earth().planet(), Globe.position(world.pad()));
    player = new Player(world, origin.node());
    loop.onMove(player::move).onMoved(player::follow).onMoved(seconds -> keepToNearest());
    // Colliders are few and are needed at once, so they are made inside the tick.
    Globe earth = world.earth();
    Globe moon = world.moon();
    onEarth =
        new PlanetPhysics(earth.planet(), earth.ground(), origin, Runnable::run, this::trunks);
    onMoon = new PlanetPhysics(moon.planet(), moon.ground(), origin, Runnable::run, k -> List.of());
    onEarth.runIn(loop);
    onMoon.runIn(loop);
    followCamera();
  }

  static Game readFrom(WorldStore store) throws IOException {
    Game game = new Game(FlightWorld.readFrom(store));
    return store.read(
        "game",
        stream -> {
          DataInputStream in = new DataInputStream(stream);
          game.player.setMode(Mode.valueOf(in.readUTF()), game.physics());
          for (int left = in.readInt(); left > 0; left--) {
            Spatial node = game.world.hierarchy().get(in.readLong());
            game.logs.add(new Log(node, in.readDouble(), in.readBoolean()));
          }
          return game;
        });
  }

  void putInto(WorldStore store) throws IOException {
    world.putInto(store);
    store.put(
        "game",
        stream -> {
          DataOutputStream out = new DataOutputStream(stream);
          out.writeUTF((player.mode().isAloft() ? Mode.FLYING : player.mode()).name());
          out.writeInt(logs.size());
          for (Log log : logs) {
            out.writeLong(log.node.id());
            out.writeDouble(log.height);
            out.writeBoolean(log.conifer);
          }
        });
  }

  /** The physics of the globe that the player is at. */
  PlanetPhysics physics() {
    return world.here().equals(world.moon()) ? onMoon : onEarth;
  }

  /** Hands over to the autopilot, so many seconds into its glide from orbit. */
  void glideFrom(double seconds) {
    player.setMode(Mode.AUTOPILOT, physics());
    restLogs();
    player.glideFrom(seconds);
    world.keepToNearest();
    followCamera();
    loop.view().snap(world.camera());
  }

  void getInOrOut() {
    player.getInOrOut(physics());
    if (player.mode().isAloft()) {
      restLogs();
    }
  }

  /** Digs where the player is looking, if that is within reach. */
  void dig() {
    RayHit hit = new RayHit();
    Spatial eye = world.camera();
    if (player.mode() == Mode.WALKING
        && world
            .here()
            .planet()
            .raycast(Globe.position(eye), Globe.forward(eye), ARMS_REACH, hit)) {
      changed(world.here().planet().edits().lower(hit.point(new Vector3d()), 2.5, 0.5));
    }
  }

  /** Fells the nearest tree away from the player, if one is within reach. */
  void fell() {
    Vector3d eye = Globe.position(world.camera());
    Optional<Tree> near = nearestTree().filter(tree -> tree.foot().distance(eye) < ARMS_REACH);
    if (player.mode() != Mode.WALKING || near.isEmpty()) {
      return;
    }
    Tree tree = near.get();
    changed(world.earth().planet().edits().removeScatter(tree.point()));

    Pose middle = tree.pose().compose(Pose.at(0, tree.height() / 2 + 0.2, 0), new Pose());
    Spatial node = world.hierarchy().create("Log", world.earth().ground(), middle);
    logs.add(new Log(node, tree.height(), tree.conifer()));
    PhysicsRigidBody body = Trunks.falling(tree.trunkRadius(), tree.height());
    onEarth.add(node, body);
    Vector3d tip = eye.cross(tree.foot().sub(eye), new Vector3d()).normalize(0.5);
    world.hierarchy().transformDirection(tip, world.earth().ground(), origin.node(), tip);
    body.setAngularVelocity(Bullet.floats(tip));
  }

  Optional<Tree> nearestTree() {
    Vector3d eye = Globe.position(world.camera());
    return (world.here().equals(world.earth()) ? forest.around(eye) : List.<Tree>of())
        .stream().min(Comparator.comparingDouble(tree -> tree.foot().distance(eye)));
  }

  @Override
  public void close() {
    onEarth.close();
    onMoon.close();
  }

  /** Leaves the logs where they lie, as floats far from the origin could not hold them still. */
  private void restLogs() {
    logs.forEach(log -> onEarth.remove(log.node));
  }

  private void changed(Edit edit) {
    edit.regions().forEach(onChange.andThen(physics()::invalidate));
  }

  private List<SceneModel<PhysicsRigidBody>> trunks(long key) {
    return forest.in(key).stream()
        .map(tree -> Trunks.standing(tree.pose(), tree.trunkRadius(), tree.height()))
        .toList();
  }

  /** Keeps the player and the origin on the nearer globe. Each tick does this. */
  void keepToNearest() {
    if (world.keepToNearest()) {
      followCamera();
    }
  }

  private void followCamera() {
    origin.followUpright(world.here().ground(), world.camera(), STRAY_DISTANCE);
  }
}
