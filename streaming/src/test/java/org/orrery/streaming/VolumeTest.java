package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.streaming.Stage.BASE;
import static org.orrery.streaming.Stage.CUBES;
import static org.orrery.streaming.Stage.QUADTREE;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkGrid;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.Stage.Payload;

class VolumeTest {
  private final Stage stage = new Stage(QUADTREE);
  private final Spatial node = stage.node(8, 0, 8);

  @Test
  void nestedSpheresEachGetTheirFaceSize() {
    Streamer<Payload> streamer = stage.builder().build();
    streamer.addVolume(node, Detail.faceSize(1, 20).andFaceSize(4, 300).andFaceSize(99, 2000));
    stage.settle(streamer);

    assertThat(faceSizeAt(25)).isEqualTo(1);
    assertThat(faceSizeAt(300)).isEqualTo(4);
    assertThat(faceSizeAt(2000)).isEqualTo(16);
    assertThat(stage.shownAt(2100, 0, 8)).isEqualTo(ChunkTree.NONE);
  }

  @Test
  void exactLevelLoadsNoAncestorAndIsNeverCoarsened() {
    Budget budget = Budget.ofChunks(100);
    Streamer<Payload> streamer = stage.builder().budget(budget).build();
    Volume volume = streamer.addVolume(node, Detail.level(3, 40));
    assertThat(volume.isReady()).isFalse();
    assertThat(volume.progress()).isZero();
    stage.settle(streamer);
    assertThat(volume.isReady()).isTrue();
    assertThat(volume.progress()).isOne();

    budget.setLimit(2);
    stage.settle(streamer);
    assertThat(stage.shown).hasSize(2).containsKey(QUADTREE.keyAt(8, 0, 8, 3));
    assertThat(volume.isReady()).isFalse();
    assertThat(stage.loadedKeys()).allMatch(key -> QUADTREE.level(key) == 3);
  }

  @Test
  void afterATeleportItIsNotReadyAndParentsLoadBeforeTheirChildren() {
    Streamer<Payload> streamer = stage.builder().build();
    Volume volume = streamer.addVolume(node, Detail.faceSize(1, 60).andFaceSize(99, 500));
    stage.settle(streamer);
    stage.built.clear();

    node.translate(1e6, 0, 0);
    assertThat(volume.isReady()).isFalse();
    assertThat(streamer.isSettled()).isFalse();
    stage.settle(streamer);
    List<Long> loaded = stage.loadedKeys();
    assertThat(loaded.stream().map(QUADTREE::level)).contains(0, 4);
    for (long key : loaded) {
      assertThat(loaded.indexOf(QUADTREE.parent(key))).isLessThan(loaded.indexOf(key));
    }
  }

  @Test
  void aRadiusAlongTheGroundKeepsItLoadedUnderAFlyer() {
    Stage flat = new Stage(QUADTREE.withHeights(0, 10));
    Streamer<Payload> streamer = flat.builder().build();
    Spatial flyer = flat.node(8, 5, 8);
    streamer.addVolume(flyer, Detail.level(3, 300).alongGround(5000));
    flat.settle(streamer);
    flat.log.clear();
    for (double height : new double[] {400, 5000, -5000}) {
      flyer.setLocalTranslation(8, height, 8);
      flat.settle(streamer);
    }
    assertThat(flat.shown).isNotEmpty();
    assertThat(flat.log).isEmpty();

    flyer.setLocalTranslation(8, 5311, 8);
    flat.settle(streamer);
    flat.assertAllReleasedOnce();
  }

  @Test
  void lookAheadLoadsTheWholePathAndNothingBehind() {
    Streamer<Payload> streamer = stage.builder().build();
    node.setVelocityRelativeTo(stage.frame, new Vector3d(100, 0, 0));
    Volume volume = streamer.addVolume(node, Detail.finest(5)).setLookAhead(8);
    stage.settle(streamer);
    assertThat(stage.shown).hasSize(51);
    assertThat(stage.loadedKeys().stream().map(QUADTREE::x).toList()).startsWith(0).isSorted();

    node.setVelocityRelativeTo(stage.frame, new Vector3d(0, 0, -10));
    stage.settle(streamer);
    assertThat(stage.shown.keySet().stream().map(QUADTREE::z)).containsOnly(0, -1, -2, -3, -4, -5);

    volume.setLookAhead(0);
    stage.settle(streamer);
    assertThat(stage.shown).hasSize(1);
  }

  @Test
  void removingANodeEndsItsVolumeWithLeaveEvents() {
    Streamer<Payload> streamer = stage.builder().build();
    Volume volume = streamer.addVolume(stage.world.create("eye", node, new Pose()), BASE);
    stage.settle(streamer);
    List<Long> entered = new ArrayList<>();
    List<Long> left = new ArrayList<>();
    streamer.watch(volume, (key, payload) -> entered.add(key), (key, payload) -> left.add(key));
    stage.settle(streamer);
    assertThat(entered).as("chunks that were resident already").hasSize(9);

    stage.world.remove(node);
    assertThat(volume.isRemoved()).isTrue();
    stage.settle(streamer);
    assertThat(left).containsExactlyInAnyOrderElementsOf(entered);
    stage.assertAllReleasedOnce();
  }

