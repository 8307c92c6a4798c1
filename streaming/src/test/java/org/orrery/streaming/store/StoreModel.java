package org.orrery.streaming.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/** Random edits, commits, failing writes and write orders, against two plain maps. */
final class StoreModel {
  private record Commit(CompletableFuture<Void> done, Map<Long, Integer> heights) {}

  private StoreModel() {}

  /** Plays one session from a save, and returns what the next must find. */
  static Map<Long, Integer> play(StoreSuite suite, Map<Long, Integer> saved, Random random)
      throws Exception {
    Map<Long, Integer> now = new HashMap<>(saved);
    List<Runnable> writes = new ArrayList<>();
    List<Commit> commits = new ArrayList<>();
    try (WorldStore store = suite.open(writes::add)) {
      suite.refuseWrites(store, false);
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
          case 2 -> suite.refuseWrites(store, random.nextBoolean());
          case 3, 4, 5 -> {
            if (!writes.isEmpty()) {
              writes.remove(random.nextInt(writes.size())).run();
            }
          }
          default -> {
            now.put(key, random.nextInt());
            Tile.edit(tiles, key, now.get(key), random.nextInt(key == 1 ? 700_000 : 20_000));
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

  static Map<Long, Integer> heights(ChunkStore<Tile> tiles) throws IOException {
    Map<Long, Integer> heights = new HashMap<>();
    for (long key : tiles.keys()) {
      heights.put(key, Tile.heightOf(tiles, key));
    }
    return heights;
  }
}
