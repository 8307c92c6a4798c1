package org.orrery.benchmarks.streaming;

import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Report;
import org.orrery.examples.server.Shard;
import org.orrery.streaming.Budget;
import org.orrery.terrain.Planet;

/** The time of an update for each of the {@code Server} example's players, at 1,000 and at 100. */
final class Crowds {
  private static final int WARM_UP_ROUNDS = 3;
  private static final int ROUNDS = Boolean.getBoolean("brief") ? 3 : 9;
  private static final int TICKS = 200;

  private Crowds() {}

  static void measure(Report report) {
    Planet planet = Planet.earthLike(42);
    double[] ofMany = new double[ROUNDS];
    double[] ofFew = new double[ROUNDS];
    try (Shard many = settled(planet, 1000);
        Shard few = settled(planet, 100)) {
      // Both crowds walk equally far, so that in each round a player of either meets the same work.
      for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        ofMany[Math.max(round, 0)] = updateNanos(many) / 1000;
        ofFew[Math.max(round, 0)] = updateNanos(few) / 100;
      }
    }
    report.ratio("volumes", Jmh.median(ofMany), Jmh.median(ofFew));
  }

  /** The same 1,000 players, with room for two thirds of their chunks and for all. */
  static void measureShortBudget(Report report) {
    Planet planet = Planet.earthLike(42);
    for (long limit : new long[] {80_000, 200_000}) {
      try (Shard shard = new Shard(planet, Runnable::run, Budget.ofChunks(limit))) {
        shard.join(1000);
        shard.settle();
        double[] nanos = new double[ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
          nanos[Math.max(round, 0)] = updateNanos(shard);
        }
        report.figure(
            "update() for 1,000 players, with room for %,d chunks and %,d short"
                .formatted(limit, shard.streamer().shortfall()),
            Report.duration(Jmh.median(nanos)));
      }
    }
  }

  static Shard settled(Planet planet, int players) {
    Shard shard = new Shard(planet, Runnable::run);
    shard.join(players);
    shard.settle();
    return shard;
  }

  /** The mean time of one update, without the walking in between. */
  private static double updateNanos(Shard shard) {
    long nanos = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      shard.walk();
      long start = System.nanoTime();
      shard.streamer().update();
      nanos += System.nanoTime() - start;
    }
    return (double) nanos / TICKS;
  }
}
