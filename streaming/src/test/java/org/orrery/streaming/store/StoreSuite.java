package org.orrery.streaming.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.streaming.internal.store.Slot;

/** What every back end must do. Each has a subclass that runs all of it. */
abstract class StoreSuite {
  @TempDir Path folder;
  private final List<Runnable> heldWrites = new ArrayList<>();

  /** The arguments that tell a {@link Saver} where the save is. Its name is "slot.save". */
  abstract String[] place();

  /** Makes writes fail, or lets them succeed again. */
  abstract void refuseWrites(WorldStore store, boolean refuses) throws Exception;

  @Test
  void aSecondDeletionIsNotForgottenWhenTheFirstIsWritten() throws Exception {
    try (WorldStore store = open(heldWrites::add)) {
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
  }

  @Test
  void aCommitIsOfTheMomentItWasAskedFor() throws Exception {
    try (WorldStore store = open(heldWrites::add)) {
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
  void reloadRacesAWrite() throws Exception {
    for (int order = 0; order < 6; order++) {
      save(5);
      heldWrites.clear();
      try (WorldStore store = open(heldWrites::add)) {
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
  void anEncoderThatThrowsLosesNothing() throws Exception {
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
    try (WorldStore store = open(heldWrites::add)) {
      Tile.edit(Tile.in(store, "a"), 7, 5, 0);
      saved = store.commit();
    }
    assertThat(saved).isCompleted();
    heldWrites.forEach(Runnable::run);
    try (WorldStore store = open(StoreSuite::reject)) {
      Tile.edit(Tile.in(store, "a"), 8, 9, 0);
      assertThat(store.commit()).isCompleted();
    }
    assertThat(savedHeight("a", 7)).isEqualTo(5);
    assertThat(savedHeight("a", 8)).isEqualTo(9);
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
  }

  @Test
  void reopeningAfterRandomPlayGivesTheLastCommitThatSucceeded() throws Exception {
    Random random = new Random(6);
    Map<Long, Integer> saved = Map.of();
    for (int run = 0; run < 30; run++) {
      saved = StoreModel.play(this, saved, random);
    }
  }

  /** Set the number of kills with -Dorrery.kills=500. */
  @Test
  void aKilledWriterLeavesTheLastSaveOrTheOneInProgress() throws Exception {
    Random random = new Random(Long.getLong("orrery.killSeed", 1));
    for (int kill = Integer.getInteger("orrery.kills", kills()); kill > 0; kill--) {
      Process child = Saver.start(classPath(), folder, place());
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
      assertThat(Saver.wholeRound(place())).isBetween(reported, reported + 1);
    }
  }

  @Test
  void aValueOfAnySizeReplacesOneOfAnyOther() throws Exception {
    int piece = Slot.PIECE_BYTES;
    int[] sizes = {3 * piece + 1, piece, 0, piece - 1, 2 * piece, 2 * piece + 5, piece + 1, 7};
    byte[] all = randomBytes(4 * piece);
    byte[] last = null;
    for (int size : sizes) {
      try (WorldStore store = open()) {
        if (last != null) {
          assertThat(store.read("a", InputStream::readAllBytes)).isEqualTo(last);
        }
        byte[] value = Arrays.copyOf(all, size);
        store.put("a", out -> out.write(value));
        assertThat(store.read("a", InputStream::readAllBytes)).isEqualTo(value);
        assertThat(store.names()).containsExactly("a");
        store.commit().get();
        last = value;
      }
    }
  }

  @Test
  void aLargePartIsCopiedOnceAndThenCostsWhatChanged() throws Throwable {
    byte[] map = randomBytes(12 << 20);
    try (WorldStore store = open(heldWrites::add)) {
      long first = allocatedBy(() -> store.put("planet", out -> out.write(map)));
      assertThat(first).isLessThan(map.length + (2L << 20));
      assertThat(store.commit()).isNotDone();
    }
    try (WorldStore store = open()) {
      assertThat(Arrays.mismatch(store.read("planet", InputStream::readAllBytes), map))
          .isEqualTo(-1);
      map[5_000_000]++;
      long second =
          allocatedBy(
              () -> {
                store.put("planet", out -> out.write(map));
                store.commit().get();
              });
      assertThat(second).isLessThan(2L << 20);
    }
    try (WorldStore store = open()) {
      assertThat(Arrays.mismatch(store.read("planet", InputStream::readAllBytes), map))
          .isEqualTo(-1);
      store.delete("planet");
      assertThat(store.contains("planet")).isFalse();
      store.put("planet", out -> out.write(map, 0, 600_000));
      assertThat(store.read("planet", InputStream::readAllBytes)).hasSize(600_000);
    }
  }

  @Test
  void aCopyHoldsWhatIsCommittedAndSavingAsHoldsEverything() throws Exception {
    Path copy = folder.resolve("copy");
    Path other = folder.resolve("other");
    try (WorldStore store = open()) {
      ChunkStore<Tile> tiles = Tile.in(store, "a");
      Tile.edit(tiles, 6, 4, 0);
      Tile.edit(tiles, 7, 5, 600_000);
      store.commit().get();
      Tile.edit(tiles, 7, 9, 300_000);
      store.delete("none");
      tiles.load(8).height = 2;
      tiles.markChanged(8);
      store.copyTo(copy);
      assertThatIOException().isThrownBy(() -> store.saveAs(copy));
      store.saveAs(other);
      assertThat(tiles.isUnsaved(7) || tiles.isUnsaved(8)).isFalse();
      Tile.edit(tiles, 9, 3, 0);
      store.commit().get();
    }
    assertThat(heightsIn(open())).isEqualTo(Map.of(6L, 4, 7L, 5));
    assertThat(heightsIn(WorldStore.open(copy, Runnable::run))).isEqualTo(Map.of(6L, 4, 7L, 5));
    assertThat(heightsIn(WorldStore.open(other, Runnable::run)))
        .isEqualTo(Map.of(6L, 4, 7L, 9, 8L, 2, 9L, 3));
  }

  String classPath() {
    return System.getProperty("java.class.path");
  }

  int kills() {
    return 25;
  }

  WorldStore open(Executor executor) throws IOException {
    return Saver.open(place(), executor);
  }

  /** The heights of a store's tree "a". Closes the store. */
  static Map<Long, Integer> heightsIn(WorldStore store) throws IOException {
    try (store) {
      return StoreModel.heights(Tile.in(store, "a"));
    }
  }

  static byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    new Random(count).nextBytes(bytes);
    return bytes;
  }

  private static long allocatedBy(ThrowingCallable step) throws Throwable {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    step.call();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  private static void reject(Runnable task) {
    throw new RejectedExecutionException(task.toString());
  }

  WorldStore open() throws IOException {
    return open(Runnable::run);
  }

  void save(int height) throws Exception {
    try (WorldStore store = open()) {
      Tile.edit(Tile.in(store, "a"), 7, height, 0);
      store.commit().get();
    }
  }

  int savedHeight(String tree, long key) throws IOException {
    try (WorldStore store = open()) {
      return Tile.heightOf(Tile.in(store, tree), key);
    }
  }
}
