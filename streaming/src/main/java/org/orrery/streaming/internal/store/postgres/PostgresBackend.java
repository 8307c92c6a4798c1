package org.orrery.streaming.internal.store.postgres;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.store.Backend;
import org.orrery.streaming.internal.store.Batch;
import org.orrery.streaming.internal.store.Manifest;
import org.orrery.streaming.internal.store.Row;
import org.orrery.streaming.internal.store.Slot;

/** One named save's rows in PostgreSQL. */
final class PostgresBackend implements Backend {
  /*
   * The store's row names its writer and counts that writer's transactions. Every write locks the
   * row first and checks both. So once another machine has opened the store, nothing of this writer
   * lands, and a database that was put back to an older state is noticed.
   * If the connection is lost during COMMIT, the count tells whether the write landed. Reading it
   * takes the same lock, which waits for that transaction to end one way or the other.
   */

  private static final byte[] NO_DATA = {};
  private static final int ROWS_AT_A_TIME = 1000;
  private static final int BYTES_AT_A_TIME = 4 << 20;

  private record State(long writes, Manifest manifest) {}

  private final Session session;
  private final String description;
  private final long store;
  private final String writer;
  private long writes;

  /** Whether a COMMIT may have been sent that has not been answered. */
  private boolean inDoubt;

  PostgresBackend(Session session, String description, long store, String writer) {
    this.session = session;
    this.description = description;
    this.store = store;
    this.writer = writer;
  }

  @Override
  public Manifest list(Collection<Row> rows) throws IOException {
    try {
      return session.transact(
          () -> {
            Manifest manifest = lockStore().manifest();
            listRows(manifest.lastId(), rows);
            return manifest;
          });
    } catch (SQLException e) {
      throw failure("opened", e);
    }
  }

  @Override
  public byte[] read(Row row) throws IOException {
    try {
      return session.query(() -> readRow(row));
    } catch (SQLException e) {
      throw failure("read", e);
    }
  }

  @Override
  public void write(Batch batch) throws IOException {
    try {
      writes =
          session.transact(
              () -> {
                checkWrites(lockStore().writes());
                long next = apply(batch);
                inDoubt = true;
                return next;
              });
      inDoubt = false;
    } catch (SQLException e) {
      if (!inDoubt || !landedDespite(e)) {
        throw failure("written", e);
      }
    }
  }

  @Override
  public boolean settle() throws IOException {
    long found;
    try {
      found = session.transact(() -> lockStore().writes());
    } catch (SQLException e) {
      throw failure("reached", e);
    }
    boolean landed = found == writes + 1;
    writes += landed ? 1 : 0;
    checkWrites(found);
    inDoubt = false;
    return landed;
  }

  @Override
  public IOException damaged(String cause) {
    return new IOException(this + " is damaged: " + cause + "; restore it from a backup");
  }

  @Override
  public void close() {
    session.close();
  }

  @Override
  public String toString() {
    return description;
  }

  /** Runs a batch's statements in the open transaction, and returns the new count of writes. */
  long apply(Batch batch) throws SQLException, IOException {
    String delete = "DELETE FROM orrery_entry WHERE store = " + store + " AND id ";
    session.execute(delete + "> " + batch.lastKeptId());
    for (List<Row> some : Lists.partition(batch.deleted(), ROWS_AT_A_TIME)) {
      String ids =
          some.stream().map(row -> Long.toString(row.id())).collect(Collectors.joining(","));
      session.execute(delete + "IN (" + ids + ")");
    }
    insertRows(batch);
    Manifest manifest = batch.manifest();
    String commit =
        manifest == null
            ? ""
            : ", last_id = " + manifest.lastId() + ", digest = " + manifest.digest();
    session.execute(
        "UPDATE orrery_store SET writes = writes + 1" + commit + " WHERE id = " + store);
    return writes + 1;
  }

  private boolean landedDespite(SQLException lost) throws UnsettledWriteException {
    try {
      return settle();
    } catch (IOException e) {
      lost.addSuppressed(e);
      throw new UnsettledWriteException(
          "the connection to "
              + this
              + " was lost during a commit, which is stored whole or not at all; commit again",
          lost);
    }
  }

