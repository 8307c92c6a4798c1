package org.orrery.terrain.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Region;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.cell.Cap;

/** A planet's edits by number, kept in step with their index by place. For one thread at a time. */
public final class Ledger {
  /** An edit takes one disc, or a row of them along a path. This many are about a gigabyte. */
  private static final int MOST_DISCS = 4_000_000;

  /** Nearer the planet's centre than this part of its radius there is never any ground. */
  private static final double INNERMOST = 0.099;

  /** An edit and its number. */
  public record Numbered(long sequence, Stroke stroke) {}

  /** An edit before and after a change; null where there is none. */
  public record Change(long sequence, @Nullable Stroke before, @Nullable Stroke after) {
    /** Where the ground is not as it was. */
    public List<Region> regions() {
      List<Region> regions = new ArrayList<>(before == null ? List.of() : before.regions());
      if (after != null && !(before != null && after.hasPlaceOf(before))) {
        regions.addAll(after.regions());
      }
      return regions;
    }
  }

  private record Entry(Stroke stroke, List<Brush> brushes) {}

  final History history = new History();

  private final TreeMap<Long, Entry> entries = new TreeMap<>();
  private final EditTarget planet;
  private final Consumer<EditSet> publisher;
  private EditSet index = EditSet.EMPTY;
  private Consumer<Change> observer = change -> {};
  private long discs;
  private long digest;
  private long lastSequence;
  private int confirmedCount;

  /** Takes what is to be given each new version of the edits. */
  public Ledger(EditTarget planet, Consumer<EditSet> publisher) {
    this.planet = planet;
    this.publisher = publisher;
  }

  public @Nullable Stroke get(long sequence) {
    Entry entry = entries.get(sequence);
    return entry == null ? null : entry.stroke;
  }

  /** The edits numbered above a number, in order, without proposals. */
  public List<Numbered> since(long sequence) {
    long after = Math.min(sequence, Sequences.FIRST_PROPOSAL);
    return list(entries.subMap(after, false, Sequences.FIRST_PROPOSAL, false));
  }

  public List<Numbered> proposals() {
    return list(entries.tailMap(Sequences.FIRST_PROPOSAL));
  }

  /** The edits and proposals that touch a cap, in order. */
  public List<Numbered> touching(Cap cap) {
    List<Numbered> found = new ArrayList<>();
    for (long sequence : index.touching(cap)) {
      found.add(new Numbered(sequence, Objects.requireNonNull(get(sequence))));
    }
    return found;
  }

  /** How many edits there are, without proposals. */
  public int size() {
    return confirmedCount;
  }

  public long lastSequence() {
    return lastSequence;
  }

  /** Refuses an edit from elsewhere whose centre is so deep that its radius would mislead. */
  public void checkArrival(Stroke stroke) {
    Checks.within(
        "an edit's distance from the planet's centre",
        stroke.outline().distance(),
        INNERMOST * planet.radius(),
        Outline.MOST);
  }

  /** Adds, replaces or, given null, removes the edit of one number. */
  public void put(long sequence, @Nullable Stroke stroke) {
    SortedMap<Long, @Nullable Stroke> wanted = new TreeMap<>();
    wanted.put(sequence, stroke);
    putAll(wanted);
  }

  /**
   * Does {@link #put} for several numbers in one step, or refuses them all.
   *
   * @return the changes that made a difference
   */
  List<Change> putAll(SortedMap<Long, @Nullable Stroke> wanted) {
    return putAll(wanted, Math.max(discs, MOST_DISCS));
  }

  private List<Change> putAll(SortedMap<Long, @Nullable Stroke> wanted, long mostDiscs) {
    List<Change> changes = differences(wanted);
    long newDiscs = discs;
    for (Change change : changes) {
      newDiscs += discsOf(change.after) - discsOf(change.before);
    }
    if (newDiscs > mostDiscs) {
      throw Checks.bad(
          "the number of discs that the planet's edits would cover",
          newDiscs,
          "fewer edits or remove some: the limit is " + MOST_DISCS);
    }
    commit(changes);
    return changes;
  }

