package org.orrery.streaming.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.reflect.Reflection;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs when -Dorrery.postgres names the folder of PostgreSQL's programs. */
class PostgresStoreTest extends StoreSuite {
  private static PostgresServer server;
  private static DataSource database;

  /** What a {@link #faultyDatabase} does with the next COMMIT. */
  private enum Fault {
    NONE,
    LOSES_THE_REQUEST,
    LOSES_THE_ANSWER,
    STALLS_UNTIL_TAKEN_OVER
  }

  private Fault fault = Fault.NONE;
  private boolean staysDown;
  private boolean isDown;

  @BeforeAll
  static void startTheServer() throws Exception {
    String programs = System.getProperty("orrery.postgres");
    if (programs == null) {
      System.out.println("Skipping the store's tests on PostgreSQL: run .ci/checks/postgres.sh");
    }
    assumeTrue(programs != null, "needs -Dorrery.postgres=/usr/lib/postgresql/15/bin");
    server = new PostgresServer(Path.of(programs));
    database = PostgresServer.dataSource(server.port);
  }

  @AfterAll
  static void stopTheServer() throws Exception {
    if (server != null) {
      server.stop();
    }
  }

  @BeforeEach
  void emptyTheDatabase() throws SQLException {
    server.execute("DROP TABLE IF EXISTS orrery_entry, orrery_store");
  }

  @Override
  String[] place() {
    return new String[] {"" + server.port, "slot.save"};
  }

  @Override
  String classPath() {
    return Saver.classPathWithoutSqlite();
  }

  @Override
  int kills() {
    return 10;
  }

  @Override
  void refuseWrites(WorldStore store, boolean refuses) throws SQLException {
    server.execute(
        "ALTER TABLE orrery_store DROP CONSTRAINT IF EXISTS refuse"
            + (refuses ? ", ADD CONSTRAINT refuse CHECK (writes = 0) NOT VALID" : ""));
  }

