package org.orrery.benchmarks.streaming;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.orrery.streaming.Streamer;

/** An executor that runs its tasks only when told to, so that an update can be timed alone. */
final class HeldTasks implements Executor {
  private final Queue<Runnable> tasks = new ArrayDeque<>();

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
  }

  void runAll() {
    while (!tasks.isEmpty()) {
      tasks.remove().run();
    }
  }

  void settle(Streamer<?> streamer) {
    while (!streamer.isSettled()) {
      runAll();
      streamer.update();
    }
  }
}
