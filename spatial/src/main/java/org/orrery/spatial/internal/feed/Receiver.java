package org.orrery.spatial.internal.feed;

import static java.util.Objects.requireNonNull;
import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.internal.events.StepObserver;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Scene;
import org.orrery.spatial.internal.scene.TrackerState;

/** Makes a feed's messages true of a client's scene, each one whole or not at all. */
public final class Receiver {
  /** What needs the public classes, because it may run the game's code. */
  public interface Client {
    /** The node with a key from the generator that is open on a root, made now; or NONE. */
    int generate(int root, String key);

    void advanceTo(Time time);

    /** Holds a hand-over back until {@link #finish}. */
    void handedOver(StepObserver.Crossing crossing, Time time);

    /** Holds an impact back until {@link #finish}. */
    void hit(StepObserver.Contact contact, Time time);

    /** Removes the nodes with some of the client's ids, and tells all listeners. */
    void finish(List<Long> removals);
  }

  private static final int REMEMBERED_FEEDS = 64;

  private final Scene scene;
  private final Client client;
  private final Map<Long, Copy> copies = new LinkedHashMap<>();
  private final Map<Long, Long> serverIds = new HashMap<>();
  private final Deque<Long> earlierFeeds = new ArrayDeque<>();

  // Game-driven nodes that go on at their last velocity, by the server's id, and what was sent.
  private final Map<Long, NodeChange.Placing> carried = new LinkedHashMap<>();
  private Message.@Nullable Header last;
  private boolean isBroken;

  public Receiver(Scene scene, Client client) {
    this.scene = scene;
    this.client = client;
  }

  /** The slot of the copy of a server's node, or NONE. */
  public int find(long serverId) {
    Copy copy = copies.get(serverId);
    return copy == null ? NONE : scene.store.find(copy.localId);
  }

  /** The server's id for one of the client's, or null. */
  public @Nullable Long serverId(long localId) {
    return serverIds.get(localId);
  }

  public Time serverTime() {
    return last == null ? Time.ZERO : last.time();
  }

  public void apply(InputStream in) throws IOException {
    scene.checkNotStepping();
    Message message = Message.read(in);
    Message.Header header = message.header();
    checkOrder(header);
    if (last == null && scene.now.equals(Time.ZERO) && !header.time().equals(Time.ZERO)) {
      match(message, header.time());
      client.advanceTo(header.time());
    }
    Map<Long, Copy> matched = match(message, scene.now);
    List<Long> ended = new ArrayList<>();
    try {
      take(message, matched, ended);
    } catch (IllegalArgumentException e) {
      // Only the client's own reparenting of copies, or a sum of poses beyond 1e30 m, gets here.
      isBroken = true;
      throw new IOException(
          "the feed's message was applied only in part (" + e.getMessage() + "); restart the feed",
          e);
    }
    client.finish(ended);
  }

  private void checkOrder(Message.Header header) throws IOException {
    boolean isSameFeed = last != null && header.feed() == last.feed();
    long expected = last != null && isSameFeed ? last.number() + 1 : 0;
    if (earlierFeeds.contains(header.feed()) || header.number() < expected) {
      throw new IOException(
          "message " + header.number() + " is a repeat, or is older than the last one; drop it");
    }
    if (!header.isWhole() && (!isSameFeed || header.number() != expected || isBroken)) {
      throw new IOException(
          "message "
              + header.number()
              + " of its feed does not follow what this mirror has, which needs "
              + (isSameFeed && !isBroken ? "message " + expected : "a whole world")
              + "; have the server call restart() on the feed");
    }
  }

  private Map<Long, Copy> match(Message message, Time now) throws IOException {
    try {
      return Matching.of(scene, client, copies, message, now);
    } catch (IllegalArgumentException e) {
      throw new IOException(
          "the feed's message is refused: "
              + e.getMessage()
              + "; mend that, and have the server call restart() on the feed",
          e);
    }
  }

