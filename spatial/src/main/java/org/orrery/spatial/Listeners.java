package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Listeners that may come and go during an event, and of which one may fail without the rest. */
final class Listeners<T> {
  // Replaced, never changed, so that an event in progress keeps its own list.
  private List<Consumer<? super T>> listeners = List.of();

  boolean isEmpty() {
    return listeners.isEmpty();
  }

  void add(Consumer<? super T> listener) {
    List<Consumer<? super T>> changed = new ArrayList<>(listeners);
    changed.add(Objects.requireNonNull(listener, "listener"));
    listeners = changed;
  }

  void remove(Consumer<? super T> listener) {
    List<Consumer<? super T>> changed = new ArrayList<>(listeners);
    changed.remove(listener);
    listeners = changed;
  }

  /** Tells every listener of every event, and then throws the first failure, if any. */
  void tell(List<? extends T> events) {
    RuntimeException failure = null;
    for (T event : events) {
      for (Consumer<? super T> listener : listeners) {
        try {
          listener.accept(event);
        } catch (RuntimeException e) {
          failure = joined(failure, e);
        }
      }
    }
    if (failure != null) {
      throw failure;
    }
  }

  @SuppressWarnings("ReferenceEquality") // An exception may not suppress itself.
  private static RuntimeException joined(@Nullable RuntimeException first, RuntimeException next) {
    if (first == null) {
      return next;
    }
    if (first != next) {
      first.addSuppressed(next);
    }
    return first;
  }
}
