package org.orrery.streaming;

import java.util.Objects;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.internal.want.VolumeSettings;

/**
 * A volume of interest: a node, and the detail that it needs around it. It ends with {@link
 * #remove} or when its node is removed. Use it on the thread that updates its streamers, from
 * listeners too; a change takes effect in the next update.
 */
public final class Volume {
  final VolumeSettings settings;
  private Detail detail;

  Volume(VolumeSettings settings, Detail detail) {
    this.settings = settings;
    this.detail = detail;
  }

  /** The node that the volume rides on. */
  public Spatial node() {
    return settings.node();
  }

  /** What the volume needs. */
  public Detail detail() {
    return detail;
  }

  /** Changes what the volume needs, keeping the chunks that it still wants, and returns it. */
  public Volume setDetail(Detail detail) {
    checkLive();
    this.detail = Objects.requireNonNull(detail, "detail");
    settings.setRule(detail.rule);
    return this;
  }

  /** How many seconds the volume looks ahead; 0 unless set. */
  public double lookAhead() {
    return settings.lookAhead();
  }

  /**
   * Makes the volume also want its detail all along the straight line that its node will travel in
   * so many seconds, at its velocity in the streamer's frame. Returns the volume.
   */
  public Volume setLookAhead(double seconds) {
    checkLive();
    settings.setLookAhead(Checks.within("look-ahead in seconds", seconds, 0, 1e9));
    return this;
  }

  /** The volume's priority; 0 unless set. */
  public int priority() {
    return settings.priority();
  }

  /**
   * Sets the priority, from -1,000 to 1,000, and returns the volume. A volume's chunks load before
   * those of any with a lower priority, and keep their room in a short budget for longer. Among
   * equal priorities, the ground underfoot and volumes of exactly one level come first.
   */
  public Volume setPriority(int priority) {
    checkLive();
    int limit = VolumeSettings.PRIORITY_LIMIT;
    settings.setPriority(Checks.wholeWithin("priority", priority, -limit, limit));
    return this;
  }

  /**
   * Whether every chunk that the volume needs where it is now is loaded, in all its streamers. It
   * is false straight after a teleport, for as long as the budget or a failed load keeps a chunk
   * away, and once the volume has ended.
   */
  public boolean isReady() {
    return settings.isReady();
  }

  /**
   * The loaded share of the chunks that the volume is known to need, from 0 to 1. It is 1 only when
   * the volume is ready, and may fall in the first few updates, as more chunks are found.
   */
  public double progress() {
    return settings.progress();
  }

  /**
   * Ends the volume. Its chunks leave it in the next update, or the next few if thousands leave at
   * once. Does nothing the second time.
   */
  public void remove() {
    settings.remove();
  }

  /** Whether the volume has ended. */
  public boolean isRemoved() {
    return settings.isRemoved();
  }

  void checkLive() {
    if (isRemoved()) {
      throw new IllegalStateException("this volume or its node was removed; add a new volume");
    }
  }
}
