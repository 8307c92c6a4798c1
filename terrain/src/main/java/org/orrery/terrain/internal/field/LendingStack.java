package org.orrery.terrain.internal.field;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A stack of working objects that are made once and then lent again. */
public final class LendingStack<T> {
  private final List<T> made = new ArrayList<>();
  private final Supplier<T> maker;
  private int lent;

  public LendingStack(Supplier<T> maker) {
    this.maker = maker;
  }

  public T borrow() {
    return at(lent++);
  }

  /** Takes back the one lent last. */
  public void giveBack() {
    lent--;
  }

  public void giveAllBack() {
    lent = 0;
  }

  public T at(int index) {
    while (made.size() <= index) {
      made.add(maker.get());
    }
    return made.get(index);
  }
}
