package org.orrery.terrain.internal.edit;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/**
 * What changed in a server's edits, laid out as docs/format/edits.md says.
 *
 * @param run a random number that tells one run of a server from another
 * @param from the revision that the changes follow, or 0 if {@code edits} is the whole set
 * @param to the revision that they lead to
 * @param digest of all the server's edits at that revision
 * @param removed the numbers of removed edits, and of proposals that have had their answer
 * @param edits those that are new or replaced, in order
 */
public record ChangeMessage(
    long run,
    long from,
    long to,
    long digest,
    long lastSequence,
    List<Long> removed,
    List<Ledger.Numbered> edits) {

  private static final PartFormat FORMAT = new PartFormat("EDCH", "set of edit changes", 1);

  public static ChangeMessage readFrom(InputStream in) throws IOException {
    return PartReader.read(in, FORMAT, ChangeMessage::decode);
  }

  public void writeTo(OutputStream out) throws IOException {
    PartWriter part = new PartWriter(FORMAT);
    for (long value : new long[] {run, from, to, digest, lastSequence}) {
      part.writeLong(value);
    }
    part.writeInt(removed.size());
    removed.forEach(part::writeLong);
    SavedEdits.writeList(edits, part);
    part.writeTo(out);
  }

  boolean isWhole() {
    return from == 0;
  }

  private static ChangeMessage decode(PartReader part) throws IOException {
    long run = part.readLong();
    long from = part.readLong();
    long to = part.readLong();
    long digest = part.readLong();
    long last = part.readLong();
    if (from < 0 || to < Math.max(1, from)) {
      throw part.damaged("it leads from revision " + from + " to " + to);
    }
    if (last < 0 || last > Sequences.MOST) {
      throw part.damaged("its count of edits made, " + last + ", is not from 0 to 2^51");
    }
    List<Long> removed = new ArrayList<>();
    for (int left = part.readCount(Long.BYTES); left > 0; left--) {
      removed.add(Sequences.check(part.readLong()));
    }
    return new ChangeMessage(run, from, to, digest, last, removed, SavedEdits.readList(part, last));
  }
}
