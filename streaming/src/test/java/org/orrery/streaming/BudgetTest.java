package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.streaming.Stage.BASE;
import static org.orrery.streaming.Stage.CUBES;
import static org.orrery.streaming.Stage.QUADTREE;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.Stage.Payload;

class BudgetTest {
  @Test
  void theFarthestGroundIsCoarsenedFirstWithoutALoad() {
    Stage stage = new Stage(QUADTREE);
    Budget budget = Budget.ofChunks(10_000);
    Streamer<Payload> streamer = stage.builder().budget(budget).build();
    streamer.addVolume(stage.node(8, 0, 8), Detail.faceSize(1, 200));
    stage.settle(streamer);
    int loads = stage.built.size();

    budget.setLimit(150);
    streamer.update();
    assertThat(budget.used()).isBetween(147L, 150L);
    assertThat(streamer.shortfall()).isEqualTo(loads - streamer.residentCount());
    assertThat(stage.built).hasSize(loads);
    int level = 4;
    for (int x = 8; x < 208; x += 4) {
      long key = stage.shownAt(x, 0, 8);
      assertThat(key).isNotEqualTo(ChunkTree.NONE);
      assertThat(QUADTREE.level(key)).isBetween(x < 40 ? 4 : 0, level);
      level = QUADTREE.level(key);
    }
    assertThat(level).isLessThan(3);
  }

  @Test
  void theRoomFollowsAMovingVolumeButDoesNotChurn() {
    Stage stage = new Stage(CUBES);
    Streamer<Payload> streamer =
        stage.builder().budget(Budget.ofChunks(20)).hysteresis(0.2).build();
    Spatial node = stage.node(8, 8, 8);
    streamer.addVolume(node, Detail.finest(80));
    stage.settle(streamer);
    stage.log.clear();
    for (int swing = 0; swing < 50; swing++) {
      node.translate(swing % 2 == 0 ? 1 : -1, 0, 0);
      stage.settle(streamer);
    }
    assertThat(stage.log).isEmpty();

    for (int step = 0; step < 64; step++) {
      node.translate(1, 0, 0);
      stage.settle(streamer);
      assertThat(stage.shownAt(node.localPose().x() + 5, 8, 8)).isNotEqualTo(ChunkTree.NONE);
    }
  }

  @Test
  void bytesAreKeptWithinTheLimitThoughWeightsAreUnknownBeforehand() {
    Stage stage = new Stage(QUADTREE);
    Budget budget = Budget.ofBytes(100_000);
    Streamer<Payload> streamer =
        stage
            .builder()
            .executor(stage.held::add)
            .budget(budget)
            .weigher(payload -> weight(payload.key()))
            .build();
    streamer.addVolume(stage.node(8, 0, 8), Detail.faceSize(1, 200));
    for (int update = 0; update < 100; update++) {
      stage.runHeld();
      streamer.update();
      long bytes = stage.residentKeys().stream().mapToLong(BudgetTest::weight).sum();
      assertThat(budget.used()).isEqualTo(bytes).isLessThanOrEqualTo(100_000);
    }
    assertThat(streamer.isSettled()).isTrue();
    assertThat(budget.used()).isGreaterThan(80_000);
    assertThat(streamer.shortfall()).isPositive();
  }

  @Test
  void twoStreamersShareVolumesAndOneBudget() {
    Stage home = new Stage(CUBES);
    Stage away = new Stage(CUBES, home.node(0, 1e7, 0));
    Volumes volumes = new Volumes();
    Budget budget = Budget.ofChunks(38);
    Spatial traveller = home.node(8, 8, 8);
    Volume travelling = volumes.add(traveller, BASE);
    Streamer<Payload> first = home.builder().volumes(volumes).budget(budget).build();
    Streamer<Payload> second = away.builder().volumes(volumes).budget(budget).build();
    home.settle(first);
    away.settle(second);
    assertThat(home.shown).hasSize(27);
    assertThat(away.shown).isEmpty();
    assertThat(travelling.isReady()).isTrue();

    // Each has 19 chunks that are nearer than its 8 corners.
    Volume staying = first.addVolume(away.node(8, 8, 8), BASE);
    away.settle(second);
    home.settle(first);
    assertThat(home.shown).hasSize(19);
    assertThat(away.shown).hasSize(19);
    assertThat(budget.used()).isEqualTo(38);

    first.close();
    away.settle(second);
    assertThat(away.shown).hasSize(27);
    assertThat(staying.isReady()).as("shared volumes outlive a streamer").isTrue();
  }

  @Test
  void aSecondStreamerTakesNoRoomThatItDoesNotNeed() {
    for (long neighbourBytes : new long[] {100, 50_000}) {
      Stage home = new Stage(QUADTREE);
      Budget budget = Budget.ofBytes(1000 * neighbourBytes);
      Streamer<Payload> first = weighing(home, budget, neighbourBytes, Detail.faceSize(1, 200));
      home.settle(first);
      home.log.clear();

      Stage away = new Stage(CUBES);
      Streamer<Payload> second = weighing(away, budget, 10, Detail.finest(80));
      while (!second.isSettled()) {
        second.update();
        first.update();
      }
      assertThat(second.shortfall()).isZero();
      assertThat(home.log).isEmpty();
    }
  }

