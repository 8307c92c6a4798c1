package org.orrery.spatial.internal.scene;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Motion;
import org.orrery.spatial.internal.frames.Journal;
import org.orrery.spatial.internal.frames.NodeMover;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.frames.PoseWalker;
import org.orrery.spatial.internal.path.KeplerOrbit;
import org.orrery.spatial.internal.path.OrbitPath;
import org.orrery.spatial.internal.path.Path;
import org.orrery.spatial.internal.path.PoweredPath;

/** One hierarchy's state by slot: its frames, their roles and its time. It checks little. */
public final class Scene {
  public final NodeStore store = new NodeStore();
  public final NodeTree tree = store.tree;
  public final PoseWalker walker = new PoseWalker(store);
  public final NodeMover mover = new NodeMover(store, walker);
  public final Participants participants = new Participants(this);
  public final MotionKeeper keeper = new MotionKeeper(this);
  public final Host host;

  public Time now = Time.ZERO;
  public long nextId = 1;

  /** Whether a step is under way, when the only code of the game's that runs is its filters. */
  public boolean isStepping;

  private @Nullable Roles[] roles = new Roles[0];

  // One for each hierarchy, so that the library has no static state.
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<AccelerationWalker> accelerations =
      ThreadLocal.withInitial(AccelerationWalker::new);

  public Scene(Host host) {
    this.host = host;
  }

  /** Makes a node with an id that is not in use, and returns its slot. */
  public int add(long id, String name, int parent, Pose pose) {
    checkNotStepping();
    Object handle = host.newNode(id, Objects.requireNonNull(name, "name"));
    int slot = store.add(id, handle, parent, pose);
    host.setSlot(handle, slot);
    return slot;
  }

  /** Removes a subtree, and returns its handles, children before their parents. */
  public List<Object> remove(int top) {
    checkNotStepping();
    List<Integer> slots = new ArrayList<>();
    for (int slot = top; slot != NONE; slot = tree.nextInSubtree(slot, top)) {
      slots.add(slot);
    }
    List<Object> removed = new ArrayList<>(slots.size());
    for (int i = slots.size() - 1; i >= 0; i--) {
      int slot = slots.get(i);
      Object handle = store.handle(slot);
      removed.add(handle);
      if (rolesOrNull(slot) != null) {
        participants.endRoles(slot);
        roles[slot] = null;
      }
      store.removeLeaf(slot);
      host.setSlot(handle, NONE);
    }
    return removed;
  }

  /** Refuses a change made from inside a step. */
  public void checkNotStepping() {
    if (isStepping) {
      throw new IllegalStateException(
          "a filter must not change the hierarchy; do that in a listener, or after the step");
    }
  }

  public String name(int slot) {
    return host.nameOf(store.handle(slot));
  }

  public @Nullable Roles rolesOrNull(int slot) {
    return slot < roles.length ? roles[slot] : null;
  }

  /** A node's roles, made if it had none. */
  public Roles roles(int slot) {
    if (slot >= roles.length) {
      roles = Arrays.copyOf(roles, tree.parents.length);
    }
    Roles found = roles[slot];
    if (found == null) {
      found = new Roles();
      roles[slot] = found;
    }
    return found;
  }

  /** As {@link #roles}, for a change that the journal should record. */
  public Roles changeRoles(int slot) {
    store.journal.note(slot, Journal.ROLES);
    return roles(slot);
  }

  public @Nullable Driver driver(int slot) {
    Roles found = rolesOrNull(slot);
    return found == null ? null : found.driver;
  }

  public Motion motion(int slot) {
    Driver driver = driver(slot);
    return driver == null ? Motion.NONE : driver.motion;
  }

  /** The body that a node is the frame or the ground of. */
  public @Nullable BodyState body(int slot) {
    Roles found = rolesOrNull(slot);
    return found == null ? null : found.body;
  }

  public @Nullable TrackerState tracker(int slot) {
    Roles found = rolesOrNull(slot);
    return found == null ? null : found.tracker;
  }

  public List<TriggerState> triggers(int slot) {
    Roles found = rolesOrNull(slot);
    return found == null ? List.of() : found.triggers;
  }

  public @Nullable String generatedKey(int slot) {
    Roles found = rolesOrNull(slot);
    return found == null ? null : found.generatedKey;
  }

  /** A node's move by the game that no step has followed yet, if any. */
  public @Nullable GameMove pendingMove(int slot) {
    Roles found = rolesOrNull(slot);
    GameMove move = found == null ? null : found.gameMove;
    return move != null && move.isPending ? move : null;
  }

  public boolean isTransient(int slot) {
    Roles found = rolesOrNull(slot);
    return found != null && found.isTransient;
  }

