package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** One executor task on a thread of its own, which can be held in the middle of its load. */
final class Gate extends Thread {
  private final CountDownLatch arrived = new CountDownLatch(1);
  private final CountDownLatch opened = new CountDownLatch(1);
  private final Runnable task;

  private Gate(Runnable task) {
    this.task = task;
    setDaemon(true);
  }

  /** Starts a task, and returns when it is held in {@link #pass} or has ended. */
  static Gate hold(Runnable task) {
    Gate gate = new Gate(task);
    gate.start();
    await(gate.arrived);
    return gate;
  }

  /** Called by a loader. It waits here if its thread is a gate that has not been opened. */
  static void pass() {
    if (Thread.currentThread() instanceof Gate gate) {
      gate.arrived.countDown();
      await(gate.opened);
    }
  }

  /** Lets the task go on, and returns when it has ended. */
  void open() {
    opened.countDown();
    try {
      join(60_000);
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
    assertThat(isAlive()).isFalse();
  }

  @Override
  public void run() {
    try {
      task.run();
    } finally {
      arrived.countDown();
    }
  }

  private static void await(CountDownLatch latch) {
    try {
      assertThat(latch.await(60, TimeUnit.SECONDS)).isTrue();
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
  }
}
