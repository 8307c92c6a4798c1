package org.orrery.spatial;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;

/**
 * One node of a {@link SpatialHierarchy}: a frame with a parent, and a pose and velocity relative
 * to that parent. There is one such object for each node, so compare them with {@code ==}.
 *
 * <p>A node with a {@link Motion} can still be set like any other: the motion continues from the
 * new state.
 *
 * <p>Values are copied in and out. Reading allocates only what it returns, and setting a pose or
 * velocity only when an orbit has to be fitted again. Threads follow the hierarchy's rule: one
 * writer, or any number of readers. Once the node is removed, every method but {@link #id}, {@link
 * #name}, {@link #hierarchy} and {@link #isRemoved} throws {@link IllegalStateException}.
 */
public final class Spatial {
  private final SpatialHierarchy hierarchy;
  private final long id;
  private final String name;

  /** Where the store keeps this node; NONE once removed. */
  int slot;

  @Nullable Roles roles;

  Spatial(SpatialHierarchy hierarchy, long id, String name) {
    this.hierarchy = hierarchy;
    this.id = id;
    this.name = name;
  }

  /**
   * The node's id, which survives a save. Those that the hierarchy assigns are positive and never
   * used again; those that the game supplies are negative.
   */
  public long id() {
    return id;
  }

  /** The name given at creation. Names need not be unique. */
  public String name() {
    return name;
  }

  /** The hierarchy that made this node. */
  public SpatialHierarchy hierarchy() {
    return hierarchy;
  }

  /** Whether this node has been removed, alone or with an ancestor. */
  public boolean isRemoved() {
    return slot == NodeTree.NONE;
  }

  /** The parent, or null for a root. */
  public @Nullable Spatial parent() {
    return store().nodeOrNull(store().tree.parents[liveSlot()]);
  }

  /** A new list of the children, in the order in which they came under this node. */
  public List<Spatial> children() {
    return hierarchy.childrenOf(liveSlot());
  }

  /** Whether any node hangs under this one. */
  public boolean hasChildren() {
    return store().tree.firstChildren[liveSlot()] != NodeTree.NONE;
  }

  /** How many ancestors this node has; 0 for a root. */
  public int depth() {
    return store().tree.depths[liveSlot()];
  }

  /** Whether this node is {@code ancestor} or lies anywhere under it. */
  public boolean isWithin(Spatial ancestor) {
    return store().tree.isWithin(liveSlot(), hierarchy.slotOf(ancestor));
  }

  /** A copy of the pose in the parent's frame. Changing it does not move the node. */
  public Pose localPose() {
    return localPose(new Pose());
  }

  /**
   * Copies the pose in the parent's frame into {@code dest}. The node holds its translation to 32
   * digits and a {@link Pose} to 16, so move a far node with {@link #translate}, not by setting a
   * changed copy.
   */
  public Pose localPose(Pose dest) {
    return store().pose(liveSlot(), dest);
  }

  /** Sets the pose in the parent's frame. Coordinates may reach 1e30 m. */
  public void setLocalPose(Pose pose) {
    hierarchy.keeper.beforeMove(this);
    store().setPose(liveSlot(), pose);
    hierarchy.keeper.afterSet(this, true, true);
  }

  /** Sets the position in the parent's frame, in metres, and leaves the rotation. */
  public void setLocalTranslation(double x, double y, double z) {
    hierarchy.keeper.beforeMove(this);
    store().setTranslation(liveSlot(), x, y, z);
    hierarchy.keeper.afterSet(this, true, false);
  }

  /** Sets the rotation in the parent's frame, and leaves every digit of the position. */
  public void setLocalRotation(Quaterniondc rotation) {
    store().setRotation(liveSlot(), hierarchy.walker.workspace().pose.setRotation(rotation));
    hierarchy.keeper.afterSet(this, false, true);
  }

  /** Moves the node along its parent's axes, in metres, losing no digits however far out it is. */
  public void translate(double dx, double dy, double dz) {
    hierarchy.keeper.beforeMove(this);
    store().translate(liveSlot(), dx, dy, dz);
    hierarchy.keeper.afterSet(this, true, false);
  }

  /**
   * Puts the node at a pose in another node's frame, as precisely as a reparent would. It keeps its
   * parent, and its velocities relative to that parent.
   *
   * @param frame any node of the same tree outside this one's subtree
   */
  public void setPoseRelativeTo(Spatial frame, Pose pose) {
    hierarchy.keeper.beforeMove(this);
    hierarchy.mover.setPose(liveSlot(), hierarchy.slotOf(frame), pose);
    hierarchy.keeper.afterSet(this, true, true);
  }

  /**
   * The velocity in m/s that an observer fixed in {@code frame} sees, along that frame's axes. A
   * node at rest on spinning ground has none relative to the ground.
   */
  public Vector3d velocityRelativeTo(Spatial frame, Vector3d dest) {
    return dest.set(hierarchy.velocities(liveSlot(), hierarchy.slotOf(frame)).linear);
  }

