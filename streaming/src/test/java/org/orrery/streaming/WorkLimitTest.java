package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.streaming.Stage.CUBES;
import static org.orrery.streaming.Stage.QUADTREE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkGrid;
import org.orrery.core.Region;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.Stage.Payload;

/** No update does unbounded work. The work is counted, in calls of the tree and of listeners. */
class WorkLimitTest {
  private static final int CLAIM_LIMIT = 500;
  private static final double[] SIZES = {0, 1e-300, 1e-6, 1, 30, 300, 1e4, 1e9, 1e20, 1e300};

  @Test
  void aHugeVolumeLoadsMovesAndEndsInSmallStepsNearestFirst() {
    TestTree tree = new TestTree(CUBES, 0);
    Stage stage = new Stage(tree);
    Streamer<Payload> streamer = stage.builder().maxInFlight(2000).build();
    Volume volume = streamer.addVolume(stage.node(8, 8, 8), Detail.finest(300));
    settleInSmallSteps(stage, tree, streamer);
    assertThat(stage.shown).hasSizeGreaterThan(30_000);
    assertThat(stage.loadedKeys()).startsWith(CUBES.keyAt(8, 8, 8, 0));

    for (double step : new double[] {100, 1e5}) {
      volume.node().translate(step, 0, 0);
      settleInSmallSteps(stage, tree, streamer);
      assertThat(volume.isReady()).isTrue();
    }
    volume.remove();
    settleInSmallSteps(stage, tree, streamer);
    stage.assertAllReleasedOnce();
  }

  @Test
  void aCrowdThatReplacesAnotherDoesSoInSmallStepsAndNothingIsHidden() {
    TestTree tree = new TestTree(QUADTREE, 0);
    Stage stage = new Stage(tree);
    Streamer<Payload> streamer = stage.builder().maxInFlight(2000).build();
    List<Volume> crowd = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      crowd.add(streamer.addVolume(stage.node(100 * i, 0, 0), Detail.finest(30)));
    }
    settleInSmallSteps(stage, tree, streamer);
    for (Volume volume : crowd) {
      volume.remove();
      streamer.addVolume(volume.node(), Detail.finest(30));
    }
    settleInSmallSteps(stage, tree, streamer);