  private void take(Message message, Map<Long, Copy> matched, List<Long> ended) {
    Message.Header header = message.header();
    if (header.isWhole()) {
      for (long id : new ArrayList<>(copies.keySet())) {
        Copy next = matched.get(id);
        if (next == null || next.localId != requireNonNull(copies.get(id)).localId) {
          forget(id, ended);
        }
      }
    }
    if (last != null && !last.time().equals(header.time())) {
      stopCarrying(message);
    }
    for (NodeChange change : message.changes()) {
      Copy copy = requireNonNull(matched.get(change.id()));
      if (!copy.isBorrowed) {
        change(change, copy, header.time());
      }
      copies.put(change.id(), copy);
      serverIds.put(copy.localId, change.id());
    }
    for (NodeChange change : message.changes()) {
      change.events().forEach(event -> replay(find(change.id()), event));
    }
    message.removals().forEach(id -> forget(id, ended));
    if (last != null && last.feed() != header.feed()) {
      earlierFeeds.addFirst(last.feed());
      if (earlierFeeds.size() > REMEMBERED_FEEDS) {
        earlierFeeds.removeLast();
      }
    }
    last = header;
    isBroken = false;
  }

  private void forget(long id, List<Long> ended) {
    Copy copy = copies.remove(id);
    carried.remove(id);
    if (copy != null) {
      serverIds.remove(copy.localId);
      if (!copy.isBorrowed && !copy.isGround) {
        ended.add(copy.localId);
      }
    }
  }

  private void change(NodeChange change, Copy copy, Time sent) {
    int parent = find(copy.parent);
    if (copy.localId == 0) {
      int made = scene.add(scene.nextId, requireNonNull(change.name()), parent, new Pose());
      copy.localId = scene.nextId++;
      scene.roles(made).isMirrored = true;
      BodyState.Settings body = change.body();
      if (body != null) {
        scene.participants.addBody(new BodyState(scene, parent, made, body));
      }
    }
    int slot = scene.store.find(copy.localId);
    NodeChange.Placing placing = change.placing();
    if (placing != null) {
      placing.saved().applyTo(scene, slot, parent, sent);
      carried.remove(change.id());
      if (placing.saved().carryOn(scene, slot, sent)) {
        carried.put(change.id(), placing);
      }
      if (change.name() != null) {
        scene.participants.gameMoves.cancel(slot);
      }
    }
    if (change.settings() != null) {
      applySettings(slot, copy, change.settings());
    }
  }

  // The server's clock has moved and these nodes have not, whatever velocity they were given.
  private void stopCarrying(Message message) {
    for (NodeChange change : message.changes()) {
      if (change.placing() != null) {
        carried.remove(change.id());
      }
    }
    carried.forEach(
        (id, placing) -> {
          int slot = find(id);
          int parent = find(placing.parent());
          if (slot != NONE && parent == scene.lastingParent(slot)) {
            placing.saved().applyTo(scene, slot, parent, serverTime());
          }
        });
    carried.clear();
  }

  private void applySettings(int slot, Copy copy, NodeChange.Settings settings) {
    if (copy.isGround) {
      scene.keeper.setAir(requireNonNull(scene.body(slot)), settings.air());
    }
    if (settings.generatedKey() != null && !scene.isTransient(slot)) {
      scene.markGenerated(slot, settings.generatedKey());
    }
    NodeChange.Tracking tracking = settings.tracking();
    TrackerState old = scene.tracker(slot);
    if (tracking != null) {
      TrackerState tracker = scene.participants.track(slot);
      tracker.hysteresis = tracking.hysteresis();
      tracker.usesChunkFrames = tracking.usesChunkFrames();
      tracker.hitsSurfaces = tracking.hitsSurfaces();
      scene.changeRoles(slot);
    } else if (copy.isTracked && old != null) {
      scene.participants.end(old);
    }
    copy.isTracked = tracking != null;
  }

  // An event about a node that this client was never sent is none of its concern.
  private void replay(int slot, TrackerEvent event) {
    TrackerState tracker = scene.tracker(slot);
    BodyState body = scene.body(find(event.body()));
    if (tracker == null || body == null) {
      return;
    }
    if (event instanceof TrackerEvent.Crossed crossed) {
      int from = find(crossed.from());
      int to = find(crossed.to());
      if (from != NONE && to != NONE) {
        client.handedOver(
            new StepObserver.Crossing(tracker, crossed.kind(), body, from, to), event.time());
      }
    } else if (event instanceof TrackerEvent.Landed landed) {
      client.hit(
          new StepObserver.Contact(
              tracker, body, landed.point(), landed.normal(), landed.velocity()),
          event.time());
    }
  }
}
