package org.orrery.spatial;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.codec.SavedHierarchy;
import org.orrery.spatial.internal.events.Clock;
import org.orrery.spatial.internal.feed.EventLog;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.frames.PoseWalker;
import org.orrery.spatial.internal.scene.Flight;
import org.orrery.spatial.internal.scene.Listeners;
import org.orrery.spatial.internal.scene.Scene;

/**
 * Trees of frames that say where any node is relative to any other, to a micrometre across a
 * galaxy. Metres, seconds and radians.
 *
 * <p>A hierarchy has one writer; while nobody writes, any number of threads may read. Methods that
 * take a {@code dest} allocate nothing, beyond a little scratch the first time a thread needs it. A
 * refused call changes nothing: a bad value or a node of another hierarchy or tree gets an {@link
 * IllegalArgumentException}, and a removed node an {@link IllegalStateException}.
 */
public final class SpatialHierarchy {
  final Events events = new Events(this);
  final Scene scene = new Scene(new Handles(this));
  final NodeStore store = scene.store;
  final PoseWalker walker = scene.walker;
  final Clock clock = new Clock(scene);
  final EventLog eventLog = new EventLog(scene);

  /** In a loaded hierarchy, the first id that may mean another node to the one that was saved. */
  long firstOwnId = Long.MAX_VALUE;

  private final Listeners<Spatial> removalListeners = new Listeners<>();

  /** Makes an empty hierarchy. */
  public SpatialHierarchy() {}

  /** Starts a new tree. Nodes of separate trees have no pose relative to each other. */
  public Spatial createRoot(String name) {
    return addWithNextId(name, NodeTree.NONE, new Pose());
  }

  /** Makes a node at rest at a pose in its parent's frame. Coordinates may reach 1e30 m. */
  public Spatial create(String name, Spatial parent, Pose pose) {
    return addWithNextId(name, slotOf(parent), pose);
  }

  /**
   * Makes a node with the game's own id, for instance the negated id of a server's node.
   *
   * @param id negative, which no assigned id is, and not in use
   * @param parent null to start a new tree
   */
  public Spatial createWithId(long id, String name, @Nullable Spatial parent, Pose pose) {
    if (id >= 0) {
      throw Checks.bad("id", id, "a negative id; the hierarchy assigns the others");
    }
    Spatial holder = find(id);
    if (holder != null) {
      throw Checks.bad("id", id + ", which " + holder + " has", "an id that is not in use");
    }
    return node(scene.add(id, name, parent == null ? NodeTree.NONE : slotOf(parent), pose));
  }

  /**
   * Removes a node and everything under it, with their trackers and triggers, and then tells the
   * listeners. Under a body that includes every tracked ship in its sphere, which {@link
   * #removeSparingTracked} keeps. Under a {@linkplain Spatial#markTransient transient} node, nodes
   * that are not transient survive: they pass to its parent first. So does a {@link
   * FloatingOrigin}, from there or from a {@linkplain Spatial#markGenerated generated} node that
   * holds none of the game's.
   */
  public void remove(Spatial node) {
    int top = removableSlot(node);
    if (node.isTransient()
        || (node.generatedKey() != null && node.parent() != null && !node.holdsGameNodes())) {
      scene.keeper.liftFromScaffold(top);
    }
    clock.forgetUnder(top);
    List<Spatial> removed = new ArrayList<>();
    scene.remove(top).forEach(handle -> removed.add((Spatial) handle));
    events.queue.tellThen(() -> removalListeners.tell(removed));
  }

  /**
   * As {@link #remove}, but tracked nodes under the node survive, with all that they carry: use it
   * to destroy an asteroid without the ships that are passing it. They keep their pose and
   * velocity, and go to the frame of the body above, or else to the node's parent. One that was
   * docked to what is removed falls freely. No hand-over is reported.
   */
  public void removeSparingTracked(Spatial node) {
    int top = removableSlot(node);
    if (node.parent() == null) {
      throw Checks.bad("the node", node + ", a root", "one with a parent for the survivors");
    }
    Flight.evacuate(scene, top);
    remove(node);
  }

  /**
   * Adds a listener that is given each removed node, children before their parents, once the whole
   * subtree is gone. It may change the hierarchy. If it throws, the other listeners and nodes are
   * still served, and {@link #remove} then throws the same exception.
   */
  public void addRemovalListener(Consumer<? super Spatial> listener) {
    removalListeners.add(listener);
  }

