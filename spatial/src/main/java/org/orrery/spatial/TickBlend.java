package org.orrery.spatial;

import java.util.function.Consumer;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.frames.BlendScratch;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.frames.OutwardPass;

/**
 * A floating origin's poses part of the way through the last tick, for a game that draws more often
 * than it steps. Call {@link #beginTick} before each step, and {@link #setFraction} before drawing.
 *
 * <p>Poses are blended in the origin's frame, along straight lines and shortest arcs, so neither a
 * reparent nor a jump of the origin shows. A transient node made during the tick, such as a chunk's
 * frame, moves with its parent. Any other new node is drawn where it is now, as is everything after
 * a jump of over 1e12 m. The blend keeps 76 bytes for each node of the hierarchy. The methods
 * declared here must not run while another thread reads this view.
 */
public final class TickBlend extends PoseView {
  // Poses recorded farther from the new origin than this would be off by centimetres.
  private static final double LONGEST_JUMP = 1e12;

  private final FloatingOrigin origin;
  private final Consumer<OriginJump> onJump = this::followJump;
  private final OutwardPass recorded = new OutwardPass();

  // The node that each slot held when recorded; null where there is nothing to blend from.
  private @Nullable Object[] recordedNodes = new Object[0];

  // Takes a recorded pose to the origin's present frame.
  private final Pose jumps = new Pose();
  private long firstNewId;
  private boolean recording;
  private boolean removed;
  private double fraction = 1;

  /** Starts blending an origin's poses. Until the first tick they are the present ones. */
  public TickBlend(FloatingOrigin origin) {
    super(origin.node());
    this.origin = origin;
    origin.onJump(onJump);
  }

  /** Records every node's pose as the start of a tick, in one pass over the hierarchy. */
  public void beginTick() {
    if (removed) {
      throw new IllegalStateException("this blend was removed; make a new one");
    }
    recorded.begin(world.walker, originNode.liveSlot());
    NodeTree tree = world.store.tree;
    for (int slot = 1; slot < tree.slotLimit(); ) {
      recorded.place(world.walker, slot);
      slot = recorded.placeRun(world.store, slot + 1, tree.slotLimit(), null, 0);
    }
    if (recordedNodes.length < tree.slotLimit()) {
      recordedNodes = new Object[tree.parents.length];
    }
    world.store.copyHandles(recordedNodes);
    jumps.set(0, 0, 0, 0, 0, 0, 1);
    firstNewId = world.scene.nextId;
    recording = true;
  }

  /** Chooses the moment to give: 0 is the last {@link #beginTick}, and 1 the present. */
  public void setFraction(double fraction) {
    this.fraction = Checks.within("fraction", fraction, 0, 1);
  }

  /** Gives a node and its subtree where they are now until the next tick, as after a teleport. */
  public void snap(Spatial node) {
    int top = world.slotOf(node);
    for (int slot = top; slot != NodeTree.NONE; slot = world.store.tree.nextInSubtree(slot, top)) {
      if (slot < recordedNodes.length) {
        recordedNodes[slot] = null;
      }
    }
  }

  /** Stops following the origin's jumps, so that the blend can be collected before its origin. */
  public void remove() {
    origin.forgetListener(onJump);
    recording = false;
    removed = true;
  }

  @Override
  Pose find(int slot, double x, double y, double z, Pose dest) {
    return blend(slot, x, y, z, origin.find(slot, x, y, z, dest));
  }

  @Override
  int writeRun(int start, int end, PoseBuffer dest, int shift) {
    return start;
  }

  @Override
  void writePlaced(int slot, PoseBuffer dest, int entry) {
    dest.entries.put(entry, blend(slot, 0, 0, 0, dest.pass.read(slot, dest.scratch)));
  }

  // The point itself is blended: its node may be a planet, whose centre swings far in one tick.
  private Pose blend(int slot, double x, double y, double z, Pose now) {
    if (fraction == 1 || !recording) {
      return now;
    }
    BlendScratch scratch = world.walker.workspace().blend;
    Pose earlier = scratch.earlier;
    if (hasRecord(slot)) {
      recorded.read(slot, earlier);
    } else if (ridesOnRecord(slot)) {
      recorded.read(world.store.tree.parents[slot], earlier);
      earlier.compose(world.store.pose(slot, scratch.local), earlier);
    } else {
      return now;
    }
    jumps.compose(earlier, earlier);
    Vector3d start = earlier.transformPoint(scratch.point.set(x, y, z), scratch.point);
    Quaterniond q = earlier.rotation(scratch.from);
    Rotations.slerp(q, now.rotation(scratch.to), fraction, q);
    return now.set(
        start.x + (now.x() - start.x) * fraction,
        start.y + (now.y() - start.y) * fraction,
        start.z + (now.z() - start.z) * fraction,
        q.x,
        q.y,
        q.z,
        q.w);
  }

  private boolean hasRecord(int slot) {
    return recorded.isPlaced(slot) && recordedNodes[slot] == world.node(slot);
  }

  // A chunk's frame that is new in this tick must still meet its neighbours, which are blended.
  private boolean ridesOnRecord(int slot) {
    Spatial node = world.node(slot);
    return node.isTransient()
        && node.id() >= firstNewId
        && hasRecord(world.store.tree.parents[slot]);
  }

  private void followJump(OriginJump jump) {
    if (jump.transformPose(jumps, jumps).distance() > LONGEST_JUMP) {
      recording = false;
    }
  }
}
