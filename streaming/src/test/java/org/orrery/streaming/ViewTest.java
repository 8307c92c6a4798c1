package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Quaterniond;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkGrid;
import org.orrery.core.ChunkTree;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.Stage.Payload;

/** Detail that follows where the camera looks, and detail by the size of faces on screen. */
class ViewTest {
  private static final ChunkGrid LAND = ChunkGrid.squares(16).withLevels(7).withHeights(0, 0);
  private static final Detail ALL_ROUND = Detail.screenError(8, 720, Math.PI / 3).limitedTo(2000);
  private static final Detail IN_VIEW = ALL_ROUND.inView(16.0 / 9);

  private final Stage stage = new Stage(LAND);
  private final Spatial camera = stage.node(8, 2, 8);

  @Test
  void groundBehindIsCoarserButCovered() {
    Streamer<Payload> streamer = stage.builder().build();
    Volume volume = streamer.addVolume(camera, IN_VIEW);
    stage.settle(streamer);
    long ahead = stage.shownAt(8, 0, -1000);
    long behind = stage.shownAt(8, 0, 1000);
    int inView = streamer.activeCount();
    assertThat(volume.isReady()).isTrue();

    volume.setDetail(ALL_ROUND);
    stage.settle(streamer);
    assertThat(stage.shownAt(8, 0, -1000)).isEqualTo(ahead);
    assertThat(LAND.level(behind)).isLessThan(LAND.level(stage.shownAt(8, 0, 1000)) - 1);
    assertThat(inView).isLessThan(streamer.activeCount() / 2);
  }

  @Test
  void endlessColumnsBehindACameraThatLooksDownAreOutOfView() {
    Stage columns = new Stage(ChunkGrid.squares(16).withLevels(7));
    Streamer<Payload> streamer = columns.builder().build();
    Spatial eye = columns.node(8, 500, 8);
    eye.setLocalRotation(new Quaterniond().rotateX(-0.3));
    streamer.addVolume(eye, IN_VIEW);
    columns.settle(streamer);

    assertThat(LAND.level(columns.shownAt(8, 0, 1000)))
        .isLessThan(LAND.level(columns.shownAt(8, 0, -1000)) - 1);
  }

  @Test
  void turningRoundLeavesNoHoleThoughNothingLoads() {
    Streamer<Payload> streamer = stage.builder().executor(stage.held::add).build();
    streamer.addVolume(camera, IN_VIEW);
    stage.settle(streamer);
    for (int degrees = 0; degrees < 720; degrees += 25) {
      turnTo(degrees);
      streamer.update();
      stage.assertNoOverlap();
      for (int i = 0; i < 200; i++) {
        assertThat(stage.shownAt(9 * i * Math.cos(i), 0, 9 * i * Math.sin(i)))
            .isNotEqualTo(ChunkTree.NONE);
      }
    }
  }

  @Test
  void turningToAndFroLoadsNothingTwiceAndShowsDetailAtOnce() {
    Streamer<Payload> streamer = stage.builder().hysteresis(0.1).build();
    streamer.addVolume(camera, ALL_ROUND.limitedTo(600).inView(16.0 / 9));
    stage.settle(streamer);
    Set<Long> ahead = Set.copyOf(stage.shown.keySet());
    // Too fast for the loads to keep up, at first.
    for (int frame = 0; frame < 200; frame++) {
      turnTo(180 * Math.sin(frame / 5.0));
      streamer.update();
    }
    turnTo(180);
    stage.settle(streamer);
    turnTo(0);
    streamer.update();

    assertThat(stage.shown.keySet()).containsAll(finest(ahead));
    assertThat(stage.loadedKeys()).doesNotHaveDuplicates();
  }

