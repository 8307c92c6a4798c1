package org.orrery.streaming.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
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

  /** Set the number of kills with -Dorrery.kills=500. */
  @Test
  void f2AKillLeavesTheLastSaveOrTheOneInProgress() throws Exception {
    int kills = Integer.getInteger("orrery.kills", 25);
    Random random = new Random(Long.getLong("orrery.killSeed", 1));
    int torn = 0;
    for (int kill = 0; kill < kills; kill++) {
      Process child = start(CLASS_PATH);
      int reported;
      try (BufferedReader lines = child.inputReader(UTF_8)) {
        reported = Integer.parseInt(lines.readLine());
        for (int rounds = random.nextInt(3); rounds > 0; rounds--) {
          reported = Integer.parseInt(lines.readLine());
        }
        LockSupport.parkNanos(random.nextInt(8_000_000)); // Picks the moment; awaits nothing.
        child.toHandle().destroyForcibly(); // The handle's form leaves the pipe open to be read.
        child.waitFor();
        reported = lines.lines().mapToInt(Integer::parseInt).max().orElse(reported);
      } finally {
        child.destroyForcibly().waitFor();
      }
      torn += isJournalHot() ? 1 : 0;
      assertThat(Saver.wholeRound(file)).isBetween(reported, reported + 1);
    }
    System.out.println(kills + " kills, " + torn + " of them with the file half written");
  }

  /** Opens the files as they stood at each of SQLite's steps, as a crash there would leave them. */
  @Test
  void f2ASaveCutOffAtAnyStepIsWhollyOldOrWhollyNew() throws Exception {
    Set<List<ByteBuffer>> images = new LinkedHashSet<>();
    try (WorldStore store = WorldStore.open(file, Runnable::run)) {
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      Saver.edit(store, tiles, 5);
      store.commit().get();
      Database database = store.queue().file().database();
      database.execute("PRAGMA cache_size = 1"); // So that pages reach the file mid-transaction.
      ProgressHandler.setHandler(
          database.connection(),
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
      rounds.add(Saver.wholeRound(file));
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
    assertThat(Saver.wholeRound(file)).isEqualTo(1);
  }

  @Test
  void aMissingDriverIsNamed() throws Exception {
    String withoutDriver =
        Arrays.stream(CLASS_PATH.split(File.pathSeparator))
            .filter(entry -> !entry.contains("sqlite-jdbc"))
            .collect(Collectors.joining(File.pathSeparator));
    assertThat(errorsOf(withoutDriver)).contains("add the dependency org.xerial:sqlite-jdbc");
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
    assertThat(start(classPath).waitFor()).isEqualTo(1);
    return Files.readString(folder.resolve("errors"));
  }

  private Process start(String classPath) throws IOException {
    // A killed JVM leaves the driver's unpacked library behind, so it goes in the test's folder.
    Path unpacked = Files.createTempDirectory(folder, "driver");
    List<String> command =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dorg.sqlite.tmpdir=" + unpacked,
            "-cp",
            classPath,
            Saver.class.getName(),
            file.toString());
    return new ProcessBuilder(command).redirectError(folder.resolve("errors").toFile()).start();
  }
}
