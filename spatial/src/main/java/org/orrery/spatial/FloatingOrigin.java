package org.orrery.spatial;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.Failures;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.math.WidePose;
import org.orrery.spatial.internal.scene.Listeners;

/**
 * The frame that a float engine takes for its world: a node kept near the action, so that what is
 * near it has small coordinates. A hierarchy may have any number, and none disturbs another node.
 * Each translation that it writes is within the precision promise plus one rounding to float.
 *
 * <p>The origin <em>jumps</em> when the game places it anew, and in {@link #update} when its target
 * has strayed. Nodes that the game has hung under it stay where they are in the world. Making,
 * placing, updating and removing an origin write to the hierarchy; only a jump allocates.
 */
public final class FloatingOrigin extends PoseView {
  private enum Stance {
    RESTING,
    UPRIGHT,
    COASTING
  }

  private static final Vector3dc ZERO = new Vector3d();
  private static final Vector3dc NORTH = new Vector3d(0, 1, 0);

  private final Listeners<OriginJump> jumpListeners = new Listeners<>();
  private final Queue<OriginJump> untold = new ArrayDeque<>();
  private final Pose seen = new Pose();
  private @Nullable Spatial target;
  private double strayDistance = Double.POSITIVE_INFINITY;
  private Stance stance = Stance.RESTING;

  /** Makes an origin at a node's centre, with its axes. */
  public FloatingOrigin(Spatial parent) {
    super(parent.hierarchy().create("Floating origin", parent, new Pose()));
    originNode.markTransient();
    world.scene.roles(originNode.slot).isOrigin = true;
  }

  /** The origin's own node, for queries such as {@link Spatial#velocityRelativeTo}. */
  public Spatial node() {
    return originNode;
  }

  /** Jumps to a node's centre and axes, and stays there: the body in focus, for a map view. */
  public void placeOn(Spatial parent) {
    place(parent, null, Double.POSITIVE_INFINITY, Stance.RESTING);
  }

  /**
   * Jumps to a target, and again whenever that has strayed so many metres. Between jumps the origin
   * rests in {@code parent}, with its axes. For flat worlds and the insides of large ships.
   */
  public void follow(Spatial parent, Spatial target, double strayDistance) {
    startFollowing(parent, target, strayDistance, Stance.RESTING);
  }

  /**
   * As {@link #follow}, but with +Y pointing away from the centre of {@code ground}, +X east and -Z
   * north. Under a planet's spinning frame, the terrain then stands still and gravity is along -Y.
   */
  public void followUpright(Spatial ground, Spatial target, double strayDistance) {
    // Up is away from the planet's centre, never from that of a chunk's frame.
    startFollowing(ground.lasting(), target, strayDistance, Stance.UPRIGHT);
  }

  /**
   * As {@link #follow}, but at each jump the origin also takes the target's velocity, and coasts
   * with it as the hierarchy's time advances. A fast ship is then slow in the origin's frame.
   */
  public void followCoasting(Spatial parent, Spatial target, double strayDistance) {
    startFollowing(parent, target, strayDistance, Stance.COASTING);
  }

  /**
   * Jumps if the target has strayed too far. Call it once a tick, after moving things. If the
   * target has been removed, the origin stays as it is.
   *
   * @return whether it jumped
   */
  public boolean update() {
    int slot = originNode.liveSlot();
    if (target == null || target.isRemoved()) {
      return false;
    }
    if (world.walker.relative(target.slot, slot, seen).distance() <= strayDistance) {
      return false;
    }
    place(world.node(world.store.tree.parents[slot]), target, strayDistance, stance);
    return true;
  }

  /** Adds a listener that is told of each jump just after it, to move a physics engine's bodies. */
  public FloatingOrigin onJump(Consumer<? super OriginJump> listener) {
    jumpListeners.add(listener);
    return this;
  }

  void forgetListener(Consumer<? super OriginJump> listener) {
    jumpListeners.remove(listener);
  }

  /** Whether this origin has ended, by {@link #remove} or with its parent. */
  public boolean isRemoved() {
    return originNode.isRemoved();
  }

  /** Removes the origin's node, if it is still there. Its children pass to its parent. */
  public void remove() {
    if (!originNode.isRemoved()) {
      liftChildren();
      world.remove(originNode);
    }
  }

  @Override
  Pose find(int slot, double x, double y, double z, Pose dest) {
    return world.walker.relative(slot, x, y, z, originNode.liveSlot(), dest);
  }

  @Override
  int writeRun(int start, int end, PoseBuffer dest, int shift) {
    return dest.pass.placeRun(world.store, start, end, dest.entries, shift);
  }

