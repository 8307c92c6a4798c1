package org.orrery.terrain.internal.noise;

/**
 * Rations a vector kernel until the JIT has compiled it. Before that it is hundreds of times slower
 * than plain Java, and on a busy machine the wait can last many seconds. Both give the same bits,
 * so the clock changes no result. For one thread at a time.
 */
public final class WarmUp {
  /** Compiled, a kernel needs a few nanoseconds a point; uncompiled, hundreds. */
  private static final long SLOW_NANOS_A_POINT = 60;

  private static final int CALLS_BETWEEN_CHECKS = 256;
  static final int LONGEST_REST = 256;

  private int trustedCalls;
  private int restingCalls;
  private long started;

  /** Whether to use the vector kernel now. If so, {@link #end} must follow it. */
  public boolean begin() {
    if (restingCalls > 0) {
      restingCalls--;
      return false;
    }
    if (trustedCalls == 0) {
      started = System.nanoTime();
    }
    return true;
  }

  /** Notes how long the kernel took over so many points. */
  public void end(int points) {
    if (trustedCalls > 0) {
      trustedCalls--;
    } else {
      record((System.nanoTime() - started) / points);
    }
  }

  // The kernel must still run now and then, or the JIT would never think it worth compiling.
  void record(long nanosAPoint) {
    if (nanosAPoint < SLOW_NANOS_A_POINT) {
      trustedCalls = CALLS_BETWEEN_CHECKS;
    } else {
      restingCalls = (int) Math.min(LONGEST_REST, nanosAPoint / 16);
    }
  }
}
