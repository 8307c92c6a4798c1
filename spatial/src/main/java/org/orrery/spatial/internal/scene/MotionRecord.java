package org.orrery.spatial.internal.scene;

import java.io.IOException;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.Motion;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.path.Drag;
import org.orrery.spatial.internal.path.Forces;
import org.orrery.spatial.internal.path.KeplerOrbit;
import org.orrery.spatial.internal.path.LinePath;
import org.orrery.spatial.internal.path.MotionLimits;
import org.orrery.spatial.internal.path.Path;
import org.orrery.spatial.internal.path.PoweredPath;
import org.orrery.spatial.internal.path.Spin;

/**
 * All that moves one node, apart from any hierarchy: what is saved, sent and copied into a
 * forecast. Immutable.
 */
public final class MotionRecord {
  private static final List<Motion> MOTIONS =
      List.of(Motion.NONE, Motion.SPIN, Motion.COAST, Motion.ORBIT);
  private static final int MOTION_BITS = 3;
  private static final int HAS_PARAMETER = 4;
  private static final int HAS_PATH = 8;
  private static final int HAS_DRAG = 16;
  private static final int HAS_THRUST = 32;
  private static final int IS_DOCKED = 64;

  // What the format holds in place of the path of a node that only spins.
  private static final Path NOWHERE = LinePath.of(new Vector3d(), new Vector3d(), Time.ZERO);

  public final Motion motion;

  private double ownParameter;
  private double drag;
  private @Nullable Vector3dc thrust;
  private boolean isDocked;

  // Both null if the motion is to be fitted again from the node's state.
  private @Nullable Path path;
  private @Nullable Spin spin;

  private MotionRecord(Motion motion) {
    this.motion = motion;
  }

  /** A node's motion, as it holds under the node's own parent. */
  public static MotionRecord of(Scene scene, int slot) {
    MotionRecord record = new MotionRecord(scene.motion(slot));
    Roles roles = scene.rolesOrNull(slot);
    if (roles != null) {
      record.ownParameter = roles.ownParameter;
      record.drag = roles.drag;
      record.thrust = roles.thrust;
      record.isDocked = roles.isDocked;
      if (roles.driver != null) {
        record.path = roles.driver.path == null ? null : roles.driver.path.copy();
        record.spin = roles.driver.spin.copy();
      }
    }
    return record;
  }

  /** A node's motion, as it holds under the nearest parent that is not transient. */
  public static MotionRecord ofLasting(Scene scene, int slot) {
    MotionRecord record = of(scene, slot);
    Driver driver = scene.driver(slot);
    // What was given in a transient frame means nothing without it, and is fitted again.
    if (driver != null && scene.isTransient(driver.frame)) {
      record.ownParameter = 0;
      record.path = null;
      record.spin = null;
    }
    return record;
  }

  public void write(PartWriter out) {
    // A powered path holds the thrust and the spin itself, which keeps a packet within 512 bytes.
    boolean isPowered = path instanceof PoweredPath;
    Vector3dc ownThrust = isPowered ? null : thrust;
    out.writeByte(
        MOTIONS.indexOf(motion)
            | (ownParameter > 0 ? HAS_PARAMETER : 0)
            | (spin != null ? HAS_PATH : 0)
            | (drag > 0 ? HAS_DRAG : 0)
            | (ownThrust != null ? HAS_THRUST : 0)
            | (isDocked ? IS_DOCKED : 0));
    if (ownParameter > 0) {
      out.writeDouble(ownParameter);
    }
    if (spin != null) {
      (path == null ? NOWHERE : path).write(out);
      if (!isPowered) {
        spin.write(out);
      }
    }
    if (drag > 0) {
      out.writeDouble(drag);
    }
    if (ownThrust != null) {
      out.writeVector(ownThrust);
    }
  }

  public static MotionRecord read(PartReader in) throws IOException {
    int bits = Checks.wholeWithin("a node's motion", in.readByte(), 0, 2 * IS_DOCKED - 1);
    MotionRecord record = new MotionRecord(MOTIONS.get(bits & MOTION_BITS));
    record.isDocked = (bits & IS_DOCKED) != 0;
    if ((bits & HAS_PARAMETER) != 0) {
      record.ownParameter = KeplerOrbit.checkParameter(in.readDouble());
    }
    if ((bits & HAS_PATH) != 0) {
      Path path = Path.read(in);
      if (path instanceof PoweredPath powered) {
        record.spin = powered.forces.spin();
        record.thrust = powered.forces.hasThrust() ? powered.forces.thrust() : null;
      } else {
        record.spin = Spin.read(in);
      }
      record.path = record.movesPosition() ? path : null;
      if (path instanceof PoweredPath && record.motion != Motion.ORBIT) {
        throw in.damaged("a node under thrust or drag has the motion " + record.motion);
      }
    }
    if ((bits & HAS_DRAG) != 0) {
      record.drag = Drag.checkAreaPerMass(in.readDouble());
    }
    if ((bits & HAS_THRUST) != 0) {
      record.thrust = Forces.checkThrust(in.readVector());
    }
    if (record.isDocked && record.movesPosition()) {
      throw in.damaged("a docked node has the motion " + record.motion);
    }
    return record;
  }

  /** Whether this is the record of a node that the game drives and that has no settings. */
  public boolean isPlain() {
    return motion == Motion.NONE && ownParameter == 0 && drag == 0 && thrust == null && !isDocked;
  }

  /** Refuses a motion that a node cannot take. */
  public void check(Scene scene, int slot) {
    if (motion != Motion.NONE || isDocked) {
      scene.keeper.checkMovable(slot, isDocked ? Motion.COAST : motion);
    }
    if (path != null) {
      MotionLimits.checkReaches(path, scene.now, scene.store.handle(slot), new NodeState());
    }
  }

  /**
   * Refuses a motion and a state that are beyond the {@linkplain MotionLimits network's limits}.
   */
  public void checkArrival(NodeState state, Time now) {
    MotionLimits.checkArrival(state, path, spin, now);
  }

  /** Gives a node this motion. Its pose and velocities must be in the store, and are left alone. */
  public void restore(Scene scene, int slot) {
    scene.participants.stopDriving(slot);
    if (isPlain() && scene.rolesOrNull(slot) == null) {
      return;
    }
    Roles roles = scene.roles(slot);
    roles.ownParameter = ownParameter;
    roles.drag = drag;
    roles.thrust = thrust;
    if (spin != null && motion != Motion.NONE) {
      scene.participants.drive(slot, motion, path == null ? null : path.copy(), spin.copy());
    } else {
      scene.keeper.setMotion(slot, motion);
    }
    roles.isDocked = isDocked;
  }

  private boolean movesPosition() {
    return motion == Motion.COAST || motion == Motion.ORBIT;
  }
}
