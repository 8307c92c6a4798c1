package org.orrery.streaming.internal.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.store.Backend.Location;
import org.orrery.streaming.internal.store.Backend.UnsettledWriteException;

/**
 * Knows which rows a {@link Backend} holds and which are committed, and turns changes into rows.
 */
public final class RowIndex {
  /*
   * Rows are never updated: a new value is a new row with a higher id. The save is the rows up to
   * the manifest's last id. Later rows were written ahead and count for nothing until a commit moves
   * that id past them and deletes what they replace, so a commit copies nothing.
   * Opening checks the rows against the manifest's digest. From then on the index in memory says
   * what exists, and a row that the back end cannot produce is damage, never "not saved".
   */

  // Far beyond any real save, and leaves room to count on without overflow.
  private static final long MAX_ID = 1L << 62;

  /** The rows that some changes add and replace, with the last id and the digest after them. */
  private record Update(
      Map<Row, byte[]> added, List<Row> replaced, long lastId, long digest, boolean commits) {}

  private final Map<Slot, Row> rows = new ConcurrentHashMap<>();
  private final List<Row> replacedSinceCommit = new ArrayList<>();
  private volatile Backend backend;
  private long committedId;
  private long writtenId;
  private long rowsDigest;
  private @Nullable Update unsettled;

  private RowIndex(Backend backend) {
    this.backend = backend;
  }

  /** Reads and checks a back end's list of rows. If that fails, the back end is closed. */
  public static RowIndex open(Backend backend) throws IOException {
    RowIndex index = new RowIndex(backend);
    try {
      index.load();
    } catch (IOException | RuntimeException | Error e) {
      try {
        backend.close();
      } catch (IOException second) {
        e.addSuppressed(second);
      }
      throw e;
    }
    return index;
  }

  Backend backend() {
    return backend;
  }

  /** What has been written, committed or not. A live view that never waits for the disk. */
  Set<Slot> slots() {
    return rows.keySet();
  }

  byte @Nullable [] read(Slot slot) throws IOException {
    if (!rows.containsKey(slot)) {
      return null;
    }
    synchronized (this) {
      Row row = rows.get(slot);
      return row == null ? null : backend.read(row);
    }
  }

  /** Writes changes, and if asked makes them and all before them the save. All or nothing. */
  synchronized void write(Collection<Change> changes, boolean commit) throws IOException {
    settle();
    Update update = plan(changes, commit);
    if (update.lastId() > MAX_ID) {
      throw backend.damaged("it has no numbers left for new entries");
    }
    List<Row> deleted = new ArrayList<>(update.replaced());
    if (commit) {
      deleted.addAll(replacedSinceCommit);
    } else {
      deleted.removeIf(this::isCommitted);
    }
    List<Row> inserted = List.copyOf(update.added().keySet());
    Manifest manifest = new Manifest(update.lastId(), update.lastId() + update.digest());
    try {
      backend.write(
          new Batch(
              writtenId, deleted, inserted, row -> bytesOf(row, update), commit ? manifest : null));
    } catch (UnsettledWriteException e) {
      unsettled = update;
      throw e;
    }
    apply(update);
  }

  /** Makes a new save of what is committed. */
  synchronized void copyTo(Location copy) throws IOException {
    settle();
    List<Row> committed = new ArrayList<>(replacedSinceCommit);
    rows.values().stream().filter(this::isCommitted).forEach(committed::add);
    copy.create(Batch.wholeSave(committed, backend::read));
  }

  /** Makes a new save of all that is written and these changes, and goes on with that one. */
  synchronized void moveTo(Location location, Collection<Change> changes) throws IOException {
    // No need to settle: whatever an unsettled write replaced is among the changes.
    Update update = plan(changes, true);
    Map<Slot, Row> all = new HashMap<>(rows);
    update.replaced().forEach(row -> all.remove(row.slot()));
    update.added().keySet().forEach(row -> all.put(row.slot(), row));
    location.create(Batch.wholeSave(all.values(), row -> bytesOf(row, update)));
    Backend old = backend;
    backend = open(location.open()).backend;
    unsettled = null;
    apply(update);
    old.close();
  }

  public synchronized void close() throws IOException {
    backend.close();
  }

  private synchronized void load() throws IOException {
    List<Row> listed = new ArrayList<>();
    Manifest manifest = backend.list(listed);
    if (!manifest.equals(Manifest.of(manifest.lastId(), listed))) {
      throw backend.damaged("its entries are not those that were committed");
    }
    if (manifest.lastId() < 0 || manifest.lastId() > MAX_ID) {
      throw backend.damaged("its last entry is numbered " + manifest.lastId());
    }
    for (Row row : listed) {
      if (!row.slot().isValid() || row.size() > Slot.MAX_VALUE_BYTES) {
        throw backend.damaged("entry " + row.id() + " has a name or a size beyond the limits");
      }
      if (rows.put(row.slot(), row) != null) {
        throw backend.damaged("it holds " + row.slot() + " twice");
      }
    }
    for (Row row : listed) {
      if (!fitsItsNeighbours(row, rows)) {
        throw backend.damaged("the pieces of " + row.slot() + " do not fit together");
      }
    }
    committedId = manifest.lastId();
    writtenId = committedId;
    rowsDigest = manifest.digest() - committedId;
  }

  /** True of every row of a value if it is stored either whole or as an unbroken run of pieces. */
  public static boolean fitsItsNeighbours(Row row, Map<Slot, Row> rows) {
    int piece = row.slot().piece();
    return piece == 0
        || (row.size() <= Slot.PIECE_BYTES
            && rows.containsKey(row.slot().withPiece(piece - 1)) == (piece > 1)
            && rows.containsKey(row.slot().withPiece(piece + 1)) == row.isContinued());
  }

  private Update plan(Collection<Change> changes, boolean commit) {
    Map<Row, byte[]> added = new LinkedHashMap<>();
    List<Row> replaced = new ArrayList<>();
    long lastId = writtenId;
    long digest = rowsDigest;
    for (Change change : changes) {
      Row old = rows.get(change.slot());
      if (old != null) {
        replaced.add(old);
        digest -= old.digest();
      }
      byte[] data = change.data();
      if (data != null) {
        Row row = new Row(++lastId, change.slot(), data.length, change.slot().checksum(data));
        added.put(row, data);
        digest += row.digest();
      }
    }
    return new Update(added, replaced, lastId, digest, commit);
  }

  private byte[] bytesOf(Row row, Update update) throws IOException {
    byte[] data = update.added().get(row);
    return data != null ? data : backend.read(row);
  }

  private void apply(Update update) {
    // Adding first, so that a replaced slot never looks absent to another thread.
    update.added().keySet().forEach(row -> rows.put(row.slot(), row));
    update.replaced().forEach(row -> rows.remove(row.slot(), row));
    writtenId = update.lastId();
    rowsDigest = update.digest();
    if (update.commits()) {
      committedId = writtenId;
      replacedSinceCommit.clear();
    } else {
      update.replaced().stream().filter(this::isCommitted).forEach(replacedSinceCommit::add);
    }
  }

  private void settle() throws IOException {
    Update update = unsettled;
    if (update != null && backend.settle()) {
      apply(update);
    }
    unsettled = null;
  }

  private boolean isCommitted(Row row) {
    return row.id() <= committedId;
  }
}
