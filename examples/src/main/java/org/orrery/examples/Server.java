package org.orrery.examples;

import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.orrery.examples.server.Audience;
import org.orrery.examples.server.Match;
import org.orrery.examples.server.Shard;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;

/**
 * A game server, in two parts. First a server and two clients play in separate processes, with
 * digging and a restart from the save. Then 1,000 simulated players walk over one Earth for half a
 * minute of game time, each with a feed and the finest chunks within 100 m, in a heap of 512 MB.
 */
public final class Server {
  private static final int PLAYERS = 1000;
  private static final int TICKS = 600;
  private static final int MATCH_TICKS = 200;
  private static final int TICKS_A_SECOND = (int) Math.round(1 / Shard.TICK_SECONDS);
  private static final double MEGABYTE = 1 << 20;

  private Server() {}

  public static void main(String[] args) throws IOException {
    try (Match match = new Match()) {
      match.play(MATCH_TICKS, System.out);
    }
    run(PLAYERS, TICKS, System.out);
  }

  static void run(int players, int ticks, PrintStream out) throws IOException {
    ExecutorService loaders = Executors.newSingleThreadExecutor();
    try (Shard shard = new Shard(Planet.earthLike(42), loaders)) {
      Streamer<byte[]> streamer = shard.streamer();
      print(out, "Before anyone joins: %,d chunks resident", streamer.residentCount());

      long start = System.nanoTime();
      shard.join(players);
      shard.settle();
      print(
          out,
          "%,d players joined: %,d chunks resident after %.1f s",
          players,
          streamer.residentCount(),
          (double) (System.nanoTime() - start) / 1e9);

      walk(shard, ticks, out);

      shard.disconnectAll();
      shard.settle();
      print(
          out,
          "After all have left: %,d chunks resident, %,d on clients",
          streamer.residentCount(),
          shard.chunksOnClients());
    } finally {
      loaders.shutdown();
    }
  }

  private static void walk(Shard shard, int ticks, PrintStream out) throws IOException {
    Audience audience = shard.audience();
    Streamer<byte[]> streamer = shard.streamer();
    long sentBefore = shard.chunksSent();
    double[] millis = new double[ticks];
    int peak = 0;
    long bytes = 0;
    for (int tick = 0; tick < ticks; tick++) {
      shard.walk();
      long start = System.nanoTime();
      streamer.update();
      millis[tick] = (double) (System.nanoTime() - start) / 1e6;
      peak = Math.max(peak, streamer.residentCount());
      if (tick % TICKS_A_SECOND == 0) {
        audience.chooseNeighbours();
      }
      bytes += audience.send();
    }
    Arrays.sort(millis);
    print(
        out,
        "%,d ticks of walking (%.0f s): at most %,d chunks resident, %,d sent to clients",
        ticks,
        ticks * Shard.TICK_SECONDS,
        peak,
        shard.chunksSent() - sentBefore);
    print(
        out,
        "update(): median %.2f ms, 99th percentile %.2f ms",
        millis[ticks / 2],
        millis[ticks * 99 / 100]);
    System.gc(); // So that the figure is what is live.
    Runtime runtime = Runtime.getRuntime();
    print(
        out,
        "Heap: %.0f MB live of %.0f MB",
        (double) (runtime.totalMemory() - runtime.freeMemory()) / MEGABYTE,
        (double) runtime.maxMemory() / MEGABYTE);
    print(
        out,
        "Feeds: %,.0f bytes for each player a second, to hear of the nearest %d at %d ticks a second",
        (double) bytes / audience.size() / (ticks * Shard.TICK_SECONDS),
        Audience.OTHERS,
        TICKS_A_SECOND);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private static void print(PrintStream out, String format, Object... values) {
    out.println(String.format(Locale.ROOT, format, values));
  }
}
