package org.orrery.streaming.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;

/** The rows of a save: which are committed, which are only written, and whether they are sound. */
final class SaveFile {
  /*
   * Rows are never updated: a new value is a new row with a higher id. The save is the rows up to
   * manifest.last_id. Later rows were written behind and count for nothing until a commit moves
   * last_id past them and deletes what they replace, so a commit copies nothing.
   * SQLite has no checksums, and a damaged b-tree can hide a row. So each row has a CRC, the manifest
   * holds a digest of them all, and opening checks the lot. From then on the index in memory says
   * what exists, and a row that the file cannot produce is damage, never "not saved".
   */

  private static final int APPLICATION_ID = 0x4f525259;
  private static final int FORMAT = 1;
  private static final List<String> TABLES =
      List.of(
          "CREATE TABLE entry (id INTEGER PRIMARY KEY, name TEXT, key INTEGER, crc INTEGER, data BLOB)",
          "CREATE TABLE manifest (last_id INTEGER, digest INTEGER)");

  /** A new value for a slot, or its removal if {@code data} is null. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  record Change(Slot slot, byte @Nullable [] data) {}

  private record Row(long id, int crc) {
    long digest() {
      return Seeds.derive(id, crc);
    }
  }

  private final Path path;
  private final Database database;
  private final Map<Slot, Row> index = new ConcurrentHashMap<>();
  private final List<Row> replacedSinceCommit = new ArrayList<>();
  private long committedId;
  private long writtenId;
  private long indexDigest;
  private @Nullable IOException damage;

  private SaveFile(Path path, Database database) {
    this.path = path;
    this.database = database;
  }

  static SaveFile open(Path path) throws IOException {
    try {
      if (Files.notExists(path)) {
        create(path);
      }
      SaveFile file = new SaveFile(path, new Database(path, false));
      try {
        file.checkHeader();
        file.database.lock();
        file.checkStructure();
        file.readIndex();
      } catch (SQLException | IOException | RuntimeException | Error e) {
        file.close();
        throw e;
      }
      return file;
    } catch (SQLException e) {
      throw Database.failure(path, "opened", e);
    }
  }

  Database database() {
    return database;
  }

  /** What has been written, committed or not. A live view that never waits for the disk. */
  Set<Slot> slots() {
    return index.keySet();
  }

  byte @Nullable [] read(Slot slot) throws IOException {
    return index.containsKey(slot) ? readRow(slot) : null;
  }

  /** Writes changes, and if asked makes them and all before them the save. All or nothing. */
  synchronized void write(List<Change> changes, boolean commit) throws IOException {
    if (damage != null) {
      throw new IOException(damage.getMessage(), damage);
    }
    Map<Slot, Row> added = new HashMap<>();
    List<Row> replaced = new ArrayList<>();
    long lastId = writtenId;
    long digest = indexDigest;
    for (Change change : changes) {
      Row old = index.get(change.slot());
      if (old != null) {
        replaced.add(old);
        digest -= old.digest();
      }
      if (change.data() != null) {
        Row row = new Row(++lastId, crc(change.slot(), change.data()));
        added.put(change.slot(), row);
        digest += row.digest();
      }
    }
    String manifest = "UPDATE manifest SET last_id = " + lastId + ", digest = " + (digest + lastId);
    try {
      database.transact(
          () -> {
            database.execute("DELETE FROM entry WHERE id > " + writtenId); // A past run's leavings.
            delete(replaced.stream().filter(row -> commit || row.id() > committedId).toList());
            if (commit) {
              delete(replacedSinceCommit);
              database.execute(manifest);
            }
            insert(changes, added);
          });
    } catch (SQLException e) {
      throw failure("written", e);
    }
    index.putAll(added);
    changes.stream().filter(c -> c.data() == null).forEach(c -> index.remove(c.slot()));
    writtenId = lastId;
    indexDigest = digest;
    if (commit) {
      committedId = lastId;
      replacedSinceCommit.clear();
    } else {
      replaced.stream().filter(row -> row.id() <= committedId).forEach(replacedSinceCommit::add);
    }
  }

