package org.orrery.spatial.internal.snapshot;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.near.BallSearch;
import org.orrery.spatial.internal.near.BallTree;
import org.orrery.spatial.internal.near.IntList;

/** Balls around some of a moment's slots, indexed when a thread first asks. Safe for readers. */
final class SlotIndex {
  // Covers the error of the pose that a caller's exact test will use.
  private static final double ABSOLUTE_SLACK = 2e-6;
  private static final double RELATIVE_SLACK = 2e-12;
  private static final int SPARES = 64;

  /** One question in progress, from one slot. It answers with candidates for an exact test. */
  final class Query implements AutoCloseable {
    final IntList found = new IntList();
    final Pose pose = new Pose();
    final Vector3d vector = new Vector3d();
    final Vector3d otherVector = new Vector3d();
    final CoveredDisc disc = new CoveredDisc();

    private final BallSearch search = new BallSearch(tree);
    private final Pose turn = new Pose();
    private final Vector3d aim = new Vector3d();
    private int group;
    private double error;

    void within(double radius) {
      search.within(group, widen(radius), found);
    }

    void outward(BallSearch.Visitor visitor) {
      search.outward(group, visitor);
    }

    /** Searches around a line, whose unit direction is along the slot's own axes. */
    void along(Vector3d direction, double length, double radius) {
      turn.transformDirection(direction, aim);
      search.along(group, aim.x, aim.y, aim.z, widen(length), widen(radius), found);
    }

    /** How far to search so as to find all that an exact test puts within a distance. */
    double widen(double distance) {
      return distance * (1 + RELATIVE_SLACK) + (ABSOLUTE_SLACK + error);
    }

    @Override
    public void close() {
      int home = home();
      for (int i = 0; i < SPARES; i++) {
        if (spares.get((home + i) % SPARES) == null) {
          // If two threads take the same place, one spare is lost, and is made again.
          spares.lazySet((home + i) % SPARES, this);
          return;
        }
      }
    }
  }

  private final Moment moment;
  private final IntToDoubleFunction radii;
  private final BallTree tree = new BallTree();

  // A ThreadLocal would keep each discarded snapshot's index alive in every thread that had asked.
  private final AtomicReferenceArray<@Nullable Query> spares = new AtomicReferenceArray<>(SPARES);

  // By the slot of a root.
  private int[] groups = new int[0];
  private volatile @Nullable AnchoredPoses indexed;

  /** Indexes each slot for which {@code radii} gives 0 or more. */
  SlotIndex(Moment moment, IntToDoubleFunction radii) {
    this.moment = moment;
    this.radii = radii;
  }

  /** Call when the moment has been filled again. */
  void forget() {
    indexed = null;
  }

  /** Starts a question. Another may be opened before it is closed. */
  Query open(int slot) {
    AnchoredPoses poses = indexed;
    if (poses == null) {
      poses = build();
    }
    Query query = take();
    query.found.truncate(0);
    query.group = groups[poses.anchor(slot)];
    query.error = poses.error(slot);
    poses.turn(slot, query.turn);
    query.search.from(
        poses.high(slot, 0),
        poses.high(slot, 1),
        poses.high(slot, 2),
        poses.low(slot, 0),
        poses.low(slot, 1),
        poses.low(slot, 2));
    return query;
  }

  private Query take() {
    int home = home();
    for (int i = 0; i < SPARES; i++) {
      int place = (home + i) % SPARES;
      Query spare = spares.get(place) == null ? null : spares.getAndSet(place, null);
      if (spare != null) {
        return spare;
      }
    }
    return new Query();
  }

  private static int home() {
    return Thread.currentThread().hashCode() & (SPARES - 1);
  }

  private synchronized AnchoredPoses build() {
    AnchoredPoses poses = moment.fromRoots();
    if (indexed != null) {
      return poses;
    }
    NodeTree nodes = moment.store.tree;
    if (groups.length < nodes.slotLimit()) {
      groups = new int[nodes.parents.length];
    }
    tree.clear();
    for (int root = nodes.firstChildren[NONE]; root != NONE; root = nodes.nextSibling(root)) {
      for (int slot = root; slot != NONE; slot = nodes.nextInSubtree(slot, root)) {
        double radius = radii.applyAsDouble(slot);
        if (radius >= 0) {
          tree.add(
              slot,
              poses.high(slot, 0),
              poses.high(slot, 1),
              poses.high(slot, 2),
              poses.low(slot, 0),
              poses.low(slot, 1),
              poses.low(slot, 2),
              radius + poses.error(slot));
        }
      }
      groups[root] = tree.build();
    }
    indexed = poses;
    return poses;
  }
}
