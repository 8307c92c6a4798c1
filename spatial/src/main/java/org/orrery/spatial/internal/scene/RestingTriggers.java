package org.orrery.spatial.internal.scene;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.spatial.internal.frames.Journal;
import org.orrery.spatial.internal.frames.PoseWalker;

/** Sorts triggers into clusters, which cost a step nothing, and loose ones, which it must visit. */
public final class RestingTriggers {
  /*
   * A trigger's "carrier" is the nearest node at or above it that may move. Enough triggers with
   * one carrier make a cluster. The journal shows when the game changes a node between a trigger
   * and its carrier, and the trigger is then loose until it has rested for a while.
   */

  private static final int LEAST_CLUSTER = 32;
  private static final int STEPS_BETWEEN_SORTS = 16;

  private final Scene scene;
  private final LiveList<TriggerState> loose =
      new LiveList<>(trigger -> trigger.hasEnded || trigger.cluster != null);
  private final List<TriggerCluster> clusters = new ArrayList<>();
  private final Pose pose = new Pose();
  private final Vector3d centre = new Vector3d();
  private int count;
  private int stepsUntilSort;
  private long readRevision;
  private long sortedRevision;

  RestingTriggers(Scene scene) {
    this.scene = scene;
  }

  public boolean isEmpty() {
    return count == 0;
  }

  public List<TriggerState> loose() {
    return loose.live();
  }

  public List<TriggerCluster> clusters() {
    return clusters;
  }

  /** Brings both lists up to date, at the start of a step. */
  public void update() {
    Journal journal = scene.store.journal;
    for (int slot = journal.newest();
        !clusters.isEmpty() && journal.changedAt(slot) > readRevision;
        slot = journal.older(slot)) {
      Roles roles = scene.rolesOrNull(slot);
      if (roles != null && roles.holdsRestingTriggers) {
        loosenUnder(slot);
      }
    }
    readRevision = journal.revision();
    for (int i = clusters.size() - 1; i >= 0; i--) {
      if (2 * clusters.get(i).alive < clusters.get(i).members.size()) {
        dissolve(i);
      }
    }
    if (loose.live().size() >= LEAST_CLUSTER && --stepsUntilSort < 0) {
      journal.open();
      sort();
      sortedRevision = journal.revision();
      stepsUntilSort = STEPS_BETWEEN_SORTS;
    }
  }

  void add(TriggerState trigger) {
    count++;
    loose.add(trigger);
  }

  void noteEnded(TriggerState trigger) {
    count--;
    TriggerCluster cluster = trigger.cluster;
    trigger.cluster = null;
    if (cluster == null) {
      loose.noteEnded();
    } else if (--cluster.alive == 0) {
      clusters.remove(cluster);
    }
  }

  private void loosenUnder(int top) {
    for (int at = top; at != NONE; at = scene.tree.nextInSubtree(at, top)) {
      Roles roles = scene.rolesOrNull(at);
      if (roles != null) {
        roles.holdsRestingTriggers = false;
        roles.triggers.forEach(this::loosen);
      }
    }
  }

  private void loosen(TriggerState trigger) {
    if (trigger.cluster != null) {
      trigger.cluster.alive--;
      trigger.cluster = null;
      loose.add(trigger);
    }
  }

  private void dissolve(int index) {
    TriggerCluster cluster = clusters.remove(index);
    for (TriggerState member : cluster.members) {
      if (member.cluster == cluster) {
        loosen(member);
      }
    }
  }

  private void sort() {
    if (!countByCarrier()) {
      return;
    }
    // Older clusters that are no larger join in, so that a carrier never has many.
    for (int i = clusters.size() - 1; i >= 0; i--) {
      Roles carrier = scene.roles(clusters.get(i).carrier);
      if (carrier.carried >= LEAST_CLUSTER && clusters.get(i).alive <= 2 * carrier.carried) {
        carrier.carried += clusters.get(i).alive;
        dissolve(i);
      }
    }
    Map<Integer, TriggerCluster> made = new LinkedHashMap<>();
    List<TriggerState> all = List.copyOf(loose.live());
    for (TriggerState trigger : all) {
      int carrier = carrierOf(trigger);
      if (scene.roles(carrier).carried >= LEAST_CLUSTER) {
        join(trigger, made.computeIfAbsent(carrier, TriggerCluster::new));
      }
    }
    all.forEach(trigger -> scene.roles(carrierOf(trigger)).carried = 0);
    clusters.addAll(made.values());
    loose.sweep();
  }

  /** Says whether any carrier has enough, and if none has, leaves every count at zero. */
  private boolean countByCarrier() {
    List<TriggerState> all = loose.live();
    boolean anyHasEnough = false;
    for (int i = 0; i < all.size(); i++) {
      anyHasEnough |= ++scene.roles(carrierOf(all.get(i))).carried >= LEAST_CLUSTER;
    }
    for (int i = 0; !anyHasEnough && i < all.size(); i++) {
      scene.roles(carrierOf(all.get(i))).carried = 0;
    }
    return anyHasEnough;
  }

  private int carrierOf(TriggerState trigger) {
    int at = trigger.slot;
    while (scene.parent(at) != NONE
        && scene.driver(at) == null
        && scene.tracker(at) == null
        && scene.pendingMove(at) == null
        && scene.store.journal.changedAt(at, Journal.STATE) <= sortedRevision) {
      at = scene.parent(at);
    }
    return at;
  }

  private void join(TriggerState trigger, TriggerCluster cluster) {
    double distance = scene.walker.relative(trigger.slot, cluster.carrier, pose).distance();
    double reach = trigger.radius + PoseWalker.doubt(distance);
    cluster.balls.add(trigger, pose.translation(centre), centre, reach);
    cluster.spread = Math.max(cluster.spread, distance + reach);
    cluster.members.add(trigger);
    cluster.alive++;
    trigger.cluster = cluster;
    for (int at = trigger.slot; at != cluster.carrier; at = scene.parent(at)) {
      scene.roles(at).holdsRestingTriggers = true;
    }
  }
}