  public boolean isDocked(int slot) {
    Roles found = rolesOrNull(slot);
    return found != null && found.isDocked;
  }

  /** Whether a node is docked to a body's ground. */
  public boolean isLanded(int slot) {
    return isDocked(slot) && isGround(lastingParent(slot));
  }

  public boolean isGround(int slot) {
    BodyState body = body(slot);
    return body != null && body.ground == slot;
  }

  /** Whether a node is there for its own sake, or for a lasting trigger's. */
  public boolean isTheGames(int slot) {
    Roles found = rolesOrNull(slot);
    return found == null
        || (!found.isTransient
            && (found.hasLastingTrigger() || (found.generatedKey == null && !isGround(slot))));
  }

  /** Whether a node has a lasting trigger, or any node under it is the game's. */
  public boolean holdsGameNodes(int top) {
    for (int at = tree.nextInSubtree(top, top); at != NONE; at = tree.nextInSubtree(at, top)) {
      if (isTheGames(at)) {
        return true;
      }
    }
    Roles found = rolesOrNull(top);
    return found != null && found.hasLastingTrigger();
  }

  /** The body source of the nearest node at or above a slot that has one. */
  public @Nullable Object bodySourceAt(int slot) {
    for (int at = slot; at != NONE; at = parent(at)) {
      Roles found = rolesOrNull(at);
      if (found != null && found.bodySource != null) {
        return found.bodySource;
      }
    }
    return null;
  }

  public void markTransient(int slot) {
    if (parent(slot) == NONE || body(slot) != null || generatedKey(slot) != null) {
      throw new IllegalStateException(
          store.handle(slot)
              + " is a root, part of a body or generated; mark a plain child as transient");
    }
    changeRoles(slot).isTransient = true;
  }

  public void markGenerated(int slot, String key) {
    if (isTransient(slot) || isGround(slot)) {
      throw new IllegalStateException(
          store.handle(slot)
              + " is transient or a body's ground; mark a body's frame or a plain node");
    }
    changeRoles(slot).generatedKey = Objects.requireNonNull(key, "key");
  }

  public int parent(int slot) {
    return tree.parents[slot];
  }

  /** A node or, if it is transient, the nearest ancestor that is not. */
  public int lasting(int slot) {
    int above = slot;
    while (isTransient(above)) {
      above = parent(above);
    }
    return above;
  }

  /** The nearest ancestor that is not transient; NONE for a root. */
  public int lastingParent(int slot) {
    return lasting(parent(slot));
  }

  /** The frame that a node's pose is a plain function of time in; NONE above a root. */
  public int above(int slot) {
    Driver driver = driver(slot);
    return driver != null ? driver.frame : parent(slot);
  }

  /** The lowest frame that two nodes of one tree both reach by {@link #above}. */
  public int meeting(int a, int b) {
    int left = a;
    int right = b;
    while (left != right) {
      if (tree.depths[left] > tree.depths[right]) {
        left = above(left);
      } else {
        right = above(right);
      }
    }
    return left;
  }

  /** The nearest frame or ground of a body at or above a node, or else its root. */
  public int anchorAt(int slot) {
    int anchor = slot;
    while (body(anchor) == null && parent(anchor) != NONE) {
      anchor = parent(anchor);
    }
    return anchor;
  }

  /** The nearest body above a node. For a ground, that is its own. */
  public @Nullable BodyState bodyAround(int slot) {
    return body(anchorAt(parent(slot)));
  }

  /** The frame that an orbit given by the game is about, under a parent. */
  public int centreUnder(int parent) {
    int centre = lasting(parent);
    BodyState body = body(centre);
    return body != null ? body.frame : centre;
  }

  /** The nearest tracked node between a node and its body, or NONE. */
  public int trackedCarrier(int slot) {
    for (int above = parent(slot); above != NONE && body(above) == null; above = parent(above)) {
      if (tracker(above) != null) {
        return above;
      }
    }
    return NONE;
  }

  /** How a node would accelerate in free fall, as seen from a frame of its tree. */
  public Vector3d accelerationOf(int slot, int frame, Vector3d dest) {
    return accelerations.get().walk(this, slot, frame, dest);
  }

  /** The orbit that a node is on or, under thrust or drag, would be on if they stopped now. */
  public @Nullable KeplerOrbit orbitOf(int slot) {
    Driver driver = driver(slot);
    Path path = driver == null ? null : driver.path;
    if (path instanceof PoweredPath powered) {
      NodeState state = new NodeState();
      powered.stateAt(now, state);
      state.point(state.position);
      path = Path.falling(state, now, powered.forces.mu());
    }
    return path instanceof OrbitPath free ? free.orbit : null;
  }
}
