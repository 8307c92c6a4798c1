package org.orrery.streaming.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/**
 * A game that saves without pause until it is killed, printing the number of each finished save.
 */
final class Saver {
  private static final int CHUNKS = 12;

  private Saver() {}

  public static void main(String[] args) throws Exception {
    ExecutorService executor = Executors.newFixedThreadPool(2);
    try (WorldStore store = open(args, executor)) {
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      int first = store.contains("round") ? store.read("round", Tile::readFrom).height : 0;
      CompletableFuture<Void> saved = CompletableFuture.completedFuture(null);
      for (int round = first + 1; round < first + 2000; round++) { // Ends even if nobody kills it.
        edit(store, tiles, round); // Overlaps the commit of the round before.
        saved.get();
        System.out.println(round - 1);
        saved = store.commit();
      }
    } finally {
      executor.shutdown();
    }
  }

  /** Starts one in a JVM of its own, whose errors go to a file "errors" in the folder. */
  static Process start(String classPath, Path folder, String... place) throws IOException {
    // A killed JVM leaves the driver's unpacked library behind, so it goes in the test's folder.
    Path unpacked = Files.createTempDirectory(folder, "driver");
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dorg.sqlite.tmpdir=" + unpacked,
                "-cp",
                classPath,
                Saver.class.getName()));
    command.addAll(List.of(place));
    return new ProcessBuilder(command).redirectError(folder.resolve("errors").toFile()).start();
  }

  static String classPathWithoutSqlite() {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> !entry.contains("sqlite-jdbc"))
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Opens a place, which is a file, or a local database's port and a store's name. */
  static WorldStore open(String[] place, Executor executor) throws IOException {
    return place.length == 1
        ? WorldStore.open(Path.of(place[0]), executor)
        : WorldStore.open(
            PostgresServer.dataSource(Integer.parseInt(place[0])), place[1], executor);
  }

  static void edit(WorldStore store, ChunkStore<Tile> tiles, int round) throws IOException {
    for (int key = 1; key <= CHUNKS; key++) {
      if (isDeleted(key, round)) {
        tiles.delete(key);
      } else {
        Tile.edit(tiles, key, round, (round * 7919 + key * 104_729) % 60_000);
      }
    }
    Tile counter = new Tile();
    counter.height = round;
    store.put("round", counter::writeTo);
  }

  /** The round that a save holds, having checked that all of it is from that round. */
  static int wholeRound(String... place) throws IOException {
    try (WorldStore store = open(place, Runnable::run)) {
      int round = store.contains("round") ? store.read("round", Tile::readFrom).height : 0;
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      for (int key = 1; key <= CHUNKS; key++) {
        assertThat(Tile.heightOf(tiles, key)).isEqualTo(isDeleted(key, round) ? 0 : round);
      }
      return round;
    }
  }

  private static boolean isDeleted(int key, int round) {
    return (key + round) % 5 == 0;
  }
}
