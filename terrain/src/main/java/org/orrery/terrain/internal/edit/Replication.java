package org.orrery.terrain.internal.edit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Keeps a client's ledger the same as a server's. A planet may be either, or both. */
public final class Replication {
  /*
   * The server's word is final. A client remembers what it has changed since the last message, and
   * takes that back in the same step as it applies the next. Only proposals outlive a message. They
   * are numbered from a random start, and the server answers one by listing its number as removed.
   * An accepted proposal's edit is in the same message, so the ground never shows both or neither.
   */
  private final Ledger ledger;
  private final long run = ThreadLocalRandom.current().nextLong();
  private long nextProposal = Sequences.FIRST_PROPOSAL + (run >>> 13);

  private final SortedMap<Long, @Nullable Stroke> beforeOwnChanges = new TreeMap<>();
  private long serverRun;
  private long serverRevision;

  public Replication(Ledger ledger) {
    this.ledger = ledger;
  }

  /** What has changed since a revision, or the whole set if that is 0, unknown or too old. */
  public ChangeMessage changesSince(long revision) {
    SortedMap<Long, Boolean> touched = ledger.history.since(revision);
    if (touched == null) {
      return message(0, List.of(), ledger.since(0));
    }
    List<Long> removed = new ArrayList<>();
    List<Ledger.Numbered> edits = new ArrayList<>();
    touched.forEach(
        (sequence, existed) -> {
          Stroke stroke = Sequences.isProposal(sequence) ? null : ledger.get(sequence);
          if (stroke != null) {
            edits.add(new Ledger.Numbered(sequence, stroke));
          } else if (existed) {
            removed.add(sequence);
          }
        });
    return message(revision, removed, edits);
  }

  /** Applies a message whole or not at all, and returns the changes that made a difference. */
  public List<Ledger.Change> apply(ChangeMessage message) throws IOException {
    checkOrder(message);
    SortedMap<Long, @Nullable Stroke> wanted = new TreeMap<>();
    if (message.isWhole()) {
      // The answers to proposals may be among what the server has forgotten.
      ledger.since(0).forEach(edit -> wanted.put(edit.sequence(), null));
      ledger.proposals().forEach(edit -> wanted.put(edit.sequence(), null));
    } else {
      wanted.putAll(beforeOwnChanges);
    }
    message.removed().forEach(sequence -> wanted.put(sequence, null));
    message.edits().forEach(edit -> wanted.put(edit.sequence(), edit.stroke()));
    if (ledger.digestAfter(wanted) != message.digest() || isAbove(message.lastSequence(), wanted)) {
      throw refusal("would not leave this planet with the server's edits");
    }
    List<Ledger.Change> changes;
    try {
      changes = ledger.putAll(wanted);
    } catch (IllegalArgumentException e) {
      throw new IOException(
          "the edit changes do not fit this planet ("
              + e.getMessage()
              + "); build it with the same settings as the server's",
          e);
    }
    ledger.setLastSequence(message.lastSequence());
    ledger.observe(this::rememberOwnChange);
    beforeOwnChanges.clear();
    serverRun = message.run();
    serverRevision = message.to();
    return changes;
  }

  /** Turns one of this planet's edits into a proposal, and returns its new number. */
  public long propose(long sequence, Stroke stroke) {
    SortedMap<Long, @Nullable Stroke> wanted = new TreeMap<>();
    wanted.put(sequence, null);
    wanted.put(nextProposal, stroke);
    ledger.putAll(wanted);
    return nextProposal++;
  }

  /** Has the next changes tell the maker of a proposal to drop it. */
  public void answer(long sequence) {
    if (Sequences.isProposal(sequence)) {
      ledger.history.record(sequence, true, ledger.digest());
    }
  }

  private ChangeMessage message(long from, List<Long> removed, List<Ledger.Numbered> edits) {
    long to = ledger.history.revision();
    return new ChangeMessage(run, from, to, ledger.digest(), ledger.lastSequence(), removed, edits);
  }

  private void checkOrder(ChangeMessage message) throws IOException {
    boolean inOrder =
        message.isWhole()
            ? message.run() != serverRun || message.to() >= serverRevision
            : message.from() == serverRevision;
    if (!inOrder) {
      throw refusal(
          "lead from revision "
              + message.from()
              + " to "
              + message.to()
              + ", but this planet is at "
              + serverRevision
              + ", so a message was lost, repeated or out of order");
    }
  }

  // Whether an edit would be left whose number the server says that it has not yet given.
  private boolean isAbove(long last, SortedMap<Long, @Nullable Stroke> wanted) {
    for (Ledger.Numbered edit : ledger.since(last)) {
      if (!wanted.containsKey(edit.sequence())) {
        return true;
      }
    }
    for (Map.Entry<Long, @Nullable Stroke> entry : wanted.tailMap(last + 1).entrySet()) {
      if (entry.getValue() != null) {
        return true;
      }
    }
    return false;
  }

  private void rememberOwnChange(Ledger.Change change) {
    if (!beforeOwnChanges.containsKey(change.sequence())) {
      beforeOwnChanges.put(change.sequence(), change.before());
    } else if (Objects.equals(beforeOwnChanges.get(change.sequence()), change.after())) {
      beforeOwnChanges.remove(change.sequence());
    }
  }

  private static IOException refusal(String cause) {
    return new IOException(
        "the edit changes " + cause + "; have the server start again with writeChanges(0, out)");
  }
}
