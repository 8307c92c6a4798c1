package org.orrery.benchmarks.streaming;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Report;
import org.orrery.examples.server.Shard;
import org.orrery.streaming.Budget;
import org.orrery.terrain.Planet;

/** The time of an update for each of the {@code Server} example's players, at 1,000 and at 100. */
final class Crowds {
  private static final int WARM_UP_ROUNDS = 3;
  private static final int ROUNDS = Boolean.getBoolean("brief") ? 3 : 15;
  private static final int SHORT_BUDGET_ROUNDS = 5;
  private static final int TICKS = 200;

  private record Round(double ofMany, double ofFew) {}

  private Crowds() {}

  static void measure(Report report) {
    Planet planet = Planet.earthLike(42);
    List<Round> rounds = new ArrayList<>();
    try (Shard many = settled(planet, 1000);
        Shard few = settled(planet, 100)) {
      // Both crowds walk equally far, so that in each round a player of either meets the same work.
      for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
        rounds.add(new Round(updateNanos(many) / 1000, updateNanos(few) / 100));
      }
    }
    // The two times of one round share the host's state, which those of two rounds may not.
    rounds.subList(0, WARM_UP_ROUNDS).clear();
    rounds.sort(Comparator.comparingDouble(round -> round.ofFew() / round.ofMany()));
    Round median = rounds.get(ROUNDS / 2);
    report.ratio("volumes", median.ofMany(), median.ofFew());
  }

  /** The same 1,000 players, with room for two thirds of their chunks and for all. */
  static void measureShortBudget(Report report) {
    Planet planet = Planet.earthLike(42);
    for (long limit : new long[] {80_000, 200_000}) {
      try (Shard shard = new Shard(planet, Runnable::run, Budget.ofChunks(limit))) {
        shard.join(1000);
        shard.settle();
        double[] nanos = new double[SHORT_BUDGET_ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < nanos.length; round++) {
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
