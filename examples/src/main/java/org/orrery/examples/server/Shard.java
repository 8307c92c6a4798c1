package org.orrery.examples.server;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.joml.Vector3d;
import org.orrery.core.Seeds;
import org.orrery.core.SpherePoints;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Budget;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;

/** One planet of a game server: its players, and the ground that is kept loaded under them. */
public final class Shard implements AutoCloseable {
  public static final double TICK_SECONDS = 0.05;

  private static final int PAYLOAD_BYTES = 256;
  private static final Detail UNDERFOOT = Detail.finest(100);

  private final Planet planet;
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial ground = world.createRoot("Earth");
  private final Streamer<byte[]> streamer;
  private final List<Player> players = new ArrayList<>();
  private long chunksSent;

  public Shard(Planet planet, Executor loaders) {
    this(planet, Streamer.builder(planet.chunks(), Shard::load).executor(loaders));
  }

  /** A shard that gives up the ground farthest from any player when the budget is short. */
  public Shard(Planet planet, Executor loaders, Budget budget) {
    this(planet, Streamer.builder(planet.chunks(), Shard::load).executor(loaders).budget(budget));
  }

  private Shard(Planet planet, Streamer.Builder<byte[]> settings) {
    this.planet = planet;
    streamer = settings.frame(ground).build();
  }

  public Streamer<byte[]> streamer() {
    return streamer;
  }

  /** Lets in so many players, spread evenly over the planet, each facing a way of their own. */
  public void join(int count) {
    SpherePoints starts = SpherePoints.of(count);
    for (int i = 0; i < count; i++) {
      double heading = 2 * Math.PI * Seeds.fraction(1, i);
      Player player = new Player(planet, ground, starts.direction(i, new Vector3d()), heading);
      streamer.watch(
          streamer.addVolume(player.node(), UNDERFOOT),
          (key, payload) -> {
            player.send();
            chunksSent++;
          },
          (key, payload) -> player.recall());
      players.add(player);
    }
  }

  /** Starts a feed for each player who has joined. */
  public Audience audience() {
    return new Audience(world, players.stream().map(Player::node).toList());
  }

  /** Moves every player on by one tick. */
  public void walk() {
    for (Player player : players) {
      player.walk(TICK_SECONDS);
    }
  }

  /** Removes the players' nodes, which ends their volumes. */
  public void disconnectAll() {
    players.forEach(player -> world.remove(player.node()));
  }

  /** Updates until nothing is left to load or release, and returns the number of updates. */
  public int settle() {
    int updates = 0;
    for (; !streamer.isSettled(); updates++) {
      streamer.update();
    }
    return updates;
  }

  public long chunksSent() {
    return chunksSent;
  }

  public int chunksOnClients() {
    return players.stream().mapToInt(Player::chunksOnClient).sum();
  }

  @Override
  public void close() {
    streamer.close();
  }

  /** Stands for whatever a server keeps of a chunk, such as who owns it and what grows there. */
  private static byte[] load(long key) {
    return ByteBuffer.allocate(PAYLOAD_BYTES).putLong(key).array();
  }
}
