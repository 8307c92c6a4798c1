package org.orrery.spatial.internal.feed;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.Journal;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.near.IntList;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Scene;

/** Remembers which nodes one client has, and writes what has changed for it. */
public final class Sender {
  /*
   * A client has the nodes that are wanted for their own sake, their lasting ancestors, and the
   * ground of every body among those. Each known node counts the known nodes that hang from it, so
   * an ancestor that nobody needs any more is noticed without a search.
   *
   * A client that wants everything is served from the journal, at the cost of what changed. One
   * with a selection is served by looking at each node that it has or should have.
   */
  private static final class Known {
    final int slot;
    final long id;
    @Nullable Known parent;
    @Nullable Known ground;
    boolean isGround;

    /** The known nodes under this one or its ground. */
    int dependants;

    /** The last message for which a selection listed this node. */
    long selectedFor = -1;

    /** The parts that the coming message must hold. */
    int parts;

    boolean isDropped;

    Known(int slot, long id) {
      this.slot = slot;
      this.id = id;
    }

    Known frame() {
      return isGround && parent != null ? parent : this;
    }
  }

  private final Scene scene;
  private final Journal journal;
  private final EventLog log;
  private final long token = ThreadLocalRandom.current().nextLong();
  private final Map<Integer, Known> known = new HashMap<>();

  // Known nodes under a transient parent, whose moves are theirs as well.
  private final Set<Known> riders = new LinkedHashSet<>();
  private final Comparator<Known> parentsFirst;
  private long number;
  private long revision;
  private boolean owesWhole = true;
  private boolean isSelective;

  // For the message being written.
  private final List<Known> changed = new ArrayList<>();
  private final List<Known> doubtful = new ArrayList<>();
  private final List<Long> removals = new ArrayList<>();
  private final IntList slots = new IntList();
  private final IntList chain = new IntList();
  private final NodeState scratch = new NodeState();

  public Sender(Scene scene, EventLog log) {
    this.log = log;
    log.open();
    this.scene = scene;
    journal = scene.store.journal;
    journal.open();
    parentsFirst =
        Comparator.<Known>comparingInt(node -> scene.tree.depths[node.frame().slot])
            .thenComparingLong(node -> node.frame().id)
            .thenComparing(node -> node.isGround);
  }

  /** Makes the next message hold all that the client should have. */
  public void restart() {
    owesWhole = true;
  }

  /** Writes the changes to every node. */
  public void writeAll(OutputStream out) throws IOException {
    if (owesWhole || isSelective) {
      select(slot -> true);
      reviewSelection(false, out);
    } else {
      begin();
      readJournal();
      finish(false, out);
    }
  }

  /** Writes the changes to the nodes that pass a filter. */
  public void writeMatching(IntPredicate filter, OutputStream out) throws IOException {
    select(filter);
    reviewSelection(true, out);
  }

  /** Writes the changes to those of some nodes that still exist. */
  public void writeListed(long[] ids, OutputStream out) throws IOException {
    slots.truncate(0);
    for (long id : ids) {
      int slot = scene.store.find(id);
      if (isSentForItself(slot)) {
        slots.add(slot);
      }
    }
    reviewSelection(true, out);
  }

  private void select(IntPredicate filter) {
    slots.truncate(0);
    for (int slot = 1; slot < scene.tree.slotLimit(); slot++) {
      if (isSentForItself(slot) && filter.test(slot)) {
        slots.add(slot);
      }
    }
  }

  private boolean isSentForItself(int slot) {
    return scene.store.id(slot) != 0
        && !scene.isTransient(slot)
        && !scene.isGround(slot)
        && scene.generatedKey(slot) == null;
  }

  private void reviewSelection(boolean isLimited, OutputStream out) throws IOException {
    boolean isWhole = owesWhole;
    if (isWhole) {
      known.clear();
      riders.clear();
    }
    isSelective = isLimited;
    begin();
    List<Known> before = new ArrayList<>(known.values());
    before.forEach(this::dropIfGone);
    for (int i = 0; i < slots.size(); i++) {
      include(slots.get(i)).selectedFor = number;
    }
    before.forEach(this::refresh);
    finish(isWhole, out);
  }

  // Until a message has been written in full, the client cannot be assumed to have it.
  private void begin() {
    scene.checkNotStepping();
    owesWhole = true;
    changed.clear();
    doubtful.clear();
    removals.clear();
  }

  private void readJournal() {
    slots.truncate(0);
    for (int slot = journal.newest();
        journal.changedAt(slot) > revision;
        slot = journal.older(slot)) {
      slots.add(slot);
      Known node = known.get(slot);
      if (node != null && dropIfGone(node) && scene.isTransient(slot)) {
        // It has just been marked transient, so what is under it has another lasting parent.
        for (int at = slot; at != NONE; at = scene.tree.nextInSubtree(at, slot)) {
          slots.add(at);
        }
      }
    }
    for (int i = 0; i < slots.size(); i++) {
      Known node = known.get(slots.get(i));
      if (node != null) {
        refresh(node);
      } else if (isSentForItself(slots.get(i))) {
        include(slots.get(i));
      }
    }
    if (!riders.isEmpty()) {
      new ArrayList<>(riders).forEach(this::refresh);
    }
  }

