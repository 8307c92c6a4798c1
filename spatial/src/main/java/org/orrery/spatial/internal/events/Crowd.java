package org.orrery.spatial.internal.events;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.frames.PoseWalker;
import org.orrery.spatial.internal.math.MovingBalls;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.path.OrbitPath;
import org.orrery.spatial.internal.scene.Scene;

/** Nodes with radii, indexed for one step, and asked which of them may come near another node. */
final class Crowd<T> {
  /*
   * Members are grouped by the body's frame or ground that they are under, where their distances
   * and speeds are small. With more than a few groups, each is also a ball in its root's frame.
   *
   * A curving path needs a wide ball. Where that would make a large group's balls overlap, the step
   * is cut into slices with an index each. The balls of a sliced group also all swerve as one
   * member, its "leader", does. A swerve that all share brings none nearer, so a ship that orbits
   * beside the leader needs room only for the tide between them. None of this changes a result.
   */

  private static final int FEW_GROUPS = 3;
  private static final int FEW_MEMBERS = 16;
  private static final int MAX_SLICES = 64;

  private final Scene scene;
  private final Step step;
  private final Links links;
  private final Sweep sweep;
  private final FrameTable<Group> groups;
  private final MovingBalls<Group> everywhere = new MovingBalls<>();
  private final List<Group> nearby = new ArrayList<>();
  private boolean isSifting;
  private long question;

  private final class Group {
    final List<T> waiting = new ArrayList<>();
    final List<Link> waitingNodes = new ArrayList<>();
    double[] waitingRadii = new double[4];
    final List<MovingBalls<T>> slices = new ArrayList<>();
    final List<MovingBalls<T>> resting = new ArrayList<>();
    int frame;
    int sliceCount;
    boolean follows;
    double spread;

    // The leader's gravitational parameter, or 0 for no leader, and its sweep through each slice.
    double leaderMu;
    final List<Sweep> leader = new ArrayList<>();

    // What the group's ball in its root's frame was made for.
    double listedSpread;
    int listedVersion;
    long lastQuestion;
  }

  Crowd(Scene scene, Step step, Links links, int kind) {
    this.scene = scene;
    this.step = step;
    this.links = links;
    sweep = new Sweep(step);
    groups = new FrameTable<>(kind, Group::new);
  }

  /** Lists a member for {@link #build}. */
  void list(T member, int slot, double radius) {
    Group group =
        groupAt(scene.anchorAt(scene.parent(slot) == NodeTree.NONE ? slot : scene.parent(slot)));
    int count = group.waiting.size();
    if (count == group.waitingRadii.length) {
      group.waitingRadii = Arrays.copyOf(group.waitingRadii, 2 * count);
    }
    group.waiting.add(member);
    group.waitingNodes.add(links.of(slot));
    group.waitingRadii[count] = radius;
  }

  /** Lists members that rest in a node's frame, already indexed, for {@link #build}. */
  void listResting(MovingBalls<T> members, int frame, double spread) {
    Group group = groupAt(frame);
    group.resting.add(members);
    group.spread = Math.max(group.spread, spread);
  }

  /**
   * Indexes what has been listed, from an offset on. It may be called again, for members that have
   * started to move differently; their old entries stay, as false candidates.
   */
  void build(double from) {
    isSifting = groups.size() > FEW_GROUPS;
    for (int i = 0; i < groups.size(); i++) {
      Group group = groups.entry(i);
      if (!group.waiting.isEmpty()) {
        index(group, from);
      }
      Link frame = links.of(group.frame);
      if (isSifting
          && (group.spread > group.listedSpread || frame.version != group.listedVersion)) {
        group.listedSpread = 2 * group.spread;
        group.listedVersion = frame.version;
        sweep.follow(frame, frame.root, from, step.span, 0, step.span);
        everywhere.add(group, sweep.start, sweep.end, sweep.radius + group.listedSpread);
      }
    }
  }

