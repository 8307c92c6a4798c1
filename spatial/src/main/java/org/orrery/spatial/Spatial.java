package org.orrery.spatial;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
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
import org.orrery.spatial.internal.codec.Packet;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.frames.PoseWalker;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.path.KeplerOrbit;
import org.orrery.spatial.internal.path.LinePath;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Flight;
import org.orrery.spatial.internal.scene.MotionKeeper;
import org.orrery.spatial.internal.scene.Roles;
import org.orrery.spatial.internal.scene.Scene;
import org.orrery.spatial.internal.scene.TrackerState;

/**
 * One node of a {@link SpatialHierarchy}: a frame with a parent, and a pose and velocity relative
 * to that parent. There is one such object for each node, so compare them with {@code ==}.
 *
 * <p>A node with a {@link Motion} can still be set like any other: the motion continues from the
 * new state.
 *
 * <p>Values are copied in and out. Reading allocates only what it returns, and setting a pose or
 * velocity only when an orbit or a thrust has to be fitted again. Threads follow the hierarchy's
 * rule: one writer, or any number of readers. Once the node is removed, every method but {@link
 * #id}, {@link #name}, {@link #hierarchy} and {@link #isRemoved} throws {@link
 * IllegalStateException}.
 */
public final class Spatial {
  private final SpatialHierarchy hierarchy;
  private final long id;
  private final String name;

