package org.orrery.spatial.internal.forecast;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.internal.events.Clock;
import org.orrery.spatial.internal.events.Sweep;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.LiveList;
import org.orrery.spatial.internal.scene.MotionRecord;
import org.orrery.spatial.internal.scene.Roles;
import org.orrery.spatial.internal.scene.Scene;

/**
 * A scene that holds only what decides one node's path: copies of its ancestors and of the bodies
 * around it, and stand-ins for generated bodies that have no node. The live scene is only read.
 */
public final class Sandbox {
  /** The most generated nodes that one stretch of a forecast looks at. */
  private static final int MAX_OFFERED = 2048;

  /** Calls a body source, in terms of the sandbox's slots. */
  @FunctionalInterface
  public interface Generator {
    /** The visitor gets each child's key, and a function that makes it under a parent. */
    boolean forEachChildNear(
        Object source,
        String key,
        Sweep ball,
        Time from,
        Time to,
        BiPredicate<String, IntUnaryOperator> visitor);
  }

  final Scene live;
  final Scene scene;
  final Clock clock;

  private final Generator generator;
  private final Set<Integer> opened = new HashSet<>();

  // The slots of generated nodes: the live children of each node that was looked into, and
  // stand-ins.
  private final Map<Integer, Map<String, Integer>> liveChildren = new HashMap<>();
  private final Map<String, Integer> standIns = new LinkedHashMap<>();
  private final Set<Integer> visited = new HashSet<>();
  private final Set<Integer> offered = new HashSet<>();
  private int offersLeft;

  /** Takes an empty scene and its clock. */
  public Sandbox(Scene live, Scene scene, Clock clock, Generator generator, int series) {
    this.live = live;
    this.scene = scene;
    this.clock = clock;
    this.generator = generator;
    scene.now = live.now;
    // Copies keep their ids, so stand-ins take ones that no hierarchy will reach.
    scene.nextId = Long.MAX_VALUE - ((series + 1L) << 48);
  }

  /** Copies a live node and its ancestors, if they are not here yet, and returns its slot here. */
  int copy(int liveSlot) {
    Deque<Integer> missing = new ArrayDeque<>();
    for (int at = liveSlot; at != NONE && slotOf(at) == NONE; at = live.parent(at)) {
      missing.push(at);
    }
    for (int at : missing) {
      if (slotOf(at) == NONE) {
        copyAlone(at);
      }
    }
    return slotOf(liveSlot);
  }

  /** Copies the bodies that a node could enter next, and keeps those that it is in. */
  void openAround(int slot) {
    BodyState body = scene.bodyAround(slot);
    int frame = body == null ? scene.tree.root(slot) : body.frame;
    for (int at = frame; at != NONE && visited.add(at); ) {
      at = scene.parent(at);
    }
    int liveFrame = liveSlotOf(frame);
    if (liveFrame != NONE && opened.add(frame)) {
      BodyState liveBody = live.body(liveFrame);
      LiveList<BodyState> inner = liveBody == null ? live.participants.outermost : liveBody.inner;
      inner.forEachLive(
          each -> {
            if (each.sphere > 0 && live.tree.isWithin(each.frame, liveFrame)) {
              copy(each.frame);
            }
          });
    }
  }

  /**
   * Makes stand-ins for the generated bodies that a node may reach before a time.
   *
   * @return false if there are too many, so that a shorter time must be tried
   */
  boolean generateAround(int slot, Time until) {
    BodyState body = scene.bodyAround(slot);
    int frame = body == null ? scene.tree.root(slot) : body.frame;
    Object source = scene.bodySourceAt(frame);
    if (source == null) {
      return true;
    }
    offered.clear();
    offersLeft = MAX_OFFERED;
    boolean isComplete = generateUnder(source, frame, slot, until);
    dropStandInsLeftBehind();
    return isComplete;
  }

  /** The public object for a body here: the live one's if it is a copy. */
  Object handleOf(BodyState body) {
    BodyState original = live.body(liveSlotOf(body.frame));
    return original == null ? body.handle : original.handle;
  }

  private boolean generateUnder(Object source, int parent, int traveller, Time until) {
    String parentKey = scene.generatedKey(parent);
    return parentKey == null
        || generator.forEachChildNear(
            source,
            parentKey,
            clock.enclose(traveller, parent, until),
            scene.now,
            until,
            (key, create) -> {
              if (--offersLeft < 0) {
                return false;
              }
              int child = childFor(key, parent, create);
              offered.add(child);
              // What is inside a body matters only once the traveller is.
              BodyState body = scene.body(child);
              return body != null || generateUnder(source, child, traveller, until);
            });
  }

  private int childFor(String key, int parent, IntUnaryOperator create) {
    int liveParent = liveSlotOf(parent);
    Integer liveChild =
        liveParent == NONE
            ? null
            : liveChildren.computeIfAbsent(liveParent, this::childrenByKey).get(key);
    if (liveChild != null) {
      return copy(liveChild);
    }
    Integer known = standIns.get(key);
    if (known != null) {
      return known;
    }
    int made = create.applyAsInt(parent);
    scene.markGenerated(made, key);
    standIns.put(key, made);
    return made;
  }

  private Map<String, Integer> childrenByKey(int liveParent) {
    Map<String, Integer> children = new HashMap<>();
    for (int at = live.tree.firstChildren[liveParent]; at != NONE; at = live.tree.nextSibling(at)) {
      String key = live.generatedKey(at);
      if (key != null) {
        children.put(key, at);
      }
    }
    return children;
  }

  // A parent is listed before its children, so those that went with it are seen to be gone.
  private void dropStandInsLeftBehind() {
    for (Iterator<Integer> slots = standIns.values().iterator(); slots.hasNext(); ) {
      int slot = slots.next();
      if (!offered.contains(slot) && !visited.contains(slot)) {
        slots.remove();
        if (scene.store.id(slot) != 0) {
          clock.forgetUnder(slot);
          scene.remove(slot);
        }
      }
    }
  }

  private int slotOf(int liveSlot) {
    return scene.store.find(live.store.id(liveSlot));
  }

  private int liveSlotOf(int slot) {
    return live.store.find(scene.store.id(slot));
  }

  // The parent is here already. A body's frame brings its ground.
  private void copyAlone(int liveSlot) {
    int slot = copyFrame(liveSlot);
    BodyState original = live.body(liveSlot);
    if (original != null) {
      int ground = copyFrame(original.ground);
      BodyState body = new BodyState(scene, slot, ground, original.settings());
      body.air = original.air;
      body.surface = original.surface;
      scene.participants.addBody(body);
      copyMotion(liveSlot, slot);
      copyMotion(original.ground, ground);
    } else {
      copyMotion(liveSlot, slot);
    }
  }

  private int copyFrame(int liveSlot) {
    int parent = live.parent(liveSlot);
    int slot = scene.add(live.store.id(liveSlot), live.name(liveSlot), slotOf(parent), new Pose());
    NodeState state = new NodeState().capture(live.walker, liveSlot, parent);
    state.storePath(scene.store, slot);
    state.storeTurn(scene.store, slot);
    return slot;
  }

  private void copyMotion(int liveSlot, int slot) {
    Roles original = live.rolesOrNull(liveSlot);
    if (original == null) {
      return;
    }
    MotionRecord.of(live, liveSlot).restore(scene, slot);
    Roles roles = scene.roles(slot);
    roles.isTransient = original.isTransient;
    roles.generatedKey = original.generatedKey;
    roles.bodySource = original.bodySource;
    if (roles.driver != null) {
      scene.participants.placer.place(roles.driver, scene.now);
    }
  }
}