  /** Fills an empty ledger from a save, which may hold any number of round edits. */
  void load(SortedMap<Long, @Nullable Stroke> saved, long last) {
    putAll(saved, Math.max(saved.size(), MOST_DISCS));
    lastSequence = last;
    history.restart(digest);
  }

  /** What the digest of all edits but proposals would be after some changes. */
  long digestAfter(SortedMap<Long, @Nullable Stroke> wanted) {
    long sum = digest;
    for (Map.Entry<Long, @Nullable Stroke> entry : wanted.entrySet()) {
      long sequence = entry.getKey();
      sum += digestOf(sequence, entry.getValue()) - digestOf(sequence, get(sequence));
    }
    return sum;
  }

  long digest() {
    return digest;
  }

  void setLastSequence(long sequence) {
    lastSequence = sequence;
  }

  /** Sets the one observer that hears of changes to edits other than proposals. */
  void observe(Consumer<Change> newObserver) {
    observer = newObserver;
  }

  private List<Change> differences(SortedMap<Long, @Nullable Stroke> wanted) {
    List<Change> changes = new ArrayList<>();
    for (Map.Entry<Long, @Nullable Stroke> entry : wanted.entrySet()) {
      Stroke before = get(entry.getKey());
      Stroke after = entry.getValue();
      if (!Objects.equals(before, after)) {
        if (after != null) {
          after.check(planet);
        }
        changes.add(new Change(entry.getKey(), before, after));
      }
    }
    return changes;
  }

  private void commit(List<Change> changes) {
    // Brushes come first, since making them runs the game's height function, which may throw.
    Map<Long, Entry> made = new TreeMap<>();
    for (Change change : changes) {
      if (change.after != null) {
        List<Brush> brushes = change.after.brushes(change.sequence, planet);
        made.put(change.sequence, new Entry(change.after, brushes));
      }
    }
    // Indexing afresh is several times cheaper for each edit than changing the index.
    boolean afresh = changes.size() > 16 + entries.size() / 4;
    for (Change change : changes) {
      Entry after = made.get(change.sequence);
      Entry before =
          after == null ? entries.remove(change.sequence) : entries.put(change.sequence, after);
      if (!afresh) {
        toggle(before, false);
        toggle(after, true);
      }
      account(change);
    }
    if (afresh) {
      List<Brush> all = new ArrayList<>();
      entries.values().forEach(entry -> all.addAll(entry.brushes));
      index = EditSet.of(all);
    }
    if (!changes.isEmpty()) {
      publisher.accept(index);
    }
  }

  private void toggle(@Nullable Entry entry, boolean adding) {
    if (entry != null) {
      for (Brush brush : entry.brushes) {
        index = index.toggle(brush, adding);
      }
    }
  }

  private void account(Change change) {
    discs += discsOf(change.after) - discsOf(change.before);
    if (!Sequences.isProposal(change.sequence)) {
      digest += digestOf(change.sequence, change.after) - digestOf(change.sequence, change.before);
      confirmedCount += (change.after == null ? 0 : 1) - (change.before == null ? 0 : 1);
      lastSequence = Math.max(lastSequence, change.sequence);
      history.record(change.sequence, change.before != null, digest);
      observer.accept(change);
    }
  }

  private static long digestOf(long sequence, @Nullable Stroke stroke) {
    return stroke == null || Sequences.isProposal(sequence) ? 0 : stroke.digest(sequence);
  }

  private static int discsOf(@Nullable Stroke stroke) {
    return stroke == null ? 0 : stroke.outline().pieceCount();
  }

  private static List<Numbered> list(SortedMap<Long, Entry> some) {
    List<Numbered> list = new ArrayList<>();
    some.forEach((sequence, entry) -> list.add(new Numbered(sequence, entry.stroke)));
    return list;
  }
}
