package org.orrery.examples.server;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.orrery.spatial.Feed;
import org.orrery.spatial.Snapshot;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

/** A feed for each simulated player, limited to the nearest others. The bytes are only counted. */
public final class Audience {
  public static final int OTHERS = 8;

  private final SpatialHierarchy world;
  private final List<Spatial> players;
  private final List<Feed> feeds = new ArrayList<>();
  private final Snapshot snapshot;
  private final ByteArrayOutputStream wire = new ByteArrayOutputStream();

  Audience(SpatialHierarchy world, List<Spatial> players) {
    this.world = world;
    this.players = players;
    players.forEach(player -> feeds.add(world.feed()));
    snapshot = world.snapshot();
  }

  public int size() {
    return players.size();
  }

  /** Decides again who hears of whom. Once a second is plenty. */
  public void chooseNeighbours() {
    world.snapshot(snapshot);
    for (int i = 0; i < players.size(); i++) {
      Spatial player = players.get(i);
      List<Spatial> heard =
          new ArrayList<>(snapshot.nearest(player, OTHERS, other -> other.name().equals("Player")));
      heard.add(player);
      feeds.get(i).limitTo(heard);
    }
  }

  /**
   * Advances the clock by a tick, writes that tick's message for every player, and returns the
   * bytes in all.
   */
  public long send() throws IOException {
    world.advanceTo(world.time().plus(Shard.TICK_SECONDS));
    long bytes = 0;
    for (Feed feed : feeds) {
      wire.reset();
      feed.writeChanges(wire);
      bytes += wire.size();
    }
    return bytes;
  }
}
