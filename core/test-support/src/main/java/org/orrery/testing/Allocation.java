package org.orrery.testing;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the heap bytes that a piece of work allocates on the calling thread. */
public final class Allocation {
  private static final int ROUNDS = 5;
  private static final int CALLS = 100;

  private Allocation() {}

  /**
   * Bytes allocated by 100 calls, in the best of five rounds. Taking the best leaves out class
   * loading and buffers that grow once; so few calls leave the JIT little time to hide garbage.
   */
  public static long bytes(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int call = 0; call < CALLS; call++) {
        work.run();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }
}
