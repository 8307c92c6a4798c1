package org.orrery.streaming.internal.want;

import java.util.ArrayList;
import java.util.List;
import org.orrery.spatial.Spatial;

/** What the game has set on one volume, and that volume's claims in each streamer. */
public final class VolumeSettings {
  /** The greatest priority, and minus the least. */
  public static final int PRIORITY_LIMIT = 1000;

  final List<VolumeClaims> served = new ArrayList<>(1);

  /** Counts the times that the rule was set to a different one. */
  int ruleChanges;

  private final VolumeSet owner;
  private final Spatial node;
  private DetailRule rule;
  private double lookAhead;
  private int priority;
  private boolean removed;

  VolumeSettings(VolumeSet owner, Spatial node, DetailRule rule) {
    this.owner = owner;
    this.node = node;
    this.rule = rule;
  }

  public Spatial node() {
    return node;
  }

  DetailRule rule() {
    return rule;
  }

  public void setRule(DetailRule rule) {
    if (!rule.equals(this.rule)) {
      ruleChanges++;
      this.rule = rule;
      changed();
    }
  }

  public double lookAhead() {
    return lookAhead;
  }

  public void setLookAhead(double seconds) {
    lookAhead = seconds;
    changed();
  }

  public int priority() {
    return priority;
  }

  public void setPriority(int priority) {
    this.priority = priority;
    changed();
  }

  /** Whether every streamer has loaded all that the volume needs where it is now. */
  public boolean isReady() {
    boolean ready = !isRemoved();
    for (int i = 0; ready && i < served.size(); i++) {
      ready = served.get(i).isReady();
    }
    return ready;
  }

  /**
   * The loaded share of the chunks that are known to be needed; 1 only when the volume is ready.
   */
  public double progress() {
    if (isReady()) {
      return 1;
    }
    long loaded = 0;
    long needed = 0;
    for (int i = 0; !isRemoved() && i < served.size(); i++) {
      VolumeClaims volume = served.get(i);
      volume.review();
      loaded += volume.claims.loadedCount();
      needed += volume.claims.neededCount();
    }
    return (double) loaded / (double) Math.max(needed, loaded + 1);
  }

  public void remove() {
    removed = true;
    owner.forget(this);
    changed();
  }

  public boolean isRemoved() {
    return removed || node.isRemoved();
  }

  private void changed() {
    for (int i = 0; i < served.size(); i++) {
      served.get(i).leeway.revoke();
    }
  }
}
