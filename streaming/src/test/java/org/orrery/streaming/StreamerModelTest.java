package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.ChunkGrid;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.Needs.Observer;
import org.orrery.streaming.Needs.Rank;
import org.orrery.streaming.Needs.Wish;
import org.orrery.streaming.Stage.Payload;

/** Plays random games, and compares the streamer with a recomputation from scratch. */
class StreamerModelTest {
  @Property(seed = "1", tries = 100)
  void drawingVolumesKeepTheCoverPromise(
      @ForAll long seed, @ForAll @Size(min = 10, max = 120) List<Integer> steps) {
    new Game(seed, Mix.DRAWING).play(steps);
  }

  @Property(seed = "2", tries = 250)
  void mixedVolumesKeepTheCoverPromise(
      @ForAll long seed, @ForAll @Size(min = 10, max = 120) List<Integer> steps) {
    new Game(seed, Mix.DRAWING_AND_EXACT).play(steps);
  }

  @Property(seed = "3", tries = 150)
  void turningVolumesKeepTheCoverPromise(
      @ForAll long seed, @ForAll @Size(min = 10, max = 120) List<Integer> steps) {
    new Game(seed, Mix.ALSO_BY_VIEW).play(steps);
  }

  private enum Mix {
    DRAWING,
    DRAWING_AND_EXACT,
    ALSO_BY_VIEW
  }

  private static final class Player {
    final Map<Long, Payload> entered = new HashMap<>();
    Volume volume;
    Wish wish;

    Observer observer() {
      return new Observer(volume.node().localPose(), wish, volume.priority());
    }
  }

  private static final class Game {
    private final long seed;
    private final Mix mix;
    private final boolean lagsBehind;
    private final boolean hasHysteresis;
    private final ChunkGrid grid;
    // The grid with errors that grow with each edit, as the streamer and the oracle see it.
    private final TestTree tree;
    private final TestTree truth;
    private final Stage stage;
    private final Budget budget = Budget.ofChunks(Long.MAX_VALUE);
    private final Streamer<Payload> streamer;
    private final List<Player> players = new ArrayList<>();
    private final List<Player> everyone = new ArrayList<>();
    private final List<Gate> running = new ArrayList<>();
    private final List<Region> edits = new ArrayList<>();
    private final Set<Long> broken = ConcurrentHashMap.newKeySet();
    private final Set<Long> brokenBounds = ConcurrentHashMap.newKeySet();
    private SplittableRandom random;
    private boolean rejecting;

    Game(long seed, Mix mix) {
      this.seed = seed;
      this.mix = mix;
      random = new SplittableRandom(seed);
      ChunkGrid squares = ChunkGrid.squares(16).withLevels(1 + random.nextInt(4));
      grid =
          switch (random.nextInt(5)) {
            case 0 -> ChunkGrid.cubes(32).withLevels(1 + random.nextInt(3));
            case 1, 2 -> squares.withHeights(0, 8);
            default -> squares;
          };
      truth = new TestTree(grid, 0);
      truth.roughness = this::roughness;
      tree = new TestTree(grid, 0);
      tree.roughness = this::findBounds;
      tree.costly = random.nextBoolean();
      lagsBehind = random.nextInt(3) == 0;
      hasHysteresis = random.nextInt(4) == 0;
      stage = new Stage(tree);
      stage.work = this::load;
      Streamer.Builder<Payload> builder = stage.builder();
      builder.effort = lagsBehind ? 100 + random.nextInt(1000) : builder.effort;
      streamer =
          builder
              .executor(this::accept)
              .budget(budget)
              .hysteresis(hasHysteresis ? 0.25 : 0)
              .maxInFlight(2 + random.nextInt(40))
              .maxResultsPerUpdate(5 + random.nextInt(40))
              .maxAttempts(2)
              .build();
      addPlayer();
    }

    void play(List<Integer> steps) {
      for (int i = 0; i < steps.size(); i++) {
        random = new SplittableRandom(seed + 1009L * steps.get(i) + i);
        step();
        if (random.nextInt(3) > 0) {
          update();
        }
      }
      settleAndCompare();
      streamer.close();
      running.forEach(Gate::open);
      stage.assertAllReleasedOnce();
      everyone.forEach(player -> assertThat(player.entered).isEmpty());
      assertThat(budget.used()).isZero();
    }