  @Test
  void manyStoresStartAtOnceInOneEmptyDatabaseAndKeepApart() throws Exception {
    List<Callable<Map<Long, Integer>>> servers = new ArrayList<>();
    for (int region = 0; region < 6; region++) {
      int height = region;
      servers.add(
          () -> {
            try (WorldStore store = WorldStore.open(database, "'\u00e9 " + height, Runnable::run)) {
              Tile.edit(Tile.in(store, "a"), 7, height, 0);
              store.commit().get();
            }
            return heightsIn(WorldStore.open(database, "'\u00e9 " + height, Runnable::run));
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(6);
    List<Future<Map<Long, Integer>>> results = threads.invokeAll(servers);
    threads.shutdown();
    for (int region = 0; region < 6; region++) {
      assertThat(results.get(region).get()).isEqualTo(Map.of(7L, region));
    }
  }

  @Test
  void onceAStoreIsTakenOverNothingOfTheOldWriterLands() throws Exception {
    save(5);
    WorldStore old = open();
    ChunkStore<Tile> oldTiles = Tile.in(old, "a");
    Tile.edit(oldTiles, 8, 1, 0); // Written ahead of a commit that will fail.
    try (WorldStore next = open()) {
      old.put("player", out -> out.write(1));
      assertThatThrownBy(old.commit()::get).cause().hasMessageContaining("taken over");
      Tile.edit(Tile.in(next, "a"), 9, 2, 0);
      next.commit().get();
      assertThatIOException()
          .isThrownBy(() -> oldTiles.load(8))
          .withMessageContaining("taken over");
    }
    assertThatThrownBy(old.commit()::get).cause().hasMessageContaining("taken over");
    assertThatIOException().isThrownBy(old::close);
    try (WorldStore store = open()) {
      assertThat(store.names()).isEmpty();
    }
    assertThat(heightsIn(open())).isEqualTo(Map.of(7L, 5, 9L, 2));
  }

  @Test
  void aWriterThatStallsInACommitDoesNotKeepTheNextOneOut() throws Exception {
    WorldStore old = WorldStore.open(faultyDatabase(), "slot.save", Runnable::run);
    old.put("player", out -> out.write(1));
    fault = Fault.STALLS_UNTIL_TAKEN_OVER;
    assertThatThrownBy(old.commit()::get).hasCauseInstanceOf(IOException.class);
    assertThatThrownBy(old.commit()::get).hasMessageContaining("taken over");
    assertThatIOException().isThrownBy(old::close);
    try (WorldStore store = open()) {
      assertThat(store.names()).isEmpty();
    }
  }

  @Test
  void openingReadsNoChunkAndADamagedOneFailsAlone() throws Exception {
    save(5);
    server.execute("UPDATE orrery_entry SET data = '\\x00000006'");
    try (WorldStore store = open()) {
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      assertThatIOException().isThrownBy(() -> tiles.load(7)).withMessageContaining("damaged");
      tiles.delete(7);
      Tile.edit(tiles, 8, 1, 0);
      store.commit().get();
    }
    assertThat(heightsIn(open())).isEqualTo(Map.of(8L, 1));
    server.execute("UPDATE orrery_entry SET key = 9");
    assertThatIOException().isThrownBy(this::open).withMessageContaining("damaged");
    server.execute("DELETE FROM orrery_entry");
    assertThatIOException().isThrownBy(this::open).withMessageContaining("damaged");
    server.execute("UPDATE orrery_store SET format = 2");
    assertThatIOException().isThrownBy(this::open).withMessageContaining("upgrade");
  }

  @Test
  void aStoreThatIsPutBackOrDeletedWhileOpenRefusesCommits() throws Exception {
    WorldStore store = open();
    store.commit().get();
    server.execute("UPDATE orrery_store SET writes = writes - 1");
    assertThatThrownBy(store.commit()::get).hasMessageContaining("older state");
    server.execute("DELETE FROM orrery_store");
    assertThatThrownBy(store.commit()::get).hasMessageContaining("deleted");
    assertThatIOException().isThrownBy(store::close);
  }

  @Test
  void aLostConnectionFailsTheCommitAndLosesNothing() throws Exception {
    String cutOff =
        "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity"
            + " WHERE usename = 'test' AND backend_type = 'client backend' AND pid <> pg_backend_pid()";
    save(5);
    try (WorldStore store = open()) {
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      server.execute(cutOff);
      tiles.load(7).height++;
      tiles.markChanged(7);
      server.execute(cutOff);
      assertThatThrownBy(store.commit()::get).hasCauseInstanceOf(IOException.class);
      assertThat(tiles.isUnsaved(7)).isTrue();
      store.commit().get();
    }
    assertThat(savedHeight("a", 7)).isEqualTo(6);
  }

  @Test
  void aCommitOfUnknownOutcomeIsSettledOnReconnecting() throws Exception {
    for (int trial = 0; trial < 4; trial++) {
      save(5);
      boolean lands = trial % 2 == 0;
      staysDown = trial >= 2;
      Path copy = folder.resolve("copy" + trial);
      try (WorldStore store = WorldStore.open(faultyDatabase(), "slot.save", Runnable::run)) {
        ChunkStore<Tile> tiles = Tile.in(store, "a");
        tiles.load(7).height = 9;
        tiles.markChanged(7);
        fault = lands ? Fault.LOSES_THE_ANSWER : Fault.LOSES_THE_REQUEST;
        assertThat(store.commit().isCompletedExceptionally()).isEqualTo(staysDown || !lands);
        assertThat(store.commit().isCompletedExceptionally() || !staysDown).isTrue();
        isDown = false;
        store.copyTo(copy);
        store.commit().get();
      }
      assertThat(heightsIn(WorldStore.open(copy, Runnable::run)))
          .isEqualTo(Map.of(7L, lands || !staysDown ? 9 : 5));
      assertThat(heightsIn(open())).isEqualTo(Map.of(7L, 9));
    }
  }

  @Test
  void aKilledDatabaseKeepsAWholeSaveAndTheWriterGoesOn() throws Exception {
    Random random = new Random(3);
    ExecutorService disk = Executors.newSingleThreadExecutor();
    int round = 0;
    try (WorldStore store = open(disk)) {
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      for (int kill = 0; kill < 6; kill++) {
        Saver.edit(store, tiles, ++round);
        store.commit().get();
        Saver.edit(store, tiles, ++round);
        CompletableFuture<Void> commit = store.commit();
        LockSupport.parkNanos(random.nextInt(10_000_000)); // Picks the moment; awaits nothing.
        server.kill();
        boolean reported = commit.handle((done, failure) -> failure == null).get();
        server.start();
        store.copyTo(database, "copy" + kill);
        assertThat(Saver.wholeRound("" + server.port, "copy" + kill))
            .isBetween(reported ? round : round - 1, round);
      }
      store.commit().get();
    } finally {
      disk.shutdown();
    }
    assertThat(Saver.wholeRound(place())).isEqualTo(round);
  }

  @Test
  void aWorldCopiesFromAFileAndBack() throws Exception {
    byte[] large = randomBytes(5 << 20);
    try (WorldStore file = WorldStore.open(folder.resolve("first"), Runnable::run)) {
      Saver.edit(file, Tile.in(file, "home"), 3);
      file.put("planet", out -> out.write(large));
      file.commit().get();
      file.copyTo(database, "slot.save");
      assertThatIOException()
          .isThrownBy(() -> file.copyTo(database, "slot.save"))
          .withMessageContaining("already exists");
    }
    assertThat(Saver.wholeRound(place())).isEqualTo(3);
    try (WorldStore store = open()) {
      store.copyTo(folder.resolve("second"));
    }
    assertThat(Saver.wholeRound(folder.resolve("second").toString())).isEqualTo(3);
    try (WorldStore file = WorldStore.open(folder.resolve("second"), Runnable::run)) {
      assertThat(Arrays.mismatch(file.read("planet", InputStream::readAllBytes), large))
          .isEqualTo(-1);
    }
  }

  /** The real database, through connections that break at a COMMIT when {@link #fault} says so. */
  private DataSource faultyDatabase() {
    return Reflection.newProxy(
        DataSource.class,
        (source, getConnection, none) -> {
          if (isDown) {
            throw new SQLException("the network is down");
          }
          return faulty(database.getConnection());
        });
  }

  private Connection faulty(Connection real) {
    return Reflection.newProxy(
        Connection.class,
        (connection, method, arguments) -> {
          boolean commits = method.getName().equals("commit");
          if (commits && fault == Fault.STALLS_UNTIL_TAKEN_OVER) {
            fault = Fault.NONE;
            open().close();
          } else if (commits && fault != Fault.NONE) {
            if (fault == Fault.LOSES_THE_ANSWER) {
              real.commit();
            }
            real.abort(Runnable::run);
            fault = Fault.NONE;
            isDown = staysDown;
            throw new SQLException("the connection was reset");
          }
          try {
            return method.invoke(real, arguments);
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        });
  }
}
