package org.orrery.streaming.internal.store.sqlite;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** One SQLite file, held against every other connection, with errors that name it. */
final class Database implements Closeable {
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
    connection = config.createConnection(urlOf(file.toUri()));
  }

  /** Throws {@link NoClassDefFoundError} if the driver is missing. */
  static void loadDriver() {
    Objects.requireNonNull(SQLiteOpenMode.CREATE);
  }

  /**
   * A file as the driver takes it: a URI, so that "?" or "#" in a name is not read as an option.
   * SQLite refuses a URI with a host, so that of a Windows network path moves into the path.
   */
  static String urlOf(URI file) {
    String host = file.getRawAuthority();
    return "jdbc:sqlite:file://" + (host == null ? "" : "//" + host) + file.getRawPath();
  }

  Path file() {
    return file;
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

  long pragma(String name) throws SQLException {
    return Long.parseLong(column("PRAGMA " + name).get(0));
  }

  boolean isCutShort() throws SQLException, IOException {
    return Files.size(file) < pragma("page_count") * pragma("page_size");
  }

  /** Undoes a tool's choice of a write-ahead log, which stays with the file. */
  void useRollbackJournal() throws SQLException {
    if (column("PRAGMA journal_mode").contains("wal")) {
      execute("PRAGMA journal_mode = DELETE");
    }
  }

  @Override
  public void close() throws IOException {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure(file, "closed", e);
    }
  }

  static boolean isDamage(SQLException e) {
    return is(e, SQLiteErrorCode.SQLITE_CORRUPT) || is(e, SQLiteErrorCode.SQLITE_NOTADB);
  }

  /** SQLite gives some faults in its header, such as an unknown schema format, no code. */
  static boolean isBadSchema(SQLException e) {
    return is(e, SQLiteErrorCode.SQLITE_ERROR);
  }

  static IOException failure(Path file, String verb, SQLException e) {
    if (is(e, SQLiteErrorCode.SQLITE_BUSY)) {
      return new IOException(
          "the save " + file + " is already open, in this process or another; close it there first",
          e);
    }
    if (isDamage(e)) {
      IOException damage = damage(file, String.valueOf(e.getMessage()));
      damage.initCause(e);
      return damage;
    }
    return new IOException("the save " + file + " cannot be " + verb + ": " + e.getMessage(), e);
  }

  static IOException damage(Path file, String cause) {
    return new IOException(
        file
            + " is damaged or is not an Orrery save: "
            + cause
            + "; restore it from a backup, call WorldStore.recover, or choose another file");
  }

  private static boolean is(SQLException e, SQLiteErrorCode code) {
    return (e.getErrorCode() & 0xff) == code.code;
  }
}
