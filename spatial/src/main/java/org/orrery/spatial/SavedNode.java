package org.orrery.spatial;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** One node's pose, velocities and motion as bytes: part of a save, or a message by itself. */
final class SavedNode {
  private static final PartFormat MESSAGE = new PartFormat("NODE", "node state", 1);
  private static final List<Motion> MOTIONS =
      List.of(Motion.NONE, Motion.SPIN, Motion.COAST, Motion.ORBIT);
  private static final int MOTION_BITS = 3;
  private static final int HAS_PARAMETER = 4;
  private static final int HAS_TRAJECTORY = 8;

  private final NodeState state;
  private final Motion motion;
  private final double ownParameter;
  private final @Nullable Trajectory trajectory;

  private record Message(long parent, SavedNode saved) {}

  private SavedNode(PartReader in) throws IOException {
    state = NodeState.read(in);
    int bits = Checks.wholeWithin("a node's motion", in.readByte(), 0, 2 * HAS_TRAJECTORY - 1);
    motion = MOTIONS.get(bits & MOTION_BITS);
    ownParameter = (bits & HAS_PARAMETER) == 0 ? 0 : Orbit.checkParameter(in.readDouble());
    trajectory = (bits & HAS_TRAJECTORY) == 0 ? null : Trajectory.read(in);
  }

  static SavedNode read(PartReader in) throws IOException {
    return new SavedNode(in);
  }

  /** Writes a node relative to its nearest parent that is not transient. */
  static void write(Spatial node, NodeState scratch, PartWriter out) {
    scratch.capture(node, node.lastingParent()).write(out);
    // What was given in a transient frame means nothing without it, and is fitted again on reading.
    Driver driver = node.driver();
    boolean isLost = driver != null && driver.frame.isTransient();
    Trajectory trajectory = driver == null || isLost ? null : driver.trajectory;
    double parameter = node.roles == null || isLost ? 0 : node.roles.ownParameter;
    out.writeByte(
        MOTIONS.indexOf(node.motion())
            | (parameter > 0 ? HAS_PARAMETER : 0)
            | (trajectory != null ? HAS_TRAJECTORY : 0));
    if (parameter > 0) {
      out.writeDouble(parameter);
    }
    if (trajectory != null) {
      trajectory.write(out);
    }
  }

  /** Refuses a state that a node cannot take. */
  void check(Spatial node) {
    if (motion != Motion.NONE) {
      MotionKeeper.checkMovable(node, motion);
    }
    if (trajectory != null) {
      trajectory.checkReaches(node.hierarchy().time(), node, new NodeState());
    }
  }

  /** Whether there is more to restore than the pose and velocities. */
  boolean isMoving() {
    return motion != Motion.NONE || ownParameter > 0;
  }

  /** Gives a node this pose and these velocities, bit for bit. */
  void restorePose(Spatial node) {
    state.storePath(node.hierarchy().store, node.slot);
    state.storeTurn(node.hierarchy().store, node.slot);
  }

  void restoreMotion(Spatial node) {
    SpatialHierarchy world = node.hierarchy();
    world.participants.stopDriving(node);
    if (ownParameter > 0 || node.roles != null) {
      node.roles().ownParameter = ownParameter;
    }
    if (trajectory != null && motion != Motion.NONE) {
      world.participants.drive(node, motion, trajectory);
    } else {
      world.keeper.setMotion(node, motion);
    }
  }

  static void writeMessage(Spatial node, ByteBuffer dest) {
    Spatial parent = node.lastingParent();
    PartWriter out = new PartWriter(MESSAGE);
    out.writeLong(parent == null ? 0 : parent.id());
    write(node, new NodeState(), out);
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

  static void applyMessage(Spatial node, ByteBuffer source, LongFunction<@Nullable Spatial> nodes)
      throws IOException {
    ByteBuffer rest = source.duplicate();
    Message message =
        PartReader.read(streamOf(rest), MESSAGE, in -> new Message(in.readLong(), read(in)));
    Spatial parent = message.parent == 0 ? null : nodes.apply(message.parent);
    if (parent == null && (message.parent != 0 || node.parent() != null)) {
      throw new IllegalArgumentException(
          message.parent == 0
              ? "the state is a root's, and " + node + " is no root; apply it to the matching node"
              : "the state's parent, id %s, is unknown; create it before applying the state to %s"
                  .formatted(message.parent, node));
    }
    SpatialHierarchy world = node.hierarchy();
    message.saved.check(node);
    if (parent != null) {
      world.reparent(node, parent);
    }
    world.keeper.beforeMove(node);
    message.saved.restorePose(node);
    message.saved.restoreMotion(node);
    Driver driver = node.driver();
    if (driver != null) {
      world.clock.step.place(driver, world.time());
    }
    source.position(rest.position());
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
