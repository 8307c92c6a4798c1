package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongToIntFunction;
import org.orrery.core.ChunkGrid;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

/** A world, and a game that keeps account of everything that one streamer tells it. */
final class Stage {
  static final ChunkGrid CUBES = ChunkGrid.cubes(16);
  static final ChunkGrid QUADTREE = ChunkGrid.squares(16).withLevels(5);
  static final Detail BASE = Detail.finest(20);

  final SpatialHierarchy world;
  final Spatial frame;
  final ChunkTree tree;
  final Map<Long, Payload> shown = new HashMap<>();
  final ConcurrentLinkedQueue<Payload> built = new ConcurrentLinkedQueue<>();
  final List<String> log = new ArrayList<>();
  final List<Long> failedKeys = new ArrayList<>();
  final List<Throwable> causes = new ArrayList<>();
  final List<Runnable> held = new ArrayList<>();

  /** Runs in each load, and gives the version of the world that the load saw. */
  volatile LongToIntFunction work = key -> 0;

  record Payload(long key, int version, AtomicInteger releases) {}

  Stage(ChunkTree tree) {
    this(tree, new SpatialHierarchy().createRoot("ground"));
  }

  Stage(ChunkTree tree, Spatial frame) {
    this.tree = tree;
    this.frame = frame;
    world = frame.hierarchy();
  }

  /** Settings with inline loads, no hysteresis, and listeners that check the order of events. */
  Streamer.Builder<Payload> builder() {
    return Streamer.builder(tree, this::load)
        .frame(frame)
        .executor(Runnable::run)
        .hysteresis(0)
        .onShown(this::show)
        .onHidden(this::hide)
        .onFailed(this::fail)
        .releaser(this::release);
  }

  Spatial node(double x, double y, double z) {
    return world.create("observer", frame, Pose.at(x, y, z));
  }

  /** Updates until settled, running held tasks in between, and returns the number of updates. */
  int settle(Streamer<?> streamer) {
    int updates = 0;
    while (!streamer.isSettled()) {
      assertThat(++updates).as("updates to settle").isLessThan(20_000);
      streamer.update();
      runHeld();
    }
    return updates;
  }

  void runHeld() {
    while (!held.isEmpty()) {
      held.remove(0).run();
    }
  }

  List<Long> loadedKeys() {
    return built.stream().map(Payload::key).toList();
  }

  Set<Long> residentKeys() {
    Set<Long> keys = new HashSet<>();
    built.stream().filter(each -> each.releases.get() == 0).forEach(each -> keys.add(each.key));
    return keys;
  }

  long count(String kind) {
    return log.stream().filter(kind::equals).count();
  }

  /** The shown chunk that holds a point, or {@link ChunkTree#NONE}. */
  long shownAt(double x, double y, double z) {
    long key = tree.keyAt(x, y, z, tree.finestLevel());
    while (key != ChunkTree.NONE && !shown.containsKey(key)) {
      key = tree.parent(key);
    }
    return key;
  }

  void assertNoOverlap() {
    for (long key : shown.keySet()) {
      for (long up = tree.parent(key); up != ChunkTree.NONE; up = tree.parent(up)) {
        if (shown.containsKey(up)) {
          throw new AssertionError(key + " and its ancestor " + up + " are both shown");
        }
      }
    }
  }

  void assertAllReleasedOnce() {
    assertThat(shown).isEmpty();
    assertThat(built).filteredOn(payload -> payload.releases.get() != 1).isEmpty();
  }

  private Payload load(long key) {
    Payload payload = new Payload(key, work.applyAsInt(key), new AtomicInteger());
    built.add(payload);
    return payload;
  }

  private void show(long key, Payload payload) {
    log.add("shown");
    check(payload.key == key && payload.releases.get() == 0, "shown after its release");
    check(shown.put(key, payload) == null, "shown twice");
  }

  private void hide(long key, Payload payload) {
    log.add("hidden");
    check(payload.equals(shown.remove(key)), "hidden but not shown");
  }

  private void fail(long key, Throwable cause) {
    failedKeys.add(key);
    causes.add(cause);
  }

  private void release(long key, Payload payload) {
    check(payload.key == key && payload.releases.incrementAndGet() == 1, "released twice");
    check(!payload.equals(shown.get(key)), "released while shown");
  }

  private static void check(boolean condition, String problem) {
    if (!condition) {
      throw new AssertionError("a chunk was " + problem);
    }
  }
}
