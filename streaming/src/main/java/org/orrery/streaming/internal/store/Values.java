package org.orrery.streaming.internal.store;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.hash.HashCode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Whole parts and chunks, which pass through a {@link WriteQueue} as one row or as many pieces. */
public final class Values {
  /** Writes one value. */
  @FunctionalInterface
  public interface Writer {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Reads one value. */
  @FunctionalInterface
  public interface Reader<T> {
    T readFrom(InputStream in) throws IOException;
  }

  private final WriteQueue queue;

  /** One monitor for each value in use, so that nobody sees or builds on half of its pieces. */
  private final Interner<Slot> monitors = Interners.newWeakInterner();

  /** The hashes of the pieces of each large value that has been put or read. */
  private final Map<Slot, List<HashCode>> knownPieces = new ConcurrentHashMap<>();

  public Values(WriteQueue queue) {
    this.queue = queue;
  }

  public WriteQueue queue() {
    return queue;
  }

  /** Takes a value's bytes now, on the caller's thread. If that throws, the old value stays. */
  public void put(Slot slot, Writer writer) throws IOException {
    queue.checkOpen();
    synchronized (monitors.intern(slot)) {
      List<HashCode> before = knownPieces.getOrDefault(slot, List.of());
      PieceCutter cutter = new PieceCutter(slot, before);
      writer.writeTo(cutter);
      if (!before.isEmpty() && !before.equals(knownPieces.get(slot))) {
        throw new IllegalStateException(slot + " changed while it was encoded; put it again");
      }
      replace(slot, cutter.finish(), cutter.hashes());
    }
  }

  public void remove(Slot slot) {
    synchronized (monitors.intern(slot)) {
      replace(slot, List.of(new Change(slot, null)), List.of());
    }
  }

  /** Decodes the newest value, wherever it has got to; null if there is none. */
  public <T> @Nullable T read(Slot slot, Reader<T> reader) throws IOException {
    byte[] whole = queue.read(slot);
    InputStream in = whole != null ? new ByteArrayInputStream(whole) : joinPieces(slot);
    if (in == null) {
      return null;
    }
    T value;
    try {
      value = reader.readFrom(in);
    } catch (IOException e) {
      throw new IOException(slot + " in " + queue + " cannot be read: " + e, e);
    }
    if (value == null) {
      throw new NullPointerException("the decoder of " + slot + " gave null; return a value");
    }
    return value;
  }

  public boolean contains(Slot slot) {
    return queue.containsEither(slot, slot.withPiece(1));
  }

  /** One slot for each part and chunk that passes a test. */
  public List<Slot> list(Predicate<Slot> wanted) {
    return queue.slots(slot -> slot.piece() <= 1 && wanted.test(slot));
  }

  /** Commits to a new save, and goes on with that one. */
  public void moveTo(Backend.Location location) throws IOException {
    try {
      queue.moveTo(location);
    } catch (IOException e) {
      knownPieces.clear(); // If a stored piece was unreadable, putting it again must replace it.
      throw e;
    }
  }

  private void replace(Slot slot, List<Change> changes, List<HashCode> hashes) {
    List<Change> all = new ArrayList<>(changes);
    for (int piece = hashes.size() + 1; queue.contains(slot.withPiece(piece)); piece++) {
      all.add(new Change(slot.withPiece(piece), null));
    }
    queue.add(all);
    if (hashes.isEmpty()) {
      knownPieces.remove(slot);
    } else {
      knownPieces.put(slot, hashes);
    }
  }

  private @Nullable InputStream joinPieces(Slot slot) throws IOException {
    synchronized (monitors.intern(slot)) {
      int count = 0;
      while (queue.contains(slot.withPiece(count + 1))) {
        count++;
      }
      if (count == 0) {
        byte[] whole = queue.read(slot); // It may have been put since the caller looked.
        return whole == null ? null : new ByteArrayInputStream(whole);
      }
      knownPieces.remove(slot); // If a piece is unreadable, the next put must replace it.
      List<HashCode> hashes = new ArrayList<>();
      byte[] joined = new byte[count * Slot.PIECE_BYTES];
      int length = 0;
      for (int number = 1; number <= count; number++) {
        byte[] piece = Objects.requireNonNull(queue.read(slot.withPiece(number)));
        hashes.add(PieceCutter.hash(piece, piece.length));
        System.arraycopy(piece, 0, joined, length, piece.length);
        length += piece.length;
      }
      knownPieces.put(slot, hashes);
      return new ByteArrayInputStream(joined, 0, length);
    }
  }
}
