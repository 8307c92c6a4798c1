package org.orrery.streaming.universe;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;

/** One body that one viewer has opened, and how long its verdicts on the children will hold. */
final class Watch {
  final Viewer viewer;
  final GeneratedBody body;

  /** Null at the top, which stands outside the root and has it as its only child. */
  final @Nullable Watch outer;

  final @Nullable GeneratedBody[] children;
  final List<Watch> inner = new ArrayList<>();
  final BitSet opened = new BitSet();

  /** Whether a child is in sight but not yet opened. */
  boolean waiting;

  private final double topSpeed;
  private final Vector3d judgedFrom = new Vector3d();
  private Time judgedAt = Time.ZERO;
  private double slack = -1;

  Watch(Viewer viewer, @Nullable Watch outer, GeneratedBody body) {
    this.viewer = viewer;
    this.outer = outer;
    this.body = body;
    children = outer == null ? new GeneratedBody[] {body} : body.children;
    double fastest = 0;
    for (GeneratedBody child : children) {
      fastest = Math.max(fastest, child == null ? 0 : child.plan().topSpeed());
    }
    topSpeed = fastest;
  }

  /** Notes that no verdict changes until the viewer or a child has moved so many metres. */
  void judged(Vector3dc eye, Time time, double metres) {
    judgedFrom.set(eye);
    judgedAt = time;
    slack = metres;
  }

  boolean holds(Vector3dc eye, Time time) {
    double moved = distance(eye, judgedFrom.x, judgedFrom.y, judgedFrom.z);
    return moved + topSpeed * Math.abs(time.secondsSince(judgedAt)) <= slack;
  }

  void expire() {
    slack = -1;
  }

  void expireAll() {
    expire();
    for (int i = 0; i < inner.size(); i++) {
      inner.get(i).expireAll();
    }
  }

  /** Whether the game has removed this body or one of its children. */
  boolean isBroken() {
    return outer != null && (body.released || !body.hasAllChildren());
  }

  Watch open(int index, GeneratedBody child) {
    Watch watch = new Watch(viewer, this, child);
    child.watchers++;
    opened.set(index);
    inner.add(watch);
    return watch;
  }

  void close(Population population) {
    while (!inner.isEmpty()) {
      inner.get(inner.size() - 1).close(population);
    }
    if (outer != null) {
      outer.inner.remove(this);
      outer.opened.clear(outer.outer == null ? 0 : body.address().index());
      outer.expire();
      population.unwatch(body);
    }
  }

  static double distance(Vector3dc from, double x, double y, double z) {
    double dx = from.x() - x;
    double dy = from.y() - y;
    double dz = from.z() - z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }
}
