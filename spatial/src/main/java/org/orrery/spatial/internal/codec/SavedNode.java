package org.orrery.spatial.internal.codec;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.LongToIntFunction;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.scene.Driver;
import org.orrery.spatial.internal.scene.MotionRecord;
import org.orrery.spatial.internal.scene.Scene;

/** One node's pose, velocities and motion as bytes: part of a save, or a message by itself. */
public record SavedNode(NodeState state, MotionRecord motion) {
  private static final PartFormat MESSAGE = new PartFormat("NODE", "node state", 2);

  private record Message(long parent, SavedNode saved) {}

  static SavedNode read(PartReader in) throws IOException {
    return new SavedNode(NodeState.read(in), MotionRecord.read(in));
  }

  /** Writes a node relative to its nearest parent that is not transient. */
  static void write(Scene scene, int slot, NodeState scratch, PartWriter out) {
    scratch.capture(scene.walker, slot, scene.lastingParent(slot)).write(out);
    MotionRecord.ofLasting(scene, slot).write(out);
  }

  /** Gives a node this pose and these velocities, bit for bit. */
  void restorePose(Scene scene, int slot) {
    state.storePath(scene.store, slot);
    state.storeTurn(scene.store, slot);
  }

  public static void writeMessage(Scene scene, int slot, ByteBuffer dest) {
    PartWriter out = new PartWriter(MESSAGE);
    out.writeLong(scene.store.id(scene.lastingParent(slot)));
    write(scene, slot, new NodeState(), out);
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

  /** Applies a message, given the slot for each of the writer's ids, or NONE. */
  public static void applyMessage(Scene scene, int slot, ByteBuffer source, LongToIntFunction slots)
      throws IOException {
    scene.checkNotStepping();
    ByteBuffer rest = source.duplicate();
    Message message = PartReader.read(streamOf(rest), MESSAGE, in -> readMessage(in, scene.now));
    int parent = message.parent == 0 ? NONE : slots.applyAsInt(message.parent);
    if (parent == NONE && (message.parent != 0 || scene.parent(slot) != NONE)) {
      Object node = scene.store.handle(slot);
      throw new IllegalArgumentException(
          message.parent == 0
              ? "the state is a root's, and " + node + " is no root; apply it to the matching node"
              : "the state's parent, id "
                  + message.parent
                  + ", is unknown; create it before applying the state to "
                  + node);
    }
    message.saved.motion.check(scene, slot);
    if (parent != NONE) {
      scene.keeper.reparent(slot, parent, scene.now);
    }
    scene.keeper.beforeMove(slot);
    message.saved.restorePose(scene, slot);
    message.saved.motion.restore(scene, slot);
    Driver driver = scene.driver(slot);
    if (driver != null) {
      scene.participants.placer.place(driver, scene.now);
    }
    source.position(rest.position());
  }

  private static Message readMessage(PartReader in, Time now) throws IOException {
    Message message = new Message(in.readLong(), read(in));
    message.saved.motion.checkArrival(message.saved.state, now);
    return message;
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
