package org.orrery.terrain.internal.edit;

import org.orrery.core.internal.Checks;

/** The ranges of edits' sequence numbers, spaced so that no input can use them up. */
public final class Sequences {
  /** An edit that arrives alone may have any number up to this, and above it may skip only few. */
  private static final long FREE = 1L << 40;

  private static final long LONGEST_SKIP = 1024;

  /** A save's numbers above this come from no real game, and are closed up when it is read. */
  static final long MOST_SAVED = 1L << 50;

  /** The highest number that a server may report. */
  static final long MOST = 1L << 51;

  /** Proposals are numbered from here, so that they take effect after all confirmed edits. */
  static final long FIRST_PROPOSAL = 1L << 52;

  private static final long END = 1L << 53;

  private Sequences() {}

  public static boolean isProposal(long sequence) {
    return sequence >= FIRST_PROPOSAL;
  }

  /** Refuses a number that neither an edit nor a proposal can have. */
  public static long check(long sequence) {
    if (sequence < 1 || sequence >= END) {
      throw Checks.bad("an edit's sequence number", sequence, "one from 1 to 2^53 - 1");
    }
    return sequence;
  }

  /** Refuses the number of an edit that is to join a planet whose highest so far is given. */
  public static void checkArrival(long sequence, long last) {
    if (isProposal(sequence)) {
      throw Checks.bad("the edit", "a proposal", "it to accept or reject, not to add");
    }
    if (sequence > Math.max(FREE, last + LONGEST_SKIP)) {
      throw Checks.bad(
          "an edit's sequence number",
          sequence,
          "one up to 2^40, or at most " + LONGEST_SKIP + " above this planet's last, " + last);
    }
  }
}