  private State lockStore() throws SQLException, IOException {
    String sql = "SELECT writer, writes, last_id, digest FROM orrery_store WHERE id = ? FOR UPDATE";
    try (PreparedStatement query = session.prepare(sql)) {
      query.setLong(1, store);
      try (ResultSet found = query.executeQuery()) {
        checkWriter(found.next() ? found.getString(1) : null);
        return new State(found.getLong(2), new Manifest(found.getLong(3), found.getLong(4)));
      }
    }
  }

  private void checkWriter(@Nullable String found) throws IOException {
    if (found == null) {
      throw new IOException(this + " was deleted while it was open; open it again to start afresh");
    }
    if (!found.equals(writer)) {
      throw new IOException(
          this + " was taken over by another writer; close it here, or open it to take it back");
    }
  }

  private void checkWrites(long found) throws IOException {
    if (found != writes) {
      throw new IOException(
          this + " was put back to an older state while it was open; close it and open it again");
    }
  }

  /** Reads no row's data. Each slot has a checksum of its own, so that a wrong key is noticed. */
  private void listRows(long lastId, Collection<Row> rows) throws SQLException, IOException {
    Map<String, String> sharedNames = new HashMap<>();
    String sql =
        "SELECT id, name, key, piece, octet_length(data), crc, slot_crc FROM orrery_entry"
            + " WHERE store = ? AND id <= ?";
    try (PreparedStatement query = session.prepare(sql)) {
      query.setLong(1, store);
      query.setLong(2, lastId);
      query.setFetchSize(10 * ROWS_AT_A_TIME);
      try (ResultSet found = query.executeQuery()) {
        while (found.next()) {
          String name = sharedNames.computeIfAbsent(found.getString(2), same -> same);
          Slot slot = new Slot(name, found.getLong(3), found.getInt(4));
          if (slot.checksum(NO_DATA) != found.getInt(7)) {
            throw damaged(slot + " fails its checksum");
          }
          rows.add(new Row(found.getLong(1), slot, found.getInt(5), found.getInt(6)));
        }
      }
    }
  }

  private byte[] readRow(Row row) throws SQLException, IOException {
    String sql =
        "SELECT s.writer, e.data FROM orrery_store s"
            + " LEFT JOIN orrery_entry e ON e.store = s.id AND e.id = ? WHERE s.id = ?";
    try (PreparedStatement query = session.prepare(sql)) {
      query.setLong(1, row.id());
      query.setLong(2, store);
      try (ResultSet found = query.executeQuery()) {
        checkWriter(found.next() ? found.getString(1) : null);
        byte[] data = found.getBytes(2);
        if (data == null || !row.matches(data)) {
          throw damaged(row.slot() + " fails its checksum");
        }
        return data;
      }
    }
  }

  private void insertRows(Batch batch) throws SQLException, IOException {
    String sql =
        "INSERT INTO orrery_entry (store, id, name, key, piece, slot_crc, crc, data)"
            + " VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    try (PreparedStatement insert = session.prepare(sql)) {
      int rows = 0;
      long bytes = 0;
      for (Row row : batch.inserted()) {
        insert.setLong(1, store);
        insert.setLong(2, row.id());
        insert.setString(3, row.slot().name());
        insert.setLong(4, row.slot().key());
        insert.setInt(5, row.slot().piece());
        insert.setInt(6, row.slot().checksum(NO_DATA));
        insert.setInt(7, row.crc());
        insert.setBytes(8, batch.bytes().of(row));
        insert.addBatch();
        bytes += row.size();
        if (++rows == ROWS_AT_A_TIME || bytes >= BYTES_AT_A_TIME) {
          insert.executeBatch();
          rows = 0;
          bytes = 0;
        }
      }
      insert.executeBatch();
    }
  }

  private IOException failure(String verb, SQLException e) {
    return new IOException(this + " cannot be " + verb + ": " + e.getMessage(), e);
  }
}
