package org.orrery.streaming.internal.store.postgres;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** One connection, which is dropped after any failure and made again when next needed. */
final class Session implements AutoCloseable {
  // A writer that stalls inside a transaction holds its store's row, so the server ends it after
  // 10 s, and whoever waits for that row outlasts it. A commit always waits for the server's disk.
  private static final String SETTINGS =
      "SET TRANSACTION ISOLATION LEVEL READ COMMITTED;"
          + " SET LOCAL idle_in_transaction_session_timeout = '10s';"
          + " SET LOCAL lock_timeout = '60s';"
          + " SELECT set_config('synchronous_commit', 'on', true)"
          + " WHERE current_setting('synchronous_commit') = 'off'";

  /** Statements that give a result. */
  @FunctionalInterface
  interface Work<T> {
    T run() throws SQLException, IOException;
  }

  private final DataSource source;
  private @Nullable Connection connection;

  Session(DataSource source) {
    this.source = source;
  }

  /** Runs statements in a transaction, which is undone if they throw. */
  <T> T transact(Work<T> work) throws SQLException, IOException {
    try {
      connection().setAutoCommit(false);
      execute(SETTINGS);
      T result = work.run();
      connection().commit();
      connection().setAutoCommit(true);
      return result;
    } catch (SQLException | IOException | RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  /** Runs a query that changes nothing, and once more if its connection had been lost. */
  <T> T query(Work<T> work) throws SQLException, IOException {
    boolean mayBeStale = connection != null;
    try {
      return work.run();
    } catch (SQLException e) {
      close();
      if (!mayBeStale) {
        throw e;
      }
      return query(work);
    }
  }

  void execute(String sql) throws SQLException {
    try (Statement statement = connection().createStatement()) {
      statement.execute(sql);
    }
  }

  PreparedStatement prepare(String sql) throws SQLException {
    return connection().prepareStatement(sql);
  }

  /** Gives the connection back with no transaction open, as a pool expects. */
  @Override
  @SuppressWarnings("EmptyCatch")
  public void close() {
    Connection old = connection;
    connection = null;
    try (old) {
      if (old != null && !old.getAutoCommit()) {
        old.rollback();
      }
    } catch (SQLException alreadyLost) {
      // The server undoes the transaction of a connection that has gone.
    }
  }

  private Connection connection() throws SQLException {
    if (connection == null) {
      connection = source.getConnection();
      connection.setAutoCommit(true);
    }
    return connection;
  }
}