    assertThat(stage.count("hidden")).isZero();
  }

  @Test
  void aHugeInvalidationIsSpreadOutAndASmallOneOvertakesIt() {
    TestTree tree = new TestTree(CUBES, 0);
    Stage stage = new Stage(tree);
    Streamer<Payload> streamer = stage.builder().maxInFlight(2000).build();
    streamer.addVolume(stage.node(8, 8, 8), Detail.finest(220));
    stage.settle(streamer);
    stage.work = key -> 1;
    streamer.invalidate(Region.around(new Vector3d(), 1e4));
    streamer.update();
    stage.work = key -> 2;
    streamer.invalidate(Region.around(new Vector3d(8), 1));
    for (int i = 0; i < 3; i++) {
      streamer.update();
    }
    assertThat(streamer.payload(CUBES.keyAt(8, 8, 8, 0)).version()).isEqualTo(2);
    assertThat(stage.count("hidden")).isLessThan(stage.shown.size() / 2);

    settleInSmallSteps(stage, tree, streamer);
    assertThat(stage.shown.values().stream().filter(each -> each.version() == 0)).isEmpty();
  }

  @Test
  void manyScatteredEditsRebuildJustTheirChunksOnceEach() {
    TestTree tree = new TestTree(CUBES, 0);
    Stage stage = new Stage(tree);
    Streamer<Payload> streamer = stage.builder().maxInFlight(2000).build();
    streamer.addVolume(stage.node(8, 8, 8), Detail.finest(200));
    stage.settle(streamer);
    int loads = stage.built.size();
    SplittableRandom random = new SplittableRandom(1);
    Set<Long> edited = new HashSet<>();
    for (int i = 0; i < 5000; i++) {
      Vector3d at = new Vector3d(random.nextInt(-6, 7), random.nextInt(-6, 7), i % 13 - 6);
      streamer.invalidate(Region.around(at.mul(16).add(8, 8, 8), 1));
      edited.add(CUBES.keyAt(at.x, at.y, at.z, 0));
    }
    settleInSmallSteps(stage, tree, streamer);

    List<Long> rebuilt = stage.loadedKeys().subList(loads, stage.built.size());
    assertThat(rebuilt).hasSameSizeAs(edited).allMatch(edited::contains);
  }

  @Test
  void aLargeChangeOfBudgetOrPriorityIsSpreadOutAndLoadsNothingTwice() {
    TestTree tree = new TestTree(CUBES, 0);
    Stage stage = new Stage(tree);
    Budget budget = Budget.ofChunks(100_000);
    Streamer<Payload> streamer = stage.builder().maxInFlight(2000).budget(budget).build();
    Volume volume = streamer.addVolume(stage.node(8, 8, 8), Detail.finest(280));
    stage.settle(streamer);
    int wanted = stage.shown.size();

    budget.setLimit(100);
    settleInSmallSteps(stage, tree, streamer);
    assertThat(stage.shown).hasSize(100);
    volume.setPriority(1);
    settleInSmallSteps(stage, tree, streamer);
    int loads = stage.built.size();
    budget.setLimit(100_000);
    settleInSmallSteps(stage, tree, streamer);
    assertThat(volume.isReady()).isTrue();
    assertThat(stage.built.size() - loads).isEqualTo(wanted - 100);
  }

  @Property(seed = "1", tries = 25, shrinking = ShrinkingMode.OFF)
  void anyCallsWithAnyAcceptedValuesCostBoundedWorkAndSettle(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    ChunkGrid grid = random.nextBoolean() ? ChunkGrid.squares(1).withHeights(0, 9) : CUBES;
    TestTree tree = new TestTree(grid.withLevels(1 + random.nextInt(15)), random.nextInt(2) / 2.0);
    tree.costly = random.nextBoolean();
    Stage stage = new Stage(tree);
    Budget budget = Budget.ofChunks(Long.MAX_VALUE);
    Streamer.Builder<Payload> builder = stage.builder().budget(budget).maxAttempts(2);
    builder.maxChunksPerVolume(CLAIM_LIMIT).hysteresis(random.nextInt(3) / 2.0);
    Streamer<Payload> streamer = builder.build();
    List<Volume> volumes = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      volumes.add(streamer.addVolume(stage.node(0, 0, 0), detail(random)));
    }
    for (int step = 0; step < 60; step++) {
      int index = random.nextInt(volumes.size());
      Volume volume = volumes.get(index);
      Spatial node = volume.node();
      switch (random.nextInt(11)) {
        case 0 -> volume.setDetail(detail(random));
        case 1 -> node.setLocalTranslation(length(random), length(random), length(random));
        case 2 -> node.translate(random.nextDouble(-50, 50), 0, random.nextDouble(-50, 50));
        case 3 ->
            node.setLocalRotation(new Quaterniond().rotateXYZ(step, random.nextInt(7), index));
        case 4 -> node.setVelocityRelativeTo(stage.frame, new Vector3d(size(random, 1e4), 1, 0));
        case 5 -> volume.setLookAhead(size(random, 1e9)).setPriority(random.nextInt(-1000, 1001));
        case 6 -> budget.setLimit((long) size(random, 1e18));
        case 7 -> {
          for (int left = 1 << random.nextInt(8); left > 0; left--) {
            Vector3d at = new Vector3d(size(random, 1e300), length(random), -size(random, 1e300));
            streamer.invalidate(Region.around(at, size(random, 1e300)));
          }
        }
        case 8 -> {
          long salt = random.nextLong();
          tree.roughness = key -> (key ^ salt) % 31 == 0 ? BoundsTest.failIf(true) : (salt & 3);
          streamer.retryFailed();
        }
        case 9 -> {
          volume.remove();
          volumes.set(index, streamer.addVolume(node, detail(random)));
        }
        default -> assertThat(volume.progress()).isBetween(0.0, 1.0);
      }
      // Every claim may be measured along a path for each of a few reasons in one update.
      assertThat(workOfUpdate(stage, tree, streamer)).isLessThan(200L * 3 * CLAIM_LIMIT);
      stage.assertNoOverlap();
    }
    for (int updates = 0; !streamer.isSettled(); updates++) {
      assertThat(updates).as("updates to settle").isLessThan(1000);
      streamer.update();
    }
    // A chunk with no room stays on show while what would replace it has failed.
    assertThat(budget.used() - streamer.failedCount()).isLessThanOrEqualTo(budget.limit());
    streamer.close();
    stage.assertAllReleasedOnce();
    assertThat(streamer.loadingCount() + streamer.failedCount()).isZero();
  }

  private static Detail detail(SplittableRandom random) {
    double radius = size(random, 1e300);
    Detail screen =
        Detail.screenError(
            Math.max(1e-6, size(random, 1e9)), 1080, Math.max(1e-12, size(random, 3.14)));
    return switch (random.nextInt(6)) {
      case 0 -> Detail.level(random.nextInt(20), radius);
      case 1 -> Detail.finest(radius).alongGround(size(random, 1e300));
      case 2 -> Detail.faceSize(size(random, 1e300), radius);
      case 3 -> screen.andFacePixels(Math.max(1e-6, size(random, 1e9)));
      case 4 -> screen.inView(Math.max(1e-3, size(random, 1e3))).limitedTo(radius);
      default -> screen.inView(1);
    };
  }

  private static double size(SplittableRandom random, double most) {
    return Math.min(SIZES[random.nextInt(SIZES.length)], most);
  }

  private static double length(SplittableRandom random) {
    return size(random, 1e20) * random.nextDouble(-1, 1);
  }

  private static void settleInSmallSteps(Stage stage, TestTree tree, Streamer<Payload> streamer) {
    do {
      assertThat(workOfUpdate(stage, tree, streamer)).isLessThan(20_000);
    } while (streamer.loadingCount() > 0 || !streamer.isSettled());
  }

  private static long workOfUpdate(Stage stage, TestTree tree, Streamer<Payload> streamer) {
    long before = work(stage, tree);
    streamer.update();
    return work(stage, tree) - before;
  }

  private static long work(Stage stage, TestTree tree) {
    return tree.distancesMeasured()
        + tree.boundsFound.get()
        + tree.affectedTests
        + stage.log.size();
  }
}
