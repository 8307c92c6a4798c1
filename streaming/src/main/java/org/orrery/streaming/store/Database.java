package org.orrery.streaming.store;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** One SQLite file, held against every other connection, with errors that name it. */
final class Database {
  /*
   * The journal is a rollback journal, not a write-ahead log, so that all that is committed is in
   * the one file: a log that is damaged or left behind would drop commits without a word.
   * The file is never opened but through SQLite, since on POSIX closing any descriptor of a file
   * drops the whole process's locks on it.
   */

  /** Statements that may fail. */
  @FunctionalInterface
  interface Work {
    void run() throws SQLException, IOException;
  }

  /** Fills a file that is not yet in its place. */
  @FunctionalInterface
  interface Filler {
    void fill(Path draft) throws SQLException, IOException;
  }

  private final Path file;
  private final Connection connection;

  Database(Path file, boolean create) throws SQLException {
    this.file = file;
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(0);
    config.setGetGeneratedKeys(false);
    if (!create) {
      config.resetOpenMode(SQLiteOpenMode.CREATE);
    }
    // As a URI, so that "?" or "#" in a name is not taken for an option.
    connection = config.createConnection("jdbc:sqlite:" + file.toUri());
  }

  /**
   * Makes a file under another name and then puts it in place, so that no crash leaves half of one.
   *
   * @throws FileAlreadyExistsException if the name is taken, which leaves that file as it was
   */
  static void publish(Path file, Filler filler) throws SQLException, IOException {
    Path draft = file.resolveSibling("orrery-" + UUID.randomUUID() + ".tmp");
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try {
      filler.fill(draft);
      if (Files.notExists(file)) { // A deleted save's journal would be played into the new one.
        Files.deleteIfExists(file.resolveSibling(file.getFileName() + "-journal"));
      }
      try {
        Files.createLink(file, draft); // Unlike a move, a link cannot replace a rival's file.
      } catch (UnsupportedOperationException | FileSystemException noLinks) {
        Files.move(draft, file);
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  Connection connection() {
    return connection;
  }

  /** Takes the file's write lock, and keeps it until {@link #close}. */
  void lock() throws SQLException {
    execute("PRAGMA locking_mode = EXCLUSIVE");
    execute("BEGIN EXCLUSIVE");
    execute("COMMIT");
    execute("PRAGMA synchronous = FULL");
    execute("PRAGMA fullfsync = ON");
    execute("PRAGMA cell_size_check = ON");
    execute("PRAGMA journal_size_limit = 1048576");
  }

  void transact(Work work) throws SQLException, IOException {
    try {
      execute("BEGIN IMMEDIATE");
      work.run();
      execute("COMMIT");
    } catch (SQLException | IOException | RuntimeException | Error e) {
      try {
        execute("ROLLBACK");
      } catch (SQLException alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      throw e;
    }
  }

  void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  PreparedStatement prepare(String sql) throws SQLException {
    return connection.prepareStatement(sql);
  }

  /** The first column of a query's rows, as text. */
  List<String> column(String sql) throws SQLException {
    List<String> values = new ArrayList<>();
    try (PreparedStatement query = prepare(sql);
        ResultSet rows = query.executeQuery()) {
      while (rows.next()) {
        values.add(rows.getString(1));
      }
    }
    return values;
  }

  void close() throws IOException {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure(file, "closed", e);
    }
  }

  static boolean isDamage(SQLException e) {
    return is(e, SQLiteErrorCode.SQLITE_CORRUPT) || is(e, SQLiteErrorCode.SQLITE_NOTADB);
  }

  static IOException failure(Path file, String verb, SQLException e) {
    if (is(e, SQLiteErrorCode.SQLITE_BUSY)) {
      return new IOException(
          "the save " + file + " is already open, in this process or another; close it there first",
          e);
    }
    if (isDamage(e)) {
      return new IOException(damage(file, String.valueOf(e.getMessage())), e);
    }
    return new IOException("the save " + file + " cannot be " + verb + ": " + e.getMessage(), e);
  }

  static String damage(Path file, String cause) {
    return "%s is damaged or is not an Orrery save: %s; restore it from a backup, or choose another file"
        .formatted(file, cause);
  }

  private static boolean is(SQLException e, SQLiteErrorCode code) {
    return (e.getErrorCode() & 0xff) == code.code;
  }
}
