package org.orrery.streaming.internal.want;

import java.util.ArrayList;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.streaming.internal.tree.BoundsFinder;
import org.orrery.streaming.internal.tree.Chunk;
import org.orrery.streaming.internal.tree.ChunkTable;
import org.orrery.streaming.internal.want.WantedChunk.Want;
import org.orrery.streaming.internal.work.Effort;
import org.orrery.streaming.internal.work.ListenerCalls;

/** The volumes of one streamer. It shares an update's effort among them, and joins their claims. */
public final class Selection {
  // Distances that one update may measure to see whether volumes that are behind reach a chunk.
  private static final int REACH_TESTS = 8192;
  // Enough for a level of a small volume, whose chunks share the visits to their ancestors.
  private static final int LEAST_SHARE = 4096;

  /**
   * The builder's settings for choosing chunks.
   *
   * @param widening how much farther than where it was wanted a chunk is given up, as a factor
   * @param range how far from the frame's origin a volume may be and still want chunks
   * @param claimLimit the most claims of one volume
   */
  public record Limits(double widening, double range, int claimLimit) {}

  final ChunkTable chunks;
  final BoundsFinder finder;
  final TreeFrame frame;
  final ListenerCalls calls;
  final double widening;
  final int claimLimit;
  final Effort effort;
  final Decider decider;
  final ClaimBatch batch = new ClaimBatch();

  private final double range;
  private final List<VolumeClaims> volumes = new ArrayList<>();
  // Those of the volumes, in the same order, so that passing a volume by does not touch it.
  private final List<Leeway> leeways = new ArrayList<>();
  private final List<VolumeClaims> ended = new ArrayList<>();
  private final List<VolumeClaims> busy = new ArrayList<>();
  private final List<VolumeClaims> behind = new ArrayList<>();
  private final List<VolumeClaims> group = new ArrayList<>();
  private final int[] groupIndices = new int[32];
  private boolean anyEnded;
  private int firstInTurn;
  private int firstToGrow;
  private int reachTestsLeft;
  private int volumesAdded;
  private long updates;
  private long upkeep;
  private boolean ranksChanged;

  public Selection(
      ChunkTable chunks,
      BoundsFinder finder,
      TreeFrame frame,
      ListenerCalls calls,
      Effort effort,
      Limits limits) {
    this.chunks = chunks;
    this.finder = finder;
    this.frame = frame;
    this.calls = calls;
    widening = limits.widening;
    range = limits.range;
    claimLimit = limits.claimLimit;
    this.effort = effort;
    decider = new Decider(finder, effort, widening, claimLimit);
  }

  /** Has every claim on a chunk decided again, because its bounds are new. */
  public static void boundsChanged(Chunk chunk) {
    for (Claim claim = ((WantedChunk) chunk).claims; claim != null; claim = claim.next) {
      claim.volume.claims.makeDue(claim);
    }
  }

  /** Has the claims that were waiting for a chunk's children decided again. */
  public static void childrenFound(Chunk chunk) {
    for (Claim claim = ((WantedChunk) chunk).claims; claim != null; claim = claim.next) {
      claim.volume.claims.childrenFound(claim);
    }
  }

  public int volumeCount() {
    return volumes.size();
  }

  public VolumeClaims volume(int index) {
    return volumes.get(index);
  }

  /** This streamer's claims for a volume. */
  public VolumeClaims claimsOf(VolumeSettings volume) {
    for (VolumeClaims claims : volume.served) {
      if (claims.belongsTo(this)) {
        return claims;
      }
    }
    throw Checks.bad("the volume", "another streamer's", "one that this streamer serves");
  }

  /**
   * Brings the claims up to date, as far as the effort allows, and works out which chunks are
   * wanted. Returns the farthest that any volume has moved, in metres: infinite if one is new.
   *
   * @param tolerance how far, in metres, a volume may move unseen if none of its claims is due
   */
  public double update(double tolerance) {
    updates++;
    double travel = followVolumes(tolerance);
    // Most updates of a walk find nothing due, and stop here.
    if (!busy.isEmpty() || !behind.isEmpty() || !ended.isEmpty()) {
      growInTurn();
      retreat();
      findThoseBehind();
    }
    joinClaims();
    travel = ranksChanged ? Double.POSITIVE_INFINITY : travel;
    ranksChanged = false;
    return travel;
  }

  /** Stands in for {@link #update} if that would find nothing to do, and tells whether it has. */
  public boolean skipUpdate() {
    for (int i = 0; i < leeways.size(); i++) {
      if (!leeways.get(i).holds(frame, updates + 1, Double.POSITIVE_INFINITY)) {
        return false;
      }
    }
    if (ranksChanged || !ended.isEmpty()) {
      return false;
    }
    updates++;
    return true;
  }

  /** About how much effort an update needs to keep up with the volumes that move. */
  public long upkeep() {
    return upkeep;
  }

  /** Whether the last update left any volume with decisions to make. */
  public boolean isAnyBehind() {
    return !behind.isEmpty();
  }

  /** Whether the last update left any volume with its first roots still to claim. */
  public boolean isAnyWaking() {
    boolean waking = false;
    for (int i = 0; !waking && i < behind.size(); i++) {
      waking = behind.get(i).isWaking();
    }
    return waking;
  }

  /**
   * Whether a volume that is behind may turn out to want a chunk's ground. Once this update's tests
   * are used up the answer is yes.
   */
  public boolean mayYetWant(WantedChunk chunk) {
    for (int i = 0; i < behind.size(); i++) {
      reachTestsLeft -= behind.get(i).viewpoint().pathCost();
      if (reachTestsLeft < 0 || behind.get(i).reaches(chunk)) {
        return true;
      }
    }
    return false;
  }

