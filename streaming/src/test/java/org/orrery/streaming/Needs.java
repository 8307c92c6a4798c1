package org.orrery.streaming;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.joml.Vector3d;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;

/** What volumes need, worked out from scratch and without hysteresis: the tests' oracle. */
final class Needs {
  /** Chunks whose payload a volume needs. */
  final Set<Long> held = new HashSet<>();

  /** Chunks all of whose ground a volume wants. */
  final Set<Long> ends = new HashSet<>();

  /** Chunks that nothing coarser may stand in for. */
  final Set<Long> unconditional = new HashSet<>();

  /** Each chunk's best claim to room for itself: the greatest priority, then the least distance. */
  final Map<Long, Rank> ownRanks = new HashMap<>();

  /** The same for a chunk's children, with the distance as a share of where it would merge. */
  final Map<Long, Rank> splitRanks = new HashMap<>();

  private final Set<Long> splits = new HashSet<>();
  private final ChunkTree tree;

  record Rank(int priority, double distance) {
    static final Comparator<Rank> BEST_FIRST =
        Comparator.<Rank>comparingInt(rank -> -rank.priority).thenComparing(Rank::distance);
  }

  /**
   * A detail in plain numbers. The level is -1 where levels are mixed. The last three are 0 for no
   * limit on a face's pixels, for all directions, and for straight distances.
   */
  record Wish(
      double radius,
      int level,
      double metresPerError,
      double face,
      double faceRadius,
      double facePixels,
      double aspect,
      double height) {
    // At 90 degrees, 1,000 lines are 500 pixels for each metre at 1 m.
    private static final double FOCAL_LENGTH = 500;

    Wish(double radius, int level, double metresPerError, double face, double faceRadius) {
      this(radius, level, metresPerError, face, faceRadius, 0, 0, 0);
    }

    Detail detail() {
      if (level >= 0) {
        return Detail.level(level, radius).alongGround(height);
      }
      Detail detail = Detail.screenError(FOCAL_LENGTH / metresPerError, 1000, Math.PI / 2);
      detail = aspect > 0 ? detail.inView(aspect) : detail;
      detail = facePixels > 0 ? detail.andFacePixels(facePixels) : detail;
      return detail.andFaceSize(face, faceRadius).limitedTo(radius);
    }

    Wish allRound() {
      return new Wish(radius, level, metresPerError, face, faceRadius, facePixels, 0, height);
    }

    double splitDistance(ChunkBounds bounds, boolean inView) {
      double onScreen = metresPerError * bounds.geometricError();
      if (facePixels > 0) {
        onScreen = Math.max(onScreen, FOCAL_LENGTH * bounds.faceSize() / facePixels);
      }
      return Math.max(inView ? onScreen : onScreen / 8, bounds.faceSize() > face ? faceRadius : 0);
    }
  }

  record Observer(Pose pose, Wish wish, int priority) {
    Observer(Vector3d at, Wish wish) {
      this(Pose.at(at), wish, 0);
    }

    Vector3d at() {
      return pose.translation(new Vector3d());
    }

    double distance(ChunkBounds bounds) {
      double straight = bounds.distanceTo(pose.x(), pose.y(), pose.z());
      double along = bounds.distanceAlongGround(pose.x(), pose.y(), pose.z());
      return Math.max(along, straight - wish.height);
    }

    boolean reaches(ChunkBounds bounds) {
      return distance(bounds) <= wish.radius;
    }

    /**
     * Whether any of some points in a grid's chunk, up to 8 m above its floor, is on the screen.
     */
    boolean sees(ChunkBounds bounds) {
      boolean seen = wish.aspect == 0;
      for (int i = 0; !seen && i < 50; i++) {
        double step = bounds.size() / 4;
        Vector3d point =
            bounds.origin(new Vector3d()).add(i % 5 * step, i / 25 * 8, i / 5 % 5 * step);
        pose.inverseTransformPoint(point, point);
        seen = Math.abs(point.y) <= -point.z && Math.abs(point.x) <= -point.z * wish.aspect;
      }
      return seen;
    }
  }

  Needs(ChunkTree tree, Collection<Observer> observers) {
    this.tree = tree;
    for (Observer each : observers) {
      Vector3d at = each.at();
      double radius = each.wish.radius + each.wish.height;
      tree.forEachRoot(at.x, at.y, at.z, radius, key -> visit(key, each));
    }
  }

  /** What is held, and the siblings that fill in ground which one wants whole and another split. */
  Set<Long> wanted() {
    Set<Long> wanted = new HashSet<>(held);
    ends.forEach(key -> fillIn(key, wanted));
    return wanted;
  }

  /** The chunks of a set that have no descendant in it. */
  static Set<Long> leaves(ChunkTree tree, Set<Long> keys) {
    Set<Long> leaves = new HashSet<>(keys);
    for (long key : keys) {
      for (long up = tree.parent(key); up != ChunkTree.NONE; up = tree.parent(up)) {
        leaves.remove(up);
      }
    }
    return leaves;
  }

  private void fillIn(long key, Set<Long> wanted) {
    for (int i = 0; splits.contains(key) && i < tree.childCount(key); i++) {
      wanted.add(tree.child(key, i));
      fillIn(tree.child(key, i), wanted);
    }
  }

  private void visit(long key, Observer observer) {
    Wish wish = observer.wish;
    ChunkBounds bounds = tree.bounds(key);
    double distance = observer.distance(bounds);
    if (distance > wish.radius) {
      return;
    }
    BinaryOperator<Rank> better = BinaryOperator.minBy(Rank.BEST_FIRST);
    ownRanks.merge(key, new Rank(observer.priority, distance), better);
    boolean tooCoarse =
        wish.level >= 0
            ? tree.level(key) < wish.level
            : distance <= wish.splitDistance(bounds, observer.sees(bounds));
    boolean split = tooCoarse && tree.childCount(key) > 0;
    if (split) {
      double mergeAt = wish.level >= 0 ? wish.radius : wish.splitDistance(bounds, true);
      splitRanks.merge(key, new Rank(observer.priority, distance / mergeAt), better);
    }
    (split ? splits : ends).add(key);
    if (wish.level < 0 || !split) {
      held.add(key);
      if (wish.level >= 0 || tree.level(key) == 0) {
        unconditional.add(key);
      }
    }
    for (int i = 0; split && i < tree.childCount(key); i++) {
      visit(tree.child(key, i), observer);
    }
  }
}
