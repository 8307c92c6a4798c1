package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.streaming.Stage.BASE;
import static org.orrery.streaming.Stage.CUBES;
import static org.orrery.streaming.Stage.QUADTREE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Region;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.Stage.Payload;

/** Loads that are cancelled, fail, are shared, lack room or are overtaken by an edit. */
class LoadingTest {
  private final Stage stage = new Stage(CUBES);
  private final Spatial observer = stage.node(8, 8, 8);
  private final long home = CUBES.key(0, 0, 0, 0);

  @Test
  void eventsArePairedAndEachPayloadIsReleasedOnce() {
    Streamer<Payload> streamer = stage.builder().executor(stage.held::add).build();
    streamer.addVolume(observer, BASE);
    stage.settle(streamer);
    assertThat(stage.shown.keySet()).isEqualTo(blockAround(0));

    for (int step = 0; step < 100; step++) {
      observer.translate(step < 50 ? 20 : -20, 0, 0);
      streamer.update();
      stage.runHeld();
    }
    streamer.close();
    streamer.close();

    assertThat(stage.count("shown")).isEqualTo(stage.count("hidden"));
    assertThat(stage.built)
        .as("some were cancelled")
        .hasSizeGreaterThan((int) stage.count("shown"));
    stage.assertAllReleasedOnce();
  }

  @Test
  void closeDoesNotWaitForLoadsInFlight() {
    Streamer<Payload> streamer = stage.builder().executor(stage.held::add).maxInFlight(10).build();
    streamer.addVolume(observer, BASE);
    stage.work = key -> pass(0);
    streamer.update();
    List<Gate> running = stage.held.stream().map(Gate::hold).toList();

    streamer.close();
    running.forEach(Gate::open);

    assertThat(stage.log).isEmpty();
    assertThat(stage.built).hasSize(10);
    stage.assertAllReleasedOnce();
  }

  @Test
  void teleportStormLeavesOnlyTheLastChunksWaiting() {
    Streamer<Payload> streamer = stage.builder().executor(stage.held::add).build();
    streamer.addVolume(observer, BASE);
    for (int jump = 0; jump < 1000; jump++) {
      observer.translate(1600, 0, 0);
      streamer.update();
      assertThat(streamer.loadingCount()).isEqualTo(27);
      assertThat(stage.held).hasSize(27);
    }
    stage.settle(streamer);

    assertThat(stage.residentKeys()).isEqualTo(blockAround(100_000));
    assertThat(distancesInLoadOrder(1_600_008)).hasSize(27).isSorted();
  }

  @Test
  void waitingLoadsAreReorderedByTheCurrentPosition() {
    Streamer<Payload> streamer = stage.builder().executor(stage.held::add).build();
    streamer.addVolume(observer, Detail.finest(100));
    streamer.update();
    observer.translate(50, 0, 0);
    stage.settle(streamer);

    assertThat(distancesInLoadOrder(58)).isSorted();
  }

  @Test
  void failedLoadIsReportedAndRetried() {
    AtomicInteger attempts = new AtomicInteger();
    RuntimeException cause = new IllegalStateException("no disk");
    stage.work =
        key -> {
          if (key == home && attempts.incrementAndGet() <= 2) {
            throw cause;
          }
          return 0;
        };
    Streamer<Payload> streamer = stage.builder().build();
    Volume volume = streamer.addVolume(observer, BASE);
    for (int update = 0; update < 15; update++) {
      streamer.update();
    }
    assertThat(stage.shown).hasSize(26).doesNotContainKey(home);
    assertThat(attempts).as("the third attempt waits 16 updates").hasValue(2);
    assertThat(volume.isReady()).isFalse();

    stage.settle(streamer);
    assertThat(stage.shown).hasSize(27);
    assertThat(stage.failedKeys).containsExactly(home, home);
    assertThat(stage.causes).containsOnly(cause);
    assertThat(streamer.failedCount()).isZero();
  }

  @Test
  void loadThatAlwaysFailsGivesUpAndLeavesItsParentShowing() {
    Stage tiles = new Stage(QUADTREE);
    long broken = QUADTREE.keyAt(8, 0, 8, 3);
    tiles.work = key -> 1 / (key == broken ? 0 : 1);
    Streamer<Payload> streamer = tiles.builder().maxInFlight(1).build();
    streamer.addVolume(tiles.node(8, 0, 8), Detail.faceSize(1, 100));
    tiles.settle(streamer);

    assertThat(tiles.failedKeys).hasSize(5).containsOnly(broken);
    assertThat(streamer.failedCount()).isOne();
    assertThat(tiles.shownAt(8, 0, 8)).isEqualTo(QUADTREE.parent(broken));
    assertThat(QUADTREE.level(tiles.shownAt(-8, 0, 8))).isEqualTo(4);

    tiles.work = key -> 0;
    streamer.retryFailed();
    tiles.settle(streamer);
    assertThat(streamer.failedCount()).isZero();
    assertThat(QUADTREE.level(tiles.shownAt(8, 0, 8))).isEqualTo(4);
  }

  @Test
  void twoObserversShareChunks() {
    Streamer<Payload> streamer = stage.builder().build();
    Volume first = streamer.addVolume(observer, BASE);
    Volume second = streamer.addVolume(stage.node(24, 8, 8), BASE);
    Set<Long> ofFirst = watched(streamer, first);
    Set<Long> ofSecond = watched(streamer, second);
    stage.settle(streamer);
    assertThat(stage.loadedKeys()).hasSize(36).doesNotHaveDuplicates();
    assertThat(ofFirst).isEqualTo(blockAround(0));
    assertThat(ofSecond).isEqualTo(blockAround(1));

    stage.log.clear();
    first.remove();
    stage.settle(streamer);
    assertThat(stage.log).hasSize(9).containsOnly("hidden");
    assertThat(stage.residentKeys()).isEqualTo(blockAround(1)).isEqualTo(ofSecond);
    assertThat(ofFirst).isEmpty();
  }

