package org.orrery.terrain.internal.height;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A stack of working objects that are made once and then lent again. */
final class LendingStack<T> {
  private final List<T> made = new ArrayList<>();
  private final Supplier<T> maker;
  private int lent;

  LendingStack(Supplier<T> maker) {
    this.maker = maker;
  }

  T borrow() {
    return at(lent++);
  }

  /** Takes back the one lent last. */
  void giveBack() {
    lent--;
  }

  void giveAllBack() {
    lent = 0;
  }

  T at(int index) {
    while (made.size() <= index) {
      made.add(maker.get());
    }
    return made.get(index);
  }
}