  /**
   * The rate of turning in rad/s that an observer fixed in {@code frame} sees, as a vector along
   * the axis of the turn, in that frame's axes.
   */
  public Vector3d angularVelocityRelativeTo(Spatial frame, Vector3d dest) {
    return dest.set(hierarchy.velocities(liveSlot(), hierarchy.slotOf(frame)).angular);
  }

  /**
   * Sets what {@link #velocityRelativeTo} gives.
   *
   * @param frame any node of the same tree outside this one's subtree
   */
  public void setVelocityRelativeTo(Spatial frame, Vector3dc velocity) {
    hierarchy.mover.setVelocity(liveSlot(), hierarchy.slotOf(frame), velocity);
    hierarchy.keeper.afterSet(this, true, false);
  }

  /**
   * Sets what {@link #angularVelocityRelativeTo} gives.
   *
   * @param frame any node of the same tree outside this one's subtree
   */
  public void setAngularVelocityRelativeTo(Spatial frame, Vector3dc angularVelocity) {
    hierarchy.mover.setAngularVelocity(liveSlot(), hierarchy.slotOf(frame), angularVelocity);
    hierarchy.keeper.afterSet(this, false, true);
  }

  /** What moves this node when the clock advances. */
  public Motion motion() {
    liveSlot();
    Driver driver = driver();
    return driver == null ? Motion.NONE : driver.motion;
  }

  /**
   * Hands the node to a motion, which continues from its present pose and velocities, or with
   * {@link Motion#NONE} back to the game. Nothing jumps either way. A root cannot have a motion.
   */
  public void setMotion(Motion motion) {
    liveSlot();
    hierarchy.keeper.setMotion(this, Objects.requireNonNull(motion, "motion"));
  }

  /** The orbit that the node is following, or null if it is on none. */
  public @Nullable Orbit orbit() {
    liveSlot();
    Driver driver = driver();
    return driver == null ? null : driver.trajectory.orbit();
  }

  /**
   * Puts the node on an orbit about its parent, at once, and sets {@link Motion#ORBIT}. The parent
   * need not be a {@link Body}; if it is a body's ground, the orbit is in that body's frame. A
   * transient parent, such as a chunk's frame, is passed over. The node keeps this orbit's
   * gravitational parameter through burns, until it goes to another centre.
   */
  public void setOrbit(Orbit orbit) {
    hierarchy.keeper.setOrbit(this, orbit);
  }

  /**
   * Puts the node on the straight line that passes through a position at a time, at once, and sets
   * {@link Motion#COAST}. Where it goes does not depend on when this is called. Both vectors are in
   * the parent's frame, in metres and m/s.
   */
  public void setCoast(Vector3dc position, Vector3dc velocity, Time time) {
    hierarchy.keeper.setCoast(this, position, velocity, time);
  }

  /**
   * Turns the node steadily from its present rotation, about an axis in its parent's frame,
   * counter-clockwise seen from the axis's tip. It keeps any other motion, or gets {@link
   * Motion#SPIN}.
   */
  public void setSpin(Vector3dc axis, double radiansPerSecond) {
    MotionKeeper.checkMovable(this, Motion.SPIN);
    double scale = Checks.finite("spin rate", radiansPerSecond) / Checks.direction("axis", axis);
    store()
        .setAngularVelocity(slot, Vectors.scale(scale, axis, hierarchy.walker.workspace().vector));
    if (driver() == null) {
      setMotion(Motion.SPIN);
    } else {
      hierarchy.keeper.afterSet(this, false, true);
    }
  }

  /** Adds to the velocity at once, in m/s along the parent's axes. An orbit is fitted again. */
  public void burn(Vector3dc deltaV) {
    store()
        .setVelocity(
            slot, store().velocity(liveSlot(), hierarchy.walker.workspace().vector).add(deltaV));
    hierarchy.keeper.afterSet(this, true, false);
  }

  /** The body that this node is the frame or the ground of, or null. */
  public @Nullable Body body() {
    liveSlot();
    return roles == null ? null : roles.body;
  }

  /**
   * Starts to keep this node under the right body and to report it to triggers, from the next
   * {@link SpatialHierarchy#advanceTo}. If it has a tracker already, returns that one.
   */
  public Tracker track() {
    if (parent() == null || isGround()) {
      throw new IllegalStateException(
          this + " is a root or a body's ground, whose parent cannot change; track another node");
    }
    return hierarchy.participants.track(this);
  }

  /** This node's tracker, or null if it is not tracked. */
  public @Nullable Tracker tracker() {
    liveSlot();
    return roles == null ? null : roles.tracker;
  }

  /**
   * Puts a trigger around this node, with a radius in metres from 0.001 to 1e30. Tracked nodes that
   * are already inside enter at the next {@link SpatialHierarchy#advanceTo}.
   */
  public Trigger addTrigger(double radius) {
    liveSlot();
    return hierarchy.participants.addTrigger(this, radius);
  }

