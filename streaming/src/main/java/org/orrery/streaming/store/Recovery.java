package org.orrery.streaming.store;

import com.google.common.collect.ImmutableList;
import java.util.Comparator;
import java.util.List;
import org.orrery.streaming.internal.store.Slot;

/**
 * What {@link WorldStore#recover} could not save. Names and keys are as the damaged file gives
 * them, so one is wrong if the damage was to it. Immutable.
 */
public final class Recovery {
  private final List<Slot> lost;
  private final boolean listsAllLosses;

  Recovery(Iterable<Slot> lost, boolean listsAllLosses) {
    this.lost =
        ImmutableList.sortedCopyOf(
            Comparator.comparing(Slot::name).thenComparingLong(Slot::key), lost);
    this.listsAllLosses = listsAllLosses;
  }

  /** The names of the lost parts, sorted. */
  public List<String> lostParts() {
    return lost.stream()
        .filter(Slot::isPart)
        .map(Slot::name)
        .collect(ImmutableList.toImmutableList());
  }

  /** The keys of a tree's lost chunks, in rising order. They will be generated again. */
  public long[] lostChunks(String tree) {
    return lost.stream()
        .filter(slot -> !slot.isPart() && slot.name().equals(tree))
        .mapToLong(Slot::key)
        .toArray();
  }

  /**
   * Whether the file proves that nothing else was lost. If not, the damage may have destroyed some
   * entries together with their names.
   */
  public boolean listsAllLosses() {
    return listsAllLosses;
  }

  /** Every loss, in a sentence for a log or a player. */
  @Override
  public String toString() {
    String named = lost.isEmpty() ? "no entry that could be named" : lost.toString();
    if (listsAllLosses) {
      return lost.isEmpty() ? "nothing was lost" : "lost " + named;
    }
    return "lost " + named + ", and perhaps others";
  }
}
