package org.orrery.streaming;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Spatial;

/**
 * A volume of interest: a node, and the detail that it needs around it. It ends with {@link
 * #remove} or when its node is removed. Use it on the thread that updates its streamers, from
 * listeners too; a change takes effect in the next update.
 */
public final class Volume {
  private final Volumes owner;
  private final Spatial node;
  private final List<Interest> interests = new ArrayList<>(1);
  private Detail detail;
  private double lookAhead;
  private boolean removed;

  Volume(Volumes owner, Spatial node, Detail detail) {
    this.owner = owner;
    this.node = node;
    this.detail = detail;
  }

  /** The node that the volume rides on. */
  public Spatial node() {
    return node;
  }

  /** What the volume needs. */
  public Detail detail() {
    return detail;
  }

  /** Changes what the volume needs, keeping the chunks that it still wants, and returns it. */
  public Volume setDetail(Detail detail) {
    checkLive();
    this.detail = Objects.requireNonNull(detail, "detail");
    return this;
  }

  /** How many seconds the volume looks ahead; 0 unless set. */
  public double lookAhead() {
    return lookAhead;
  }

  /**
   * Makes the volume also want its detail all along the straight line that its node will travel in
   * so many seconds, at its velocity in the streamer's frame. Returns the volume.
   */
  public Volume setLookAhead(double seconds) {
    checkLive();
    lookAhead = Checks.within("look-ahead in seconds", seconds, 0, 1e9);
    return this;
  }

  /**
   * Whether every chunk that the volume needs where it is now is loaded, in all its streamers. It
   * is false straight after a teleport, for as long as the budget or a failed load keeps a chunk
   * away, and once the volume has ended.
   */
  public boolean isReady() {
    boolean ready = !isRemoved();
    for (int i = 0; ready && i < interests.size(); i++) {
      ready = interests.get(i).isReady();
    }
    return ready;
  }

  /**
   * The loaded share of the chunks that the volume is known to need, from 0 to 1. It is 1 only when
   * the volume is ready, and may fall in the first few updates, as more chunks are found.
   */
  public double progress() {
    if (isReady()) {
      return 1;
    }
    long loaded = 0;
    long needed = 0;
    for (int i = 0; i < interests.size(); i++) {
      Interest interest = interests.get(i);
      interest.review();
      loaded += interest.loadedCount();
      needed += interest.neededCount();
    }
    return (double) loaded / (double) Math.max(needed, loaded + 1);
  }

  /** Ends the volume. Its chunks leave it in the next update. Does nothing the second time. */
  public void remove() {
    removed = true;
    owner.forget(this);
  }

  /** Whether the volume has ended. */
  public boolean isRemoved() {
    return removed || node.isRemoved();
  }

  /** This volume's side of each streamer that serves it. */
  List<Interest> interests() {
    return interests;
  }

  void checkLive() {
    if (isRemoved()) {
      throw new IllegalStateException("this volume or its node was removed; add a new volume");
    }
  }
}
