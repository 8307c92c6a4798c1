package org.orrery.streaming.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random edits, commits, full disks and write orders, against two plain maps. */
class StoreModelTest {
  private record Commit(CompletableFuture<Void> done, Map<Long, Integer> heights) {}

  @Property(seed = "6", tries = 10)
  void reopeningGivesTheLastCommitThatSucceeded(@ForAll long seed) throws Exception {
    Path file = Files.createTempDirectory("model").resolve("slot.save");
    try {
      Random random = new Random(seed);
      Map<Long, Integer> saved = Map.of();
      for (int run = 0; run < 4; run++) {
        saved = play(file, saved, random);
      }
    } finally {
      Files.deleteIfExists(file);
      Files.delete(file.getParent());
    }
  }

  private static Map<Long, Integer> play(Path file, Map<Long, Integer> saved, Random random)
      throws Exception {
    Map<Long, Integer> now = new HashMap<>(saved);
    List<Runnable> writes = new ArrayList<>();
    List<Commit> commits = new ArrayList<>();
    try (WorldStore store = WorldStore.open(file, writes::add)) {
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      for (int step = 0; step < 40; step++) {
        assertThat(heights(tiles)).isEqualTo(now);
        long key = 1L + random.nextInt(5);
        switch (random.nextInt(10)) {
          case 0 -> commits.add(new Commit(store.commit(), Map.copyOf(now)));
          case 1 -> {
            tiles.delete(key);
            now.remove(key);
          }
          case 2 ->
              store
                  .queue()
                  .file()
                  .database()
                  .execute("PRAGMA max_page_count = " + (random.nextBoolean() ? 1 : 100_000));
          case 3, 4, 5 -> {
            if (!writes.isEmpty()) {
              writes.remove(random.nextInt(writes.size())).run();
            }
          }
          default -> {
            now.put(key, random.nextInt());
            Tile.edit(tiles, key, now.get(key), random.nextInt(20_000));
          }
        }
      }
    } catch (IOException e) {
      assertThat(e).hasMessageStartingWith("the last commit failed");
      assertThat(commits.get(commits.size() - 1).done()).isCompletedExceptionally();
    }
    Map<Long, Integer> last = saved;
    for (Commit commit : commits) {
      assertThat(commit.done()).isDone();
      last = commit.done().isCompletedExceptionally() ? last : commit.heights();
    }
    return last;
  }

  private static Map<Long, Integer> heights(ChunkStore<Tile> tiles) throws IOException {
    Map<Long, Integer> heights = new HashMap<>();
    for (long key : tiles.keys()) {
      heights.put(key, Tile.heightOf(tiles, key));
    }
    return heights;
  }
}
