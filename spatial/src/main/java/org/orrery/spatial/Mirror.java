package org.orrery.spatial;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Failures;
import org.orrery.spatial.internal.events.StepObserver;
import org.orrery.spatial.internal.feed.Receiver;
import org.orrery.spatial.internal.frames.NodeTree;

/**
 * Keeps copies of a server's nodes in a client's hierarchy, from the messages of a {@link Feed}.
 * Get one from {@link SpatialHierarchy#mirror()}, and use it on that hierarchy's writing thread.
 *
 * <p>The copies are ordinary nodes with ids of the client's, so they never clash with its own. The
 * client keeps its own clock, and each copy is where it is at that time. A copy of a node that the
 * server's game is moving coasts at its last velocity until the next message. The server alone
 * decides hand-overs and impacts: a copy's tracker reports each once, when its message arrives.
 */
public final class Mirror {
  private final SpatialHierarchy world;
  private final Receiver receiver;

  Mirror(SpatialHierarchy world) {
    this.world = world;
    receiver = new Receiver(world.scene, new Effects());
  }

  /**
   * Reads exactly one message and applies it, and then runs listeners. A whole world, from this
   * feed or a new one, keeps the copies that are still there and removes the rest. If the client's
   * clock is still at {@link Time#ZERO}, the first message advances it to the server's.
   *
   * @throws IOException if the message is damaged, repeated, out of order or beyond the limits for
   *     packets, or is about a copy that the client has removed. Nothing is then changed. Unless it
   *     was a repeat, have the server call {@link Feed#restart}.
   */
  public void applyChanges(InputStream in) throws IOException {
    receiver.apply(in);
  }

  /** The copy of the node that has an id on the server, or null if there is none. */
  public @Nullable Spatial find(long serverId) {
    return (Spatial) world.store.handleOrNull(receiver.find(serverId));
  }

  /** The id that the server has for a copy; empty for any other node. */
  public OptionalLong serverIdOf(Spatial copy) {
    Long id = receiver.serverId(world.store.id(world.slotOf(copy)));
    return id == null ? OptionalLong.empty() : OptionalLong.of(id);
  }

  /** The server's time when it wrote the last message applied; {@link Time#ZERO} before any. */
  public Time serverTime() {
    return receiver.serverTime();
  }

  private final class Effects implements Receiver.Client {
    @Override
    public int generate(int root, String key) {
      BodySource source = world.node(root).bodySource();
      Spatial node = source == null ? null : source.nodeFor(key);
      return node == null ? NodeTree.NONE : world.slotOf(node);
    }

    @Override
    public void advanceTo(Time time) {
      world.advanceTo(time);
    }

    @Override
    public void handedOver(StepObserver.Crossing crossing, Time time) {
      world.events.handedOver(crossing, 0, time);
    }

    @Override
    public void hit(StepObserver.Contact contact, Time time) {
      world.events.hit(contact, 0, time);
    }

    @Override
    public void finish(List<Long> removals) {
      Throwable failure = Failures.attempt(world.events.queue::tell, null);
      for (long id : removals) {
        failure = Failures.attempt(() -> remove(world.find(id)), failure);
      }
      Failures.rethrow(failure);
    }

    // A universe that was opened since may have taken a generated copy over.
    private void remove(@Nullable Spatial copy) {
      if (copy == null) {
        return;
      }
      String key = copy.generatedKey();
      int root = world.store.tree.root(copy.slot);
      boolean isTakenOver =
          key != null
              && (root == copy.slot ? copy.bodySource() != null : generate(root, key) == copy.slot);
      if (!isTakenOver) {
        world.remove(copy);
      }
    }
  }
}
