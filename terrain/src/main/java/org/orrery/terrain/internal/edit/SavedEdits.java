package org.orrery.terrain.internal.edit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** The edits within a saved planet, laid out as docs/format/edits.md says. */
public final class SavedEdits {
  /** The highest number that format 1 allowed. */
  private static final long MOST = 1L << 62;

  private SavedEdits() {}

  public static void write(Ledger ledger, PartWriter part) {
    part.writeLong(ledger.lastSequence());
    writeList(ledger.since(0), part);
  }

  /** Fills the ledger of a new planet. */
  public static void read(PartReader part, Ledger ledger) throws IOException {
    long last = part.readLong();
    if (last < 0 || last > MOST) {
      throw part.damaged("its count of edits made, " + last + ", is impossible");
    }
    // Closing up absurd numbers keeps their order, and so the ground, and leaves room for more.
    SortedMap<Long, @Nullable Stroke> edits = new TreeMap<>();
    long highest = 0;
    for (Ledger.Numbered edit : readList(part, last)) {
      highest = edit.sequence() > Sequences.MOST_SAVED ? highest + 1 : edit.sequence();
      edits.put(highest, edit.stroke());
    }
    ledger.load(edits, last > Sequences.MOST_SAVED ? highest : last);
  }

  static void writeList(List<Ledger.Numbered> edits, PartWriter part) {
    part.writeInt(edits.size());
    for (Ledger.Numbered edit : edits) {
      part.writeLong(edit.sequence());
      StrokeCodec.write(edit.stroke(), part);
    }
  }

  /** Reads edits whose numbers rise from 1 to at most {@code last}. */
  static List<Ledger.Numbered> readList(PartReader part, long last) throws IOException {
    List<Ledger.Numbered> edits = new ArrayList<>();
    long before = 0;
    for (int left = part.readCount(StrokeCodec.LEAST_BYTES); left > 0; left--) {
      long sequence = part.readLong();
      if (sequence <= before || sequence > last) {
        throw part.damaged(
            "edit " + sequence + " comes after " + before + ", and the last made is " + last);
      }
      edits.add(new Ledger.Numbered(sequence, StrokeCodec.read(part)));
      before = sequence;
    }
    return edits;
  }
}
