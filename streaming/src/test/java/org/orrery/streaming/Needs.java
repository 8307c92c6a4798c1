package org.orrery.streaming;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;

/** What volumes need, worked out from scratch and without hysteresis: the tests' oracle. */
final class Needs {
  /** Chunks whose payload a volume needs. */
  final Set<Long> held = new HashSet<>();

  /** Chunks all of whose ground a volume wants. */
  final Set<Long> ends = new HashSet<>();

  /** Chunks that nothing coarser may stand in for. */
  final Set<Long> unconditional = new HashSet<>();

  /**
   * The distance to the nearest volume that has looked at a chunk and found it within its radius.
   */
  final Map<Long, Double> distances = new HashMap<>();

  private final Set<Long> splits = new HashSet<>();
  private final ChunkTree tree;

  /** A detail in plain numbers. The level is -1 where levels are mixed. */
  record Wish(double radius, int level, double metresPerError, double face, double faceRadius) {
    Detail detail() {
      if (level >= 0) {
        return Detail.level(level, radius);
      }
      // At 90 degrees, 1,000 lines are 500 pixels for each metre of error at 1 m.
      return Detail.screenError(500 / metresPerError, 1000, Math.PI / 2)
          .andFaceSize(face, faceRadius)
          .limitedTo(radius);
    }
  }

  record Observer(Vector3d at, Wish wish) {
    boolean reaches(ChunkBounds bounds) {
      return bounds.distanceTo(at.x, at.y, at.z) <= wish.radius;
    }
  }

  Needs(ChunkTree tree, Collection<Observer> observers) {
    this.tree = tree;
    for (Observer each : observers) {
      tree.forEachRoot(each.at.x, each.at.y, each.at.z, each.wish.radius, key -> visit(key, each));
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
    double distance = bounds.distanceTo(observer.at.x, observer.at.y, observer.at.z);
    if (distance > wish.radius) {
      return;
    }
    distances.merge(key, distance, Math::min);
    boolean tooCoarse =
        wish.level >= 0
            ? tree.level(key) < wish.level
            : distance <= wish.metresPerError * bounds.geometricError()
                || (bounds.faceSize() > wish.face && distance <= wish.faceRadius);
    boolean split = tooCoarse && tree.childCount(key) > 0;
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
