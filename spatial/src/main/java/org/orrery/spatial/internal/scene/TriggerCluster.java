package org.orrery.spatial.internal.scene;

import java.util.ArrayList;
import java.util.List;
import org.orrery.spatial.internal.math.MovingBalls;

/** Triggers that rest in one node's frame, in an index that lasts from step to step. */
public final class TriggerCluster {
  public final int carrier;

  /** In the carrier's frame. It may still hold triggers that have ended or left the cluster. */
  public final MovingBalls<TriggerState> balls = new MovingBalls<>();

  /** How far from the carrier the triggers reach. */
  public double spread;

  final List<TriggerState> members = new ArrayList<>();
  int alive;

  TriggerCluster(int carrier) {
    this.carrier = carrier;
  }
}
