package org.orrery.spatial.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.orrery.core.internal.Failures;

/** Listeners that may come and go during an event, and of which one may fail without the rest. */
public final class Listeners<T> {
  // Replaced, never changed, so that an event in progress keeps its own list.
  private List<Consumer<? super T>> listeners = List.of();

  public boolean isEmpty() {
    return listeners.isEmpty();
  }

  public void add(Consumer<? super T> listener) {
    List<Consumer<? super T>> changed = new ArrayList<>(listeners);
    changed.add(Objects.requireNonNull(listener, "listener"));
    listeners = changed;
  }

  public void remove(Consumer<? super T> listener) {
    List<Consumer<? super T>> changed = new ArrayList<>(listeners);
    changed.remove(listener);
    listeners = changed;
  }

  /** Tells every listener of every event, and then throws the first failure, if any. */
  public void tell(List<? extends T> events) {
    Throwable failure = null;
    for (T event : events) {
      for (Consumer<? super T> listener : listeners) {
        failure = Failures.attempt(() -> listener.accept(event), failure);
      }
    }
    Failures.rethrow(failure);
  }
}
