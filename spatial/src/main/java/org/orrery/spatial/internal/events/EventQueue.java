package org.orrery.spatial.internal.events;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import org.orrery.core.internal.Failures;

/**
 * Holds events back until the hierarchy is whole again, so that a listener may do anything. What a
 * listener causes is told after what was already waiting, which keeps enters and leaves in pairs.
 */
public final class EventQueue {
  private record Entry(double offset, long node, long other, double radius, Runnable telling) {}

  // By moment, and then by what survives a save. The sort is stable, which orders the rest.
  private static final Comparator<Entry> ORDER =
      Comparator.comparingDouble(Entry::offset)
          .thenComparingLong(Entry::node)
          .thenComparingLong(Entry::other)
          .thenComparingDouble(Entry::radius);

  private final List<Entry> found = new ArrayList<>();
  private final Queue<Runnable> waiting = new ArrayDeque<>();
  private boolean isTelling;

  /** Adds a node's hand-over or impact. */
  public void add(double offset, long node, Runnable telling) {
    add(offset, node, Long.MIN_VALUE, 0, telling);
  }

  /** Adds a node's passage through the trigger of a radius on another node. */
  public void add(double offset, long node, long other, double radius, Runnable telling) {
    found.add(new Entry(offset, node, other, radius, telling));
  }

  /** Tells everything found so far and then runs {@code last}, throwing the first failure after. */
  public void tellThen(Runnable last) {
    Failures.rethrow(Failures.attempt(last, Failures.attempt(this::tell, null)));
  }

  /** Tells everything found so far, and then throws the first failure, if any. */
  public void tell() {
    if (found.isEmpty()) {
      return;
    }
    found.sort(ORDER);
    found.forEach(entry -> waiting.add(entry.telling));
    found.clear();
    if (!isTelling) {
      isTelling = true;
      try {
        drain();
      } finally {
        isTelling = false;
      }
    }
  }

  private void drain() {
    Throwable failure = null;
    while (!waiting.isEmpty()) {
      failure = Failures.attempt(waiting.remove(), failure);
    }
    Failures.rethrow(failure);
  }
}
