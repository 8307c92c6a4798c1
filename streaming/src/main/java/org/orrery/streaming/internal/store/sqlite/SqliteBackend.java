package org.orrery.streaming.internal.store.sqlite;

import com.google.common.annotations.VisibleForTesting;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.store.Backend;
import org.orrery.streaming.internal.store.Batch;
import org.orrery.streaming.internal.store.Manifest;
import org.orrery.streaming.internal.store.Row;
import org.orrery.streaming.internal.store.Slot;

/** A save's rows in an SQLite file. */
public final class SqliteBackend implements Backend {
  /*
   * SQLite has no checksums, so listing the rows reads and checks every one. Once damage is seen,
   * writes are refused: the file would not open again, so a commit would only seem to succeed.
   * For the same reason each write first checks that the path still leads to the file that was
   * opened, and that nothing else has written over it.
   */

  private static final String REMEDY =
      " while it was open; call saveAs to write the world and its changes to a new file";

  private final Path path;
  private final Database database;
  private @Nullable Object fileKey;
  private List<String> fingerprint = List.of();
  private @Nullable IOException damage;

  private SqliteBackend(Path path, Database database) {
    this.path = path;
    this.database = database;
  }

  static SqliteBackend open(Path path) throws IOException {
    try {
      return new SqliteBackend(path, new Database(path, false));
    } catch (SQLException e) {
      throw Database.failure(path, "opened", e);
    }
  }

  /** Fills a new file, which messages call by the name that it will have. */
  static void create(Path draft, Batch contents, Path name) throws IOException {
    try (Database database = new Database(draft, true)) {
      database.execute("PRAGMA fullfsync = ON");
      database.transact(
          () -> {
            Schema.create(database);
            apply(contents, database);
          });
    } catch (SQLException e) {
      throw Database.failure(name, "created", e);
    }
  }

  @VisibleForTesting
  public Connection connection() {
    return database.connection();
  }

  @Override
  public Manifest list(Collection<Row> rows) throws IOException {
    try {
      fileKey = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
      Schema.checkHeader(database);
      database.lock();
      Schema.checkStructure(database);
      Manifest manifest = readManifest();
      readRows(manifest.lastId(), rows);
      fingerprint = takeFingerprint();
      return manifest;
    } catch (SQLException e) {
      throw failure("opened", e);
    }
  }

  @Override
  public byte[] read(Row row) throws IOException {
    try (PreparedStatement query = database.prepare("SELECT data FROM entry WHERE id = ?")) {
      query.setLong(1, row.id());
      try (ResultSet found = query.executeQuery()) {
        return checked(row, found.next() ? found.getBytes(1) : null);
      }
    } catch (SQLException e) {
      throw failure("read", e);
    }
  }

  @Override
  public void write(Batch batch) throws IOException {
    checkInPlace();
    if (damage != null) {
      throw new IOException(damage.getMessage(), damage);
    }
    checkNotOverwritten();
    List<String> before = fingerprint;
    try {
      database.useRollbackJournal();
      database.transact(
          () -> {
            apply(batch, database);
            fingerprint = takeFingerprint();
          });
    } catch (SQLException e) {
      fingerprint = before;
      throw failure("written", e);
    }
    try {
      checkInPlace();
    } catch (IOException e) {
      throw new UnsettledWriteException(String.valueOf(e.getMessage()), e);
    }
  }

  /** The write did reach the file, wherever that now is. */
  @Override
  public boolean settle() {
    return true;
  }

  @Override
  public IOException damaged(String cause) {
    damage = Database.damage(path, cause);
    return damage;
  }

  @Override
  public void close() throws IOException {
    database.close();
  }

  @Override
  public String toString() {
    return "the save " + path;
  }

  private static void apply(Batch batch, Database database) throws SQLException, IOException {
    database.execute("DELETE FROM entry WHERE id > " + batch.lastKeptId());
    // A page that is freed and reused in one transaction is written twice, once to the journal. So
    // large rows go last, and their room is reused by a later write.
    delete(Iterables.filter(batch.deleted(), row -> row.size() < Slot.PIECE_BYTES), database);
    insert(batch, database);
    delete(Iterables.filter(batch.deleted(), row -> row.size() >= Slot.PIECE_BYTES), database);
    Manifest manifest = batch.manifest();
    if (manifest != null) {
      database.execute(
          "UPDATE manifest SET last_id = " + manifest.lastId() + ", digest = " + manifest.digest());
    }
  }