  @Test
  void chunksOutOfViewGiveUpTheirRoomToThoseInView() {
    Budget budget = Budget.ofChunks(100_000);
    Streamer<Payload> streamer = stage.builder().budget(budget).build();
    Volume volume = streamer.addVolume(camera, IN_VIEW);
    stage.settle(streamer);
    budget.setLimit(budget.used() * 5 / 4);
    for (int degrees = 90; degrees <= 360; degrees += 90) {
      turnTo(degrees);
      while (!streamer.isSettled()) {
        streamer.update();
        assertThat(budget.used()).isLessThanOrEqualTo(budget.limit());
      }
      assertThat(volume.isReady()).isTrue();
      assertThat(budget.used()).as("spare chunks fill the rest").isEqualTo(budget.limit());
    }
  }

  @Test
  void aSpareChunkThatAnotherVolumeIsRefusedNeverEntersThatVolume() {
    Budget budget = Budget.ofChunks(100_000);
    Streamer<Payload> streamer = stage.builder().budget(budget).build();
    streamer.addVolume(camera, IN_VIEW);
    stage.settle(streamer);
    turnTo(180);
    stage.settle(streamer);

    Set<Long> entered = new HashSet<>();
    streamer.watch(
        streamer.addVolume(camera, ALL_ROUND),
        (key, payload) -> assertThat(entered.add(key)).isTrue(),
        (key, payload) -> assertThat(entered.remove(key)).isTrue());
    budget.setLimit(100);
    stage.settle(streamer);
    assertThat(entered).isEqualTo(stage.residentKeys());
  }

  @Test
  void chunksOutOfViewGoWhenTheCameraHasLeftThemBehind() {
    Streamer<Payload> streamer = stage.builder().build();
    streamer.addVolume(camera, IN_VIEW);
    stage.settle(streamer);
    long near = stage.shownAt(8, 0, -100);
    turnTo(180);
    stage.settle(streamer);
    assertThat(streamer.isActive(near)).isFalse();
    assertThat(streamer.payload(near)).isNotNull();

    camera.translate(0, 0, 500);
    stage.settle(streamer);
    assertThat(streamer.payload(near)).isNull();
  }

  @Test
  void chunksOutOfViewDoNotCutAVolumeShort() {
    Streamer<Payload> streamer = stage.builder().maxChunksPerVolume(800).build();
    Volume volume = streamer.addVolume(camera, IN_VIEW);
    for (int degrees = 0; degrees <= 360; degrees += 60) {
      turnTo(degrees);
      stage.settle(streamer);
      assertThat(volume.isReady()).isTrue();
      assertThat(streamer.residentCount()).isLessThanOrEqualTo(804);
    }
    assertThat(stage.built).hasSizeGreaterThan(804);
  }

  @Test
  void facesAreNoLargerOnScreenThanAsked() {
    Streamer<Payload> streamer = stage.builder().build();
    // At 90 degrees and 1,000 lines, a metre covers 500 pixels at 1 m.
    streamer.addVolume(
        camera, Detail.screenError(1e6, 1000, Math.PI / 2).andFacePixels(20).limitedTo(2000));
    stage.settle(streamer);

    assertThat(stage.shown.keySet().stream().map(LAND::level)).contains(1, 6);
    for (long key : stage.shown.keySet()) {
      assertThat(LAND.level(key) == 6 || facePixels(key) <= 20).isTrue();
      assertThat(LAND.level(key) == 0 || facePixels(LAND.parent(key)) >= 20).isTrue();
    }
  }

  private static double facePixels(long key) {
    ChunkBounds bounds = LAND.bounds(key);
    return 500 * bounds.faceSize() / bounds.distanceTo(8, 2, 8);
  }

  /** The finest of some chunks that are straight ahead, well inside the view. */
  private static List<Long> finest(Set<Long> keys) {
    return keys.stream()
        .filter(key -> LAND.level(key) == 6 && LAND.z(key) < -Math.abs(LAND.x(key)))
        .toList();
  }

  private void turnTo(double degrees) {
    camera.setLocalRotation(new Quaterniond().rotateY(Math.toRadians(degrees)));
  }
}
