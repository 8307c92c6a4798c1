package org.orrery.terrain.internal.edit;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which edits the latest changes touched. Older changes are forgotten. */
final class History {
  /*
   * A revision is the count of changes, followed by some bits of the digest of the edits at that
   * time. So it rises, and one that was handed out before a restart is not mistaken for the one of
   * the same count in this run.
   */
  static final int KEPT = 16_384;

  private static final int DIGEST_BITS = 24;

  private record Change(long sequence, boolean existed, long revision) {}

  private final ArrayDeque<Change> changes = new ArrayDeque<>(1);
  private long count;

  History() {
    restart(0);
  }

  /** Forgets everything, and takes the present edits, which have a digest, as the beginning. */
  void restart(long digest) {
    changes.clear();
    record(0, false, digest);
  }

  /** Notes a change to the edit of a number, whether there was one before, and the new digest. */
  void record(long sequence, boolean existed, long digest) {
    count++;
    long revision = count << DIGEST_BITS | digest >>> (Long.SIZE - DIGEST_BITS);
    changes.addLast(new Change(sequence, existed, revision));
    if (changes.size() > KEPT + 1) {
      changes.removeFirst();
    }
  }

  long revision() {
    return changes.getLast().revision;
  }

  /**
   * The numbers touched after a revision, each with whether there was such an edit at that
   * revision; null if the revision is unknown or forgotten.
   */
  @Nullable SortedMap<Long, Boolean> since(long revision) {
    if (revision < changes.getFirst().revision) {
      return null;
    }
    SortedMap<Long, Boolean> touched = new TreeMap<>();
    for (Iterator<Change> back = changes.descendingIterator(); back.hasNext(); ) {
      Change change = back.next();
      if (change.revision <= revision) {
        return change.revision == revision ? touched : null;
      }
      touched.put(change.sequence, change.existed);
    }
    return null;
  }
}
