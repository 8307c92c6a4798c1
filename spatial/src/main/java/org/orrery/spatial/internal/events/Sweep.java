package org.orrery.spatial.internal.events;

import org.joml.Vector3d;
import org.orrery.spatial.internal.frames.PoseWalker;
import org.orrery.spatial.internal.math.Vectors;

/** A ball, moving steadily in some frame, that holds a node through part of a step. */
public final class Sweep {
  /** The ball's centre at the two ends of the interval. */
  public final Vector3d start = new Vector3d();

  final Vector3d end = new Vector3d();

  public double radius;

  /** The least and greatest distance of the node from the frame's origin. */
  double near;

  double far;

  /** Whether the ball's ends are the node's own places at the ends of the slice. */
  boolean isChord;

  private final Separation separation;

  Sweep(Step step) {
    separation = new Separation(step);
  }

  /** Becomes a ball at rest that holds a node between two offsets. */
  Sweep enclose(Link node, Link frame, double from, double to) {
    double distance = Vectors.length(separation.between(node, frame).inFrameAt(from, start));
    separation.measure(from, to - from, false);
    double doubt = PoseWalker.doubt(distance);
    near = Math.max(separation.nearest(), distance - separation.travel()) - doubt;
    far = Math.min(separation.farthest(), distance + separation.travel()) + doubt;
    radius = separation.travelInFrame(distance) + doubt;
    end.set(start);
    isChord = false;
    if (!(radius < far)) {
      radius = far;
      start.zero();
      end.zero();
    }
    return this;
  }

  /**
   * As {@link #enclose}, but the ball follows the node if that makes it smaller. Its motion is then
   * stated for a slice of the step, which includes the two offsets.
   */
  Sweep follow(Link node, Link frame, double from, double to, double sliceFrom, double sliceTo) {
    enclose(node, frame, from, to);
    double sag = separation.bendInFrame(far) / 8;
    double stretch = (sliceTo - sliceFrom) / (to - from);
    if (sag < radius / 2 && stretch < 1e3) {
      separation.inFrameAt(from, start);
      Vector3d way = separation.inFrameAt(to, end).sub(start);
      Vectors.mix(1, start, (sliceFrom - from) / (to - from), way, start);
      Vectors.mix(1, start, stretch, way, end);
      radius = sag + PoseWalker.doubt(far);
      isChord = from == sliceFrom && to == sliceTo;
    }
    return this;
  }
}
