package org.orrery.spatial;

import static org.orrery.spatial.NodeTree.NONE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** A whole hierarchy as bytes. docs/format/hierarchy.md gives the layout. */
final class SavedHierarchy {
  private static final PartFormat FORMAT = new PartFormat("HIER", "hierarchy", 1);

  private static final int GROUND = 1;
  private static final int GENERATED = 2;
  private static final int TRACKED = 4;
  private static final int TRIGGERS = 8;
  private static final int MOVED = 16;
  private static final int LEAST_NODE_BYTES = 47;

  private SavedHierarchy() {}

  static void write(SpatialHierarchy world, OutputStream stream) throws IOException {
    boolean[] saved = new boolean[world.store.tree.slotLimit()];
    List<Spatial> nodes = choose(world, saved);
    PartWriter out = new PartWriter(FORMAT);
    out.writeTime(world.time());
    out.writeLong(world.nextId);
    out.writeInt(nodes.size());
    NodeState scratch = new NodeState();
    List<Trigger> triggers = new ArrayList<>();
    for (Spatial node : nodes) {
      Spatial parent = node.lastingParent();
      out.writeLong(node.id());
      out.writeLong(parent == null ? 0 : parent.id());
      out.writeString(node.name());
      SavedNode.write(node, scratch, out);
      writeRoles(node, out);
      triggers.addAll(node.triggers());
    }
    for (Trigger trigger : triggers) {
      long[] inside =
          trigger.inside.stream()
              .map(Tracker::node)
              .filter(node -> saved[node.slot])
              .mapToLong(Spatial::id)
              .sorted()
              .toArray();
      out.writeInt(inside.length);
      Arrays.stream(inside).forEach(out::writeLong);
    }
    out.writeTo(stream);
  }

  static SpatialHierarchy read(InputStream stream) throws IOException {
    return PartReader.read(stream, FORMAT, SavedHierarchy::decode);
  }

  // Parents first. Walking that order backwards settles each node before its parent needs it.
  private static List<Spatial> choose(SpatialHierarchy world, boolean[] saved) {
    NodeTree tree = world.store.tree;
    List<Spatial> nodes = new ArrayList<>(world.size());
    for (int at = tree.nextInSubtree(NONE, NONE); at != NONE; at = tree.nextInSubtree(at, NONE)) {
      nodes.add(world.store.node(at));
    }
    boolean[] needed = new boolean[saved.length];
    for (int i = nodes.size() - 1; i >= 0; i--) {
      Spatial node = nodes.get(i);
      needed[node.slot] |= node.isTheGames();
      needed[tree.parents[node.slot]] |= needed[node.slot];
    }
    for (Spatial node : nodes) {
      saved[node.slot] =
          node.isGround()
              ? saved[tree.parents[node.slot]]
              : needed[node.slot] && !node.isTransient();
    }
    nodes.removeIf(node -> !saved[node.slot]);
    return nodes;
  }

  private static void writeRoles(Spatial node, PartWriter out) {
    Body body = node.isGround() ? node.body() : null;
    String key = node.generatedKey();
    Tracker tracker = node.tracker();
    List<Trigger> triggers = node.triggers();
    GameMove pending = GameMoves.pending(node);
    GameMove gameMove = pending != null && pending.hasMoved() ? pending : null;
    out.writeByte(
        (body != null ? GROUND : 0)
            | (key != null ? GENERATED : 0)
            | (tracker != null ? TRACKED : 0)
            | (triggers.isEmpty() ? 0 : TRIGGERS)
            | (gameMove != null ? MOVED : 0));
    if (body != null) {
      body.write(out);
    }
    if (key != null) {
      out.writeString(key);
    }
    if (tracker != null) {
      out.writeDouble(tracker.hysteresis());
      out.writeBoolean(tracker.usesChunkFrames());
    }
    if (!triggers.isEmpty()) {
      out.writeInt(triggers.size());
      triggers.forEach(trigger -> out.writeDouble(trigger.radius()));
    }
    if (gameMove != null) {
      gameMove.write(out);
    }
  }

  private static SpatialHierarchy decode(PartReader in) throws IOException {
    SpatialHierarchy world = new SpatialHierarchy();
    world.clock.now = in.readTime();
    world.nextId = in.readLong();
    if (world.nextId < 1) {
      throw in.damaged("its next id is " + world.nextId);
    }
    int count = in.readCount(LEAST_NODE_BYTES);
    List<Spatial> nodes = new ArrayList<>(count);
    List<Body> bodies = new ArrayList<>();
    Map<Spatial, SavedNode> moving = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      Spatial node = readNode(world, in);
      nodes.add(node);
      SavedNode state = SavedNode.read(in);
      if (state.isMoving()) {
        moving.put(node, state);
      }
      state.restorePose(node);
      readRoles(node, in, bodies);
    }
    // A body is known only once its ground is read, and what orbits it may come before that.
    bodies.forEach(world.participants::addBody);
    moving.forEach(
        (node, state) -> {
          state.check(node);
          state.restoreMotion(node);
        });
    for (Spatial node : nodes) {
      for (Trigger trigger : node.triggers()) {
        readInside(trigger, in);
      }
    }
    return world;
  }

  private static Spatial readNode(SpatialHierarchy world, PartReader in) throws IOException {
    long id = in.readLong();
    long parent = in.readLong();
    if (id == 0 || id >= world.nextId || world.find(id) != null) {
      throw in.damaged("node id " + id + " is out of range or used twice");
    }
    return world.add(id, in.readString(), parent == 0 ? NONE : world.get(parent).slot, new Pose());
  }

  private static void readRoles(Spatial node, PartReader in, List<Body> bodies) throws IOException {
    int roles = Checks.wholeWithin("a node's list of roles", in.readByte(), 0, 2 * MOVED - 1);
    if ((roles & GROUND) != 0) {
      Spatial frame = node.parent();
      if (frame == null || frame.body() != null) {
        throw in.damaged(node + " is the ground of no frame, or of one that is part of a body");
      }
      Body body = Body.read(in, frame, node);
      body.claimNodes();
      bodies.add(body);
    }
    if ((roles & GENERATED) != 0) {
      node.markGenerated(in.readString());
    }
    if ((roles & TRACKED) != 0) {
      node.track().setHysteresis(in.readDouble()).setUsesChunkFrames(in.readBoolean());
    }
    if ((roles & TRIGGERS) != 0) {
      for (int left = in.readCount(Double.BYTES); left > 0; left--) {
        node.addTrigger(in.readDouble());
      }
    }
    if ((roles & MOVED) != 0) {
      Participants.watch(node);
      node.hierarchy().participants.gameMoves.start(node).readStart(in);
    }
  }

  private static void readInside(Trigger trigger, PartReader in) throws IOException {
    SpatialHierarchy world = trigger.node().hierarchy();
    for (int left = in.readCount(Long.BYTES); left > 0; left--) {
      Spatial node = world.get(in.readLong());
      Tracker tracker = node.tracker();
      if (tracker == null || !world.areConnected(node, trigger.node())) {
        throw in.damaged(node + " is in a trigger, but is not tracked in the same tree");
      }
      trigger.setHolds(tracker, true);
    }
  }
}