  /** Removes a listener that {@link #addRemovalListener} added, if it is still there. */
  public void removeRemovalListener(Consumer<? super Spatial> listener) {
    removalListeners.remove(listener);
  }

  /** The node with an id, which must exist. */
  public Spatial get(long id) {
    Spatial node = find(id);
    if (node == null) {
      throw Checks.bad("id", id + ", which no node has", "a live node's id, or call find(id)");
    }
    return node;
  }

  /** The node with an id, or null if there is none. */
  public @Nullable Spatial find(long id) {
    return (Spatial) store.handleOrNull(store.find(id));
  }

  /** How many nodes there are. */
  public int size() {
    return store.size();
  }

  /** A new list of the roots, oldest first. */
  public List<Spatial> roots() {
    return childrenOf(NodeTree.NONE);
  }

  /** Whether two nodes are in one tree, and so have a pose relative to each other. */
  public boolean areConnected(Spatial a, Spatial b) {
    return store.tree.commonAncestor(slotOf(a), slotOf(b)) != NodeTree.NONE;
  }

  /** The deepest node that both are {@linkplain Spatial#isWithin within}. It may be one of them. */
  public Spatial lowestCommonAncestor(Spatial a, Spatial b) {
    return node(walker.commonAncestor(slotOf(a), slotOf(b)));
  }

  /** As {@link #aRelativeToB(Spatial, Spatial, Pose)}, into a new pose. */
  public Pose aRelativeToB(Spatial a, Spatial b) {
    return aRelativeToB(a, b, new Pose());
  }

  /**
   * The pose of {@code a} in {@code b}'s frame. The translation is within {@code max(1e-6 m, 1e-12
   * d) + 1e-30 L} of exact, where {@code d} is the distance between the two and {@code L} the
   * summed length of the local translations on the path between them. On a path of more than 16
   * nodes the last term grows in proportion.
   */
  public Pose aRelativeToB(Spatial a, Spatial b, Pose dest) {
    return walker.relative(slotOf(a), slotOf(b), dest);
  }

  /** Takes a point from one node's frame to another's, as precisely as {@link #aRelativeToB}. */
  public Vector3d transformPoint(Vector3dc point, Spatial from, Spatial to, Vector3d dest) {
    NodeStore.checkTranslation(point.x(), point.y(), point.z());
    Pose seen = walker.workspace().pose;
    walker.relative(slotOf(from), point.x(), point.y(), point.z(), slotOf(to), seen);
    return seen.translation(dest);
  }

  /** Takes a direction from one node's axes to another's, keeping its length. */
  public Vector3d transformDirection(Vector3dc direction, Spatial from, Spatial to, Vector3d dest) {
    Checks.finite("direction", direction);
    return aRelativeToB(from, to, walker.workspace().pose).transformDirection(direction, dest);
  }

  /**
   * Hangs a node, with its subtree, under another node of the same tree, keeping its pose and its
   * linear and angular velocity as every other node sees them. It moves by at most {@code 1e-6 m +
   * 1e-30 L} and turns by at most 1e-15 rad. Its motion continues from that state. Allocates
   * nothing, unless an orbit has to be fitted about another body.
   */
  public void reparent(Spatial node, Spatial newParent) {
    scene.checkNotStepping();
    scene.keeper.reparent(slotOf(node), slotOf(newParent), time());
    scene.keeper.warnIfGenerated(node.slot);
  }

  /**
   * Copies this moment, for any thread to ask while this hierarchy goes on changing. It takes one
   * pass over all the nodes.
   */
  public Snapshot snapshot() {
    return snapshot(new Snapshot());
  }

  /**
   * As {@link #snapshot()}, into an earlier snapshot that no thread is reading any more. It
   * allocates nothing unless the hierarchy has grown.
   */
  public Snapshot snapshot(Snapshot dest) {
    scene.checkNotStepping();
    return dest.fill(this);
  }

  /** The moment that every node is at. It starts at {@link Time#ZERO}. */
  public Time time() {
    return scene.now;
  }

  /**
   * Sets the clock, later or earlier, and puts every node that has a {@link Motion} where it is at
   * that time. Nodes that the game drives are left alone and cost nothing.
   *
   * <p>Tracked nodes are handed over at each boundary that they cross on the way, and triggers see
   * every passage, however long the step. A move that the game has made since the last step counts
   * as straight and steady through this one. Listeners run last. If one throws, the rest still run,
   * and then this method throws the same exception with the step complete.
   *
   * <p>A step in which nothing comes near a boundary allocates nothing. A game with no clock passes
   * {@link #time()}.
   */
  public void advanceTo(Time time) {
    events.advance(time, null);
  }