  /** Reviews the volumes where they are now, and tells whether an update has work to do for any. */
  public boolean isBusy() {
    boolean any = ranksChanged || !ended.isEmpty();
    for (int i = 0; !any && i < volumes.size(); i++) {
      VolumeClaims volume = volumes.get(i);
      volume.review();
      any = volume.isGrowing() || volume.isBehind() || volume.hasEnded();
    }
    return any;
  }

  /** How many volumes ask for more chunks than one may have. */
  public int cutShortCount() {
    int count = 0;
    for (int i = 0; i < volumes.size(); i++) {
      count += volumes.get(i).isCutShort() ? 1 : 0;
    }
    return count;
  }

  /** Gives up every claim, so that nothing is wanted. */
  public void close() {
    volumes.addAll(ended);
    for (VolumeClaims volume : volumes) {
      volume.sleep();
      volume.settings().served.remove(volume);
    }
    volumes.clear();
    leeways.clear();
    ended.clear();
    behind.clear();
    joinClaims();
  }

  void add(VolumeSettings settings) {
    VolumeClaims volume = new VolumeClaims(this, settings, volumesAdded++);
    volumes.add(volume);
    leeways.add(volume.leeway);
    settings.served.add(volume);
    ranksChanged = true;
  }

  /** Has the waiting jobs ranked again, though no volume may have moved. */
  void ranksChanged() {
    ranksChanged = true;
  }

  /** How far from the frame's origin a volume may be and still want chunks. */
  double range(boolean wantsThemNow) {
    return wantsThemNow ? range * widening : range;
  }

  /** Follows the volumes that have left their leeway, a group at a time. */
  private double followVolumes(double tolerance) {
    double travel = 0;
    int count = volumes.size();
    int index = firstInTurn < count ? firstInTurn : 0;
    for (int turn = 0; turn < count; turn++) {
      if (!leeways.get(index).holds(frame, updates, tolerance)) {
        groupIndices[group.size()] = index;
        group.add(volumes.get(index));
      }
      index = index + 1 == count ? 0 : index + 1;
      if (group.size() == groupIndices.length || turn == count - 1) {
        travel = Math.max(travel, followGroup());
      }
    }
    if (anyEnded) {
      anyEnded = false;
      volumes.removeIf(this::retireIfEnded);
      leeways.clear();
      volumes.forEach(volume -> leeways.add(volume.leeway));
    }
    return travel;
  }

  /** The volume after the one that uses up the effort is the first in the next update. */
  private double followGroup() {
    double travel = 0;
    try {
      if (group.size() > 1 && !effort.isSpent()) {
        batch.fetchFirstDue(group);
      }
      for (int i = 0; i < group.size(); i++) {
        boolean hadEffort = !effort.isSpent();
        travel = Math.max(travel, follow(group.get(i)));
        firstInTurn = hadEffort && effort.isSpent() ? groupIndices[i] + 1 : firstInTurn;
      }
    } finally {
      batch.clear();
      group.clear();
    }
    return travel;
  }

  private double follow(VolumeClaims volume) {
    volume.review();
    double moved = volume.viewpoint().finishUpdate(updates);
    upkeep += volume.reviseUpkeep();
    anyEnded |= volume.hasEnded();
    if (volume.isBehind() || volume.isGrowing()) {
      busy.add(volume);
    } else {
      volume.grantLeeway();
    }
    return moved;
  }

  /** Each volume that is growing gets an equal share of what is left, or else waits its turn. */
  private void growInTurn() {
    effort.topUp();
    int count = busy.size();
    for (int turn = 0; turn < count && !effort.isSpent(); turn++) {
      firstToGrow = (firstToGrow + 1) % count;
      int share = Math.max(LEAST_SHARE, effort.left() / (count - turn));
      busy.get(firstToGrow).grow(Math.max(0, effort.left() - share));
    }
  }

  private void findThoseBehind() {
    behind.clear();
    for (int i = 0; i < busy.size(); i++) {
      if (busy.get(i).isBehind()) {
        behind.add(busy.get(i));
      }
    }
    busy.clear();
    reachTestsLeft = REACH_TESTS;
  }

  private void retreat() {
    if (!ended.isEmpty()) {
      effort.topUp();
      int last = ended.size() - 1;
      for (; last >= 0 && ended.get(last).retreat(); last--) {
        ended.remove(last);
      }
    }
  }

  private boolean retireIfEnded(VolumeClaims volume) {
    if (volume.hasEnded()) {
      volume.settings().remove();
      volume.settings().served.remove(volume);
      ended.add(volume);
    }
    return volume.hasEnded();
  }

  private void joinClaims() {
    List<Chunk> roots = chunks.dirtyRoots();
    for (int i = 0; i < roots.size(); i++) {
      joinClaims((WantedChunk) roots.get(i), false);
    }
  }

  /** A chunk is wanted if a claim needs it, or if it fills in for its parent. */
  private void joinClaims(WantedChunk chunk, boolean fillsIn) {
    boolean allChildren = chunk.splitClaims > 0 && (fillsIn || chunk.wholeClaims > 0);
    if (allChildren != (chunk.want == Want.PAYLOAD_AND_ALL_CHILDREN)) {
      chunks.markChildrenDirty(chunk);
    }
    if (allChildren) {
      chunk.want = Want.PAYLOAD_AND_ALL_CHILDREN;
    } else {
      chunk.want = fillsIn || chunk.payloadClaims > 0 ? Want.PAYLOAD : Want.NOTHING;
    }
    for (Chunk child = chunk.firstDirty(); child != null; child = child.nextDirty()) {
      joinClaims((WantedChunk) child, allChildren);
    }
  }
}