  @Test
  void aSecondStreamerIsJudgedByItsOwnWeights() {
    Budget budget = Budget.ofBytes(10_000_000);
    Stage giant = new Stage(CUBES);
    giant.settle(weighing(giant, budget, 6_000_000, Detail.finest(1)));
    Stage light = new Stage(CUBES);
    light.settle(weighing(light, budget, 100, BASE));
    assertThat(light.shown).hasSize(27);

    Stage heavy = new Stage(CUBES);
    heavy.settle(weighing(heavy, budget, 1_000_000, BASE));
    assertThat(heavy.shown).hasSize(3);
    assertThat(heavy.built).hasSizeLessThanOrEqualTo(8);
  }

  @Test
  void twoStreamersSettleThoughAChildIsNearerThanItsParent() {
    ChunkTree tree = new TestTree(QUADTREE, 0.5);
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      Budget budget = Budget.ofChunks(5 + random.nextInt(100));
      List<Streamer<Payload>> both = new ArrayList<>();
      for (int i = 0; i < 2; i++) {
        Stage stage = new Stage(tree);
        both.add(stage.builder().budget(budget).hysteresis(0.1).build());
        Spatial node = stage.node(random.nextInt(256), random.nextInt(60), random.nextInt(256));
        both.get(i).addVolume(node, Detail.faceSize(1, 150));
      }
      for (int round = 0; !both.stream().allMatch(Streamer::isSettled); round++) {
        assertThat(round).as("rounds to settle seed %s", seed).isLessThan(100);
        both.forEach(Streamer::update);
      }
    }
  }

  @Test
  void aLimitLoweredAfterAWalkReloadsNothing() {
    for (int metres : new int[] {30, 60, 100, 300}) {
      Stage stage = new Stage(QUADTREE);
      Budget budget = Budget.ofChunks(100_000);
      Streamer<Payload> streamer = stage.builder().budget(budget).hysteresis(0.1).build();
      Spatial node = stage.node(8, 0, 8);
      streamer.addVolume(node, Detail.faceSize(1, 200));
      for (int step = 0; step < metres; step++) {
        node.translate(1, 0, 0);
        stage.settle(streamer);
      }
      int loads = stage.built.size();
      budget.setLimit(150);
      stage.settle(streamer);
      assertThat(stage.built).hasSize(loads);
    }
  }

  @Test
  void overBudgetOneVolumesMoveCostsNoMoreInALargeCrowdThanInASmallOne() {
    assertThat(distancesMeasuredInAWalk(200)).isLessThan(2 * distancesMeasuredInAWalk(10));
  }

  @Test
  void overBudgetACrowdInOnePlaceCostsInProportionToItsSize() {
    assertThat(distancesMeasuredInAMarch(200)).isLessThan(2 * 20 * distancesMeasuredInAMarch(10));
  }

  @Test
  void resultsAndLoadsInFlightAreLimited() {
    Stage stage = new Stage(CUBES);
    Streamer<Payload> streamer =
        stage.builder().executor(stage.held::add).maxInFlight(5).maxResultsPerUpdate(2).build();
    streamer.addVolume(stage.node(8, 8, 8), BASE);
    streamer.update();
    streamer.update();
    assertThat(stage.held).hasSize(5);

    while (!streamer.isSettled()) {
      Set<Long> before = Set.copyOf(stage.shown.keySet());
      stage.runHeld();
      streamer.update();
      assertThat(stage.shown).hasSize(Math.min(27, before.size() + 2));
    }
  }

  private static Streamer<Payload> weighing(Stage stage, Budget budget, long bytes, Detail detail) {
    Streamer<Payload> streamer = stage.builder().budget(budget).weigher(payload -> bytes).build();
    streamer.addVolume(stage.node(8, 8, 8), detail);
    return streamer;
  }

  private static long distancesMeasuredInAWalk(int players) {
    TestTree tree = new TestTree(CUBES, 0);
    Stage stage = new Stage(tree);
    Streamer<Payload> streamer = stage.builder().budget(Budget.ofChunks(20L * players)).build();
    Spatial walker = null;
    for (int i = 0; i < players; i++) {
      walker = stage.node(8, 8, 8 + 160 * i);
      streamer.addVolume(walker, BASE);
    }
    stage.settle(streamer);
    long before = tree.distancesMeasured();
    for (int step = 0; step < 100; step++) {
      walker.translate(1, 0, 0);
      stage.settle(streamer);
      assertThat(streamer.shortfall()).isPositive();
      assertThat(stage.shownAt(9 + step, 8, walker.localPose().z())).isNotEqualTo(ChunkTree.NONE);
    }
    return tree.distancesMeasured() - before;
  }

  private static long distancesMeasuredInAMarch(int players) {
    TestTree tree = new TestTree(CUBES, 0);
    Stage stage = new Stage(tree);
    Streamer<Payload> streamer = stage.builder().budget(Budget.ofChunks(20)).build();
    Spatial column = stage.node(8, 8, 8);
    Random random = new Random(1);
    for (int i = 0; i < players; i++) {
      Pose place = Pose.at(random.nextDouble(8), random.nextDouble(8), random.nextDouble(8));
      streamer.addVolume(stage.world.create("player", column, place), BASE);
    }
    stage.settle(streamer);
    long before = tree.distancesMeasured();
    for (int step = 0; step < 40; step++) {
      column.translate(1, 0, 0);
      stage.settle(streamer);
      assertThat(streamer.shortfall()).isPositive();
    }
    return tree.distancesMeasured() - before;
  }

  private static long weight(long key) {
    return QUADTREE.level(key) < 4 ? 100 : 1000 + 1000L * (QUADTREE.x(key) & 3);
  }
}
