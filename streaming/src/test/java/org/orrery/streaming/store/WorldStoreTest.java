package org.orrery.streaming.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorldStoreTest {
  @TempDir Path folder;
  private Path file;
  private final List<Runnable> heldWrites = new ArrayList<>();

  @BeforeEach
  void nameTheFile() {
    file = folder.resolve("slot.save");
  }

  @Test
  void aSecondDeletionIsNotForgottenWhenTheFirstIsWritten() throws Exception {
    try (WorldStore store = WorldStore.open(file, heldWrites::add)) {
      store.delete("a");
      var first = store.commit();
      store.put("a", out -> out.write(1));
      var second = store.commit();
      store.delete("a");
      heldWrites.forEach(Runnable::run);
      assertThat(first).isCompleted();
      assertThat(second).isCompleted();
      assertThat(store.contains("a")).isFalse();
    }
  }

  @Test
  void onlyWhatWasCommittedOutlivesTheStore() throws Exception {
    try (WorldStore store = open()) {
      assertThat(store.names()).isEmpty();
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      store.put("a", out -> out.write(1));
      store.put("empty", out -> {});
      Tile.edit(tiles, 7, 5, 0);
      store.commit().get();
      store.put("a", out -> out.write(2));
      store.delete("empty");
      Tile.edit(tiles, 7, 9, 0);
      Tile.edit(tiles, 8, 9, 0);
      assertThat(store.names()).containsExactly("a");
      assertThat(Tile.heightOf(tiles, 7)).isEqualTo(9);
    }
    try (WorldStore store = open()) {
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      assertThat(store.read("a", InputStream::readAllBytes)).containsExactly(1);
      assertThat(store.read("empty", InputStream::readAllBytes)).isEmpty();
      assertThat(tiles.keys()).containsExactly(7);
      assertThat(Tile.heightOf(tiles, 7)).isEqualTo(5);
    }
    assertThat(folder.toFile().list()).containsExactly("slot.save");
  }

  @Test
  void aCommitIsOfTheMomentItWasAskedFor() throws Exception {
    try (WorldStore store = WorldStore.open(file, heldWrites::add)) {
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      Tile chest = tiles.load(7);
      chest.height = 5;
      tiles.markChanged(7);
      CompletableFuture<Void> saved = store.commit();
      chest.height = 9;
      tiles.markChanged(7);
      tiles.release(7, chest);
      assertThat(saved).isNotDone();
      heldWrites.forEach(Runnable::run);
      assertThat(saved).isCompleted();
      assertThat(tiles.isUnsaved(7)).isTrue();
    }
    assertThat(savedHeight("a", 7)).isEqualTo(5);
  }

  @Test
  void f1ReloadRacesAWrite() throws Exception {
    for (int order = 0; order < 6; order++) {
      save(5);
      heldWrites.clear();
      try (WorldStore store = WorldStore.open(file, heldWrites::add)) {
        ChunkStore<Tile> tiles = Tile.in(store, "a");
        Tile.edit(tiles, 7, 9, 0);
        assertThat(Tile.heightOf(tiles, 7)).isEqualTo(9);
        CompletableFuture<Void> first = store.commit();
        Tile.edit(tiles, 7, 12, 0);
        CompletableFuture<Void> second = store.commit();
        Collections.shuffle(heldWrites, new Random(order));
        for (Runnable write : heldWrites) {
          write.run();
          assertThat(Tile.heightOf(tiles, 7)).isEqualTo(12);
        }
        assertThat(CompletableFuture.allOf(first, second)).isCompleted();
      }
      assertThat(savedHeight("a", 7)).isEqualTo(12);
    }
  }

  @Test
  void f3AFullDiskLosesNothing() throws Exception {
    save(5);
    try (WorldStore store = open()) {
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      Database database = store.queue().file().database();
      database.execute("PRAGMA max_page_count = 28"); // Room for two of the five.
      for (int key = 7; key < 12; key++) {
        Tile.edit(tiles, key, 100 + key, 40_000);
      }
      assertThat(store.queue().file().slots()).hasSize(2);
      assertThatThrownBy(store.commit()::get)
          .cause()
          .isInstanceOf(IOException.class)
          .hasMessageContainingAll("slot.save", "disk is full");
      for (int key = 7; key < 12; key++) {
        assertThat(tiles.isUnsaved(key)).isTrue();
        assertThat(Tile.heightOf(tiles, key)).isEqualTo(100 + key);
      }
      store.copyTo(folder.resolve("last good"));
      database.execute("PRAGMA max_page_count = 1000");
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
  void f3AnEncoderThatThrowsLosesNothing() throws Exception {
    AtomicBoolean broken = new AtomicBoolean(true);
    ChunkStore.Encoder<Tile> encoder =
        (tile, out) -> {
          if (tile.height == 3 && broken.get()) {
            throw new IOException("disk full");
          }
          tile.writeTo(out);
        };
    try (WorldStore store = open()) {
      ChunkStore<Tile> tiles = store.chunks("a", key -> new Tile(), encoder, Tile::readFrom);
      for (int key = 1; key <= 5; key++) {
        tiles.load(key).height = key;
        tiles.markChanged(key);
      }
      assertThatIOException().isThrownBy(store::commit).withMessage("disk full");
      Tile third = tiles.load(3);
      tiles.release(3, third);
      assertThatThrownBy(() -> tiles.release(3, third)).isInstanceOf(UncheckedIOException.class);
      assertThat(tiles.isUnsaved(3)).isTrue();
      broken.set(false);
      store.commit().get();
    }
    for (int key = 1; key <= 5; key++) {
      assertThat(savedHeight("a", key)).isEqualTo(key);
    }
  }

  @Test
  void overlappingLoadsShareOneChunk() throws Exception {
    try (WorldStore store = open()) {
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      Tile first = tiles.load(7);
      assertThat(tiles.load(7)).isSameAs(first);
      tiles.release(7, first);
      tiles.release(7, first);
      assertThatIllegalStateException().isThrownBy(() -> tiles.release(7, first));
      assertThatIllegalStateException().isThrownBy(() -> tiles.markChanged(7));
      assertThat(tiles.load(7)).isNotSameAs(first);
      assertThat(tiles.keys()).isEmpty();
    }
  }

  @Test
  void aCommitSurvivesAnExecutorThatDropsOrRejectsIt() throws Exception {
    CompletableFuture<Void> saved;
    try (WorldStore store = WorldStore.open(file, heldWrites::add)) {
      Tile.edit(Tile.in(store, "a"), 7, 5, 0);
      saved = store.commit();
    }
    assertThat(saved).isCompleted();
    heldWrites.forEach(Runnable::run);
    try (WorldStore store = WorldStore.open(file, WorldStoreTest::reject)) {
      Tile.edit(Tile.in(store, "a"), 8, 9, 0);
      assertThat(store.commit()).isCompleted();
    }
    assertThat(savedHeight("a", 7)).isEqualTo(5);
    assertThat(savedHeight("a", 8)).isEqualTo(9);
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
  void misuseIsRefusedClearly() throws Exception {
    WorldStore store = open();
    ChunkStore<Tile> tiles = Tile.in(store, "a");
    assertThatIllegalArgumentException().isThrownBy(() -> Tile.in(store, "a"));
    assertThatIllegalArgumentException().isThrownBy(() -> tiles.load(0));
    for (String name : List.of("", "a\0b", "\ud83c", "x".repeat(1001))) {
      assertThatIllegalArgumentException().isThrownBy(() -> store.put(name, out -> {}));
    }
    store.put("world", out -> {});
    assertThatIOException()
        .isThrownBy(() -> store.read("wrold", Tile::readFrom))
        .withMessageContainingAll("wrold", "[world]");
    assertThatIOException()
        .isThrownBy(() -> store.read("world", Tile::readFrom))
        .withMessageContainingAll("world", "slot.save");
    Tile late = tiles.load(7);
    tiles.markChanged(7);
    store.close();
    store.close();
    tiles.release(7, late);
    assertThatIllegalStateException().isThrownBy(store::commit).withMessageContaining("closed");
    assertThatIOException().isThrownBy(() -> WorldStore.open(folder, Runnable::run));
  }

  private static void reject(Runnable task) {
    throw new RejectedExecutionException(task.toString());
  }

  private WorldStore open() throws IOException {
    return WorldStore.open(file, Runnable::run);
  }

  private void save(int height) throws Exception {
    try (WorldStore store = open()) {
      Tile.edit(Tile.in(store, "a"), 7, height, 0);
      store.commit().get();
    }
  }

  private int savedHeight(String tree, long key) throws IOException {
    try (WorldStore store = open()) {
      return Tile.heightOf(Tile.in(store, tree), key);
    }
  }
}
