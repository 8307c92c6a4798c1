package org.orrery.streaming;

import java.util.ArrayList;
import java.util.List;
import org.orrery.core.internal.Checks;

/** The volumes of one streamer. It shares the work of finding new chunks among them. */
final class Selection {
  // Bounds worked out in one update: so many for any volume, and a pool for those that need more.
  // At 10 to 20 us each on a planet, a teleport costs a few ms in several updates, not one hitch.
  private static final int OWN_ALLOWANCE = 8;
  private static final int SHARED_ALLOWANCE = 320;

  // Chunks measured again in one update for a short budget, so a crowd in step makes no hitch.
  private static final int MEASURING_ALLOWANCE = 4096;

  private final ChunkTable chunks;
  private final Events events;
  private final TreeFrame frame;
  private final double widening;
  private final double range;
  private final int claimLimit;
  private final List<Interest> interests = new ArrayList<>();
  private final Batch batch = new Batch();
  private boolean newVolumes;
  private int measuredLast;

  Selection(ChunkTable chunks, Events events, TreeFrame frame, Streamer.Builder<?> settings) {
    this.chunks = chunks;
    this.events = events;
    this.frame = frame;
    widening = 1 + settings.hysteresis;
    range = settings.distantBeyond;
    claimLimit = settings.maxChunksPerVolume;
  }

  ChunkTable chunks() {
    return chunks;
  }

  /** Scratch space, for one volume at a time. */
  Batch batch() {
    return batch;
  }

  Events events() {
    return events;
  }

  /** How much farther than where something was taken up it is given up, as a factor. */
  double widening() {
    return widening;
  }

  /** How far from the frame's origin a volume may be and still want chunks. */
  double range(boolean wantsThemNow) {
    return wantsThemNow ? range * widening : range;
  }

  int claimLimit() {
    return claimLimit;
  }

  void add(Volume volume) {
    Interest interest = new Interest(this, volume, new Viewpoint(frame));
    interests.add(interest);
    volume.interests().add(interest);
    newVolumes = true;
  }

  Interest interestOf(Volume volume) {
    for (Interest interest : volume.interests()) {
      if (interest.belongsTo(this)) {
        return interest;
      }
    }
    throw Checks.bad("the volume", "another streamer's", "one that this streamer serves");
  }

  /**
   * Brings every volume's claims up to date. Returns the farthest that any volume has moved, in
   * metres; one that is new counts as having come from infinitely far.
   */
  double update() {
    double travel = newVolumes ? Double.POSITIVE_INFINITY : 0;
    newVolumes = false;
    int pool = SHARED_ALLOWANCE;
    boolean anyEnded = false;
    for (int i = 0; i < interests.size(); i++) {
      Interest interest = interests.get(i);
      interest.review();
      if (interest.isGrowing()) {
        int spent = interest.grow(OWN_ALLOWANCE + pool);
        pool = Math.max(0, pool - Math.max(0, spent - OWN_ALLOWANCE));
      }
      travel = Math.max(travel, interest.viewpoint().takeTravel());
      anyEnded |= interest.volume().isRemoved();
    }
    if (anyEnded) {
      interests.removeIf(Selection::endIfRemoved);
    }
    return travel;
  }

  /** While a budget is short, has the chunks of volumes that have moved measured again, in turn. */
  void measureAgain(Demand demand) {
    double stride = demand.stride();
    int left = stride < Double.POSITIVE_INFINITY ? MEASURING_ALLOWANCE : 0;
    for (int tried = 0; left > 0 && tried < interests.size(); tried++) {
      measuredLast = (measuredLast + 1) % interests.size();
      Interest interest = interests.get(measuredLast);
      if (interest.viewpoint().drift() > stride) {
        interest.viewpoint().forgetDrift();
        interest.forEachClaim(demand::measureAgain);
        left -= interest.neededCount();
      }
    }
  }

  /**
   * Reviews the volumes where they are now, and tells whether any has chunks to find or measure.
   */
  boolean isBusy(Demand demand) {
    boolean busy = newVolumes;
    double stride = demand.stride();
    for (int i = 0; !busy && i < interests.size(); i++) {
      interests.get(i).review();
      busy = interests.get(i).isGrowing() || interests.get(i).viewpoint().drift() > stride;
    }
    return busy;
  }

  int cutShortCount() {
    int count = 0;
    for (int i = 0; i < interests.size(); i++) {
      count += interests.get(i).isCutShort() ? 1 : 0;
    }
    return count;
  }

  void close() {
    for (Interest interest : interests) {
      interest.sleep();
      interest.volume().interests().remove(interest);
    }
    interests.clear();
  }

  private static boolean endIfRemoved(Interest interest) {
    Volume volume = interest.volume();
    if (!volume.isRemoved()) {
      return false;
    }
    volume.remove();
    volume.interests().remove(interest);
    return true;
  }
}