  /** The entry for a lasting node, made with its ancestors' if the client lacks it. */
  private Known include(int slot) {
    chain.truncate(0);
    for (int at = slot; at != NONE && !known.containsKey(at); at = scene.lastingParent(at)) {
      chain.add(at);
    }
    for (int i = chain.size() - 1; i >= 0; i--) {
      int next = chain.get(i);
      if (!known.containsKey(next)) {
        Known node = add(next);
        hang(node, known.get(scene.lastingParent(next)));
        BodyState body = scene.body(next);
        if (body != null) {
          Known ground = add(body.ground);
          ground.isGround = true;
          ground.parent = node;
          node.ground = ground;
        }
      }
    }
    return Objects.requireNonNull(known.get(slot));
  }

  private Known add(int slot) {
    Known node = new Known(slot, scene.store.id(slot));
    known.put(slot, node);
    send(node, NodeChange.NAME | NodeChange.PLACING | NodeChange.SETTINGS);
    if (scene.isTransient(scene.parent(slot))) {
      riders.add(node);
    }
    return node;
  }

  private void refresh(Known node) {
    if (node.isDropped) {
      return;
    }
    int slot = node.slot;
    int parent = scene.lastingParent(slot);
    boolean hasMoved = journal.changedAt(slot, Journal.STATE) > revision;
    if (node.parent != null && (node.parent.slot != parent || node.parent.isDropped)) {
      hang(node, include(parent));
      hasMoved = true;
    }
    for (int at = scene.parent(slot); at != parent; at = scene.parent(at)) {
      hasMoved |=
          journal.changedAt(at) > revision
              || scene.driver(at) != null
              || (scene.driver(slot) != null && hasVelocity(at));
    }
    if (scene.parent(slot) != parent) {
      riders.add(node);
    } else if (!riders.isEmpty()) {
      riders.remove(node);
    }
    boolean hasNewSettings = journal.changedAt(slot, Journal.ROLES) > revision;
    send(node, (hasMoved ? NodeChange.PLACING : 0) | (hasNewSettings ? NodeChange.SETTINGS : 0));
    doubtful.add(node);
  }

  // A transient parent's velocities go into its child's state, even if the game never moves it.
  private boolean hasVelocity(int slot) {
    return Vectors.length(scene.store.velocity(slot, scratch.velocity)) > 0
        || Vectors.length(scene.store.angularVelocity(slot, scratch.velocity)) > 0;
  }

  private void send(Known node, int parts) {
    if (node.parts == 0 && parts != 0) {
      changed.add(node);
    }
    node.parts |= parts;
  }

  private void hang(Known node, @Nullable Known parent) {
    if (node.parent != null) {
      node.parent.frame().dependants--;
      doubtful.add(node.parent.frame());
    }
    node.parent = parent;
    if (parent != null) {
      parent.frame().dependants++;
    }
  }

  private boolean dropIfGone(Known node) {
    boolean isGone = node.id != scene.store.id(node.slot) || scene.isTransient(node.slot);
    if (isGone) {
      drop(node);
    }
    return isGone;
  }

  private void drop(Known node) {
    if (node.isDropped) {
      return;
    }
    node.isDropped = true;
    known.remove(node.slot);
    riders.remove(node);
    if ((node.parts & NodeChange.NAME) == 0) {
      removals.add(node.id);
    }
    if (!node.isGround) {
      hang(node, null);
    }
    if (node.ground != null) {
      drop(node.ground);
    }
  }

  private void finish(boolean isWhole, OutputStream stream) throws IOException {
    while (!doubtful.isEmpty()) {
      Known node = doubtful.remove(doubtful.size() - 1);
      boolean isWanted = isSelective ? node.selectedFor == number : isSentForItself(node.slot);
      if (!isWanted && !node.isGround && node.dependants == 0) {
        drop(node);
      }
    }
    changed.removeIf(node -> node.isDropped);
    changed.sort(parentsFirst);
    PartWriter out = new PartWriter(Message.FORMAT);
    new Message.Header(token, number++, isWhole, scene.now).write(out);
    out.writeInt(changed.size());
    for (Known node : changed) {
      boolean isNew = (node.parts & NodeChange.NAME) != 0;
      List<TrackerEvent> events = isNew ? List.of() : log.after(node.slot, revision);
      NodeChange.write(scene, node.slot, node.parts, events, scratch, out);
      node.parts = 0;
    }
    out.writeInt(removals.size());
    removals.forEach(out::writeLong);
    revision = journal.revision();
    out.writeTo(stream);
    owesWhole = false;
  }
}
