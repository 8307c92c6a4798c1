package org.orrery.spatial;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.spatial.internal.feed.Sender;

/**
 * A server's messages to one client's {@link Mirror}: the whole world first, and then what has
 * changed. Get one from {@link SpatialHierarchy#feed()}, use it on the hierarchy's writing thread,
 * and drop it when the client leaves.
 *
 * <p>It carries nodes with their parents, poses, velocities and motions, bodies, trackers, and the
 * trackers' hand-overs and impacts. A node that only follows its motion costs nothing. Triggers and
 * transient nodes are left out, and generated nodes are sent only as ancestors of the game's.
 */
public final class Feed {
  private final SpatialHierarchy world;
  private final Sender sender;
  private @Nullable Predicate<? super Spatial> filter;
  private long @Nullable [] listed;

  Feed(SpatialHierarchy world) {
    this.world = world;
    sender = new Sender(world.scene, world.eventLog);
  }

  /**
   * Writes one checksummed message, and leaves the stream open. With nothing to say it is 65 bytes.
   * The client must be given every message, in order. If this throws, the next is a whole world.
   */
  public void writeChanges(OutputStream out) throws IOException {
    Predicate<? super Spatial> test = filter;
    if (test != null) {
      sender.writeMatching(slot -> test.test(world.node(slot)), out);
    } else if (listed != null) {
      sender.writeListed(listed, out);
    } else {
      sender.writeAll(out);
    }
  }

  /**
   * Limits the client to the nodes that pass a test, and their ancestors, in place of any earlier
   * limit; null for all nodes. A node that stops passing is removed from the client. The test must
   * change nothing. It is asked about each of the game's nodes for every message, so with many
   * clients and nodes prefer {@link #limitTo}.
   */
  public Feed setFilter(@Nullable Predicate<? super Spatial> filter) {
    this.filter = filter;
    listed = null;
    return this;
  }

  /**
   * Limits the client to some nodes and their ancestors, in place of any earlier limit. A message
   * then costs only what those do, however large the world. The collection is copied, and nodes
   * that are removed drop out of it.
   */
  public Feed limitTo(Collection<Spatial> nodes) {
    listed =
        nodes.stream()
            .filter(node -> !node.isRemoved())
            .mapToLong(node -> world.store.id(world.slotOf(node)))
            .toArray();
    filter = null;
    return this;
  }

  /** Makes the next message a whole world again, for a client that has lost or refused one. */
  public void restart() {
    sender.restart();
  }
}
