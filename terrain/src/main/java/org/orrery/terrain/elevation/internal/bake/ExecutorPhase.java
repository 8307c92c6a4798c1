package org.orrery.terrain.elevation.internal.bake;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;

/**
 * One phase of a bake on the caller's executor. Only a few tasks are handed over at a time, which
 * bounds memory on a pool of any size, and leaves room in it for the caller's other work.
 */
final class ExecutorPhase {
  /** The heap that is allowed for each task: about twice what the largest holds. */
  private static final long TASK_BYTES = 56L << 20;

  private final Executor executor;
  private final BlockingQueue<Optional<Throwable>> results = new LinkedBlockingQueue<>();

  /** Each task holds a permit, so that a phase that ends early can wait for those under way. */
  private final Semaphore running = new Semaphore(Integer.MAX_VALUE);

  private volatile boolean stopped;

  ExecutorPhase(Executor executor) {
    this.executor = executor;
  }

  void run(List<Runnable> tasks, IntConsumer finished) throws IOException {
    Runtime runtime = Runtime.getRuntime();
    long most =
        Math.max(1, Math.min(runtime.availableProcessors() + 1L, runtime.maxMemory() / TASK_BYTES));
    try {
      for (int started = 0, done = 0; done < tasks.size(); ) {
        if (started < tasks.size() && started - done < most && results.isEmpty()) {
          Runnable task = tasks.get(started++);
          executor.execute(() -> perform(task));
        } else {
          rethrow(results.take());
          finished.accept(++done);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      IOException stop =
          new InterruptedIOException("the bake was interrupted; run it again to go on");
      stop.initCause(e);
      throw stop;
    } finally {
      stopped = true;
      running.acquireUninterruptibly(Integer.MAX_VALUE);
      running.release(Integer.MAX_VALUE);
    }
  }

  private void perform(Runnable task) {
    running.acquireUninterruptibly();
    try {
      if (!stopped) {
        task.run();
      }
      results.add(Optional.empty());
    } catch (RuntimeException | Error e) {
      results.add(Optional.of(e));
    } finally {
      running.release();
    }
  }

  private static void rethrow(Optional<Throwable> result) throws IOException {
    if (result.isPresent()) {
      if (result.get() instanceof UncheckedIOException failure) {
        throw Objects.requireNonNull(failure.getCause());
      }
      Throwables.throwIfUnchecked(result.get());
    }
  }
}
