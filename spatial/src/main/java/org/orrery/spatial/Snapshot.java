package org.orrery.spatial;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.snapshot.Moment;
import org.orrery.spatial.internal.snapshot.Neighbours;
import org.orrery.spatial.internal.snapshot.Sightlines;

/**
 * One moment of a hierarchy, from {@link SpatialHierarchy#snapshot()}. It says where nodes were and
 * who was near whom, as precisely as the hierarchy would have, in metres.
 *
 * <p>Any number of threads may ask it while the hierarchy's writer goes on. Hand it to them through
 * a volatile field or a concurrent queue. To those threads a {@link Spatial} is only a key, with an
 * id and a name: its other methods read the live hierarchy.
 *
 * <p>A node that has since been removed is still here. One that was made later gets an {@link
 * IllegalArgumentException}.
 */
public final class Snapshot {
  /**
   * Where a line meets a body.
   *
   * @param distance in metres from the line's start
   */
  public record Hit(Body body, double distance) {}

  private final Moment moment = new Moment();
  private final Neighbours<Spatial> neighbours = new Neighbours<>(moment, Spatial.class);
  private final Sightlines sightlines = new Sightlines(moment);
  private @Nullable Object[] handles = new Object[0];
  private Time time = Time.ZERO;

  Snapshot() {}

  /** The hierarchy's time when this was taken. */
  public Time time() {
    return time;
  }

  /** Whether a node was in the hierarchy when this was taken. */
  public boolean contains(Spatial node) {
    return moment.store.handleOrNull(moment.store.find(node.id())) == node;
  }

  /**
   * The pose of {@code a} in {@code b}'s frame, within the precision of {@link
   * SpatialHierarchy#aRelativeToB(Spatial, Spatial, Pose)}. Its cost does not grow with their
   * depth. Allocates nothing.
   */
  public Pose aRelativeToB(Spatial a, Spatial b, Pose dest) {
    return moment.relative(slotOf(a), slotOf(b), dest);
  }

  /**
   * Gives an action every other node of the same tree within a radius of one, in no set order, with
   * its pose in that one's frame. The pose is used again for the next, so copy it to keep it. The
   * action may ask this snapshot more. The first question about neighbours indexes all the nodes;
   * later ones cost about what they find, and allocate nothing.
   */
  public void forEachWithin(
      Spatial centre, double radius, BiConsumer<? super Spatial, ? super Pose> action) {
    Checks.within("radius", radius, 0, Double.POSITIVE_INFINITY);
    neighbours.forEachWithin(slotOf(centre), radius, Objects.requireNonNull(action, "action"));
  }

  /**
   * The nearest other nodes of the same tree that pass a filter, nearest first; fewer than {@code
   * count} if there are no more. Of two that are as near, the lower id comes first.
   */
  public List<Spatial> nearest(Spatial centre, int count, Predicate<? super Spatial> filter) {
    Checks.wholeWithin("count", count, 1, Integer.MAX_VALUE);
    return neighbours.nearest(slotOf(centre), count, Objects.requireNonNull(filter, "filter"));
  }

  /**
   * The first body that a line from a node meets: its surface if it has one, or else a ball of its
   * radius. From on or just under the ground, a line that points down meets it at once, and one
   * that points up leaves it. A body is left out if the node is within half its radius of its
   * centre, so a planet's own frame can ask. So is one with a radius over 1e14 m, such as a galaxy.
   *
   * @param direction along the node's axes, of any length
   * @param range in metres; may be infinite
   */
  public Optional<Hit> firstBodyAlong(Spatial from, Vector3dc direction, double range) {
    Checks.direction("direction", direction);
    Checks.within("range", range, 0, Double.POSITIVE_INFINITY);
    return Optional.ofNullable(sightlines.first(slotOf(from), direction, range))
        .map(met -> new Hit((Body) met.body(), met.distance()));
  }

  /**
   * How much of a star's disc a node sees: 1 in full light, 0 at night or in a total eclipse, and
   * between the two at sunset or in a partial one. The other bodies hide it as balls of their
   * radius, leaving out the same ones as {@link #firstBodyAlong}. A node just under a body's radius
   * has a level horizon. Right to 1e-4, and allocates nothing.
   */
  public double visibleShareOf(Body star, Spatial from) {
    return sightlines.visibleShare(slotOf(star.ground()), star.radius(), slotOf(from));
  }

  Snapshot fill(SpatialHierarchy world) {
    time = world.time();
    moment.fill(world.store);
    handles = moment.store.handles();
    neighbours.forget();
    sightlines.forget();
    for (int slot = 1; slot < world.store.tree.slotLimit(); slot++) {
      BodyState body = world.scene.body(slot);
      if (body != null && body.ground == slot) {
        sightlines.addBody(slot, body.handle, body.radius, body.surface);
      }
    }
    return this;
  }

  private int slotOf(Spatial node) {
    // The writer may be changing the node's slot, so it is only a hint, checked against the copy.
    int hint = node.slot;
    @Nullable Object[] nodes = handles;
    return hint < nodes.length && nodes[hint] == node ? hint : findSlot(node);
  }

  private int findSlot(Spatial node) {
    if (!contains(node)) {
      throw new IllegalArgumentException(
          node
              + " is not in this snapshot, being newer, older or of another hierarchy;"
              + " ask contains(node), or take another snapshot");
    }
    return moment.store.find(node.id());
  }
}
