package org.orrery.spatial.internal.events;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.scene.Scene;

/** The links of one step, each read from the scene when it is first needed. */
final class Links {
  private final Scene scene;
  private final Step step;
  private @Nullable Link[] bySlot = new Link[0];
  private int[] unread = new int[16];
  private long stamp;

  Links(Scene scene, Step step) {
    this.scene = scene;
    this.step = step;
  }

  void beginStep() {
    stamp++;
  }

  Link of(int slot) {
    int count = 0;
    Link above = null;
    for (int at = slot; at != NodeTree.NONE && above == null; at = scene.above(at)) {
      Link link = at < bySlot.length ? bySlot[at] : null;
      if (link != null && link.stamp == stamp) {
        above = link;
      } else {
        if (count == unread.length) {
          unread = Arrays.copyOf(unread, 2 * count);
        }
        unread[count++] = at;
      }
    }
    while (count > 0) {
      above = read(unread[--count], above);
    }
    return Objects.requireNonNull(above);
  }

  /** Notes that a node and all under it now move differently. */
  void renewUnder(int top) {
    for (int at = top; at != NodeTree.NONE; at = scene.tree.nextInSubtree(at, top)) {
      Link link = at < bySlot.length ? bySlot[at] : null;
      if (link != null) {
        link.stamp = 0;
        link.version++;
      }
    }
  }

  /** Drops the link of a node that is being removed. */
  void forget(int slot) {
    if (slot < bySlot.length) {
      bySlot[slot] = null;
    }
  }

  private Link read(int slot, @Nullable Link above) {
    if (slot >= bySlot.length) {
      bySlot = Arrays.copyOf(bySlot, scene.tree.parents.length);
    }
    Link link = bySlot[slot];
    if (link == null) {
      link = new Link();
      bySlot[slot] = link;
    }
    link.stamp = stamp;
    link.read(scene, slot, above, step.timeAt(0));
    return link;
  }
}
