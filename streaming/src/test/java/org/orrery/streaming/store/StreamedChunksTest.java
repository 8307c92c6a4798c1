package org.orrery.streaming.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.core.ChunkGrid;
import org.orrery.core.Pose;
import org.orrery.core.Region;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.ChunkLoader;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.streaming.Volume;

/** A chunk store as the loader and releaser of a real streamer. */
class StreamedChunksTest {
  @TempDir Path folder;
  private final ChunkGrid grid = ChunkGrid.cubes(16);
  private final long home = grid.keyAt(8, 8, 8, 0);
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial ground = world.createRoot("Ground");
  private final Spatial player = world.create("Player", ground, Pose.at(8, 8, 8));

  @Test
  void anEditOutlastsUnloadingAndRebuildingWhileItsWriteIsHeld() throws Exception {
    List<Runnable> writes = new ArrayList<>();
    try (WorldStore store = WorldStore.open(folder.resolve("slot.save"), writes::add)) {
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      try (Streamer<Tile> streamer = stream(tiles, Runnable::run)) {
        for (int height : new int[] {9, 12}) {
          walkTo(8, streamer);
          streamer.payload(home).height = height;
          tiles.markChanged(home);
          streamer.invalidate(Region.around(new Vector3d(8, 8, 8), 1));
          walkTo(8, streamer);
          assertThat(streamer.payload(home).height).isEqualTo(height);
          walkTo(1608, streamer);
          assertThat(writes).hasSize(1);
          walkTo(8, streamer);
          assertThat(streamer.payload(home).height).isEqualTo(height);
        }
        assertThat(store.commit()).isNotDone(); // Closing finishes it.
      }
    }
    try (WorldStore store = WorldStore.open(folder.resolve("slot.save"), Runnable::run)) {
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      assertThat(tiles.keys()).containsExactly(home);
      assertThat(Tile.heightOf(tiles, home)).isEqualTo(12);
    }
  }

  @Test
  void anEditOutlastsARebuildThatIsCancelledWhileItRuns() throws Exception {
    Queue<Runnable> tasks = new ArrayDeque<>();
    Queue<Runnable> midLoad = new ArrayDeque<>();
    try (WorldStore store = WorldStore.open(folder.resolve("slot.save"), Runnable::run)) {
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      ChunkLoader<Tile> loader =
          key -> {
            Tile tile = tiles.load(key);
            while (!midLoad.isEmpty()) {
              midLoad.remove().run();
            }
            return tile;
          };
      try (Streamer<Tile> streamer =
          Streamer.<Tile>builder(grid, loader)
              .frame(ground)
              .executor(tasks::add)
              .releaser(tiles::release)
              .build()) {
        Volume volume = streamer.addVolume(player, Detail.finest(1));
        streamer.update();
        tasks.remove().run();
        streamer.update();
        streamer.payload(home).height = 9;
        tiles.markChanged(home);
        streamer.invalidate(Region.around(new Vector3d(8, 8, 8), 1));
        streamer.update();
        midLoad.addAll(List.of(volume::remove, streamer::update));
        tasks.remove().run();
        assertThat(streamer.residentCount()).isZero();
        store.commit().get();
        streamer.update();
        assertThat(tiles.isUnsaved(home)).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> tiles.markChanged(home));
      }
    }
    try (WorldStore store = WorldStore.open(folder.resolve("slot.save"), Runnable::run)) {
      assertThat(Tile.heightOf(Tile.in(store, "home"), home)).isEqualTo(9);
    }
  }

  @Test
  void keysOfOtherLevelsAndTreesDoNotCollide() throws Exception {
    ChunkGrid levels = grid.withLevels(2);
    long[] keys = {levels.key(7, 0, 0, 0), levels.key(7, 0, 0, 1), levels.key(8, 0, 0, 1)};
    try (WorldStore store = WorldStore.open(folder.resolve("slot.save"), Runnable::run)) {
      ChunkStore<Tile> a = Tile.in(store, "A");
      for (int i = 0; i < 3; i++) {
        Tile.edit(a, keys[i], i + 1, 0);
      }
      Tile.edit(Tile.in(store, "B"), keys[0], 4, 0);
      store.commit().get();
    }
    try (WorldStore store = WorldStore.open(folder.resolve("slot.save"), Runnable::run)) {
      ChunkStore<Tile> a = Tile.in(store, "A");
      for (int i = 0; i < 3; i++) {
        assertThat(Tile.heightOf(a, keys[i])).isEqualTo(i + 1);
      }
      assertThat(Tile.heightOf(Tile.in(store, "B"), keys[0])).isEqualTo(4);
    }
  }

  @Test
  void noEditIsLostOnRealThreads() throws Exception {
    List<CompletableFuture<Void>> commits = new ArrayList<>();
    ExecutorService threads = Executors.newFixedThreadPool(3);
    try (WorldStore store = WorldStore.open(folder.resolve("slot.save"), threads)) {
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      try (Streamer<Tile> streamer = stream(tiles, threads)) {
        for (int visit = 0; visit < 50; visit++) {
          walkTo(8, streamer);
          streamer.forEachActive(
              (key, tile) -> {
                tile.height++;
                tiles.markChanged(key);
              });
          if (visit % 7 == 0) {
            commits.add(store.commit());
          }
          player.setLocalTranslation(1608, 8, 8);
          streamer.update(); // Turns back at once, with loads and writes under way.
        }
      }
    } finally {
      threads.shutdown();
    }
    assertThat(commits).allSatisfy(commit -> assertThat(commit).isCompleted());
    try (WorldStore store = WorldStore.open(folder.resolve("slot.save"), Runnable::run)) {
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      assertThat(tiles.keys()).hasSize(27);
      for (long key : tiles.keys()) {
        assertThat(Tile.heightOf(tiles, key)).isEqualTo(50);
      }
    }
  }

  private Streamer<Tile> stream(ChunkStore<Tile> tiles, Executor executor) {
    Streamer<Tile> streamer =
        Streamer.builder(grid, tiles::load)
            .releaser(tiles::release)
            .frame(ground)
            .executor(executor)
            .hysteresis(0)
            .build();
    streamer.addVolume(player, Detail.finest(20));
    return streamer;
  }

  private void walkTo(double x, Streamer<Tile> streamer) {
    player.setLocalTranslation(x, 8, 8);
    while (!streamer.isSettled()) {
      streamer.update();
    }
  }
}
