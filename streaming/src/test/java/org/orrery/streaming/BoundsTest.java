package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.streaming.Stage.QUADTREE;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;
import org.orrery.core.Seeds;
import org.orrery.streaming.Stage.Payload;

/** Where bounds are found, how often, and what happens when that fails. */
class BoundsTest {
  private static final Needs.Wish WISH = new Needs.Wish(300, -1, 20, 1, 30);

  private final TestTree tree = new TestTree(QUADTREE, 0);
  private final Stage stage = new Stage(tree);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void boundsAreFoundByTheWorkersOnlyIfTheTreeSaysTheyAreCostly(boolean costly) {
    Set<Boolean> onWorker = ConcurrentHashMap.newKeySet();
    tree.costly = costly;
    tree.roughness =
        key -> {
          onWorker.add(Thread.currentThread() instanceof Gate);
          return 1;
        };
    Streamer<Payload> streamer = stage.builder().executor(task -> Gate.hold(task).open()).build();
    Volume volume = streamer.addVolume(stage.node(1, 2, 3), WISH.detail());
    stage.settle(streamer);
    streamer.invalidate(Region.around(new Vector3d(), 10));
    stage.settle(streamer);

    assertThat(onWorker).containsExactly(costly);
    assertThat(volume.isReady()).isTrue();
    assertThat(stage.shown.keySet()).isEqualTo(needs().ends);
  }

  @Test
  void errorsAreMeasuredOnlyOnceAVolumeMixesLevels() {
    tree.costly = true;
    Streamer<Payload> streamer = stage.builder().build();
    Volume collider = streamer.addVolume(stage.node(1, 2, 3), Detail.finest(30));
    stage.settle(streamer);
    assertThat(tree.errorsMeasured).hasValue(0);

    streamer.addVolume(collider.node(), WISH.detail());
    stage.settle(streamer);
    assertThat(stage.shown.keySet()).isEqualTo(needs().ends);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void boundsThatFailAreReportedAndRetriedAndTheRestIsShown(boolean costly) {
    long badRoot = QUADTREE.keyAt(-100, 0, -100, 0);
    long badChild = QUADTREE.keyAt(8, 0, 8, 3);
    tree.costly = costly;
    tree.roughness = key -> failIf(key == badRoot || key == badChild);
    Streamer<Payload> streamer = stage.builder().build();
    Volume volume = streamer.addVolume(stage.node(1, 2, 3), WISH.detail());
    stage.settle(streamer);

    assertThat(stage.failedKeys).hasSize(10).containsOnly(badRoot, badChild);
    assertThat(stage.causes).hasOnlyElementsOfType(ArithmeticException.class);
    assertThat(streamer.failedCount()).isEqualTo(2);
    assertThat(volume.isReady()).isFalse();
    assertThat(stage.shownAt(-100, 0, -100)).isEqualTo(ChunkTree.NONE);
    assertThat(stage.shownAt(8, 0, 8)).isEqualTo(QUADTREE.parent(badChild));
    assertThat(QUADTREE.level(stage.shownAt(-8, 0, 8))).isEqualTo(4);

    tree.roughness = key -> 1;
    streamer.retryFailed();
    stage.settle(streamer);
    assertThat(streamer.failedCount()).isZero();
    assertThat(stage.shown.keySet()).isEqualTo(needs().ends);
  }

  @Test
  void badBoundsOutOfReachDoNotKeepAVolumeFromBeingReady() {
    long farCorner = QUADTREE.keyAt(200, 0, 200, 1);
    tree.roughness = key -> failIf(key == farCorner);
    Streamer<Payload> streamer = stage.builder().build();
    Volume volume = streamer.addVolume(stage.node(40, 0, 40), Detail.finest(20));
    stage.settle(streamer);
    assertThat(streamer.failedCount()).isOne();
    assertThat(volume.isReady()).isTrue();

    volume.node().setLocalTranslation(200, 0, 200);
    stage.settle(streamer);
    assertThat(volume.isReady()).isFalse();
    volume.remove();
    stage.settle(streamer);
    assertThat(streamer.failedCount()).isZero();
  }

  @Test
  void boundsThatFailAfterAnEditLeaveTheGroundShowingUntilTheNextEditMendsThem() {
    Streamer<Payload> streamer = settled();
    Region edit = Region.around(new Vector3d(8, 0, 8), 1);
    tree.roughness = key -> failIf(true);
    streamer.invalidate(edit);
    stage.settle(streamer);
    assertThat(streamer.failedCount()).isEqualTo(5);
    assertThat(stage.shown.keySet()).isEqualTo(needs().ends);

    tree.roughness = key -> 1;
    streamer.invalidate(edit);
    stage.settle(streamer);
    assertThat(streamer.failedCount()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void queuedEditsRenewEachChunkOnce(boolean costly) {
    tree.costly = costly;
    Streamer<Payload> streamer = settled();
    List<Long> renewed = new ArrayList<>();
    tree.roughness = key -> renewed.add(key) ? 1 : 0;
    List<Region> edits = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      Vector3d at = new Vector3d(Seeds.fraction(1, i), 0, Seeds.fraction(2, i)).mul(20);
      edits.add(Region.around(at, 2));
    }
    List<Long> affected =
        needs().held.stream()
            .filter(key -> edits.stream().anyMatch(edit -> QUADTREE.isAffectedBy(key, edit)))
            .toList();
    edits.forEach(streamer::invalidate);
    stage.settle(streamer);

    assertThat(renewed).containsExactlyInAnyOrderElementsOf(affected);
    assertThat(stage.loadedKeys()).containsExactlyInAnyOrderElementsOf(affected);
    assertThat(tree.affectedTests).as("questions to the tree").isLessThan(1000);
  }

  @Test
  void chunksWhoseContentAnEditMissesGetNewBoundsButAreNotRebuilt() {
    tree.changesContent = (key, region) -> QUADTREE.level(key) > 2;
    Streamer<Payload> streamer = settled();
    tree.boundsFound.set(0);
    streamer.invalidate(Region.around(new Vector3d(8, 0, 8), 1));
    stage.settle(streamer);

    assertThat(tree.boundsFound).hasValue(5);
    assertThat(stage.loadedKeys().stream().map(QUADTREE::level)).containsExactlyInAnyOrder(3, 4);
  }

  /** A roughness of 1, or a failure as of a game's height function. */
  static double failIf(boolean broken) {
    if (broken) {
      throw new ArithmeticException("no height here");
    }
    return 1;
  }

  private Streamer<Payload> settled() {
    Streamer<Payload> streamer = stage.builder().build();
    streamer.addVolume(stage.node(1, 2, 3), WISH.detail());
    stage.settle(streamer);
    stage.built.clear();
    return streamer;
  }

  private static Needs needs() {
    return new Needs(QUADTREE, List.of(new Needs.Observer(new Vector3d(1, 2, 3), WISH)));
  }
}
