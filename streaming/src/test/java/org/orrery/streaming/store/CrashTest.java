package org.orrery.streaming.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.ProgressHandler;

/** Saves cut off part way, and what else takes a second JVM to show. */
class CrashTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void nameTheFile() {
    file = folder.resolve("slot.save");
  }

  /** Opens the files as they stood at each of SQLite's steps, as a crash there would leave them. */
  @Test
  void aSaveCutOffAtAnyStepIsWhollyOldOrWhollyNew() throws Exception {
    Set<List<ByteBuffer>> images = new LinkedHashSet<>();
    try (WorldStore store = WorldStore.open(file, Runnable::run)) {
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      Saver.edit(store, tiles, 5);
      store.commit().get();
      // So that pages reach the file mid-transaction.
      SqliteStoreTest.execute(store, "PRAGMA cache_size = 1");
      ProgressHandler.setHandler(
          SqliteStoreTest.connectionOf(store),
          1,
          new ProgressHandler() {
            @Override
            protected int progress() {
              images.add(List.of(contentOf(file), contentOf(journal())));
              return 0;
            }
          });
      Saver.edit(store, tiles, 9);
      store.commit().get();
    }
    List<Integer> rounds = new ArrayList<>();
    int torn = 0;
    for (List<ByteBuffer> image : images) {
      Files.write(file, image.get(0).array());
      Files.write(journal(), image.get(1).array());
      torn += isJournalHot() ? 1 : 0;
      rounds.add(Saver.wholeRound(file.toString()));
    }
    assertThat(rounds).isSorted().containsOnly(5, 9);
    assertThat(torn).isGreaterThan(10);
  }

  @Test
  void aSecondProcessIsRefusedEvenAfterASecondOpenHere() throws Exception {
    try (WorldStore store = WorldStore.open(file, Runnable::run)) {
      assertThatIOException()
          .isThrownBy(() -> WorldStore.open(file, Runnable::run))
          .withMessageContainingAll("slot.save", "already open");
      assertThat(errorsOf(CLASS_PATH)).contains("slot.save is already open");
      Saver.edit(store, Tile.in(store, "home"), 1);
      store.commit().get();
    }
    assertThat(Saver.wholeRound(file.toString())).isEqualTo(1);
  }

  @Test
  void aMissingDriverIsNamed() throws Exception {
    assertThat(errorsOf(Saver.classPathWithoutSqlite()))
        .contains("add the dependency org.xerial:sqlite-jdbc");
    assertThat(file).doesNotExist();
  }

  private boolean isJournalHot() throws IOException {
    return Files.exists(journal()) && Files.size(journal()) > 0 && contentOf(journal()).get() != 0;
  }

  private Path journal() {
    return folder.resolve("slot.save-journal");
  }

  private static ByteBuffer contentOf(Path path) {
    try {
      return ByteBuffer.wrap(Files.readAllBytes(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String errorsOf(String classPath) throws Exception {
    assertThat(Saver.start(classPath, folder, file.toString()).waitFor()).isEqualTo(1);
    return Files.readString(folder.resolve("errors"));
  }
}