  @Test
  void removingTheFrameReleasesEverything() {
    Stage moon = new Stage(CUBES, node);
    Streamer<Payload> streamer = moon.builder().build();
    streamer.addVolume(stage.node(0, 0, 0), BASE);
    moon.settle(streamer);
    assertThat(moon.shown).isNotEmpty();

    stage.world.remove(node);
    moon.settle(streamer);
    moon.assertAllReleasedOnce();
  }

  @Test
  void oneVolumeTakesOverFromAnotherWithoutAnEvent() {
    Streamer<Payload> streamer = stage.builder().build();
    Volume first = streamer.addVolume(node, Detail.finest(400));
    stage.settle(streamer);
    stage.log.clear();

    first.remove();
    streamer.addVolume(node, Detail.finest(400));
    stage.settle(streamer);
    assertThat(stage.log).isEmpty();
  }

  @Test
  void theDistantWorldStaysUntilChunksCoverTheGround() {
    List<String> swaps = new ArrayList<>();
    Streamer<Payload> streamer =
        stage
            .builder()
            .maxInFlight(1)
            .hysteresis(0.1)
            .distantBeyond(1000, distant -> swaps.add(distant + " with " + stage.shown.size()))
            .build();
    node.setLocalTranslation(0, 1050, 0);
    streamer.addVolume(node, Detail.faceSize(99, 200));
    stage.settle(streamer);
    assertThat(swaps).containsExactly("true with 0");
    assertThat(stage.built).isEmpty();

    node.translate(0, -100, 0);
    while (swaps.size() == 1) {
      assertThat(stage.shown).isEmpty();
      streamer.update();
    }
    assertThat(stage.shown).hasSize(4);

    node.translate(0, 100, 0);
    stage.settle(streamer);
    assertThat(stage.shown).as("within the hysteresis").hasSize(4);
    node.translate(0, 100, 0);
    stage.settle(streamer);
    assertThat(swaps).containsExactly("true with 0", "false with 0", "true with 0");
    stage.assertAllReleasedOnce();
  }

  @Test
  void aHugeRadiusOnAFlatGridGetsTheNearestChunks() {
    for (Detail detail : List.of(Detail.finest(1e300), Detail.screenError(2, 1080, 1))) {
      Stage cubes = new Stage(CUBES);
      Streamer<Payload> streamer = cubes.builder().maxChunksPerVolume(2000).build();
      Spatial walker = cubes.node(8, 8, 8);
      Volume volume = streamer.addVolume(walker, detail);
      for (int step = 0; step < 3; step++) {
        walker.translate(90, 0, 0);
        cubes.settle(streamer);
        assertThat(cubes.shown).hasSizeBetween(1000, 2000);
        assertThat(cubes.shownAt(walker.localPose().x() + 60, 8, 8)).isNotEqualTo(ChunkTree.NONE);
        assertThat(streamer.shortfall()).isOne();
        assertThat(volume.isReady()).isFalse();
      }

      volume.setDetail(BASE);
      cubes.settle(streamer);
      assertThat(streamer.shortfall()).isZero();
      assertThat(volume.isReady()).isTrue();
    }
  }

  @Test
  void tooMuchDetailIsKeptNearTheVolume() {
    ChunkGrid deep = ChunkGrid.squares(1).withLevels(15);
    for (Detail detail : List.of(Detail.finest(20_000), Detail.faceSize(0, 20_000))) {
      Stage tiles = new Stage(deep);
      Streamer<Payload> streamer = tiles.builder().maxChunksPerVolume(2000).build();
      Spatial walker = tiles.node(0.5, 0, 0.5);
      streamer.addVolume(walker, detail);
      for (double step : new double[] {0, 3, 30, 1e6}) {
        walker.translate(step, 0, 0);
        tiles.settle(streamer);
        assertThat(streamer.residentCount()).isBetween(300, 2010);
        assertThat(deep.level(tiles.shownAt(walker.localPose().x() + 5, 0, 0))).isEqualTo(14);
        assertThat(streamer.shortfall()).isOne();
      }
    }
  }

  @Test
  void shortStepsStillCountAfterAVastJourney() {
    Streamer<Payload> streamer = stage.builder().build();
    streamer.addVolume(node, Detail.finest(1));
    for (double x : new double[] {1e27, 14.99, 15.01}) {
      node.setLocalTranslation(x, 0, 8);
      stage.settle(streamer);
    }
    assertThat(stage.shown).hasSize(2);
  }

  private double faceSizeAt(double x) {
    return QUADTREE.bounds(stage.shownAt(x, 0, 8)).faceSize();
  }
}
