package org.orrery.streaming.universe;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One body that one viewer has opened, and which of its children that viewer keeps and opens. */
final class Watch {
  final Viewer viewer;
  final GeneratedBody body;

  /** Null at the top, which stands outside the root and has it as its only child. */
  final @Nullable Watch outer;

  final @Nullable GeneratedBody[] children;
  final List<Watch> inner = new ArrayList<>();
  final BitSet opened = new BitSet();

  /** How long the verdicts on the children will hold. */
  final Slack own = new Slack();

  /** How long those of this watch and of all inside it will. */
  final Slack deep = new Slack();

  /** The speed of the fastest child. */
  final double topSpeed;

  /** Whether a child is in sight but not yet made or opened. */
  boolean waiting;

  private final @Nullable GeneratedBody[] kept;

  Watch(Viewer viewer, @Nullable Watch outer, GeneratedBody body) {
    this.viewer = viewer;
    this.outer = outer;
    this.body = body;
    children = outer == null ? new GeneratedBody[] {body} : body.children;
    kept = new GeneratedBody[outer == null ? 0 : children.length];
    double fastest = 0;
    for (int index = 0; index < kept.length; index++) {
      fastest = Math.max(fastest, body.family.get(index).topSpeed());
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

  void keep(int index, GeneratedBody child) {
    kept[index] = child;
    child.keepers++;
  }

  void letGo(int index, Population population) {
    GeneratedBody child = kept[index];
    if (child != null) {
      kept[index] = null;
      population.letGo(child);
    }
  }

  void expireAll() {
    own.expire();
    deep.expire();
    for (int i = 0; i < inner.size(); i++) {
      inner.get(i).expireAll();
    }
  }

  /** Forgets the bodies that the game has removed. They are wished for again, which mends them. */
  void dropRemoved(Population population) {
    for (int i = inner.size() - 1; i >= 0; i--) {
      if (inner.get(i).body.released) {
        inner.get(i).close(population);
      } else {
        inner.get(i).dropRemoved(population);
      }
    }
    for (int index = 0; index < kept.length; index++) {
      GeneratedBody child = kept[index];
      if (child != null && child.released) {
        letGo(index, population);
        expire();
      }
    }
  }

  Watch open(int index, GeneratedBody child, Population population) {
    population.watch(child);
    Watch watch = new Watch(viewer, this, child);
    opened.set(index);
    inner.add(watch);
    return watch;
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
      population.unwatch(body);
    }
  }

  private void expire() {
    own.expire();
    for (Watch above = this; above != null; above = above.outer) {
      above.deep.expire();
    }
  }
}
