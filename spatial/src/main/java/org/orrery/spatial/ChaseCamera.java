package org.orrery.spatial;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.core.Surface;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.Series;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.math.WidePose;
import org.orrery.spatial.internal.scene.BodyState;

/**
 * A node that trails a target smoothly, the same at any frame rate and without overshoot.
 *
 * <p>It smooths the target's turns and steps within its parent. It does not trail what the parent
 * does, nor travel that the target's velocity or motion accounts for, so a planet's orbit and a
 * fast ship leave it in place; give a ship that the game moves its velocity. A reparent of the
 * target does not show. It stays above a body's {@linkplain Body#setSurface surface}. The camera's
 * node hangs under the target, and is removed with it. Every method but {@link #node} writes to the
 * hierarchy.
 */
public final class ChaseCamera {
  /*
   * The camera is "offset" from an anchor, which trails the target by two Lags. Between updates
   * these are held along the target's own axes, where they outlive any change of its parent. Each
   * update measures the target's move in the frame that it moved in at the last one: its parent,
   * or the body that it orbits, even from under the spinning ground. Transient parents are passed
   * over, since a chunk's frame may be gone by then, and an origin may have jumped.
   */
  private static final double WADING_DEPTH = 1;
  private static final double SINKING_RATE = 4;

  private final SpatialHierarchy world;
  private final Spatial node;
  private final Pose offset;
  private final Lag shift;
  private final Lag turn;
  private final double clearance;
  private Spatial target;

  // The target as the last update left it.
  private Spatial frame;
  private final WidePose lastPlace = new WidePose();
  private final Pose lastPose = new Pose();
  private final Vector3d lastVelocity = new Vector3d();
  private Time lastTime = Time.ZERO;

  private final Pose pose = new Pose();
  private final Pose scratch = new Pose();
  private final Vector3d step = new Vector3d();
  private final Vector3d vector = new Vector3d();
  private final Quaterniond rotation = new Quaterniond();

  private ChaseCamera(Builder builder) {
    target = builder.target;
    frame = target;
    world = target.hierarchy();
    offset = new Pose().set(builder.offset);
    double maxLag = builder.maxLag < 0 ? Math.max(1, offset.distance()) : builder.maxLag;
    shift = new Lag(builder.positionDelay, maxLag);
    turn = new Lag(builder.rotationDelay, Math.PI);
    clearance = builder.clearance;
    node = world.create("Chase camera", target, offset);
    node.markTransient();
    remember();
    stayAboveGround();
  }

  /** Starts building a camera that follows a node. */
  public static Builder following(Spatial target) {
    return new Builder(target);
  }

  /** The camera's own node, which looks along its -Z. Draw from it, and put volumes on it. */
  public Spatial node() {
    return node;
  }

  /**
   * Moves the camera. Call it each time the game has moved the target. Allocates nothing.
   *
   * @param seconds since the last update as the player feels them, whatever the time warp
   */
  public void update(double seconds) {
    Checks.nonNegative("seconds", seconds);
    checkAlive();
    if (frame.isRemoved()) {
      remember();
    }
    WidePose place = world.walker.wideRelative(target.slot, frame.slot);
    place.round(pose);
    place.subtractTranslation(lastPlace);
    step.set(place.x.high, place.y.high, place.z.high);
    leaveOutTravel(seconds);
    advance(shift, step, seconds);
    advance(turn, rotationVector(pose.compose(lastPose.invert(scratch), scratch)), seconds);
    remember();
    placeNode();
  }

  /** Drops all lag, for a cut or after a teleport. */
  public void snap() {
    checkAlive();
    shift.clear();
    turn.clear();
    remember();
    placeNode();
  }

  /** Changes at once where the camera sits in the target's frame, to zoom or look around. */
  public void setOffset(Pose offset) {
    checkAlive();
    NodeStore.checkTranslation(offset.x(), offset.y(), offset.z());
    this.offset.set(offset);
    placeNode();
  }

  /** Follows another node of the same tree, gliding over as if the target had stepped there. */
  public void setTarget(Spatial target) {
    checkAlive();
    Spatial old = this.target;
    world.reparent(node, target);
    // A reparent keeps the old target's velocities, which a volume on the camera would look along.
    node.setVelocityRelativeTo(target, vector.zero());
    node.setAngularVelocityRelativeTo(target, vector);
    this.target = target;
    // The old target stands in for the last pose, seen from the new one.
    world.aRelativeToB(old, target, lastPose);
    pose.set(0, 0, 0, 0, 0, 0, 1);
    advance(shift, step.set(-lastPose.x(), -lastPose.y(), -lastPose.z()), 0);
    advance(turn, rotationVector(lastPose.invert(scratch)), 0);
    remember();
    placeNode();
  }

  /** Whether this camera has ended, by {@link #remove} or with its target. */
  public boolean isRemoved() {
    return node.isRemoved();
  }

  /** Removes the camera's node, if it is still there. */
  public void remove() {
    if (!node.isRemoved()) {
      world.remove(node);
    }
  }

  // Takes from the step what the target's velocity accounts for in the time that may have passed.
  private void leaveOutTravel(double seconds) {
    if (target.motion() == Motion.COAST || target.motion() == Motion.ORBIT) {
      step.zero();
      return;
    }
    Vector3d v = target.velocityRelativeTo(frame, vector).add(lastVelocity);
    double square = Vectors.dot(v, v);
    if (square > 0) {
      double clock = world.time().secondsSince(lastTime);
      double fit = Vectors.dot(step, v) / square;
      // The vector is twice the mean velocity, so its times are halved.
      double time = Math.max(Math.min(0, clock / 2), Math.min(fit, Math.max(seconds, clock) / 2));
      Vectors.mix(1, step, -time, v, step);
    }
  }

