package org.orrery.spatial.internal.snapshot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.orrery.core.Pose;
import org.orrery.spatial.internal.near.BallSearch;

/**
 * Finds the nodes near a slot of a moment. Safe for readers.
 *
 * @param <T> the class of the store's handles
 */
public final class Neighbours<T> {
  private record Ranked<T>(T node, double distance, long id) {}

  private final Moment moment;
  private final Class<T> type;
  private final SlotIndex index;

  public Neighbours(Moment moment, Class<T> type) {
    this.moment = moment;
    this.type = type;
    index = new SlotIndex(moment, slot -> 0);
  }

  /** Call when the moment has been filled again. */
  public void forget() {
    index.forget();
  }

  public void forEachWithin(int centre, double radius, BiConsumer<? super T, ? super Pose> action) {
    try (SlotIndex.Query query = index.open(centre)) {
      query.within(radius);
      // In a loop this short, the processor waits for all the neighbours' memory at once.
      double fetched = 0;
      for (int i = 0; i < query.found.size(); i++) {
        fetched += moment.fetch(query.found.get(i), type);
      }
      query.vector.x = fetched;
      for (int i = 0; i < query.found.size(); i++) {
        int slot = query.found.get(i);
        if (slot != centre && moment.relative(slot, centre, query.pose).distance() <= radius) {
          action.accept(nodeAt(slot), query.pose);
        }
      }
    }
  }

  /** The nearest so many that pass a filter, nearest first, and by id where they are as near. */
  public List<T> nearest(int centre, int count, Predicate<? super T> filter) {
    Comparator<Ranked<T>> order =
        Comparator.<Ranked<T>>comparingDouble(Ranked::distance).thenComparingLong(Ranked::id);
    PriorityQueue<Ranked<T>> best = new PriorityQueue<>(order.reversed());
    try (SlotIndex.Query query = index.open(centre)) {
      query.outward(
          new BallSearch.Visitor() {
            @Override
            public double reach() {
              return best.size() < count
                  ? Double.POSITIVE_INFINITY
                  : query.widen(best.element().distance());
            }

            @Override
            public void visit(int slot) {
              if (slot != centre && filter.test(nodeAt(slot))) {
                double distance = moment.relative(slot, centre, query.pose).distance();
                best.add(new Ranked<>(nodeAt(slot), distance, moment.store.id(slot)));
                if (best.size() > count) {
                  best.remove();
                }
              }
            }
          });
    }
    List<T> nodes = new ArrayList<>(best.size());
    while (!best.isEmpty()) {
      nodes.add(best.remove().node());
    }
    Collections.reverse(nodes);
    return Collections.unmodifiableList(nodes);
  }

  private T nodeAt(int slot) {
    return type.cast(moment.store.handle(slot));
  }
}
