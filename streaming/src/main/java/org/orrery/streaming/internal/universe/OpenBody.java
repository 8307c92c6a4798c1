package org.orrery.streaming.internal.universe;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.universe.plan.Plans;

/** One body that one viewer has opened, and which of its children that viewer keeps and opens. */
final class OpenBody {
  final ViewSphere viewer;
  final LiveBody body;

  /** Null at the top, which stands outside the root and has it as its only child. */
  final @Nullable OpenBody outer;

  final @Nullable LiveBody[] children;
  final List<OpenBody> inner = new ArrayList<>();
  final BitSet opened = new BitSet();

  /** How long the verdicts on the children will hold. */
  final MoveAllowance forChildren = new MoveAllowance();

  /** How long the verdicts on all descendants will hold. */
  final MoveAllowance forSubtree = new MoveAllowance();

  /** The speed of the fastest child. */
  final double topSpeed;

  /** Whether a child is in sight but not yet made or opened. */
  boolean waiting;

  private final @Nullable LiveBody[] kept;

  OpenBody(ViewSphere viewer, @Nullable OpenBody outer, LiveBody body) {
    this.viewer = viewer;
    this.outer = outer;
    this.body = body;
    children = outer == null ? new LiveBody[] {body} : body.children;
    kept = new LiveBody[outer == null ? 0 : children.length];
    double fastest = 0;
    for (int index = 0; index < kept.length; index++) {
      fastest = Math.max(fastest, Plans.topSpeed(body.family.get(index)));
    }
    topSpeed = fastest;
  }

  /** How many children there are to keep or not; none at the top, as the root always exists. */
  int familySize() {
    return kept.length;
  }

  boolean keeps(int index) {
    return kept[index] != null;
  }

  void keep(int index, LiveBody child) {
    kept[index] = child;
    child.keepers++;
  }

  void letGo(int index, Population population) {
    LiveBody child = kept[index];
    if (child != null) {
      kept[index] = null;
      population.letGo(child);
    }
  }

  void expireAll() {
    forChildren.expire();
    forSubtree.expire();
    for (int i = 0; i < inner.size(); i++) {
      inner.get(i).expireAll();
    }
  }

  /**
   * Forgets the bodies that the game has removed. They are requested again, which makes them anew.
   */
  void dropRemoved(Population population) {
    for (int i = inner.size() - 1; i >= 0; i--) {
      if (inner.get(i).body.released) {
        inner.get(i).close(population);
      } else {
        inner.get(i).dropRemoved(population);
      }
    }
    for (int index = 0; index < kept.length; index++) {
      LiveBody child = kept[index];
      if (child != null && child.released) {
        letGo(index, population);
        expire();
      }
    }
  }

  OpenBody openChild(int index, LiveBody child, Population population) {
    population.addOpener(child);
    OpenBody open = new OpenBody(viewer, this, child);
    opened.set(index);
    inner.add(open);
    return open;
  }

  void close(Population population) {
    while (!inner.isEmpty()) {
      inner.get(inner.size() - 1).close(population);
    }
    for (int index = 0; index < kept.length; index++) {
      letGo(index, population);
    }
    if (outer != null) {
      outer.inner.remove(this);
      outer.opened.clear(outer.outer == null ? 0 : body.address().index());
      outer.expire();
      population.removeOpener(body);
    }
  }

  private void expire() {
    forChildren.expire();
    for (OpenBody above = this; above != null; above = above.outer) {
      above.forSubtree.expire();
    }
  }
}
