package org.orrery.spatial.internal.codec;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.Motion;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.path.MotionLimits;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Driver;
import org.orrery.spatial.internal.scene.GameMove;
import org.orrery.spatial.internal.scene.MotionRecord;
import org.orrery.spatial.internal.scene.Scene;
import org.orrery.spatial.internal.scene.TrackerState;
import org.orrery.spatial.internal.scene.TriggerState;

/** A whole hierarchy as bytes. docs/format/hierarchy.md gives the layout. */
public final class SavedHierarchy {
  private static final PartFormat FORMAT = new PartFormat("HIER", "hierarchy", 2);
  private static final int GROUND = 1;
  private static final int GENERATED = 2;
  private static final int TRACKED = 4;
  private static final int TRIGGERS = 8;
  private static final int MOVED = 16;
  private static final int LEAST_NODE_BYTES = 47;

  // No game counts this far, and from here none can count on to an overflow.
  private static final long MAX_NEXT_ID = 1L << 62;

  private static final double DAY = 86_400;

  private SavedHierarchy() {}

  public static void write(Scene scene, OutputStream stream) throws IOException {
    boolean[] saved = new boolean[scene.tree.slotLimit()];
    int[] slots = choose(scene, saved);
    PartWriter out = new PartWriter(FORMAT);
    out.writeTime(scene.now);
    out.writeLong(scene.nextId);
    out.writeInt(slots.length);
    NodeState scratch = new NodeState();
    List<TriggerState> triggers = new ArrayList<>();
    for (int slot : slots) {
      out.writeLong(scene.store.id(slot));
      out.writeLong(scene.store.id(scene.lastingParent(slot)));
      out.writeString(scene.name(slot));
      SavedNode.write(scene, slot, scratch, out);
      writeRoles(scene, slot, out);
      triggers.addAll(scene.triggers(slot));
    }
    for (TriggerState trigger : triggers) {
      long[] inside =
          trigger.inside.stream()
              .filter(tracker -> saved[tracker.slot])
              .mapToLong(tracker -> scene.store.id(tracker.slot))
              .sorted()
              .toArray();
      out.writeInt(inside.length);
      Arrays.stream(inside).forEach(out::writeLong);
    }
    out.writeTo(stream);
  }

  /** Fills an empty scene. */
  public static void read(InputStream stream, Scene scene) throws IOException {
    PartReader.read(stream, FORMAT, in -> decode(in, scene));
  }

  // Parents first. Walking that order backwards settles each node before its parent needs it.
  private static int[] choose(Scene scene, boolean[] saved) {
    NodeTree tree = scene.tree;
    int[] slots = new int[scene.store.size()];
    int count = 0;
    for (int at = tree.nextInSubtree(NONE, NONE); at != NONE; at = tree.nextInSubtree(at, NONE)) {
      slots[count++] = at;
    }
    boolean[] needed = new boolean[saved.length];
    for (int i = count - 1; i >= 0; i--) {
      needed[slots[i]] |= scene.isTheGames(slots[i]);
      needed[tree.parents[slots[i]]] |= needed[slots[i]];
    }
    for (int slot : slots) {
      saved[slot] =
          scene.isGround(slot)
              ? saved[tree.parents[slot]]
              : needed[slot] && !scene.isTransient(slot);
    }
    return Arrays.stream(slots).filter(slot -> saved[slot]).toArray();
  }

  private static void writeRoles(Scene scene, int slot, PartWriter out) {
    BodyState body = scene.isGround(slot) ? scene.body(slot) : null;
    String key = scene.generatedKey(slot);
    TrackerState tracker = scene.tracker(slot);
    List<TriggerState> triggers = scene.triggers(slot);
    GameMove pending = scene.pendingMove(slot);
    GameMove move = pending != null && pending.hasMoved() ? pending : null;
    out.writeByte(
        (body != null ? GROUND : 0)
            | (key != null ? GENERATED : 0)
            | (tracker != null ? TRACKED : 0)
            | (triggers.isEmpty() ? 0 : TRIGGERS)
            | (move != null ? MOVED : 0));
    if (body != null) {
      body.write(out);
    }
    if (key != null) {
      out.writeString(key);
    }
    if (tracker != null) {
      tracker.write(out);
    }
    if (!triggers.isEmpty()) {
      out.writeInt(triggers.size());
      triggers.forEach(trigger -> trigger.write(out));
    }
    if (move != null) {
      move.write(out);
    }
  }

