package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import org.orrery.core.Time;

/**
 * One advance of the clock. A moment within it is an "offset", from 0 to {@link #span}: seconds
 * from its start, whichever way the clock runs. A step of no time has a span of 1 all the same, for
 * the game's own moves to be spread over.
 */
final class Step {
  double span = 1;

  private Time start = Time.ZERO;
  private Time end = Time.ZERO;
  private double direction;
  private double lastOffset;
  private Time lastTime = Time.ZERO;

  private final List<Spatial> chain = new ArrayList<>();
  private final NodeState state = new NodeState();
  private final WidePose wide = new WidePose();

  void begin(Time start, Time end) {
    this.start = start;
    this.end = end;
    double seconds = end.secondsSince(start);
    direction = Math.signum(seconds);
    span = seconds == 0 ? 1 : Math.abs(seconds);
    lastOffset = 0;
    lastTime = start;
  }

  /** The seconds that pass in so much of the step. */
  double seconds(double offsets) {
    return direction == 0 ? 0 : offsets;
  }

  Time timeAt(double offset) {
    if (offset == span) {
      return end;
    }
    if (offset == 0 || direction == 0) {
      return start;
    }
    if (offset != lastOffset) {
      lastOffset = offset;
      // In two halves, since a step may be longer than Time.plus takes.
      lastTime = start.plus(direction * offset / 2).plus(direction * offset / 2);
    }
    return lastTime;
  }

  /** Puts a node, and its ancestors below {@code top}, where they are at an offset. */
  void seek(Spatial node, Spatial top, double offset) {
    for (Spatial above = node; above != top && above != null; above = above.parent()) {
      if (above.roles != null) {
        chain.add(above);
      }
    }
    for (int i = chain.size() - 1; i >= 0; i--) {
      seekAlone(chain.remove(i), offset);
    }
  }

  /** Puts two nodes where they are at an offset, and returns the frame where their paths meet. */
  Spatial seekBoth(Spatial a, Spatial b, double offset) {
    Spatial top = Driver.meeting(a, b);
    seek(a, top, offset);
    seek(b, top, offset);
    return top;
  }

  /** Puts the moving nodes under a node where they are at an offset, as the node has been. */
  void seekCargo(Spatial carrier, double offset) {
    NodeStore store = carrier.hierarchy().store;
    int top = carrier.slot;
    for (int at = store.tree.nextInSubtree(top, top);
        at != NodeTree.NONE;
        at = store.tree.nextInSubtree(at, top)) {
      seekAlone(store.node(at), offset);
    }
  }

  /** Puts every moving node where it is at an offset. The game's moves must have been ended. */
  void placeAll(List<Driver> drivers, double offset) {
    Time time = timeAt(offset);
    for (int i = 0; i < drivers.size(); i++) {
      Driver driver = drivers.get(i);
      if (driver.isIndirect()) {
        placeWithCarriers(driver, time);
      } else {
        driver.place(time, state, wide);
      }
    }
  }

  void place(Driver driver, Time time) {
    driver.place(time, state, wide);
  }

  private void seekAlone(Spatial node, double offset) {
    GameMove gameMove = GameMoves.pending(node);
    if (gameMove != null) {
      gameMove.place(offset / span);
    }
    Driver driver = node.driver();
    if (driver != null) {
      driver.place(timeAt(offset), state, wide);
    }
  }

  private void placeWithCarriers(Driver driver, Time time) {
    for (Spatial above = driver.node;
        above != driver.frame && above != null;
        above = above.parent()) {
      chain.add(above);
    }
    for (int i = chain.size() - 1; i >= 0; i--) {
      Driver next = chain.remove(i).driver();
      if (next != null) {
        next.place(time, state, wide);
      }
    }
  }
}