  /** Adds to a list the members that may come within a radius of a node; some more than once. */
  void collect(Link node, double radius, double from, List<T> dest) {
    double to = node.holdsUntil(step);
    if (!isSifting) {
      for (int i = 0; i < groups.size(); i++) {
        collect(groups.entry(i), node, radius, from, to, dest);
      }
      return;
    }
    sweep.follow(node, node.root, from, to, 0, step.span);
    everywhere.collect(sweep.start, sweep.end, sweep.radius + radius, nearby);
    question++;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i).lastQuestion != question) {
        nearby.get(i).lastQuestion = question;
        collect(nearby.get(i), node, radius, from, to, dest);
      }
    }
    nearby.clear();
  }

  void clear() {
    for (int i = 0; i < groups.size(); i++) {
      Group group = groups.entry(i);
      cut(group, 0);
      group.resting.clear();
    }
    groups.clear();
    everywhere.clear();
  }

  private void collect(
      Group group, Link node, double radius, double from, double to, List<T> dest) {
    Link frame = links.of(group.frame);
    if (!frame.isConnectedTo(node)) {
      return;
    }
    for (int slice = 0; slice < group.sliceCount; slice++) {
      if (sweepSlice(group, slice, node, from, to)) {
        group.slices.get(slice).collect(sweep.start, sweep.end, sweep.radius + radius, dest);
      }
    }
    if (!group.resting.isEmpty()) {
      sweep.follow(node, frame, from, to, from, to);
      for (int i = 0; i < group.resting.size(); i++) {
        group.resting.get(i).collect(sweep.start, sweep.end, sweep.radius + radius, dest);
      }
    }
  }

  private Group groupAt(int slot) {
    Link frame = links.of(slot);
    Group group = groups.find(frame);
    if (group == null) {
      group = groups.add(frame);
      group.frame = slot;

      group.spread = 0;
      group.listedSpread = -1;
    }
    return group;
  }

  private void index(Group group, double from) {
    int count = group.waiting.size();
    boolean isFirst = group.sliceCount == 0;
    if (isFirst) {
      group.follows = count > FEW_MEMBERS;
      cut(group, 1);
    }
    double meanSweep = addWaiting(group, from) / count;
    if (isFirst && count > 4 * FEW_MEMBERS) {
      double meanRadius = 0;
      for (int i = 0; i < count; i++) {
        meanRadius += group.waitingRadii[i] / count;
      }
      double spacing = Math.cbrt(group.slices.get(0).volume(meanRadius) / count);
      double wanted = Math.max(meanRadius, spacing / 6);
      if (meanSweep > 2 * wanted) {
        slice(group, from, wanted);
      }
    }
    group.waiting.clear();
    group.waitingNodes.clear();
  }

  // Tries more and more slices until the balls are small enough, or else goes back to one.
  private void slice(Group group, double from, double wanted) {
    int count = group.waiting.size();
    double meanSweep = Double.POSITIVE_INFINITY;
    for (int slices = 1; slices <= MAX_SLICES && meanSweep > 2 * wanted; slices *= 4) {
      cut(group, slices);
      lead(group, group.waitingNodes.get(count / 2));
      meanSweep = addWaiting(group, from) / count / slices;
    }
    if (meanSweep > MAX_SLICES * wanted) {
      cut(group, 1);
      addWaiting(group, from);
    }
  }

  private void lead(Group group, Link node) {
    Link frame = links.of(group.frame);
    if (node.above == frame && node.path instanceof OrbitPath free) {
      for (int slice = 0; slice < group.sliceCount; slice++) {
        if (slice == group.leader.size()) {
          group.leader.add(new Sweep(step));
        }
        double from = sliceStart(group, slice);
        double to = sliceStart(group, slice + 1);
        if (!group.leader.get(slice).follow(node, frame, from, to, from, to).isChord) {
          return;
        }
      }
      group.leaderMu = free.orbit.conic.mu;
    }
  }

  private double sliceStart(Group group, int slice) {
    return step.span * ((double) slice / group.sliceCount);
  }

  /** Empties a group's index, and gives it so many slices and no leader. */
  private void cut(Group group, int slices) {
    for (int slice = 0; slice < group.sliceCount; slice++) {
      group.slices.get(slice).clear();
    }
    group.leaderMu = 0;
    group.sliceCount = slices;
    while (group.slices.size() < slices) {
      group.slices.add(new MovingBalls<>());
    }
  }

  /** Returns the sum of the radii that the members' motion needed. */
  private double addWaiting(Group group, double from) {
    double sum = 0;
    for (int i = 0; i < group.waiting.size(); i++) {
      Link node = group.waitingNodes.get(i);
      double radius = group.waitingRadii[i];
      double to = node.holdsUntil(step);
      for (int slice = 0; slice < group.sliceCount; slice++) {
        if (sweepSlice(group, slice, node, from, to)) {
          group
              .slices
              .get(slice)
              .add(group.waiting.get(i), sweep.start, sweep.end, sweep.radius + radius);
          group.spread = Math.max(group.spread, sweep.far + radius);
          sum += sweep.radius;
        }
      }
    }
    return sum;
  }

  /** Sweeps a node over what an interval shares with a slice, and says whether they share any. */
  private boolean sweepSlice(Group group, int slice, Link node, double from, double to) {
    double sliceFrom = sliceStart(group, slice);
    double sliceTo = sliceStart(group, slice + 1);
    if (from > sliceTo || to < sliceFrom) {
      return false;
    }
    Link frame = links.of(group.frame);
    if (group.follows) {
      sweep.follow(
          node, frame, Math.max(from, sliceFrom), Math.min(to, sliceTo), sliceFrom, sliceTo);
    } else {
      sweep.enclose(node, frame, from, to);
    }
    if (group.leaderMu > 0) {
      Sweep leader = group.leader.get(slice);
      sweep.radius += leader.radius;
      if (sweep.isChord
          && node.above == frame
          && node.path instanceof OrbitPath free
          && free.orbit.conic.mu == group.leaderMu) {
        double gap =
            Math.max(
                Vectors.distance(sweep.start, leader.start),
                Vectors.distance(sweep.end, leader.end));
        double tide =
            Separation.tidalSag(
                group.leaderMu, Math.min(sweep.near, leader.near), gap, (sliceTo - sliceFrom) / 2);
        sweep.radius = Math.min(sweep.radius, tide + 2 * PoseWalker.doubt(sweep.far));
      }
    }
    return true;
  }
}