  private static void delete(Iterable<Row> rows, Database database) throws SQLException {
    try (PreparedStatement delete = database.prepare("DELETE FROM entry WHERE id = ?")) {
      for (Row row : rows) {
        delete.setLong(1, row.id());
        delete.executeUpdate();
      }
    }
  }

  private static void insert(Batch batch, Database database) throws SQLException, IOException {
    boolean pieces = batch.inserted().stream().anyMatch(row -> row.slot().piece() > 0);
    if (pieces) {
      Schema.allowPieces(database);
    }
    String sql =
        pieces
            ? "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?)"
            : "INSERT INTO entry (id, name, key, crc, data) VALUES (?, ?, ?, ?, ?)";
    try (PreparedStatement insert = database.prepare(sql)) {
      for (Row row : batch.inserted()) {
        insert.setLong(1, row.id());
        insert.setString(2, row.slot().name());
        insert.setLong(3, row.slot().key());
        insert.setInt(4, row.crc());
        insert.setBytes(5, batch.bytes().of(row));
        if (pieces) {
          insert.setInt(6, row.slot().piece());
        }
        insert.executeUpdate();
      }
    }
  }

  private Manifest readManifest() throws SQLException, IOException {
    try (PreparedStatement query = database.prepare("SELECT last_id, digest FROM manifest");
        ResultSet found = query.executeQuery()) {
      if (!found.next()) {
        throw damaged("its manifest is missing");
      }
      return new Manifest(found.getLong(1), found.getLong(2));
    }
  }

  private void readRows(long lastId, Collection<Row> rows) throws SQLException, IOException {
    Map<String, String> sharedNames = new HashMap<>();
    String piece = Schema.hasPieces(database) ? "piece" : "0";
    String sql = "SELECT id, name, key, crc, data, " + piece + " FROM entry WHERE id <= " + lastId;
    try (PreparedStatement query = database.prepare(sql);
        ResultSet found = query.executeQuery()) {
      while (found.next()) {
        String name = sharedNames.computeIfAbsent(String.valueOf(found.getString(2)), same -> same);
        Slot slot = new Slot(name, found.getLong(3), found.getInt(6));
        byte[] data = found.getBytes(5);
        Row row = new Row(found.getLong(1), slot, data == null ? 0 : data.length, found.getInt(4));
        checked(row, data);
        rows.add(row);
      }
    }
  }

  /** A few values that tell this state of the file from any other, and are quick to read. */
  private List<String> takeFingerprint() throws SQLException {
    return database.column(
        "SELECT last_id || ' ' || digest FROM manifest"
            + " UNION ALL SELECT id || ' ' || crc FROM entry WHERE id = (SELECT max(id) FROM entry)"
            + " UNION ALL SELECT page_count FROM pragma_page_count");
  }

  private void checkInPlace() throws IOException {
    Object keyNow;
    try {
      keyNow = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    } catch (NoSuchFileException e) {
      throw new IOException(this + " was deleted or moved" + REMEDY, e);
    }
    if (!Objects.equals(keyNow, fileKey)) {
      throw new IOException(this + " was replaced by another file" + REMEDY);
    }
  }

  private void checkNotOverwritten() throws IOException {
    String overwritten = this + " was overwritten by another program" + REMEDY;
    try {
      database.execute("PRAGMA shrink_memory"); // Or the answers would come from SQLite's cache.
      if (!takeFingerprint().equals(fingerprint) || database.isCutShort()) {
        throw new IOException(overwritten);
      }
    } catch (SQLException e) {
      throw Database.isDamage(e) ? new IOException(overwritten, e) : failure("written", e);
    }
  }

  private byte[] checked(Row row, byte @Nullable [] data) throws IOException {
    if (data == null || !row.matches(data)) {
      throw damaged(row.slot() + " fails its checksum");
    }
    return data;
  }

  private IOException failure(String verb, SQLException e) {
    IOException failure = Database.failure(path, verb, e);
    if (Database.isDamage(e)) {
      damage = failure;
    }
    return failure;
  }
}
