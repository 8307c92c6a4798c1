package org.orrery.terrain.internal.ground;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;

/**
 * Lends working memory to one caller at a time. Unlike a thread-local, it goes away with its planet
 * and stays safe when a game's height function asks the planet something itself.
 */
public final class Pool<T> {
  private static final int SLOTS = 64;

  private final AtomicReferenceArray<T> idle = new AtomicReferenceArray<>(SLOTS);
  private final Supplier<T> maker;

  public Pool(Supplier<T> maker) {
    this.maker = maker;
  }

  public T take() {
    int home = home();
    for (int i = 0; i < SLOTS; i++) {
      int slot = (home + i) % SLOTS;
      T item = idle.get(slot);
      if (item != null && idle.compareAndSet(slot, item, null)) {
        return item;
      }
    }
    return maker.get();
  }

  /** Returns an item. One that is lost to an exception or a race is simply made again. */
  public void give(T item) {
    int home = home();
    for (int i = 0; i < SLOTS; i++) {
      int slot = (home + i) % SLOTS;
      if (idle.get(slot) == null) {
        idle.lazySet(slot, item);
        return;
      }
    }
  }

  private static int home() {
    return System.identityHashCode(Thread.currentThread()) % SLOTS;
  }
}
