package org.orrery.spatial;

import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.frames.Blender;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.frames.OutwardPass;
import org.orrery.spatial.internal.near.IntList;
import org.orrery.spatial.internal.scene.Driver;

/**
 * A floating origin's poses part of the way through the last tick, for a game that draws more often
 * than it steps. Call {@link #beginTick} before each step, and {@link #setFraction} before drawing.
 *
 * <p>Poses are blended in the origin's frame, along straight lines and shortest arcs, so neither a
 * reparent nor a jump of the origin shows. A node that spins by its motion turns the true way,
 * however fast, and what hangs under it goes round with it. A transient node made during the tick,
 * such as a chunk's frame, moves with its parent. Any other new node is drawn where it is now, as
 * is everything after a jump of over 1e12 m. The blend keeps 76 bytes for each node of the
 * hierarchy. The methods declared here must not run while another thread reads this view.
 */
public final class TickBlend extends PoseView {
  // Poses recorded farther from the new origin than this would be off by centimetres.
  private static final double LONGEST_JUMP = 1e12;

  // A turn of fewer radians in a tick is blended as a chord, which is within 1.3e-7 of the radius.
  private static final double LEAST_TURN = 1e-3;

  private final FloatingOrigin origin;
  private final Consumer<OriginJump> onJump = this::followJump;
  private final OutwardPass recorded = new OutwardPass();

  // The node that each slot held when recorded; null where there is nothing to blend from.
  private @Nullable Object[] recordedNodes = new Object[0];

  // Takes a recorded pose to the origin's present frame.
  private final Pose jumps = new Pose();
  private long firstNewId;
  private Time tickStart = Time.ZERO;
  private double fastestSpin;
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
    tickStart = world.time();
    fastestSpin = 0;
    List<Driver> drivers = world.scene.participants.drivers.live();
    for (int i = 0; i < drivers.size(); i++) {
      fastestSpin = Math.max(fastestSpin, drivers.get(i).spin.rate);
    }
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
    Blender blender = world.walker.workspace().blender;
    Pose earlier = blender.earlier;
    if (hasRecord(slot)) {
      recorded.read(slot, earlier);
    } else if (ridesOnRecord(slot)) {
      recorded.read(world.store.tree.parents[slot], earlier);
      earlier.compose(world.store.pose(slot, blender.later), earlier);
    } else {
      return now;
    }
    jumps.compose(earlier, earlier);
    earlier.setTranslation(earlier.transformPoint(blender.vector.set(x, y, z), blender.vector));
    blender.start(fraction);
    double seconds = world.time().secondsSince(tickStart);
    if (fastestSpin * Math.abs(seconds) > LEAST_TURN) {
      followSpins(slot, seconds, blender);
    }
    return blender.blend(earlier, now);
  }

  // Takes in each spinning node on the way from the origin to a slot, in that order.
  private void followSpins(int slot, double seconds, Blender blender) {
    int[] parents = world.store.tree.parents;
    int top = world.store.tree.commonAncestor(slot, originNode.slot);
    for (int at = originNode.slot; at != top; at = parents[at]) {
      if (readSpin(at, seconds, blender)) {
        blender.leaveSpinning();
      }
    }
    IntList below = blender.path;
    below.truncate(0);
    for (int at = slot; at != top; at = parents[at]) {
      below.add(at);
    }
    for (int i = below.size() - 1; i >= 0; i--) {
      if (readSpin(below.get(i), seconds, blender)) {
        blender.enterSpinning();
      }
    }
  }

  private boolean readSpin(int slot, double seconds, Blender blender) {
    Driver driver = world.scene.driver(slot);
    if (driver == null || driver.spin.rate * Math.abs(seconds) <= LEAST_TURN || !hasRecord(slot)) {
      return false;
    }
    Vector3d turn = world.store.angularVelocity(slot, blender.vector).mul(seconds);
    world.store.pose(slot, blender.later).inverseTransformDirection(turn, turn);
    jumps.compose(recorded.read(slot, blender.spinnerEarlier), blender.spinnerEarlier);
    origin.find(slot, 0, 0, 0, blender.later);
    return true;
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
