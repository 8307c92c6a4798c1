package org.orrery.streaming.internal.store.postgres;

import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Objects;
import java.util.UUID;
import javax.sql.DataSource;
import org.orrery.streaming.internal.store.Backend;
import org.orrery.streaming.internal.store.Batch;
import org.orrery.streaming.internal.store.Slot;

/** The place of one named save in a PostgreSQL database. */
public final class PostgresStore implements Backend.Location {
  private static final int FORMAT = 1;

  // Two sessions that create one table at once clash, so they take a lock, numbered "ORRY", first.
  private static final String TABLES =
      "SELECT pg_advisory_xact_lock(1330795097);"
          + " CREATE TABLE IF NOT EXISTS orrery_store (id bigserial PRIMARY KEY,"
          + " name text NOT NULL UNIQUE, format integer NOT NULL, writer text NOT NULL,"
          + " writes bigint NOT NULL, last_id bigint NOT NULL, digest bigint NOT NULL);"
          + " CREATE TABLE IF NOT EXISTS orrery_entry ("
          + "store bigint NOT NULL REFERENCES orrery_store ON DELETE CASCADE, id bigint NOT NULL,"
          + " name text NOT NULL, key bigint NOT NULL, piece integer NOT NULL,"
          + " slot_crc integer NOT NULL, crc integer NOT NULL, data bytea NOT NULL,"
          + " PRIMARY KEY (store, id))";

  private final DataSource source;
  private final String name;

  public PostgresStore(DataSource source, String name) {
    this.source = Objects.requireNonNull(source, "database");
    this.name = Slot.checkName(name);
  }

  @Override
  public Backend open() throws IOException {
    Session session = new Session(source);
    String takeOver = "UPDATE SET writer = excluded.writer, writes = 0";
    try {
      return session.transact(() -> claim(session, takeOver));
    } catch (SQLException e) {
      throw new IOException(this + " cannot be opened: " + e.getMessage(), e);
    }
  }

  @Override
  public void create(Batch contents) throws IOException {
    try (Session session = new Session(source)) {
      session.transact(() -> claim(session, "NOTHING").apply(contents));
    } catch (SQLException e) {
      throw new IOException(this + " cannot be created: " + e.getMessage(), e);
    }
  }

  @Override
  public String toString() {
    return "the store \"" + name + "\" in PostgreSQL";
  }

  /** Makes the store's row, and gives it a writer that no other has been or will be. */
  private PostgresBackend claim(Session session, String ifItExists)
      throws SQLException, IOException {
    prepareDatabase(session);
    String writer = UUID.randomUUID().toString();
    String sql =
        "INSERT INTO orrery_store (name, format, writer, writes, last_id, digest)"
            + " VALUES (?, ?, ?, 0, 0, 0) ON CONFLICT (name) DO "
            + ifItExists
            + " RETURNING id, format";
    try (PreparedStatement insert = session.prepare(sql)) {
      insert.setString(1, name);
      insert.setInt(2, FORMAT);
      insert.setString(3, writer);
      try (ResultSet row = insert.executeQuery()) {
        if (!row.next()) {
          throw new IOException(this + " already exists; delete it or pass a new name");
        }
        if (row.getInt(2) != FORMAT) {
          throw new IOException(
              String.format(
                  "%s is in format %s, not format %s that this Orrery reads; upgrade Orrery",
                  this, row.getInt(2), FORMAT));
        }
        return new PostgresBackend(session, toString(), row.getLong(1), writer);
      }
    }
  }

  /** Looks before it creates, so that a role that may not create tables can use existing ones. */
  private void prepareDatabase(Session session) throws SQLException, IOException {
    String sql = "SELECT to_regclass('orrery_entry') IS NULL, current_setting('server_encoding')";
    try (PreparedStatement query = session.prepare(sql);
        ResultSet row = query.executeQuery()) {
      row.next();
      String encoding = row.getString(2);
      if (!encoding.equals("UTF8") && !encoding.equals("SQL_ASCII")) {
        throw new IOException(
            this + " cannot hold every name in " + encoding + "; use a database in UTF8");
      }
      if (row.getBoolean(1)) {
        session.execute(TABLES);
      }
    }
  }
}
