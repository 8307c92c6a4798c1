package org.orrery.spatial.internal.codec;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.LongToIntFunction;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Scene;
import org.orrery.spatial.internal.scene.TrackerState;

/** One node's state as a message by itself. docs/format/hierarchy.md gives the layout. */
public final class Packet {
  private static final PartFormat FORMAT = new PartFormat("NODE", "node state", 2);

  /** Clocks that are farther apart than this many seconds are unrelated, and not lagging. */
  private static final double LONGEST_LAG = 2;

  /** When a state was written, and of which node. The first format has none. */
  private record Stamp(Time time, long id, int nodeHash, int parentHash) {}

  private final long parentId;
  private final SavedNode saved;
  private final @Nullable Stamp stamp;

  private Packet(PartReader in, Time now) throws IOException {
    parentId = in.readLong();
    saved = SavedNode.read(in);
    stamp =
        in.version() == 1
            ? null
            : new Stamp(in.readTime(), in.readLong(), in.readInt(), in.readInt());
    saved.checkArrival(now);
  }

  public static void write(Scene scene, int slot, ByteBuffer dest) {
    int parent = scene.lastingParent(slot);
    PartWriter out = new PartWriter(FORMAT);
    out.writeLong(scene.store.id(parent));
    SavedNode.write(scene, slot, new NodeState(), out);
    out.writeTime(scene.now);
    out.writeLong(scene.store.id(slot));
    out.writeInt(hashOf(scene, slot));
    out.writeInt(parent == NONE ? 0 : hashOf(scene, parent));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(128);
    try {
      out.writeTo(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (dest.remaining() < bytes.size()) {
      throw Checks.bad(
          "the room in the buffer",
          dest.remaining() + " bytes",
          "one with " + bytes.size() + " free");
    }
    dest.put(bytes.toByteArray());
  }

  /**
   * Applies the next packet of a buffer to a node.
   *
   * @param slots gives the slot for each of the writer's ids, or NONE
   * @param firstOwnId the first id that this scene assigned after it was loaded
   */
  public static void apply(
      Scene scene, int slot, ByteBuffer source, LongToIntFunction slots, long firstOwnId)
      throws IOException {
    scene.checkNotStepping();
    ByteBuffer rest = source.duplicate();
    Packet packet = PartReader.read(streamOf(rest), FORMAT, in -> new Packet(in, scene.now));
    int parent = packet.findParent(scene, slot, slots);
    Stamp stamp = packet.stamp;
    if (stamp != null) {
      checkMatches(scene, slot, stamp.id, stamp.nodeHash, firstOwnId);
      if (parent != NONE) {
        checkMatches(scene, parent, packet.parentId, stamp.parentHash, firstOwnId);
      }
    }
    packet.saved.motion().check(scene, slot);
    packet.applyTo(scene, slot, parent);
    ((Buffer) source).position(rest.position());
  }

  private int findParent(Scene scene, int slot, LongToIntFunction slots) {
    int parent = parentId == 0 ? NONE : slots.applyAsInt(parentId);
    if (parent == NONE && (parentId != 0 || scene.parent(slot) != NONE)) {
      Object node = scene.store.handle(slot);
      throw new IllegalArgumentException(
          parentId == 0
              ? "the state is a root's, and " + node + " is no root; apply it to the matching node"
              : "the state's parent, id "
                  + parentId
                  + ", is unknown; create it before applying the state to "
                  + node);
    }
    return parent;
  }

  // A game may name its own copies as it likes, so only nodes that cannot be such are compared.
  private static void checkMatches(Scene scene, int slot, long id, int hash, long firstOwnId) {
    long ownId = scene.store.id(slot);
    boolean isSuspect =
        (ownId > 0 && scene.isTransient(slot))
            || keyOf(scene, slot) != null
            || (ownId == id && ownId >= firstOwnId);
    if (isSuspect && hashOf(scene, slot) != hash) {
      throw new IllegalArgumentException(
          scene.store.handle(slot)
              + " was made here, and is not the writer's node "
              + id
              + "; ids that each side assigns can clash, so replicate with feed() and mirror()");
    }
  }

  private void applyTo(Scene scene, int slot, int parent) {
    double lag =
        stamp == null || scene.now.equals(Time.ZERO) ? 0 : scene.now.secondsSince(stamp.time);
    if (stamp == null || lag == 0 || Math.abs(lag) > LONGEST_LAG) {
      saved.applyTo(scene, slot, parent, scene.now);
      return;
    }
    int oldParent = scene.lastingParent(slot);
    saved.applyTo(scene, slot, parent, stamp.time);
    if (saved.isMovedByGame(scene, slot)) {
      Vector3d way = Vectors.scale(lag, saved.state().velocity, new Vector3d());
      scene.store.translate(slot, way.x, way.y, way.z);
    }
    // Near a boundary, this side's tracker crosses it once, when its own clock gets there.
    if (isAtBoundary(scene, slot, parent, oldParent, lag)
        || isAtBoundary(scene, slot, oldParent, parent, lag)) {
      scene.keeper.reparent(slot, oldParent, scene.now);
    }
  }

  /** Whether a tracked node is within a lag's travel of being handed between two parents. */
  private static boolean isAtBoundary(Scene scene, int slot, int inner, int outer, double lag) {
    TrackerState tracker = scene.tracker(slot);
    BodyState body = scene.body(inner);
    if (tracker == null || body == null || scene.isDocked(slot) || scene.body(slot) == body) {
      return false;
    }
    boolean onGround = inner == body.ground;
    double radius = onGround ? body.groundRadius : body.sphere;
    if (radius == 0 || outer != (onGround ? body.frame : body.frameOutside(scene))) {
      return false;
    }
    Vector3d velocity = scene.walker.velocities(slot, body.frame).linear;
    double margin = 2 * Math.abs(lag) * Vectors.length(velocity) + tracker.widened(radius) - radius;
    return Math.abs(scene.walker.relative(slot, body.frame, new Pose()).distance() - radius)
        <= margin;
  }

  private static int hashOf(Scene scene, int slot) {
    return 31 * scene.name(slot).hashCode() + Objects.hashCode(keyOf(scene, slot));
  }

  private static @Nullable String keyOf(Scene scene, int slot) {
    return scene.generatedKey(scene.isGround(slot) ? scene.parent(slot) : slot);
  }

  private static InputStream streamOf(ByteBuffer buffer) {
    return new InputStream() {
      @Override
      public int read() {
        return buffer.hasRemaining() ? Byte.toUnsignedInt(buffer.get()) : -1;
      }

      @Override
      public int read(byte[] dest, int offset, int length) {
        int count = Math.min(length, buffer.remaining());
        buffer.get(dest, offset, count);
        return count == 0 && length > 0 ? -1 : count;
      }
    };
  }
}