    private void step() {
      Player player = players.isEmpty() ? addPlayer() : players.get(random.nextInt(players.size()));
      Spatial node = player.volume.node();
      switch (random.nextInt(24)) {
        case 0 -> addPlayer();
        case 1 -> end(player);
        case 2 -> {
          player.wish = wish();
          player.volume.setDetail(player.wish.detail());
        }
        case 3 -> node.setLocalTranslation(within(100), within(30), within(100));
        case 4, 5, 6 -> node.translate(within(12), within(3), within(12));
        case 7 -> {
          edits.add(Region.around(player.observer().at().add(within(20), 0, within(20)), 10));
          streamer.invalidate(edits.get(edits.size() - 1));
        }
        case 8 -> {
          Vector3d at = player.observer().at().add(within(40), 0, within(40));
          long key = grid.keyAt(at.x, at.y, at.z, random.nextInt(grid.finestLevel() + 1));
          (random.nextBoolean() ? broken : brokenBounds).add(key);
        }
        case 9 -> budget.setLimit(random.nextBoolean() ? random.nextInt(120) : Long.MAX_VALUE);
        case 10 -> rejecting = random.nextInt(3) == 0;
        case 11, 12 -> {
          for (int i = 0; i < 2 && !stage.held.isEmpty(); i++) {
            running.add(Gate.hold(stage.held.remove(0)));
          }
        }
        case 13 -> {
          if (!running.isEmpty()) {
            running.remove(random.nextInt(running.size())).open();
          }
        }
        case 14 -> settleAndCompare();
        case 20 -> creep(node);
        case 15 -> assertThat(player.volume.progress()).isBetween(0.0, 1.0);
        case 16 -> player.volume.setPriority(random.nextInt(-1, 2));
        case 17, 18 ->
            node.setLocalRotation(new Quaterniond().rotateYXZ(within(3), within(1), within(3)));
        case 19 ->
            node.setLocalRotation(
                node.localPose().rotation(new Quaterniond()).rotateY(within(0.1)));
        default -> {
          for (int left = random.nextInt(40); left > 0 && !stage.held.isEmpty(); left--) {
            stage.held.remove(0).run();
          }
        }
      }
    }

    /** Steps so short that most updates pass the volume by. */
    private void creep(Spatial node) {
      Vector3d step = new Vector3d(within(0.2), within(0.05), within(0.2));
      for (int i = 0; i < 6; i++) {
        node.translate(step.x, step.y, step.z);
        update();
      }
    }

    private void update() {
      Set<Long> before = new HashSet<>(stage.shown.keySet());
      Map<Long, Payload> payloadsBefore = new HashMap<>(stage.shown);
      streamer.update();

      stage.assertNoOverlap();
      assertThat(streamer.activeCount()).isEqualTo(stage.shown.size());
      stage.shown.forEach(
          (key, now) -> check(payloadsBefore.getOrDefault(key, now).version() <= now.version()));
      // Ground that is held over for a volume that lags may exceed the budget for a while.
      if (mix == Mix.DRAWING && !lagsBehind) {
        assertThat((long) streamer.residentCount()).isLessThanOrEqualTo(budget.limit());
        for (long key : stage.shown.keySet()) {
          check(grid.level(key) == 0 || streamer.payload(grid.parent(key)) != null);
        }
      }
      before.removeAll(stage.shown.keySet());
      if (!before.isEmpty()) {
        Needs needs = needs(players);
        // With hysteresis or lag, more roots than the oracle knows of may be asking for room.
        int mostAsking = needs.unconditional.size() + (hasHysteresis || lagsBehind ? 1000 : 0);
        if (mostAsking <= budget.limit()) {
          before.forEach(key -> assertStillCovered(key, needs));
        }
      }
    }

    private void assertStillCovered(long key, Needs needs) {
      if (isAtOrUnder(key, stage.shown.keySet())) {
        return;
      }
      for (int i = 0; i < grid.childCount(key); i++) {
        assertStillCovered(grid.child(key, i), needs);
      }
      if (grid.childCount(key) == 0 && isWanted(key, needs)) {
        throw new AssertionError("wanted ground went bare at " + grid.x(key) + ", " + grid.z(key));
      }
    }

