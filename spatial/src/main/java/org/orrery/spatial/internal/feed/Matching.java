package org.orrery.spatial.internal.feed;

import static java.util.Objects.requireNonNull;
import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Motion;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Scene;

/**
 * Decides which of the client's nodes each change of a message is about, and checks that all can be
 * made, before any is. It throws {@link IllegalArgumentException} if not.
 */
final class Matching {
  // At the network's greatest speed, a node that coasts for this many seconds stays within space.
  private static final double LONGEST_GAP = 1e11;

  private final Scene scene;
  private final Receiver.Client client;
  private final Map<Long, Copy> before;
  private final Message message;
  private final Map<Long, Copy> matched = new HashMap<>();

  // By the slot of a parent, the slots of its generated children by key.
  private final Map<Integer, Map<String, Integer>> generated = new HashMap<>();

  private Matching(Scene scene, Receiver.Client client, Map<Long, Copy> before, Message message) {
    this.scene = scene;
    this.client = client;
    this.before = before;
    this.message = message;
  }

  /** The entry of each changed node as it is to be, by the server's id. */
  static Map<Long, Copy> of(
      Scene scene, Receiver.Client client, Map<Long, Copy> before, Message message, Time now) {
    Matching matching = new Matching(scene, client, before, message);
    Checks.within(
        "the gap in seconds between the clocks",
        Math.abs(now.secondsSince(message.header().time())),
        0,
        LONGEST_GAP);
    List<NodeChange> changes = message.changes();
    for (int i = 0; i < changes.size(); i++) {
      NodeChange change = changes.get(i);
      try {
        require(!matching.matched.containsKey(change.id()), "it is listed twice");
        Copy copy = change.name() == null ? matching.known(change) : matching.arriving(i);
        checkRoles(change, copy, now);
        matching.matched.put(change.id(), copy);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("for node " + change.id() + ", " + e.getMessage(), e);
      }
    }
    for (long id : message.removals()) {
      require(
          !message.header().isWhole()
              && before.containsKey(id)
              && !matching.matched.containsKey(id),
          "it removes node " + id + ", which it changes or which was never sent");
    }
    return matching.matched;
  }

  private Copy known(NodeChange change) {
    Copy old = live(change.id());
    NodeChange.Placing placing = change.placing();
    if (placing == null || placing.parent() == old.parent) {
      if (placing != null && old.parent != 0) {
        live(old.parent);
      }
      return old;
    }
    require(old.parent != 0 && !old.isGround, "a root or a ground is given another parent");
    require(live(placing.parent()).root == old.root, "its new parent is in another tree");
    for (long above = placing.parent(); above != 0; above = live(above).parent) {
      require(above != change.id(), "its new parent is under it");
    }
    return old.under(placing.parent());
  }

  private Copy arriving(int index) {
    List<NodeChange> changes = message.changes();
    NodeChange change = changes.get(index);
    require(message.header().isWhole() || !before.containsKey(change.id()), "it is not new");
    long parentId = requireNonNull(change.placing()).parent();
    Copy parent = parentId == 0 ? null : live(parentId);
    if (change.body() != null) {
      NodeChange frame = index == 0 ? null : changes.get(index - 1);
      require(
          frame != null && frame.id() == parentId && frame.name() != null && frame.body() == null,
          "a ground does not follow its new frame");
      return ground(parentId, requireNonNull(parent));
    }
    long root = parent == null ? change.id() : parent.root;
    int rootSlot = parent == null ? NONE : slotOf(live(root));
    NodeChange next = index + 1 < changes.size() ? changes.get(index + 1) : null;
    BodyState.Settings body =
        next != null
                && next.name() != null
                && requireNonNull(next.placing()).parent() == change.id()
            ? next.body()
            : null;
    Copy old = before.get(change.id());
    if (old != null
        && isSameNode(old, change, body, rootSlot)
        && (old.parent == 0) == (parent == null)) {
      Copy kept = new Copy(parentId, root, false, false, old.localId);
      kept.isTracked = old.isTracked;
      return kept;
    }
    int own = findGenerated(change.generatedKey(), parent, rootSlot);
    return new Copy(parentId, root, false, own != NONE, scene.store.id(own));
  }

  private Copy ground(long frameId, Copy frame) {
    BodyState body = scene.body(slotOf(frame));
    require(frame.localId == 0 || body != null, "the client's generated node is not a body");
    long localId = body == null ? 0 : scene.store.id(body.ground);
    return new Copy(frameId, frame.root, true, frame.isBorrowed, localId);
  }

  // After a fresh start the server may be another, so an id alone does not prove a node the same.
  private boolean isSameNode(
      Copy old, NodeChange change, BodyState.@Nullable Settings body, int rootSlot) {
    int slot = slotOf(old);
    if (slot == NONE || old.isBorrowed || old.isGround) {
      return false;
    }
    BodyState oldBody = scene.body(slot);
    String oldKey = scene.generatedKey(slot);
    return scene.name(slot).equals(change.name())
        && Objects.equals(oldBody == null ? null : oldBody.settings(), body)
        && (oldKey == null || oldKey.equals(change.generatedKey()))
        && (old.parent == 0 || scene.tree.root(slot) == rootSlot);
  }

  private int findGenerated(@Nullable String key, @Nullable Copy parent, int rootSlot) {
    if (key == null) {
      return NONE;
    }
    int made = rootSlot == NONE ? NONE : client.generate(rootSlot, key);
    if (made != NONE || (parent != null && !parent.isBorrowed)) {
      return made;
    }
    int parentSlot = parent == null ? NONE : slotOf(parent);
    return generated.computeIfAbsent(parentSlot, this::generatedUnder).getOrDefault(key, NONE);
  }

  private Map<String, Integer> generatedUnder(int parent) {
    Map<String, Integer> byKey = new HashMap<>();
    for (int at = scene.tree.firstChildren[parent]; at != NONE; at = scene.tree.nextSibling(at)) {
      String key = scene.generatedKey(at);
      if (key != null && !scene.roles(at).isMirrored) {
        byKey.put(key, at);
      }
    }
    return byKey;
  }

  private static void checkRoles(NodeChange change, Copy copy, Time now) {
    NodeChange.Placing placing = change.placing();
    if (placing != null) {
      Motion motion = placing.saved().motion().motion;
      require(motion == Motion.NONE || copy.parent != 0, "a root is given a motion");
      require(
          motion == Motion.NONE || motion == Motion.SPIN || !copy.isGround,
          "a ground is given a path");
      placing.saved().checkArrival(now);
    }
    NodeChange.Settings settings = change.settings();
    if (settings != null) {
      require(copy.isGround == (settings.body() != null), "it starts or stops being a ground");
      require(settings.tracking() == null || copy.parent != 0, "a root is tracked");
    }
  }

  private Copy live(long id) {
    Copy copy = matched.get(id);
    if (copy != null) {
      return copy;
    }
    copy = message.header().isWhole() ? null : before.get(id);
    if (copy == null || slotOf(copy) == NONE) {
      throw new IllegalArgumentException(
          "node " + id + (copy == null ? " was never sent" : " has been removed by this client"));
    }
    return copy;
  }

  private int slotOf(Copy copy) {
    return scene.store.find(copy.localId);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