  @Test
  void tightBudgetLoadsTheNearestAndStaysStill() {
    Streamer<Payload> streamer = stage.builder().budget(Budget.ofChunks(20)).build();
    Volume volume = streamer.addVolume(observer, BASE);
    stage.settle(streamer);

    // One chunk holds the observer, 6 share a face with it, 12 an edge and 8 a corner.
    assertThat(distancesInLoadOrder(8)).hasSize(20).filteredOn(metres -> metres > 12).hasSize(1);
    assertThat(streamer.shortfall()).isEqualTo(7);
    assertThat(volume.isReady()).isFalse();
    assertThat(volume.progress()).isEqualTo(20.0 / 27);
    stage.log.clear();
    for (int update = 0; update < 100; update++) {
      streamer.update();
    }
    assertThat(stage.log).isEmpty();
  }

  @Test
  void swayingWithinTheMarginSendsNoEvents() {
    Streamer<Payload> streamer = stage.builder().hysteresis(4.0 / 20).build();
    streamer.addVolume(observer, BASE);
    for (int swing = 0; swing < 100; swing++) {
      observer.setLocalTranslation(swing % 2 == 0 ? 11.5 : 12.5, 8, 8);
      stage.settle(streamer);
    }
    assertThat(stage.log).hasSize(28).containsOnly("shown");
  }

  @Test
  void aWalkerHasEveryChunkInItsRadiusAndNoneMuchEarly() {
    Streamer<Payload> streamer = stage.builder().hysteresis(0.2).build();
    streamer.addVolume(observer, Detail.finest(40));
    stage.settle(streamer);
    for (int step = 1; step < 400; step++) {
      Set<Long> before = Set.copyOf(stage.shown.keySet());
      Vector3d at = new Vector3d(8 + 0.11 * step, 8, 8 + 0.05 * step);
      observer.setLocalTranslation(at.x, at.y, at.z);
      streamer.update();
      observer.translate(0.01, 0, 0);
      streamer.update();
      stage.tree.forEachRoot(
          at.x,
          at.y,
          at.z,
          60,
          key -> {
            double distance = stage.tree.bounds(key).distanceTo(at.x, at.y, at.z);
            boolean isShown = stage.shown.containsKey(key);
            if (isShown ? distance > (before.contains(key) ? 50.1 : 42.1) : distance <= 40) {
              throw new AssertionError("shown is " + isShown + " at " + distance + " m");
            }
          });
    }
  }

  @Test
  void olderRebuildNeverReplacesANewerOne() {
    AtomicInteger height = new AtomicInteger();
    stage.work = key -> pass(height.get());
    Streamer<Payload> streamer = stage.builder().executor(stage.held::add).build();
    streamer.addVolume(observer, BASE);
    stage.settle(streamer);
    Region point = Region.around(new Vector3d(8, 8, 8), 1);

    height.incrementAndGet();
    streamer.invalidate(point);
    streamer.update();
    Gate older = Gate.hold(stage.held.remove(0));
    height.incrementAndGet();
    streamer.invalidate(point);
    streamer.update();
    assertThat(stage.shown.get(home).version()).as("no hole meanwhile").isZero();
    stage.runHeld();
    streamer.update();
    assertThat(stage.shown.get(home).version()).isEqualTo(2);
    assertThat(streamer.isSettled()).isFalse();
    older.open();
    stage.settle(streamer);

    assertThat(stage.shown.get(home).version()).isEqualTo(2);
    assertThat(stage.built).hasSize(29);
    streamer.close();
    stage.assertAllReleasedOnce();
  }

  @Test
  void groundEditedInEveryFrameStillChangesOnScreen() {
    AtomicInteger height = new AtomicInteger();
    stage.work = key -> height.get();
    Streamer<Payload> streamer = stage.builder().build();
    streamer.addVolume(observer, BASE);
    stage.settle(streamer);
    for (int frame = 0; frame < 10; frame++) {
      height.incrementAndGet();
      streamer.invalidate(Region.around(new Vector3d(8, 8, 8), 1));
      streamer.update();
      assertThat(stage.shown.get(home).version()).isEqualTo(frame);
    }
  }

  @Test
  void beyondTheGridNothingLoadsAndNothingWraps() {
    Streamer<Payload> streamer = stage.builder().build();
    streamer.addVolume(observer, BASE);
    observer.setLocalTranslation(1e11, 8, 8);
    stage.settle(streamer);
    assertThat(stage.built).isEmpty();

    observer.setLocalTranslation(-8, 8, 8);
    stage.settle(streamer);
    assertThat(stage.shown.keySet()).isEqualTo(blockAround(-1));
  }

  private static int pass(int version) {
    Gate.pass();
    return version;
  }

  private List<Float> distancesInLoadOrder(double x) {
    List<Float> distances = new ArrayList<>();
    stage.loadedKeys().forEach(key -> distances.add((float) CUBES.bounds(key).distanceTo(x, 8, 8)));
    return distances;
  }

  private static Set<Long> watched(Streamer<Payload> streamer, Volume volume) {
    Set<Long> keys = new HashSet<>();
    streamer.watch(
        volume,
        (key, payload) -> assertThat(keys.add(key)).isTrue(),
        (key, payload) -> assertThat(keys.remove(key)).isTrue());
    return keys;
  }

  private static Set<Long> blockAround(int x) {
    Set<Long> keys = new HashSet<>();
    for (int i = 0; i < 27; i++) {
      keys.add(CUBES.key(x + i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1, 0));
    }
    return keys;
  }
}
