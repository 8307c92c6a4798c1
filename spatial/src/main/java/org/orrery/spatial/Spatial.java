package org.orrery.spatial;

import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;

/**
 * One node of a {@link SpatialHierarchy}: a frame with a parent, and a pose and velocity relative
 * to that parent. There is one such object for each node, so compare them with {@code ==}.
 *
 * <p>Values are copied in and out. Only methods that return a new object allocate. Threads follow
 * the hierarchy's rule: one writer, or any number of readers. Once the node is removed, every
 * method but {@link #id}, {@link #name}, {@link #hierarchy} and {@link #isRemoved} throws {@link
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
    store().setPose(liveSlot(), pose);
  }

  /** Sets the position in the parent's frame, in metres, and leaves the rotation. */
  public void setLocalTranslation(double x, double y, double z) {
    store().setTranslation(liveSlot(), x, y, z);
  }

  /** Sets the rotation in the parent's frame, and leaves every digit of the position. */
  public void setLocalRotation(Quaterniondc rotation) {
    store().setRotation(liveSlot(), hierarchy.walker.workspace().pose.setRotation(rotation));
  }

  /** Moves the node along its parent's axes, in metres, losing no digits however far out it is. */
  public void translate(double dx, double dy, double dz) {
    store().translate(liveSlot(), dx, dy, dz);
  }

  /**
   * Puts the node at a pose in another node's frame, as precisely as a reparent would. It keeps its
   * parent, and its velocities relative to that parent.
   *
   * @param frame any node of the same tree outside this one's subtree
   */
  public void setPoseRelativeTo(Spatial frame, Pose pose) {
    hierarchy.mover.setPose(liveSlot(), hierarchy.slotOf(frame), pose);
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
  }

  /**
   * Sets what {@link #angularVelocityRelativeTo} gives.
   *
   * @param frame any node of the same tree outside this one's subtree
   */
  public void setAngularVelocityRelativeTo(Spatial frame, Vector3dc angularVelocity) {
    hierarchy.mover.setAngularVelocity(liveSlot(), hierarchy.slotOf(frame), angularVelocity);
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

  private NodeStore store() {
    return hierarchy.store;
  }
}