    // Hysteresis, lag or a view's margin may split a chunk that the oracle wants whole, with its
    // far parts left out.
    private boolean isWanted(long cell, Needs needs) {
      return (hasHysteresis || lagsBehind || mix == Mix.ALSO_BY_VIEW)
          ? players.stream().map(Player::observer).anyMatch(each -> each.reaches(grid.bounds(cell)))
          : isAtOrUnder(cell, needs.ends);
    }

    private void settleAndCompare() {
      rejecting = false;
      broken.clear();
      brokenBounds.clear();
      while (!running.isEmpty()) {
        running.remove(random.nextInt(running.size())).open();
        update();
      }
      update();
      streamer.retryFailed();
      if (!lagsBehind) {
        settleWithoutAsking();
      }
      for (int updates = 0; !streamer.isSettled(); updates++) {
        assertThat(updates).isLessThan(20_000);
        stage.runHeld();
        update();
        streamer.retryFailed();
      }
      Set<Long> resident = stage.residentKeys();
      assertThat(streamer.residentCount()).isEqualTo(resident.size());
      assertThat((long) resident.size()).isLessThanOrEqualTo(budget.limit());
      resident.forEach(key -> check(streamer.payload(key).version() == version(key)));
      compareWithOracle(resident);
      stage.log.clear();
      update();
      assertThat(stage.log).as("events from a settled streamer").isEmpty();
    }

    /** Asking a streamer makes it look at its volumes. A game need never ask. */
    private void settleWithoutAsking() {
      for (int quiet = 0, updates = 0; quiet < 3; updates++) {
        assertThat(updates).isLessThan(20_000);
        stage.runHeld();
        stage.log.clear();
        update();
        quiet = stage.log.isEmpty() && streamer.loadingCount() == 0 ? quiet + 1 : 0;
        if (streamer.failedCount() > 0) {
          streamer.retryFailed();
          quiet = 0;
        }
      }
      assertThat(streamer.isSettled()).isTrue();
    }

    private void compareWithOracle(Set<Long> resident) {
      Needs needs = needs(players);
      Set<Long> wanted = needs.wanted();
      if (hasHysteresis) {
        check(streamer.shortfall() > 0 || resident.containsAll(needs.held));
        // The margin is a quarter, and giving up may lag by a quarter of that.
        for (Player player : players) {
          for (long key : player.entered.keySet()) {
            check(player.observer().distance(grid.bounds(key)) <= 1.313 * player.wish.radius());
          }
        }
        return;
      }
      if (mix == Mix.ALSO_BY_VIEW) {
        compareWithViews(needs, resident);
        return;
      }
      check(wanted.containsAll(resident));
      assertThat(streamer.shortfall()).isEqualTo(wanted.size() - resident.size());
      if (wanted.size() <= budget.limit()) {
        assertThat(stage.shown.keySet()).isEqualTo(Needs.leaves(grid, wanted));
      } else {
        // What is left over is less than one split needs.
        assertThat(budget.limit() - resident.size()).isLessThan(8);
        assertBestHaveRoom(needs, resident);
      }
      if (needs.unconditional.size() <= budget.limit()) {
        check(resident.containsAll(needs.unconditional));
        needs.ends.forEach(key -> assertStillCovered(key, needs));
      }
      for (Player player : players) {
        Set<Long> own = needs(List.of(player)).held;
        assertThat(player.volume.isReady()).isEqualTo(resident.containsAll(own));
        own.retainAll(resident);
        assertThat(player.entered.keySet()).isEqualTo(own);
      }
    }

    /** All that is on a screen is loaded, and nothing that looking all round would not load. */
    private void compareWithViews(Needs onScreen, Set<Long> resident) {
      List<Observer> allRound = new ArrayList<>();
      for (Player player : players) {
        allRound.add(new Observer(player.observer().pose(), player.wish.allRound(), 0));
      }
      // A chunk that is whole only because it is out of view has all its children filled in.
      Set<Long> split = new Needs(truth, allRound).splitRanks.keySet();
      for (long key : resident) {
        check(onScreen.held.contains(key) || split.contains(grid.parent(key)));
      }
      if (streamer.shortfall() == 0) {
        check(resident.containsAll(onScreen.held));
        for (long key : stage.shown.keySet()) {
          check(!onScreen.splitRanks.containsKey(key) || !hasHeldDescendant(key, onScreen));
        }
      }
    }