  /**
   * As {@link #advanceTo}, but stops the clock at the first hand-over on the way, so that time warp
   * cannot fly through a moon. If the node that crosses is one that the game has moved, it is put
   * back at the crossing.
   *
   * @return that hand-over, which listeners are also told of, or null if the time was reached
   */
  public @Nullable HandOver advanceToFirstHandOver(Time time) {
    return (HandOver) events.advance(time, event -> event instanceof HandOver);
  }

  /**
   * As {@link #advanceTo}, but stops the clock at the first hand-over, impact or passage through a
   * trigger that a filter accepts.
   *
   * @param stopsAt is shown each event in order of time, in the middle of the step. It may look at
   *     the event, but not at poses, and must change nothing.
   * @return that event, which listeners are also told of, or null if the time was reached
   */
  public @Nullable FlightEvent advanceUntil(Time time, Predicate<? super FlightEvent> stopsAt) {
    return events.advance(time, Objects.requireNonNull(stopsAt, "stopsAt"));
  }

  /**
   * Starts a forecast of where a node will go if it is tracked, which changes nothing. Its cost
   * depends on the bodies around the node, and not on the other ships.
   */
  public Forecast.Builder forecast(Spatial node) {
    slotOf(node);
    return new Forecast.Builder(node);
  }

  /**
   * The acceleration in m/s^2 that an observer fixed in {@code frame} would see, along that frame's
   * axes, if the node were falling freely from its present position and velocity. It is the gravity
   * of the nearest {@link Body} above the node, as a point mass, with the centrifugal, Coriolis and
   * other terms that come of the frames' own orbits, spins, thrust and drag. So in a ship under
   * thrust, it is the gravity that the crew feels.
   */
  public Vector3d accelerationOf(Spatial node, Spatial frame, Vector3d dest) {
    walker.commonAncestor(slotOf(node), slotOf(frame));
    return scene.accelerationOf(node.slot, frame.slot, dest);
  }

  /**
   * Writes the clock and the nodes, with their ids, motions, bodies, trackers and triggers, and
   * leaves the stream open. What is read back continues bit for bit as this hierarchy would.
   * Listeners and {@linkplain Spatial#markTransient transient} nodes are left out, and so are
   * {@linkplain Spatial#markGenerated generated} ones that hold none of the game's.
   */
  public void writeTo(OutputStream out) throws IOException {
    SavedHierarchy.write(scene, out);
  }

  /**
   * Reads what {@link #writeTo} wrote, taking exactly its bytes and leaving the stream open.
   *
   * @throws IOException if the bytes are cut short, damaged or in a newer format
   */
  public static SpatialHierarchy readFrom(InputStream in) throws IOException {
    SpatialHierarchy world = new SpatialHierarchy();
    SavedHierarchy.read(in, world.scene);
    world.firstOwnId = world.scene.nextId;
    return world;
  }

  /** Starts the messages that keep one client's {@link #mirror()} in step with this hierarchy. */
  public Feed feed() {
    return new Feed(this);
  }

  /** Starts keeping copies here of the nodes of one server's {@link #feed()}. */
  public Mirror mirror() {
    return new Mirror(this);
  }

  /** A node's slot, refusing one that is removed or belongs to another hierarchy. */
  int slotOf(Spatial node) {
    if (node.hierarchy() != this) {
      throw new IllegalArgumentException(
          node + " belongs to another hierarchy; pass a node that this one made");
    }
    return node.liveSlot();
  }

  /** The node in a slot that is in use. */
  Spatial node(int slot) {
    return (Spatial) store.handle(slot);
  }

  List<Spatial> childrenOf(int parent) {
    NodeTree tree = store.tree;
    List<Spatial> children = new ArrayList<>();
    for (int slot = tree.firstChildren[parent];
        slot != NodeTree.NONE;
        slot = tree.nextSibling(slot)) {
      children.add(node(slot));
    }
    return Collections.unmodifiableList(children);
  }

  private Spatial addWithNextId(String name, int parent, Pose pose) {
    Spatial node = node(scene.add(scene.nextId, name, parent, pose));
    scene.nextId++;
    return node;
  }

  private int removableSlot(Spatial node) {
    scene.checkNotStepping();
    if (scene.isGround(slotOf(node))) {
      throw new IllegalArgumentException(
          node + " is a body's ground and goes only with it; remove body.frame() instead");
    }
    return node.slot;
  }
}