  @Override
  void writePlaced(int slot, PoseBuffer dest, int entry) {
    dest.pass.write(slot, dest.entries, entry);
  }

  private void startFollowing(Spatial parent, Spatial target, double distance, Stance stance) {
    Objects.requireNonNull(target, "target is null; to follow nothing, call placeOn(parent)");
    place(parent, target, Checks.positive("stray distance", distance), stance);
    if (lookSwapped(parent, target)) {
      Logger.getLogger(FloatingOrigin.class.getName())
          .warning(
              "An origin rests in "
                  + parent.name()
                  + " and follows "
                  + target.name()
                  + ", which looks the wrong way round; pass the planet or frame first, and then"
                  + " what moves in it");
    }
  }

  /** Whether the parent is under the target, or is a craft beside a target that is a body. */
  private static boolean lookSwapped(Spatial parent, Spatial target) {
    Body body = target.body();
    boolean besideBody = body != null && parent.body() == null && parent.isWithin(body.frame());
    return !target.isWithin(parent) && (parent.isWithin(target) || besideBody);
  }

  private void place(Spatial parent, @Nullable Spatial target, double distance, Stance stance) {
    Spatial centre = target == null ? parent : target;
    if (centre == originNode) {
      throw Checks.bad("the origin's target", "the origin itself", "another node");
    }
    WidePose place = world.walker.wideRelative(world.slotOf(centre), world.slotOf(parent));
    NodeStore.checkTranslation(place.x.high, place.y.high, place.z.high);
    WidePose after = new WidePose().setIdentity().setTranslation(place);
    if (stance == Stance.UPRIGHT) {
      Quaterniond q = upright(new Vector3d(after.x.high, after.y.high, after.z.high));
      after.setRotation(q.x, q.y, q.z, q.w);
    }
    Vector3d velocity = new Vector3d();
    if (stance == Stance.COASTING) {
      centre.velocityRelativeTo(parent, velocity);
    }

    world.reparent(originNode, parent);
    this.target = target;
    this.strayDistance = distance;
    this.stance = stance;
    List<Spatial> children = liftChildren();
    OriginJump jump = moveWithin(parent, after, velocity);
    for (Spatial child : children) {
      world.reparent(child, originNode);
    }
    tell(jump);
  }

  // A jump that a listener makes waits its turn, so that every listener hears of jumps in order.
  private void tell(OriginJump jump) {
    untold.add(jump);
    if (untold.size() > 1) {
      return;
    }
    Throwable failure = null;
    while (!untold.isEmpty()) {
      failure = Failures.attempt(() -> jumpListeners.tell(List.of(untold.element())), failure);
      untold.remove();
    }
    Failures.rethrow(failure);
  }

  private OriginJump moveWithin(Spatial parent, WidePose after, Vector3dc velocity) {
    int slot = originNode.slot;
    WidePose before = world.store.widePose(slot, new WidePose());
    Vector3d drift = originNode.velocityRelativeTo(parent, new Vector3d()).sub(velocity);
    Vector3d spin = originNode.angularVelocityRelativeTo(parent, new Vector3d());

    originNode.setMotion(Motion.NONE);
    world.store.setWidePose(slot, after);
    world.store.setVelocity(slot, velocity);
    world.store.setAngularVelocity(slot, ZERO);
    if (stance == Stance.COASTING) {
      originNode.setMotion(Motion.COAST);
    }

    before.into(world.store.widePose(slot, after));
    Pose axes = after.round(new Pose());
    return new OriginJump(
        before.round(new Pose()),
        axes.inverseTransformDirection(drift, drift),
        axes.inverseTransformDirection(spin, spin));
  }

  private List<Spatial> liftChildren() {
    List<Spatial> children = originNode.children();
    Spatial parent = world.node(world.store.tree.parents[originNode.slot]);
    for (Spatial child : children) {
      world.reparent(child, parent);
    }
    return children;
  }

  // At the very centre there is no up, and the parent's axes serve.
  private static Quaterniond upright(Vector3d at) {
    Quaterniond rotation = new Quaterniond();
    double ring = Math.sqrt(at.x * at.x + at.z * at.z);
    if (ring < 1e-100) {
      return Math.abs(at.y) < 1e-100 ? rotation : Rotations.between(NORTH, at, rotation);
    }
    Vector3d north = new Vector3d(-at.y * (at.x / ring), ring, -at.y * (at.z / ring));
    return Rotations.lookingAlong(north, at, rotation);
  }
}
