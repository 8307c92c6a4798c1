package org.orrery.core.internal;

import org.jspecify.annotations.Nullable;

/** Holds back what listeners throw, of any kind, until all of them have been served. */
public final class Failures {
  private static final int MAX_SUPPRESSED = 8;

  private Failures() {}

  /** Runs a step, and returns the first failure so far, with a few later ones suppressed in it. */
  public static @Nullable Throwable attempt(Runnable step, @Nullable Throwable first) {
    try {
      step.run();
      return first;
    } catch (Throwable next) {
      if (first == null) {
        return next;
      }
      if (!first.equals(next) && first.getSuppressed().length < MAX_SUPPRESSED) {
        first.addSuppressed(next);
      }
      return first;
    }
  }

  /** Throws a failure, if there is one. */
  public static void rethrow(@Nullable Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      // Other languages on the JVM throw checked exceptions undeclared.
      throw failure instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException("a listener threw " + failure, failure);
    }
  }
}
