package org.orrery.streaming.internal.work;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.orrery.core.internal.Failures;

/**
 * Calls to the game's listeners. They are only collected while an update changes state, and made
 * when it has finished. So a listener sees a whole state, may call back, and by throwing loses
 * nothing but its own call.
 */
public final class ListenerCalls {
  /** The order in which calls are made. */
  public enum Phase {
    FAIL,
    HIDE,
    SWAP_FRAMES,
    SWAP_WORLD,
    SHOW,
    RELEASE
  }

  private final Map<Phase, List<Runnable>> calls = new EnumMap<>(Phase.class);
  private int count;

  /** Calls each listener at once, and then throws the first thing that any of them threw. */
  public static <V> void callNow(List<ObjLongConsumer<V>> listeners, long key, V value) {
    Throwable first = null;
    for (ObjLongConsumer<V> listener : listeners) {
      first = Failures.attempt(() -> listener.accept(value, key), first);
    }
    Failures.rethrow(first);
  }

  public boolean isEmpty() {
    return count == 0;
  }

  public void add(Phase phase, Runnable call) {
    calls(phase).add(call);
    count++;
  }

  /** Adds a call to each listener, with a value and a chunk's key. */
  public <V> void add(Phase phase, List<ObjLongConsumer<V>> listeners, long key, V value) {
    for (int i = 0; i < listeners.size(); i++) {
      ObjLongConsumer<V> listener = listeners.get(i);
      add(phase, () -> listener.accept(value, key));
    }
  }

  /** Forgets the waiting calls of one phase. */
  public void drop(Phase phase) {
    count -= calls(phase).size();
    calls(phase).clear();
  }

  /** Makes every waiting call, and then throws the first thing that any of them threw. */
  public void deliver() {
    if (count == 0) {
      return;
    }
    // A copy, since a listener that asks whether a volume is ready may cause further calls.
    List<Runnable> batch = new ArrayList<>(count);
    for (List<Runnable> phase : calls.values()) {
      batch.addAll(phase);
      phase.clear();
    }
    count = 0;
    Throwable first = null;
    for (Runnable call : batch) {
      first = Failures.attempt(call, first);
    }
    Failures.rethrow(first);
  }

  private List<Runnable> calls(Phase phase) {
    return calls.computeIfAbsent(phase, unused -> new ArrayList<>());
  }
}