  private void advance(Lag lag, Vector3d move, double seconds) {
    lag.turnOutOf(lastPose);
    lag.advance(move, seconds);
    lag.turnInto(pose);
  }

  private void remember() {
    int above = world.scene.lasting(world.scene.above(target.slot));
    frame = above == NodeTree.NONE ? target : world.node(above);
    WidePose place = world.walker.wideRelative(target.slot, frame.slot);
    place.round(lastPose);
    lastPlace.setTranslation(place);
    target.velocityRelativeTo(frame, lastVelocity);
    lastTime = world.time();
  }

  private void placeNode() {
    Vector3d axis = turn.value;
    double angle = Vectors.length(axis);
    if (angle < 1e-100) {
      rotation.identity();
    } else {
      double scale = Series.sin(angle / 2) / angle;
      rotation.set(axis.x * scale, axis.y * scale, axis.z * scale, Series.cos(angle / 2));
    }
    scratch.setTranslation(shift.value).setRotation(rotation);
    node.setPoseRelativeTo(target, scratch.compose(offset, scratch));
    stayAboveGround();
  }

  // Lifts the camera straight up, and tilts it so that the target keeps its place in the picture.
  private void stayAboveGround() {
    BodyState body = world.scene.bodyAround(target.slot);
    Surface surface = body == null ? null : body.surface;
    if (body == null || surface == null) {
      return;
    }
    Spatial ground = world.node(body.ground);
    Vector3d eye = world.aRelativeToB(node, ground, pose).translation(vector);
    Vector3d aim = world.aRelativeToB(target, ground, scratch).translation(step);
    double radius = Vectors.length(eye);
    if (radius >= surface.highestRadius() + clearance
        || radius < 1e-3
        || Vectors.length(aim) < 1e-3) {
      return;
    }
    // A target that goes underground, as into a cave, soon takes the camera with it.
    double depth = Math.max(0, surface.radiusAt(aim) - Vectors.length(aim) - WADING_DEPTH);
    double floor = surface.radiusAt(eye) + clearance - SINKING_RATE * depth * depth;
    if (radius >= floor) {
      return;
    }
    aim.sub(eye);
    Vector3d lift = Vectors.scale(floor / radius - 1, eye, eye);
    pose.setTranslation(pose.x() + lift.x, pose.y() + lift.y, pose.z() + lift.z);
    Vector3d newAim = Vectors.mix(1, aim, -1, lift, lift);
    if (Math.min(Vectors.length(aim), Vectors.length(newAim)) > 1e-3) {
      scratch.setTranslation(0, 0, 0).setRotation(Rotations.between(aim, newAim, rotation));
      scratch.compose(pose, scratch);
      pose.setRotation(scratch.rotation(rotation));
    }
    node.setPoseRelativeTo(ground, pose);
  }

  // The axis of the shorter way round, as long as the angle.
  private Vector3d rotationVector(Pose q) {
    double sine = Math.sqrt(q.qx() * q.qx() + q.qy() * q.qy() + q.qz() * q.qz());
    double angle = 2 * StrictMath.atan2(sine, Math.abs(q.qw()));
    double scale = sine == 0 ? 0 : Math.copySign(angle / sine, q.qw());
    return vector.set(q.qx() * scale, q.qy() * scale, q.qz() * scale);
  }

  private void checkAlive() {
    node.liveSlot();
    target.liveSlot();
  }

  /** The settings of a camera. */
  public static final class Builder {
    private final Spatial target;
    private final Pose offset = Pose.at(0, 2, 8);
    private double positionDelay = 0.15;
    private double rotationDelay = 0.3;
    private double maxLag = -1;
    private double clearance = 0.5;

    private Builder(Spatial target) {
      this.target = target;
    }

    /**
     * The camera's pose in the target's frame once settled; by default 2 m above and 8 m behind.
     */
    public Builder offset(Pose offset) {
      this.offset.set(offset);
      return this;
    }

    /** How many seconds the camera trails a steady walk by; 0.15 by default, and 0 for rigid. */
    public Builder positionDelay(double seconds) {
      positionDelay = Checks.nonNegative("position delay", seconds) + 0.0;
      return this;
    }

    /** How many seconds the camera trails a steady turn by; 0.3 by default, and 0 for rigid. */
    public Builder rotationDelay(double seconds) {
      rotationDelay = Checks.nonNegative("rotation delay", seconds) + 0.0;
      return this;
    }

    /**
     * The farthest that the position may trail, in metres; beyond it the camera is dragged along.
     * By default the length of the offset, or 1 m if that is more.
     */
    public Builder maxLag(double metres) {
      maxLag = Checks.nonNegative("greatest lag", metres);
      return this;
    }

    /**
     * How many metres the camera stays above the surface of the target's body, if that has one; 0.5
     * by default. It follows a target that is more than a metre underground.
     */
    public Builder clearance(double metres) {
      clearance = Checks.within("clearance", metres, 0, NodeStore.MAX_COORDINATE);
      return this;
    }

    /** Makes the camera's node, already settled. */
    public ChaseCamera build() {
      return new ChaseCamera(this);
    }
  }
}