  private static Scene decode(PartReader in, Scene scene) throws IOException {
    scene.now = in.readTime();
    scene.nextId = in.readLong();
    if (scene.nextId < 1 || scene.nextId > MAX_NEXT_ID) {
      throw in.damaged("its next id is " + scene.nextId);
    }
    int[] slots = new int[in.readCount(LEAST_NODE_BYTES)];
    List<BodyState> bodies = new ArrayList<>();
    Map<Integer, MotionRecord> moving = new LinkedHashMap<>();
    for (int i = 0; i < slots.length; i++) {
      slots[i] = readNode(scene, in);
      SavedNode saved = SavedNode.read(in);
      if (!saved.motion().isPlain()) {
        moving.put(slots[i], saved.motion());
      }
      saved.restorePose(scene, slots[i]);
      readRoles(scene, slots[i], in, bodies);
    }
    // A body is known only once its ground is read, and what orbits it may come before that.
    bodies.forEach(scene.participants::addBody);
    moving.forEach(
        (slot, motion) -> {
          motion.check(scene, slot);
          motion.restore(scene, slot);
          stopIfLeavingSpace(scene, slot);
        });
    for (int slot : slots) {
      for (TriggerState trigger : scene.triggers(slot)) {
        readInside(scene, trigger, in);
      }
    }
    return scene;
  }

  // One such node would make every step of the world throw, and refusing it would lose the save.
  private static void stopIfLeavingSpace(Scene scene, int slot) {
    Driver driver = scene.driver(slot);
    if (driver == null || driver.path == null || !MotionLimits.mayLeaveSpace(driver.path)) {
      return;
    }
    try {
      Object node = scene.store.handle(slot);
      MotionLimits.checkReaches(driver.path, scene.now.plus(DAY), node, new NodeState());
    } catch (IllegalArgumentException e) {
      Logger.getLogger(SavedHierarchy.class.getName())
          .warning("A saved node is loaded without its motion: " + e.getMessage());
      scene.keeper.setMotion(slot, Motion.NONE);
    }
  }

  private static int readNode(Scene scene, PartReader in) throws IOException {
    long id = in.readLong();
    long parent = in.readLong();
    if (id == 0 || id >= scene.nextId || scene.store.find(id) != NONE) {
      throw in.damaged("node id " + id + " is out of range or used twice");
    }
    return scene.add(
        id, in.readString(), parent == 0 ? NONE : slotOf(scene, parent, in), new Pose());
  }

  private static void readRoles(Scene scene, int slot, PartReader in, List<BodyState> bodies)
      throws IOException {
    int roles = Checks.wholeWithin("a node's list of roles", in.readByte(), 0, 2 * MOVED - 1);
    if ((roles & GROUND) != 0) {
      int frame = scene.parent(slot);
      if (frame == NONE || scene.body(frame) != null) {
        throw in.damaged(
            scene.store.handle(slot)
                + " is the ground of no frame, or of one that is part of a body");
      }
      BodyState body = new BodyState(scene, frame, slot, BodyState.readSettings(in));
      body.air = in.version() > 1 ? BodyState.readAir(in) : null;
      bodies.add(body);
    }
    if ((roles & GENERATED) != 0) {
      scene.markGenerated(slot, in.readString());
    }
    if ((roles & TRACKED) != 0) {
      scene.participants.track(slot).read(in);
    }
    if ((roles & TRIGGERS) != 0) {
      for (int left = in.readCount(Double.BYTES); left > 0; left--) {
        TriggerState trigger = scene.participants.addTrigger(slot, in.readDouble());
        trigger.isLasting = in.version() > 1 && in.readBoolean();
      }
    }
    if ((roles & MOVED) != 0) {
      scene.participants.watch(slot);
      scene.participants.gameMoves.start(slot).readStart(in);
    }
  }

  private static void readInside(Scene scene, TriggerState trigger, PartReader in)
      throws IOException {
    for (int left = in.readCount(Long.BYTES); left > 0; left--) {
      int slot = slotOf(scene, in.readLong(), in);
      TrackerState tracker = scene.tracker(slot);
      if (tracker == null || scene.tree.commonAncestor(slot, trigger.slot) == NONE) {
        throw in.damaged(
            scene.store.handle(slot) + " is in a trigger, but is not tracked in the same tree");
      }
      trigger.setHolds(tracker, true);
    }
  }

  private static int slotOf(Scene scene, long id, PartReader in) throws IOException {
    int slot = scene.store.find(id);
    if (slot == NONE) {
      throw in.damaged("it names id " + id + ", which no node has");
    }
    return slot;
  }
}
