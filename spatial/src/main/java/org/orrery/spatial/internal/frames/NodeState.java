package org.orrery.spatial.internal.frames;

import java.io.IOException;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.math.WidePose;

/** A node's pose and velocities in some frame, with both parts of the position. Mutable. */
public final class NodeState {
  private static final int HAS_LOW = 1;
  private static final int HAS_TURN = 2;
  private static final int HAS_VELOCITY = 4;
  private static final int HAS_SPIN = 8;

  public final Vector3d position = new Vector3d();
  public final Vector3d positionLow = new Vector3d();

  /** The rotation alone; its translation stays zero. */
  public final Pose turn = new Pose();

  public final Vector3d velocity = new Vector3d();
  public final Vector3d angularVelocity = new Vector3d();

  /** Takes a node's state as seen from any frame of its tree; from its parent, bit for bit. */
  public NodeState capture(PoseWalker walker, int slot, int frame) {
    NodeStore store = walker.store;
    if (frame == store.tree.parents[slot]) {
      position.set(store.high(slot, 0), store.high(slot, 1), store.high(slot, 2));
      positionLow.set(store.low(slot, 0), store.low(slot, 1), store.low(slot, 2));
      store.pose(slot, turn).setTranslation(0, 0, 0);
      store.velocity(slot, velocity);
      store.angularVelocity(slot, angularVelocity);
    } else {
      VelocityWalker rates = walker.velocities(slot, frame);
      velocity.set(rates.linear);
      angularVelocity.set(rates.angular);
      WidePose pose = walker.wideRelative(slot, frame);
      position.set(pose.x.high, pose.y.high, pose.z.high);
      positionLow.set(pose.x.low, pose.y.low, pose.z.low);
      pose.round(turn).setTranslation(0, 0, 0);
    }
    return this;
  }

  /** Gives the position and rotation in two-double numbers. */
  public WidePose widePose(WidePose dest) {
    dest.set(turn);
    dest.x.set(position.x, positionLow.x).settle();
    dest.y.set(position.y, positionLow.y).settle();
    dest.z.set(position.z, positionLow.z).settle();
    return dest;
  }

  /** Gives the sum of the position's two parts. */
  public Vector3d point(Vector3d dest) {
    return position.add(positionLow, dest);
  }

  public void storePath(NodeStore store, int slot) {
    store.setTranslation(
        slot, position.x, position.y, position.z, positionLow.x, positionLow.y, positionLow.z);
    store.setVelocity(slot, velocity);
  }

  public void storeTurn(NodeStore store, int slot) {
    store.setRotation(slot, turn);
    store.setAngularVelocity(slot, angularVelocity);
  }

  public void write(PartWriter out) {
    boolean turned = isSet(turn.qx(), turn.qy(), turn.qz()) || turn.qw() != 1;
    int parts =
        (isSet(positionLow) ? HAS_LOW : 0)
            | (turned ? HAS_TURN : 0)
            | (isSet(velocity) ? HAS_VELOCITY : 0)
            | (isSet(angularVelocity) ? HAS_SPIN : 0);
    out.writeByte(parts);
    out.writeVector(position);
    if ((parts & HAS_LOW) != 0) {
      out.writeVector(positionLow);
    }
    if (turned) {
      writeTurn(turn, out);
    }
    if ((parts & HAS_VELOCITY) != 0) {
      out.writeVector(velocity);
    }
    if ((parts & HAS_SPIN) != 0) {
      out.writeVector(angularVelocity);
    }
  }

  public static NodeState read(PartReader in) throws IOException {
    NodeState state = new NodeState();
    int parts = Checks.wholeWithin("a node's list of parts", in.readByte(), 0, 2 * HAS_SPIN - 1);
    readPosition(in, state.position);
    if ((parts & HAS_LOW) != 0) {
      readLow(in, state.position, state.positionLow);
    }
    if ((parts & HAS_TURN) != 0) {
      readTurn(in, state.turn);
    }
    if ((parts & HAS_VELOCITY) != 0) {
      readRate(in, state.velocity);
    }
    if ((parts & HAS_SPIN) != 0) {
      readRate(in, state.angularVelocity);
    }
    return state;
  }

  public static void writeTurn(Pose turn, PartWriter out) {
    out.writeDouble(turn.qx());
    out.writeDouble(turn.qy());
    out.writeDouble(turn.qz());
    out.writeDouble(turn.qw());
  }

  public static void readTurn(PartReader in, Pose dest) throws IOException {
    dest.set(0, 0, 0, in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
  }

  public static void readPosition(PartReader in, Vector3d dest) throws IOException {
    dest.set(in.readVector());
    NodeStore.checkTranslation(dest.x, dest.y, dest.z);
  }

  public static void readLow(PartReader in, Vector3dc high, Vector3d dest) throws IOException {
    dest.set(in.readVector());
    NodeStore.checkTranslation(high.x() + dest.x, high.y() + dest.y, high.z() + dest.z);
  }

  public static Vector3d readRate(PartReader in, Vector3d dest) throws IOException {
    NodeStore.checkVelocity("velocity", dest.set(in.readVector()));
    return dest;
  }

  private static boolean isSet(Vector3dc vector) {
    return isSet(vector.x(), vector.y(), vector.z());
  }

  // By bits, so that -0.0 comes back as it was.
  private static boolean isSet(double x, double y, double z) {
    return (Double.doubleToLongBits(x) | Double.doubleToLongBits(y) | Double.doubleToLongBits(z))
        != 0;
  }
}
