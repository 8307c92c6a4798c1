package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.streaming.Stage.QUADTREE;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkGrid;
import org.orrery.streaming.Stage.Payload;

/** What loads first, and what keeps its room in a short budget. */
class PriorityTest {
  private static final Detail WIDE = Detail.faceSize(1, 100);

  private final Stage stage = new Stage(QUADTREE);

  @Test
  void theGroundUnderfootReachesItsFinalLevelFirst() {
    Streamer<Payload> streamer = stage.builder().maxInFlight(1).build();
    streamer.addVolume(stage.node(100, 0, 100), Detail.faceSize(1, 300));
    while (!streamer.isActive(QUADTREE.keyAt(100, 0, 100, 4))) {
      streamer.update();
    }
    // A root, four children at each level, and the load that the last update began.
    assertThat(stage.built).hasSizeLessThanOrEqualTo(1 + 4 * 4 + 1);
  }

  @Test
  void anExactVolumeLoadsBeforeAllButTheGroundUnderAnother() {
    Streamer<Payload> streamer = stage.builder().executor(stage.held::add).build();
    streamer.addVolume(stage.node(100, 0, 100), WIDE);
    streamer.addVolume(stage.node(-5000, 0, 0), Detail.finest(100));
    streamer.update();
    streamer.update();
    stage.settle(streamer);

    List<Boolean> exact = stage.loadedKeys().stream().map(key -> QUADTREE.x(key) < -5).toList();
    assertThat(exact.subList(0, exact.lastIndexOf(true))).filteredOn(is -> !is).hasSize(1 + 4 * 4);
  }

  @Test
  void aHigherPriorityLoadsFirstThoughItIsSetLate() {
    Streamer<Payload> streamer = stage.builder().executor(stage.held::add).build();
    streamer.addVolume(stage.node(-5000, 0, 0), Detail.finest(50));
    Volume camera = streamer.addVolume(stage.node(5000, 0, 0), WIDE);
    streamer.update();
    streamer.update();
    assertThat(camera.setPriority(1).priority()).isOne();
    streamer.update();
    stage.settle(streamer);

    assertThat(stage.loadedKeys().stream().map(key -> QUADTREE.x(key) < 0).toList())
        .contains(false, true)
        .isSorted();
  }

  @Test
  void aHigherPriorityKeepsItsRoomAndTheOtherKeepsItsRoots() {
    Streamer<Payload> streamer = stage.builder().budget(Budget.ofChunks(260)).build();
    Volume first = streamer.addVolume(stage.node(-5000, 0, 0), WIDE);
    Volume second = streamer.addVolume(stage.node(5000, 0, 0), WIDE);
    for (Volume favoured : List.of(first, second)) {
      favoured.setPriority(first.priority() + 1);
      stage.settle(streamer);
      assertThat(List.of(first, second)).filteredOn(Volume::isReady).containsExactly(favoured);
      assertThat(stage.shown).containsKeys(stage.shownAt(-5090, 0, 0), stage.shownAt(5090, 0, 0));
    }
  }

  @Test
  void aShortBudgetLeavesAPlayerHighUpWithTheSameErrorOnScreenAsOneOnFoot() {
    ChunkGrid land = ChunkGrid.squares(1).withLevels(15).withHeights(0, 0);
    Stage wide = new Stage(land);
    Streamer<Payload> streamer = wide.builder().budget(Budget.ofChunks(1500)).build();
    Detail screen = Detail.screenError(8, 1000, Math.PI / 2).limitedTo(16_000);
    streamer.addVolume(wide.node(-1e6, 2, 0), screen);
    streamer.addVolume(wide.node(1e6, 3000, 0), screen);
    wide.settle(streamer);

    double onFoot = 0;
    double highUp = 0;
    for (long key : wide.shown.keySet()) {
      ChunkBounds bounds = land.bounds(key);
      onFoot = Math.max(onFoot, bounds.geometricError() / bounds.distanceTo(-1e6, 2, 0));
      highUp = Math.max(highUp, bounds.geometricError() / bounds.distanceTo(1e6, 3000, 0));
    }
    assertThat(streamer.shortfall()).isPositive();
    assertThat(highUp / onFoot).isBetween(0.8, 1.25);
  }
}
