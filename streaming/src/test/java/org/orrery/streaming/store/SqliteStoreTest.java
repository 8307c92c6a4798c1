package org.orrery.streaming.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.orrery.streaming.internal.store.sqlite.SqliteBackend;

class SqliteStoreTest extends StoreSuite {
  private Path file;

  @BeforeEach
  void nameTheFile() {
    file = folder.resolve("slot.save");
  }

  @Override
  String[] place() {
    return new String[] {file.toString()};
  }

  @Override
  void refuseWrites(WorldStore store, boolean refuses) throws SQLException {
    execute(store, "PRAGMA max_page_count = " + (refuses ? 1 : 100_000));
  }

  @Test
  void aFullDiskLosesNothing() throws Exception {
    save(5);
    try (WorldStore store = open()) {
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      execute(store, "PRAGMA max_page_count = 28"); // Room for two of the five.
      for (int key = 7; key < 12; key++) {
        Tile.edit(tiles, key, 100 + key, 40_000);
      }
      assertThat(Files.size(file)).isGreaterThan(80_000);
      assertThatThrownBy(store.commit()::get)
          .cause()
          .isInstanceOf(IOException.class)
          .hasMessageContainingAll("slot.save", "disk is full");
      for (int key = 7; key < 12; key++) {
        assertThat(tiles.isUnsaved(key)).isTrue();
        assertThat(Tile.heightOf(tiles, key)).isEqualTo(100 + key);
      }
      store.copyTo(folder.resolve("last good"));
      execute(store, "PRAGMA max_page_count = 1000");
      store.commit().get();
      assertThat(tiles.isUnsaved(9)).isFalse();
    }
    for (int key = 7; key < 12; key++) {
      assertThat(savedHeight("a", key)).isEqualTo(100 + key);
    }
    file = folder.resolve("last good");
    assertThat(savedHeight("a", 7)).isEqualTo(5);
    assertThat(savedHeight("a", 8)).isZero();
  }

  @Test
  void savingAgainAndAgainDoesNotGrowTheFile() throws Exception {
    try (WorldStore store = open()) {
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      for (int round = 1; round <= 40; round++) {
        Tile.edit(tiles, 7, round, 100_000);
        if (round % 4 == 0) {
          store.commit().get();
        }
      }
    }
    assertThat(Files.size(file)).isLessThan(250_000);
  }

  @Test
  void oddPathsAndNamesWork() throws Exception {
    file = folder.resolve("new folder/100% #1 & more.save");
    save(5);
    try (WorldStore store = open()) {
      store.put("'; \u00e9 \ud83c\udf0d", out -> out.write(1));
      store.commit().get();
      store.copyTo(folder.resolve("50% #2"));
      assertThatIOException().isThrownBy(() -> store.copyTo(file));
    }
    file = folder.resolve("50% #2");
    try (WorldStore store = open()) {
      assertThat(store.names()).containsExactly("'; \u00e9 \ud83c\udf0d");
    }
  }

  @Test
  void aSaveIsOneFileAndAFolderIsNotOne() throws Exception {
    save(5);
    assertThat(folder.toFile().list()).containsExactly("slot.save");
    assertThatIOException().isThrownBy(() -> WorldStore.open(folder, Runnable::run));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS) // There an open file cannot be taken away.
  void aCommitToASaveThatIsGoneFailsAndTheChangesCanGoElsewhere() throws Exception {
    for (String fate : List.of("deleted", "moved", "replaced", "overwritten")) {
      file = folder.resolve(fate).resolve("slot.save");
      Path backup = file.resolveSibling("backup");
      Path rescue = folder.resolve(fate + ".save");
      try (WorldStore store = open()) {
        ChunkStore<Tile> tiles = Tile.in(store, "a");
        Tile.edit(tiles, 7, 5, 0);
        store.commit().get();
        store.copyTo(backup);
        Tile.edit(tiles, 8, 5, 0);
        store.commit().get();
        switch (fate) {
          case "deleted" -> Files.delete(file);
          case "moved" -> Files.move(file.getParent(), folder.resolve("elsewhere"));
          case "replaced" -> Files.move(backup, file, StandardCopyOption.REPLACE_EXISTING);
          default -> Files.write(file, Files.readAllBytes(backup));
        }
        Tile.edit(tiles, 8, 9, 0);
        assertThatThrownBy(store.commit()::get)
            .cause()
            .isInstanceOf(IOException.class)
            .hasMessageContainingAll("slot.save was", fate, "saveAs");
        store.saveAs(rescue);
      }
      assertThat(heightsIn(WorldStore.open(rescue, Runnable::run))).isEqualTo(Map.of(7L, 5, 8L, 9));
      if (Files.exists(file)) {
        assertThat(heightsIn(open())).as("the file put in its place").isEqualTo(Map.of(7L, 5));
      }
    }
  }

  @Test
  void aLargePartWritesOnlyThePiecesThatChanged() throws Exception {
    byte[] map = randomBytes(3 << 20);
    try (WorldStore store = open()) {
      for (int save = 0; save < 5; save++) {
        map[1_000_000]++;
        store.put("planet", out -> out.write(map));
        store.commit().get();
      }
      try (Statement sql = connectionOf(store).createStatement();
          ResultSet rowsEverWritten = sql.executeQuery("SELECT last_id FROM manifest")) {
        assertThat(rowsEverWritten.getLong(1)).isEqualTo(13 + 4);
      }
    }
  }

  static Connection connectionOf(WorldStore store) {
    return ((SqliteBackend) store.queue().backend()).connection();
  }

  static void execute(WorldStore store, String sql) throws SQLException {
    try (Statement statement = connectionOf(store).createStatement()) {
      statement.execute(sql);
    }
  }
}
