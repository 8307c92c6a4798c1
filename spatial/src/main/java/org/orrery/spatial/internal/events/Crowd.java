package org.orrery.spatial.internal.events;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.math.MovingBalls;
import org.orrery.spatial.internal.scene.Scene;

/** Nodes with radii, indexed for one step, and asked which of them may come near another node. */
final class Crowd<T> {
  /*
   * Members are grouped by the body's frame or ground that they are under, where their distances
   * and speeds are small. With more than a few groups, each is also a ball in its root's frame.
   *
   * A curving path needs a wide ball. Where that would make a large group's balls overlap, the step
   * is cut into slices with an index each. Slices only narrow the candidates; they change no result.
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
      for (int slice = 0; slice < group.sliceCount; slice++) {
        group.slices.get(slice).clear();
      }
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
      group.sliceCount = 0;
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
      // A ball that follows its node shrinks with the square of its slice.
      double slices = Math.sqrt(meanSweep / Math.max(meanRadius, spacing / 6));
      if (slices >= 2 && slices < 8 * MAX_SLICES) {
        group.slices.get(0).clear();
        cut(group, (int) Math.min(MAX_SLICES, slices));
        addWaiting(group, from);
      }
    }
    group.waiting.clear();
    group.waitingNodes.clear();
  }

  private void cut(Group group, int slices) {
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
    double sliceFrom = step.span * ((double) slice / group.sliceCount);
    double sliceTo = step.span * ((double) (slice + 1) / group.sliceCount);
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
    return true;
  }
}
