package org.orrery.benchmarks.spatial;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.spatial.Feed;
import org.orrery.spatial.Spatial;

/** Moves 100 nodes, among 100,000 and among 1,000, and writes the feed's message. */
@State(Scope.Thread)
public class FeedBenchmark {
  private static final int CHANGED = 100;

  private static final class Server {
    private final Spatial[] movers;
    private final Feed feed;
    private final ByteArrayOutputStream wire = new ByteArrayOutputStream();

    Server(int size) {
      Scene scene = new Scene(size);
      movers =
          new Random(2)
              .ints(0, size)
              .distinct()
              .limit(CHANGED)
              .mapToObj(index -> scene.nodes[index])
              .toArray(Spatial[]::new);
      feed = scene.world.feed();
    }

    int tick() throws IOException {
      for (Spatial node : movers) {
        node.translate(0.1, 0, 0);
      }
      wire.reset();
      feed.writeChanges(wire);
      return wire.size();
    }
  }

  private final Server large = new Server(100_000);
  private final Server small = new Server(1000);

  @Setup
  public void check() throws IOException {
    // The first messages hold the whole worlds.
    ours();
    other();
    Scene.checkAgreement("The smaller world's message", (double) other() / ours() - 1, 0.1);
    System.gc();
  }

  @Benchmark
  public int ours() throws IOException {
    return large.tick();
  }

  @Benchmark
  public int other() throws IOException {
    return small.tick();
  }
}
