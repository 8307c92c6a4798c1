package org.orrery.streaming.internal.store;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Cuts what an encoder writes into pieces, and keeps only those that differ from the last time. */
final class PieceCutter extends OutputStream {
  private final Slot slot;
  private final List<HashCode> before;
  private final List<HashCode> hashes = new ArrayList<>();
  private final List<Change> changes = new ArrayList<>();
  private byte[] buffer = new byte[256];
  private int filled;
  private long total;

  /** Takes the hashes of the pieces that the slot has now; none if they are not known. */
  PieceCutter(Slot slot, List<HashCode> before) {
    this.slot = slot;
    this.before = before;
  }

  /** Players choose much of what is saved, so the hash must be one that they cannot collide. */
  static HashCode hash(byte[] piece, int length) {
    return Hashing.sha256().hashBytes(piece, 0, length);
  }

  @Override
  public void write(int value) throws IOException {
    count(1);
    makeRoom(1);
    buffer[filled++] = (byte) value;
    cutIfFull();
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    count(length);
    for (int done = 0; done < length; ) {
      int some = Math.min(length - done, Slot.PIECE_BYTES - filled);
      makeRoom(some);
      System.arraycopy(bytes, offset + done, buffer, filled, some);
      filled += some;
      done += some;
      cutIfFull();
    }
  }

  /** Ends the value, and gives the changes that store it. One of them is always to piece 0. */
  List<Change> finish() throws IOException {
    count(0); // The encoder may have swallowed the refusal.
    if (hashes.isEmpty()) {
      changes.add(new Change(slot, Arrays.copyOf(buffer, filled)));
    } else {
      cut();
      changes.add(new Change(slot, null));
    }
    return changes;
  }

  /** One for each piece; none for a value that is stored whole. */
  List<HashCode> hashes() {
    return hashes;
  }

  private void count(int bytes) throws IOException {
    total += bytes;
    if (total > Slot.MAX_VALUE_BYTES) {
      throw new IOException(slot + " is " + total + " bytes or more; split it to 512 MiB or less");
    }
  }

  private void makeRoom(int bytes) {
    if (filled + bytes > buffer.length) {
      buffer = Arrays.copyOf(buffer, Math.min(Slot.PIECE_BYTES, 2 * filled + bytes));
    }
  }

  private void cutIfFull() {
    if (filled == Slot.PIECE_BYTES) {
      cut();
    }
  }

  private void cut() {
    HashCode hash = hash(buffer, filled);
    boolean isSame = hashes.size() < before.size() && before.get(hashes.size()).equals(hash);
    hashes.add(hash);
    if (!isSame) {
      changes.add(new Change(slot.withPiece(hashes.size()), Arrays.copyOf(buffer, filled)));
    }
    filled = 0;
  }
}
