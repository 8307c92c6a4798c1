package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Runs the tasks of one phase of a bake, and returns once none of them is running. */
public interface TaskRunner {
  /** Reports, on the calling thread, how many have finished. */
  void runAll(List<Runnable> tasks, IntConsumer finished) throws IOException;

  /** Hands all of a phase's tasks over at once. */
  static TaskRunner inBatches(Consumer<List<Runnable>> cluster) {
    return (tasks, finished) -> {
      try {
        cluster.accept(tasks);
      } catch (UncheckedIOException e) {
        throw new IOException(e.getMessage(), e);
      }
      finished.accept(tasks.size());
    };
  }

  /** Feeds the tasks to an executor, a few at a time. */
  static TaskRunner on(Executor executor) {
    return (tasks, finished) -> new ExecutorPhase(executor).run(tasks, finished);
  }
}