    private boolean hasHeldDescendant(long key, Needs needs) {
      return needs.held.stream().anyMatch(held -> isAtOrUnder(grid.parent(held), Set.of(key)));
    }

    private void assertBestHaveRoom(Needs needs, Set<Long> resident) {
      boolean splitsAreShort = resident.containsAll(needs.unconditional);
      check(splitsAreShort || needs.unconditional.containsAll(resident));
      Map<Long, Rank> ranks = splitsAreShort ? needs.splitRanks : needs.ownRanks;
      List<Rank> served = new ArrayList<>();
      List<Rank> refused = new ArrayList<>();
      for (long key : needs.wanted()) {
        long asker = splitsAreShort ? grid.parent(key) : key;
        if (needs.unconditional.contains(key) == splitsAreShort) {
          continue;
        }
        if (resident.contains(key)) {
          served.add(ranks.get(asker));
        } else if (!splitsAreShort || resident.contains(asker)) {
          refused.add(ranks.get(asker));
        }
      }
      if (!served.isEmpty() && !refused.isEmpty()) {
        Rank worst = Collections.max(served, Rank.BEST_FIRST);
        Rank best = Collections.min(refused, Rank.BEST_FIRST);
        // Either may have been measured a hundredth of the distance ago.
        assertThat(worst)
            .matches(
                rank ->
                    rank.priority() > best.priority()
                        || (rank.priority() == best.priority()
                            && rank.distance() <= best.distance() * 1.01 / 0.99),
                "no worse than " + best);
      }
    }

    private Player addPlayer() {
      Player player = new Player();
      player.wish = wish();
      player.volume =
          streamer.addVolume(stage.node(within(60), within(20), within(60)), player.wish.detail());
      streamer.watch(
          player.volume,
          (key, payload) ->
              check(player.entered.put(key, payload) == null && payload.releases().get() == 0),
          (key, payload) ->
              check(payload.equals(player.entered.remove(key)) && payload.releases().get() == 0));
      players.add(player);
      everyone.add(player);
      return player;
    }

    private void end(Player player) {
      if (random.nextBoolean()) {
        player.volume.remove();
      } else {
        stage.world.remove(player.volume.node());
      }
      players.remove(player);
    }

    private Wish wish() {
      if (mix != Mix.DRAWING && random.nextBoolean()) {
        double height = random.nextBoolean() ? random.nextDouble(30) : 0;
        return new Wish(random.nextDouble(50), random.nextInt(5), 0, 0, 0, 0, 0, height);
      }
      return new Wish(
          random.nextDouble(90),
          -1,
          random.nextDouble(0.1, 20),
          random.nextDouble(6),
          random.nextDouble(30),
          random.nextInt(4) == 0 ? random.nextDouble(20, 200) : 0,
          mix == Mix.ALSO_BY_VIEW && random.nextInt(4) > 0 ? random.nextDouble(0.3, 2) : 0,
          0);
    }

    private Needs needs(List<Player> some) {
      return new Needs(truth, some.stream().map(Player::observer).toList());
    }

    private void accept(Runnable task) {
      if (rejecting) {
        throw new RejectedExecutionException("full");
      }
      stage.held.add(task);
    }

    private int load(long key) {
      int version = version(key);
      Gate.pass();
      if (broken.contains(key)) {
        throw new IllegalStateException("broken");
      }
      return version;
    }

    private double findBounds(long key) {
      double roughness = roughness(key);
      Gate.pass();
      if (brokenBounds.contains(key)) {
        throw new IllegalStateException("broken bounds");
      }
      return roughness;
    }

    private double roughness(long key) {
      return 1 + version(key) / 4.0;
    }

    private int version(long key) {
      int version = 0;
      for (Region edit : edits) {
        version += grid.isAffectedBy(key, edit) ? 1 : 0;
      }
      return version;
    }

    private boolean isAtOrUnder(long key, Set<Long> keys) {
      return key != ChunkTree.NONE && (keys.contains(key) || isAtOrUnder(grid.parent(key), keys));
    }

    private double within(double limit) {
      return random.nextDouble(-limit, limit);
    }

    // Far cheaper than AssertJ, in loops over every chunk after every update.
    private static void check(boolean condition) {
      if (!condition) {
        throw new AssertionError("see the line that called this");
      }
    }
  }
}
