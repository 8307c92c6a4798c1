package org.orrery.spatial.internal.scene;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.util.Arrays;
import java.util.List;
import org.orrery.core.Time;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.math.WidePose;

/** Writes into the store where motions put their nodes, which the journal does not count. */
public final class Placer {
  private final Scene scene;
  private final NodeState state = new NodeState();
  private final WidePose wide = new WidePose();
  private int[] chain = new int[16];

  Placer(Scene scene) {
    this.scene = scene;
  }

  /** Puts one node where it is at a time. An indirect node's ancestors must be there already. */
  public void place(Driver driver, Time time) {
    scene.store.journal.setPlacing(true);
    try {
      driver.place(time, state, wide);
    } finally {
      scene.store.journal.setPlacing(false);
    }
  }

  /** Puts every moving node where it is at the scene's time. */
  public void placeAll() {
    Time time = scene.now;
    List<Driver> drivers = scene.participants.drivers.live();
    scene.store.journal.setPlacing(true);
    try {
      for (int i = 0; i < drivers.size(); i++) {
        Driver driver = drivers.get(i);
        if (driver.isIndirect()) {
          for (int left = listChain(driver.slot, driver.frame); left > 1; left--) {
            Driver carrier = scene.driver(chain[left - 1]);
            if (carrier != null) {
              carrier.place(time, state, wide);
            }
          }
        }
        driver.place(time, state, wide);
        driver.renew(time);
      }
    } finally {
      scene.store.journal.setPlacing(false);
    }
  }

  /**
   * Puts a node, all under it and all between it and its next parent where they are in a step.
   *
   * @param fraction of the step, for the game's own moves
   */
  public void prepareReparent(int slot, int parent, Time time, double fraction) {
    int top = scene.meeting(slot, parent);
    placeChain(parent, top, time, fraction);
    placeChain(slot, top, time, fraction);
    NodeTree tree = scene.tree;
    for (int at = tree.nextInSubtree(slot, slot); at != NONE; at = tree.nextInSubtree(at, slot)) {
      placeInStep(at, time, fraction);
    }
  }

  private void placeChain(int slot, int top, Time time, double fraction) {
    for (int left = listChain(slot, top); left > 0; left--) {
      placeInStep(chain[left - 1], time, fraction);
    }
  }

  private void placeInStep(int slot, Time time, double fraction) {
    GameMove move = scene.pendingMove(slot);
    if (move != null) {
      move.place(fraction);
    }
    Driver driver = scene.driver(slot);
    if (driver != null) {
      place(driver, time);
    }
  }

  /** Lists a node and its ancestors below {@code top}, and returns how many they are. */
  private int listChain(int slot, int top) {
    int length = 0;
    for (int above = slot; above != top && above != NONE; above = scene.parent(above)) {
      if (length == chain.length) {
        chain = Arrays.copyOf(chain, 2 * length);
      }
      chain[length++] = above;
    }
    return length;
  }
}
