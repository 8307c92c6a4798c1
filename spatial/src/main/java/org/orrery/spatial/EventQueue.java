package org.orrery.spatial;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import org.orrery.core.Time;
import org.orrery.core.internal.Failures;

/**
 * Holds events back until the hierarchy is whole again, so that a listener may do anything. What a
 * listener causes is told after what was already waiting, which keeps enters and leaves in pairs.
 */
final class EventQueue {
  private record Event(double offset, long node, long other, double radius, Runnable telling) {}

  // By moment, and then by what survives a save. The sort is stable, which orders the rest.
  private static final Comparator<Event> ORDER =
      Comparator.comparingDouble(Event::offset)
          .thenComparingLong(Event::node)
          .thenComparingLong(Event::other)
          .thenComparingDouble(Event::radius);

  private final List<Event> found = new ArrayList<>();
  private final Queue<Runnable> waiting = new ArrayDeque<>();
  private boolean isTelling;

  void addHandOver(double offset, Tracker tracker, HandOver event) {
    found.add(new Event(offset, event.node().id(), Long.MIN_VALUE, 0, () -> tracker.tell(event)));
  }

  void addPassage(double offset, Trigger trigger, Spatial node, boolean entered, Time time) {
    Runnable telling = () -> trigger.tell(node, entered, time);
    found.add(new Event(offset, node.id(), trigger.node().id(), trigger.radius(), telling));
  }

  /** Tells everything found so far and then runs {@code last}, throwing the first failure after. */
  void tellThen(Runnable last) {
    Failures.rethrow(Failures.attempt(last, Failures.attempt(this::tell, null)));
  }

  /** Tells everything found so far, and then throws the first failure, if any. */
  void tell() {
    if (found.isEmpty()) {
      return;
    }
    found.sort(ORDER);
    found.forEach(event -> waiting.add(event.telling));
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