  synchronized void copyTo(Path copy) throws IOException {
    if (Files.exists(copy)) {
      throw new FileAlreadyExistsException(copy.toString(), null, "delete it or pass a new name");
    }
    try {
      Database.publish(
          copy,
          draft -> {
            try (PreparedStatement vacuum = database.prepare("VACUUM INTO ?")) {
              vacuum.setString(1, draft.toUri().toString());
              vacuum.execute();
            }
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
              channel.force(true);
            }
            try {
              open(draft).close();
            } catch (IOException e) {
              throw new IOException("the copy of " + path + " fails its check; it is dropped", e);
            }
          });
    } catch (SQLException e) {
      throw failure("copied to " + copy, e);
    }
  }

  synchronized void close() throws IOException {
    database.close();
  }

  private static void create(Path path) throws SQLException, IOException {
    try {
      Database.publish(path, SaveFile::writeEmptySave);
    } catch (FileAlreadyExistsException e) {
      if (!Files.exists(path)) { // Otherwise a rival made it first, and the lock will decide.
        throw new IOException("the save " + path + " cannot be created: " + e, e);
      }
    }
  }

  private static void writeEmptySave(Path draft) throws SQLException, IOException {
    Database database = new Database(draft, true);
    try {
      database.transact(
          () -> {
            database.execute("PRAGMA application_id = " + APPLICATION_ID);
            database.execute("PRAGMA user_version = " + FORMAT);
            for (String table : TABLES) {
              database.execute(table);
            }
            database.execute("INSERT INTO manifest VALUES (0, 0)");
          });
    } finally {
      database.close();
    }
  }

  private void checkHeader() throws SQLException, IOException {
    if (pragma("application_id") != APPLICATION_ID) {
      throw damaged(Files.size(path) == 0 ? "it is empty" : "its header lacks Orrery's mark");
    }
    long format = pragma("user_version");
    if (format > FORMAT) {
      throw new IOException(
          "the save %s is in format %s, newer than format %s that this Orrery reads; upgrade Orrery"
              .formatted(path, format, FORMAT));
    }
    if (format < 1) {
      throw damaged("it claims format " + format);
    }
  }

  private void checkStructure() throws SQLException, IOException {
    if (Files.size(path) < pragma("page_count") * pragma("page_size")) {
      throw damaged("it is cut short");
    }
    if (!database.column("SELECT sql FROM sqlite_schema ORDER BY name").equals(TABLES)) {
      throw damaged("its tables are not those of format " + FORMAT);
    }
    // A fault in the list of free pages harms no row today, but would at the next write.
    List<String> faults = database.column("PRAGMA integrity_check(1)");
    if (!faults.equals(List.of("ok"))) {
      throw damaged(String.join(" ", faults).replace('\n', ' '));
    }
  }

  private void readIndex() throws SQLException, IOException {
    long expected;
    try (PreparedStatement query = database.prepare("SELECT last_id, digest FROM manifest");
        ResultSet manifest = query.executeQuery()) {
      if (!manifest.next()) {
        throw damaged("its manifest is missing");
      }
      committedId = manifest.getLong(1);
      expected = manifest.getLong(2);
    }
    writtenId = committedId;
    Map<String, String> sharedNames = new HashMap<>();
    String sql = "SELECT id, name, key, crc, data FROM entry WHERE id <= " + committedId;
    try (PreparedStatement query = database.prepare(sql);
        ResultSet rows = query.executeQuery()) {
      while (rows.next()) {
        String name = sharedNames.computeIfAbsent(String.valueOf(rows.getString(2)), same -> same);
        Slot slot = new Slot(name, rows.getLong(3));
        Row row = new Row(rows.getLong(1), rows.getInt(4));
        checked(slot, row, rows.getBytes(5));
        if (index.put(slot, row) != null) {
          throw damaged("it holds " + slot + " twice");
        }
        indexDigest += row.digest();
      }
    }
    if (indexDigest + committedId != expected) {
      throw damaged("its entries are not those that were committed");
    }
  }

  private synchronized byte @Nullable [] readRow(Slot slot) throws IOException {
    Row row = index.get(slot);
    if (row == null) {
      return null;
    }
    try (PreparedStatement query = database.prepare("SELECT data FROM entry WHERE id = ?")) {
      query.setLong(1, row.id());
      try (ResultSet rows = query.executeQuery()) {
        return checked(slot, row, rows.next() ? rows.getBytes(1) : null);
      }
    } catch (SQLException e) {
      throw failure("read", e);
    }
  }

  private void insert(List<Change> changes, Map<Slot, Row> rows) throws SQLException {
    try (PreparedStatement insert = database.prepare("INSERT INTO entry VALUES (?, ?, ?, ?, ?)")) {
      for (Change change : changes) {
        Row row = rows.get(change.slot());
        if (row != null) {
          insert.setLong(1, row.id());
          insert.setString(2, change.slot().name());
          insert.setLong(3, change.slot().key());
          insert.setInt(4, row.crc());
          insert.setBytes(5, change.data());
          insert.executeUpdate();
        }
      }
    }
  }

  private void delete(List<Row> rows) throws SQLException {
    try (PreparedStatement delete = database.prepare("DELETE FROM entry WHERE id = ?")) {
      for (Row row : rows) {
        delete.setLong(1, row.id());
        delete.executeUpdate();
      }
    }
  }

  private long pragma(String name) throws SQLException {
    return Long.parseLong(database.column("PRAGMA " + name).get(0));
  }

  private byte[] checked(Slot slot, Row row, byte @Nullable [] data) throws IOException {
    if (data == null || crc(slot, data) != row.crc()) {
      throw damaged(slot + " fails its checksum");
    }
    return data;
  }

  private static int crc(Slot slot, byte[] data) {
    byte[] name = slot.name().getBytes(UTF_8);
    CRC32C crc = new CRC32C();
    crc.update(ByteBuffer.allocate(12).putLong(slot.key()).putInt(name.length).flip());
    crc.update(name);
    crc.update(data);
    return (int) crc.getValue();
  }

  private IOException damaged(String cause) {
    damage = new IOException(Database.damage(path, cause));
    return damage;
  }

  private IOException failure(String verb, SQLException e) {
    IOException failure = Database.failure(path, verb, e);
    if (Database.isDamage(e)) {
      damage = failure;
    }
    return failure;
  }
}