  /** Where the store keeps this node; NONE once removed. */
  int slot;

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
    return (Spatial) store().handleOrNull(store().tree.parents[liveSlot()]);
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
    keeper().beforeMove(liveSlot());
    store().setPose(liveSlot(), pose);
    keeper().afterSet(slot, true, true);
  }

  /** Sets the position in the parent's frame, in metres, and leaves the rotation. */
  public void setLocalTranslation(double x, double y, double z) {
    keeper().beforeMove(liveSlot());
    store().setTranslation(liveSlot(), x, y, z);
    keeper().afterSet(slot, true, false);
  }

  /** Sets the rotation in the parent's frame, and leaves every digit of the position. */
  public void setLocalRotation(Quaterniondc rotation) {
    store().setRotation(liveSlot(), hierarchy.walker.workspace().pose.setRotation(rotation));
    keeper().afterSet(slot, false, true);
  }

  /** Moves the node along its parent's axes, in metres, losing no digits however far out it is. */
  public void translate(double dx, double dy, double dz) {
    keeper().beforeMove(liveSlot());
    store().translate(liveSlot(), dx, dy, dz);
    keeper().afterSet(slot, true, false);
  }

  /**
   * Puts the node at a pose in another node's frame, as precisely as a reparent would. It keeps its
   * parent, and its velocities relative to that parent.
   *
   * @param frame any node of the same tree outside this one's subtree
   */
  public void setPoseRelativeTo(Spatial frame, Pose pose) {
    keeper().beforeMove(liveSlot());
    scene().mover.setPose(liveSlot(), hierarchy.slotOf(frame), pose);
    keeper().afterSet(slot, true, true);
  }

  /**
   * The velocity in m/s that an observer fixed in {@code frame} sees, along that frame's axes. A
   * node at rest on spinning ground has none relative to the ground.
   */
  public Vector3d velocityRelativeTo(Spatial frame, Vector3d dest) {
    return dest.set(hierarchy.walker.velocities(liveSlot(), hierarchy.slotOf(frame)).linear);
  }

  /**
   * The rate of turning in rad/s that an observer fixed in {@code frame} sees, as a vector along
   * the axis of the turn, in that frame's axes.
   */
  public Vector3d angularVelocityRelativeTo(Spatial frame, Vector3d dest) {
    return dest.set(hierarchy.walker.velocities(liveSlot(), hierarchy.slotOf(frame)).angular);
  }

  /**
   * This node's velocity less the observer's, in m/s along the observer's axes. Unlike {@link
   * #velocityRelativeTo} it does not change when the observer tumbles, so it is what a docking
   * display shows, and what a burn must cancel to match speeds.
   */
  public Vector3d inertialVelocityRelativeTo(Spatial observer, Vector3d dest) {
    PoseWalker walker = hierarchy.walker;
    return walker
        .workspace()
        .velocities
        .inertial(walker, liveSlot(), hierarchy.slotOf(observer), dest);
  }

  /**
   * Sets what {@link #velocityRelativeTo} gives.
   *
   * @param frame any node of the same tree outside this one's subtree
   */
  public void setVelocityRelativeTo(Spatial frame, Vector3dc velocity) {
    scene().mover.setVelocity(liveSlot(), hierarchy.slotOf(frame), velocity);
    keeper().afterSet(slot, true, false);
  }

  /**
   * Sets what {@link #angularVelocityRelativeTo} gives.
   *
   * @param frame any node of the same tree outside this one's subtree
   */
  public void setAngularVelocityRelativeTo(Spatial frame, Vector3dc angularVelocity) {
    scene().mover.setAngularVelocity(liveSlot(), hierarchy.slotOf(frame), angularVelocity);
    keeper().afterSet(slot, false, true);
  }

  /** What moves this node when the clock advances. */
  public Motion motion() {
    return scene().motion(liveSlot());
  }

  /**
   * Hands the node to a motion, which continues from its present pose and velocities, or with
   * {@link Motion#NONE} back to the game. Nothing jumps either way. A root cannot have a motion.
   */
  public void setMotion(Motion motion) {
    keeper().setMotion(liveSlot(), Objects.requireNonNull(motion, "motion"));
  }

  /**
   * The orbit that the node is following, or null if it is on none. Under thrust or drag it is the
   * orbit that the node would follow if they stopped now, made afresh at each call.
   */
  public @Nullable Orbit orbit() {
    KeplerOrbit orbit = scene().orbitOf(liveSlot());
    return orbit == null ? null : Orbit.of(orbit);
  }

  /**
   * Puts the node on an orbit about its parent, at once, and sets {@link Motion#ORBIT}. The parent
   * need not be a {@link Body}; if it is a body's ground, the orbit is in that body's frame. A
   * transient parent, such as a chunk's frame, is passed over. The node keeps this orbit's
   * gravitational parameter through burns, until it goes to another centre.
   */
  public void setOrbit(Orbit orbit) {
    keeper().setOrbit(liveSlot(), orbit.kepler);
  }

  /**
   * Puts the node on the straight line that passes through a position at a time, at once, and sets
   * {@link Motion#COAST}. Where it goes does not depend on when this is called. Both vectors are in
   * the parent's frame, in metres and m/s.
   */
  public void setCoast(Vector3dc position, Vector3dc velocity, Time time) {
    keeper().setCoast(liveSlot(), LinePath.of(position, velocity, time));
  }

  /**
   * Turns the node steadily from its present rotation, about an axis in its parent's frame,
   * counter-clockwise seen from the axis's tip. It keeps any other motion, or gets {@link
   * Motion#SPIN}.
   */
  public void setSpin(Vector3dc axis, double radiansPerSecond) {
    keeper().checkMovable(liveSlot(), Motion.SPIN);
    double scale = Checks.finite("spin rate", radiansPerSecond) / Checks.direction("axis", axis);
    store()
        .setAngularVelocity(slot, Vectors.scale(scale, axis, hierarchy.walker.workspace().vector));
    if (motion() == Motion.NONE) {
      setMotion(Motion.SPIN);
    } else {
      keeper().afterSet(slot, false, true);
    }
  }

  /**
   * Adds to the velocity at once, in m/s along the parent's axes, which spin when the node is below
   * a ground altitude. Prefer {@link #burn(Vector3dc, Spatial)}, which names its axes.
   */
  public void burn(Vector3dc deltaV) {
    Flight.burn(scene(), liveSlot(), deltaV);
  }

  /**
   * Adds to the velocity at once. An orbit is fitted again, and a node that has landed takes off.
   *
   * @param deltaV in m/s
   * @param axes whose axes it is along: the body's frame for a vector from an {@link Orbit}, or
   *     this node for a push along its nose
   */
  public void burn(Vector3dc deltaV, Spatial axes) {
    Flight.burn(scene(), liveSlot(), deltaV, hierarchy.slotOf(axes));
  }

  /**
   * Sets a steady acceleration, in m/s^2 along the node's own axes, and with it {@link
   * Motion#ORBIT}; zero cuts the engine. It turns as the node does, and lasts through hand-overs
   * and saves. Another motion, {@link #setOrbit}, docking or an impact ends it. A node that has
   * landed stays down until the thrust lifts its weight.
   */
  public void setThrust(Vector3dc acceleration) {
    Flight.setThrust(scene(), liveSlot(), acceleration);
  }

  /** The present thrust, in m/s^2 along the node's own axes. */
  public Vector3d thrust(Vector3d dest) {
    Roles roles = scene().rolesOrNull(liveSlot());
    return roles == null || roles.thrust == null ? dest.zero() : dest.set(roles.thrust);
  }

  /**
   * Sets how much a body's {@linkplain Body#setAtmosphere air} slows the node while it has {@link
   * Motion#ORBIT}.
   *
   * @param areaPerMass the drag coefficient times the area, over the mass, in m^2/kg: about 0.003
   *     for a capsule, 0.3 under a parachute, and 0 for none
   */
  public void setDrag(double areaPerMass) {
    Flight.setDrag(scene(), liveSlot(), areaPerMass);
  }

  /** What {@link #setDrag} last set, or 0. */
  public double drag() {
    Roles roles = scene().rolesOrNull(liveSlot());
    return roles == null ? 0 : roles.drag;
  }

  /**
   * Fixes this node to another, just where it is. It hangs under that node at rest, with no motion
   * or thrust, and is not handed over by itself. Docking to a body's ground is landing.
   */
  public void dock(Spatial holder) {
    scene().checkNotStepping();
    Flight.dock(scene(), liveSlot(), hierarchy.slotOf(holder), hierarchy.time());
  }

  /**
   * Frees a docked node. It leaves its holder's subtree and falls freely, with the velocity and
   * spin that it had as part of the holder.
   *
   * @param push a change of velocity in m/s along the node's own axes; may be zero
   */
  public void undock(Vector3dc push) {
    Flight.undock(scene(), liveSlot(), push);
  }

  /**
   * Whether the node is held by {@link #dock}, or rests where it hit a surface. Giving it a motion
   * that moves it, or another parent, also frees it; so does moving it on the ground.
   */
  public boolean isDocked() {
    return scene().isDocked(liveSlot());
  }

  /** The body that this node is the frame or the ground of, or null. */
  public @Nullable Body body() {
    BodyState body = scene().body(liveSlot());
    return body == null ? null : (Body) body.handle;
  }

  /**
   * Starts to keep this node under the right body and to report it to triggers, from the next
   * {@link SpatialHierarchy#advanceTo}. If it has a tracker already, returns that one.
   */
  public Tracker track() {
    return (Tracker) scene().participants.track(liveSlot()).handle;
  }

  /** This node's tracker, or null if it is not tracked. */
  public @Nullable Tracker tracker() {
    TrackerState tracker = scene().tracker(liveSlot());
    return tracker == null ? null : (Tracker) tracker.handle;
  }

  /**
   * Puts a trigger around this node, with a radius in metres from 0.001 to 1e30. Tracked nodes that
   * are already inside enter at the next {@link SpatialHierarchy#advanceTo}.
   */
  public Trigger addTrigger(double radius) {
    return (Trigger) scene().participants.addTrigger(liveSlot(), radius).handle;
  }

  /** This node's triggers, oldest first, in a list that does not change. */
  public List<Trigger> triggers() {
    List<Trigger> triggers = new ArrayList<>();
    scene().triggers(liveSlot()).forEach(trigger -> triggers.add((Trigger) trigger.handle));
    return Collections.unmodifiableList(triggers);
  }

  /**
   * Says that the node came to where it is without passing through what lies between, so that the
   * next step reports no trigger or boundary on the way. Call it after the move.
   */
  public void markTeleported() {
    scene().participants.gameMoves.cancel(liveSlot());
  }

  /**
   * Makes this node scaffolding, as a chunk's frame is. It is not saved, and its children are saved
   * relative to its parent. When it is removed, floating origins and children that are not
   * transient pass to its parent. A root, a body and a generated node cannot be transient.
   */
  public void markTransient() {
    scene().markTransient(liveSlot());
  }

  /** Whether {@link #markTransient} was called. */
  public boolean isTransient() {
    return scene().isTransient(liveSlot());
  }

  /**
   * Sets which frames the chunks under this node have, for trackers that {@linkplain
   * Tracker#setUsesChunkFrames ask}; null for none. A streamer calls this on its own frame.
   */
  public void setChunkFrames(@Nullable ChunkFrames frames) {
    scene().roles(liveSlot()).chunkFrames = frames;
  }

  /** What {@link #setChunkFrames} last set, or null. */
  public @Nullable ChunkFrames chunkFrames() {
    Roles roles = scene().rolesOrNull(liveSlot());
    return roles == null ? null : (ChunkFrames) roles.chunkFrames;
  }

  /**
   * Sets what knows the generated nodes under this one, made or not; null for nothing. A universe
   * calls this on its root while it is open. It is not saved.
   */
  public void setBodySource(@Nullable BodySource source) {
    scene().roles(liveSlot()).bodySource = source;
  }

  /** What {@link #setBodySource} last set, or null. */
  public @Nullable BodySource bodySource() {
    Roles roles = scene().rolesOrNull(liveSlot());
    return roles == null ? null : (BodySource) roles.bodySource;
  }

  /**
   * Says that a generator can make this node again, so that it is saved only while it {@linkplain
   * #holdsGameNodes holds the game's nodes}. A body's ground follows its frame.
   *
   * @param key saved with the node, for the generator to know it by after a load
   */
  public void markGenerated(String key) {
    scene().markGenerated(liveSlot(), key);
  }

  /** The key given to {@link #markGenerated}, or null. */
  public @Nullable String generatedKey() {
    return scene().generatedKey(liveSlot());
  }

  /**
   * Whether any node under this one is neither generated nor transient, or a {@linkplain
   * Trigger#setLasting lasting} trigger is at or under it. Walks the subtree.
   */
  public boolean holdsGameNodes() {
    return scene().holdsGameNodes(liveSlot());
  }

  /**
   * Writes the time, the parent's id and this node's pose, velocities and motion: 90 to 512 bytes
   * with checksums, whatever the buffer's byte order. Under a transient parent, they are relative
   * to the nearest lasting one. If there is too little room, nothing is written. To keep a whole
   * client in step, use {@link SpatialHierarchy#feed()}.
   */
  public void writeState(ByteBuffer dest) {
    Packet.write(scene(), liveSlot(), dest);
  }

  /**
   * Takes one state that {@link #writeState} wrote, reparenting this node if need be. A motion
   * continues bit for bit, and puts the node where it is at this hierarchy's time. If this throws,
   * the node and the buffer's position are unchanged.
   *
   * <p>If the two clocks run within 2 s of each other, a node that the game drives is moved on by
   * its velocity for the difference, and a tracked node that is at a boundary is left to cross it
   * in this hierarchy's own time.
   *
   * @param nodes finds the parent from the id that it has for the writer: {@code world::find}, or
   *     {@code id -> world.find(-id)} for a mirror with negated ids
   * @throws IOException if the bytes are cut short, damaged or in a newer format, or hold a motion
   *     beyond the limits for packets: 1e17 m/s, 1e6 rad/s, or 5e29 m within 1e12 s
   * @throws IllegalArgumentException if this node or the parent is plainly not the writer's: a
   *     camera, an origin, another generated node, or one made here since a load with the same id
   */
  public void applyState(ByteBuffer source, LongFunction<@Nullable Spatial> nodes)
      throws IOException {
    Packet.apply(
        scene(),
        liveSlot(),
        source,
        parentId -> {
          Spatial parent = nodes.apply(parentId);
          return parent == null ? NodeTree.NONE : hierarchy.slotOf(parent);
        },
        hierarchy.firstOwnId);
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

  /** This node or, if it is transient, the nearest ancestor that is not. */
  Spatial lasting() {
    return hierarchy.node(scene().lasting(liveSlot()));
  }

  /** The nearest ancestor that is not transient; null for a root. */
  @Nullable Spatial lastingParent() {
    return (Spatial) store().handleOrNull(scene().lastingParent(liveSlot()));
  }

  private Scene scene() {
    return hierarchy.scene;
  }

  private MotionKeeper keeper() {
    return hierarchy.scene.keeper;
  }

  private NodeStore store() {
    return hierarchy.store;
  }
}