  /** This node's triggers, oldest first, in a list that does not change. */
  public List<Trigger> triggers() {
    liveSlot();
    return roles == null ? List.of() : roles.triggers;
  }

  /**
   * Says that the node came to where it is without passing through what lies between, so that the
   * next step reports no trigger or boundary on the way. Call it after the move.
   */
  public void markTeleported() {
    liveSlot();
    GameMoves.cancel(this);
  }

  /**
   * Makes this node scaffolding, as a chunk's frame is. It is not saved, and its children are saved
   * relative to its parent. When it is removed, floating origins and children that are not
   * transient pass to its parent. A root, a body and a generated node cannot be transient.
   */
  public void markTransient() {
    if (parent() == null || body() != null || generatedKey() != null) {
      throw new IllegalStateException(
          this + " is a root, part of a body or generated; mark a plain child as transient");
    }
    roles().isTransient = true;
  }

  /** Whether {@link #markTransient} was called. */
  public boolean isTransient() {
    liveSlot();
    return roles != null && roles.isTransient;
  }

  /**
   * Sets which frames the chunks under this node have, for trackers that {@linkplain
   * Tracker#setUsesChunkFrames ask}; null for none. A streamer calls this on its own frame.
   */
  public void setChunkFrames(@Nullable ChunkFrames frames) {
    liveSlot();
    roles().chunkFrames = frames;
  }

  /** What {@link #setChunkFrames} last set, or null. */
  public @Nullable ChunkFrames chunkFrames() {
    liveSlot();
    return roles == null ? null : roles.chunkFrames;
  }

  /**
   * Says that a generator can make this node again, so that it is saved only while it {@linkplain
   * #holdsGameNodes holds the game's nodes}. A body's ground follows its frame.
   *
   * @param key saved with the node, for the generator to know it by after a load
   */
  public void markGenerated(String key) {
    if (isTransient() || isGround()) {
      throw new IllegalStateException(
          this + " is transient or a body's ground; mark a body's frame or a plain node");
    }
    roles().generatedKey = Objects.requireNonNull(key, "key");
  }

  /** The key given to {@link #markGenerated}, or null. */
  public @Nullable String generatedKey() {
    liveSlot();
    return roles == null ? null : roles.generatedKey;
  }

  /** Whether any node under this one is neither generated nor transient. Walks the subtree. */
  public boolean holdsGameNodes() {
    NodeTree tree = store().tree;
    int top = liveSlot();
    for (int at = tree.nextInSubtree(top, top);
        at != NodeTree.NONE;
        at = tree.nextInSubtree(at, top)) {
      if (store().node(at).isTheGames()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Writes the parent's id and this node's pose, velocities and motion, for the network: 58 to 512
   * bytes with checksums, whatever the buffer's byte order. Under a transient parent, they are
   * relative to the nearest lasting one. If there is too little room, nothing is written.
   */
  public void writeState(ByteBuffer dest) {
    SavedNode.writeMessage(this, dest);
  }

  /**
   * Takes one state that {@link #writeState} wrote, reparenting this node if need be. A motion
   * continues bit for bit, and puts the node where it is at this hierarchy's time. If this throws,
   * the node and the buffer's position are unchanged.
   *
   * @param nodes finds the parent from the id that it has for the writer: {@code world::find}, or
   *     {@code id -> world.find(-id)} for a mirror with negated ids
   * @throws IOException if the bytes are cut short, damaged or in a newer format
   */
  public void applyState(ByteBuffer source, LongFunction<@Nullable Spatial> nodes)
      throws IOException {
    liveSlot();
    SavedNode.applyMessage(this, source, nodes);
  }

  @Override
  public String toString() {
    return "\"" + name + "\" (id " + id + ")";
  }

  /** The slot, refusing a removed node. */
  int liveSlot() {
    if (slot == NodeTree.NONE) {
      throw new IllegalStateException(this + " was removed; check isRemoved() before using it");
    }
    return slot;
  }

  Roles roles() {
    if (roles == null) {
      roles = new Roles();
    }
    return roles;
  }

  @Nullable Driver driver() {
    return roles == null ? null : roles.driver;
  }

  boolean isGround() {
    return roles != null && roles.body != null && roles.body.ground() == this;
  }

  /** Whether this node is there for its own sake. A ground is there for its frame's. */
  boolean isTheGames() {
    return roles == null || !(roles.isTransient || roles.generatedKey != null || isGround());
  }

  boolean isOrigin() {
    return roles != null && roles.isOrigin;
  }

  /** This node or, if it is transient, the nearest ancestor that is not. */
  Spatial lasting() {
    return isTransient() ? Objects.requireNonNull(lastingParent()) : this;
  }

  Spatial root() {
    return store().node(store().tree.root(slot));
  }

  /** The nearest ancestor that is not transient; null for a root. */
  @Nullable Spatial lastingParent() {
    Spatial above = parent();
    while (above != null && above.isTransient()) {
      above = above.parent();
    }
    return above;
  }

  private NodeStore store() {
    return hierarchy.store;
  }
}
