package org.orrery.streaming.internal.store.sqlite;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The tables of a save file. A file stays in format 1 until it is given a value in pieces. */
final class Schema {
  static final int APPLICATION_ID = 0x4f525259;
  static final int NEWEST_FORMAT = 2;

  private static final String ENTRY =
      "CREATE TABLE entry (id INTEGER PRIMARY KEY, name TEXT, key INTEGER, crc INTEGER, data BLOB";
  private static final String PIECE = "piece INTEGER DEFAULT 0";
  private static final String MANIFEST = "CREATE TABLE manifest (last_id INTEGER, digest INTEGER)";

  // What somebody who inspects a save may add without changing what a write does.
  private static final Pattern HARMLESS =
      Pattern.compile(
          "CREATE VIEW .*|CREATE INDEX [^()]*\\([\\w\\s,\"`\\[\\]]*\\)\\s*", Pattern.DOTALL);

  private Schema() {}

  static void create(Database database) throws SQLException {
    database.execute("PRAGMA application_id = " + APPLICATION_ID);
    database.execute("PRAGMA user_version = 1");
    database.execute(ENTRY + ")");
    database.execute(MANIFEST);
    database.execute("INSERT INTO manifest VALUES (0, 0)");
  }

  static boolean hasPieces(Database database) throws SQLException {
    return database.pragma("user_version") > 1;
  }

  /** Moves the file to format 2, which rewrites no row. */
  static void allowPieces(Database database) throws SQLException {
    if (!hasPieces(database)) {
      database.execute("ALTER TABLE entry ADD COLUMN " + PIECE);
      database.execute("PRAGMA user_version = 2");
    }
  }

  static void checkHeader(Database database) throws SQLException, IOException {
    if (database.pragma("application_id") != APPLICATION_ID) {
      boolean empty = Files.size(database.file()) == 0;
      throw Database.damage(
          database.file(), empty ? "it is empty" : "its header lacks Orrery's mark");
    }
    long format = database.pragma("user_version");
    if (format > NEWEST_FORMAT) {
      throw new IOException(
          String.format(
              "the save %s is in format %s, newer than format %s that this Orrery reads; upgrade Orrery",
              database.file(), format, NEWEST_FORMAT));
    }
    if (format < 1) {
      throw Database.damage(database.file(), "it claims format " + format);
    }
  }

  static void checkStructure(Database database) throws SQLException, IOException {
    if (database.isCutShort()) {
      throw Database.damage(database.file(), "it is cut short");
    }
    // SQLite keeps tables of its own, such as the statistics of ANALYZE, under reserved names.
    List<String> found =
        new ArrayList<>(
            database.column(
                "SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_stat[1-4]' ORDER BY name"));
    found.removeIf(sql -> sql != null && HARMLESS.matcher(sql).matches());
    String entry = ENTRY + (hasPieces(database) ? ", " + PIECE : "") + ")";
    if (!found.equals(List.of(entry, MANIFEST))) {
      String format = "format " + database.pragma("user_version");
      throw Database.damage(database.file(), "its tables are not those of " + format);
    }
    // A fault in the list of free pages harms no row today, but would at the next write.
    List<String> faults = database.column("PRAGMA integrity_check(1)");
    if (!faults.equals(List.of("ok"))) {
      throw Database.damage(database.file(), String.join(" ", faults).replace('\n', ' '));
    }
  }
}
