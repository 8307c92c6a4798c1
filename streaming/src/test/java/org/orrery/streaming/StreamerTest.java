package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.streaming.Stage.BASE;
import static org.orrery.streaming.Stage.CUBES;
import static org.orrery.streaming.Stage.QUADTREE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Logger;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Region;
import org.orrery.spatial.Body;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Stage.Payload;
import org.orrery.testing.Allocation;

/** The streamer among unruly listeners, loaders and executors. */
class StreamerTest {
  private final Stage stage = new Stage(CUBES);
  private final Spatial node = stage.node(8, 8, 8);
  private final AtomicReference<Streamer<Payload>> self = new AtomicReference<>();

  @Test
  void listenersAndReleasersThatThrowLoseNothing() {
    ChunkConsumer<Payload> thrower =
        (key, payload) -> {
          throw new ArithmeticException("the game's own");
        };
    Streamer<Payload> streamer =
        start(stage.builder().onShown(thrower).onHidden(thrower).releaser(thrower));
    streamer.update();
    assertThatThrownBy(streamer::update).isInstanceOf(ArithmeticException.class);
    assertThat(stage.shown).hasSize(27);
    assertThat(streamer.isSettled()).isTrue();

    node.translate(16, 0, 0);
    assertThatThrownBy(streamer::update).isInstanceOf(ArithmeticException.class);
    assertThat(stage.built).as("loads start all the same").hasSize(36);
    assertThatThrownBy(streamer::close).isInstanceOf(ArithmeticException.class);
    stage.assertAllReleasedOnce();
  }

  @Test
  void listenersMayCallBack() {
    List<Volume> added = new ArrayList<>();
    ChunkConsumer<Payload> meddler =
        (key, payload) -> {
          Streamer<Payload> streamer = self.get();
          assertThat(streamer.isActive(key)).isTrue();
          assertThat(streamer.payload(key)).isSameAs(payload);
          assertThatIllegalStateException().isThrownBy(streamer::update);
          if (added.isEmpty()) {
            added.add(streamer.addVolume(stage.node(1000, 8, 8), Detail.finest(0)));
            streamer.invalidate(Region.around(new Vector3d(8, 8, 8), 1));
            node.translate(16, 0, 0);
            assertThat(streamer.isSettled()).isFalse();
          }
        };
    stage.settle(start(stage.builder().onShown(meddler)));

    assertThat(stage.shown).hasSize(28);
    assertThat(stage.built).hasSize(27 + 1 + 1 + 9);
    assertThat(added.get(0).isReady()).isTrue();
  }

  @Test
  void closingFromAListenerTakesEffectAtTheEndOfTheUpdate() {
    Streamer<Payload> streamer = start(stage.builder().onShown((key, any) -> self.get().close()));
    stage.settle(streamer);

    assertThat(stage.count("shown")).isEqualTo(27);
    stage.assertAllReleasedOnce();
    assertThatIllegalStateException().isThrownBy(streamer::update).withMessageContaining("closed");
  }

  @Test
  void anExecutorThatIsFullIsAskedAgain() {
    Streamer<Payload> streamer =
        start(
            stage
                .builder()
                .executor(
                    task -> {
                      if (stage.held.size() == 3) {
                        throw new RejectedExecutionException();
                      }
                      stage.held.add(task);
                    }));
    stage.settle(streamer);

    assertThat(stage.shown).hasSize(27);
    assertThat(stage.causes).isEmpty();
  }

  @Test
  void anExecutorThatWasShutDownIsReportedAndTheStreamerSettles() {
    ExecutorService pool = Executors.newSingleThreadExecutor();
    pool.shutdown();
    Streamer<Payload> streamer = start(stage.builder().executor(pool));
    stage.settle(streamer);

    assertThat(streamer.failedCount()).isEqualTo(27);
    assertThat(stage.causes).hasOnlyElementsOfType(RejectedExecutionException.class);
  }

  @Test
  void nullsCheckedExceptionsAndBadWeightsAreFailures() {
    List<Throwable> causes = new ArrayList<>();
    List<String> released = new ArrayList<>();
    ChunkLoader<String> loader =
        key ->
            switch (CUBES.x(key)) {
              case 0 -> null;
              case 1 -> throw new IOException("unreadable");
              default -> "weightless";
            };
    Streamer<String> streamer =
        Streamer.builder(CUBES, loader)
            .frame(stage.frame)
            .executor(Runnable::run)
            .maxAttempts(1)
            .weigher(payload -> -1)
            .onFailed((key, cause) -> causes.add(cause))
            .releaser((key, payload) -> released.add(payload))
            .build();
    streamer.addVolume(node, BASE);
    stage.settle(streamer);

    assertThat(causes.stream().map(cause -> cause.getClass().getSimpleName()))
        .hasSize(27)
        .containsOnly("NullPointerException", "IOException", "IllegalArgumentException");
    assertThat(released).hasSize(9);
    assertThat(streamer.residentCount()).isZero();
  }

  @Test
  void aWorkerGoesOnLoadingBetweenUpdates() {
    Streamer<Payload> streamer = start(stage.builder().executor(stage.held::add).maxInFlight(1));
    streamer.update();
    Gate.hold(stage.held.remove(0)).open();

    assertThat(stage.built).hasSize(27);
  }

  @Test
  void realThreadsEndWithTheRightGroundAndReleaseAllOfIt() throws InterruptedException {
    Stage tiles = new Stage(QUADTREE);
    AtomicInteger version = new AtomicInteger();
    tiles.work = key -> version.get();
    ExecutorService pool = Executors.newFixedThreadPool(4);
    Streamer<Payload> streamer = tiles.builder().executor(pool).maxInFlight(4).build();
    Spatial walker = tiles.node(0, 0, 0);
    Needs.Wish wish = new Needs.Wish(300, -1, 20, 1, 30);
    streamer.addVolume(walker, wish.detail());
    SplittableRandom random = new SplittableRandom(7);
    for (int frame = 0; frame < 600; frame++) {
      walker.translate(random.nextDouble(-20, 25), 0, random.nextDouble(-20, 20));
      if (frame % 50 == 0) {
        version.incrementAndGet();
        streamer.invalidate(Region.around(new Vector3d(), 1e9));
      }
      streamer.update();
      tiles.assertNoOverlap();
    }
    while (!streamer.isSettled()) {
      streamer.update();
    }

    Vector3d end = walker.localPose().translation(new Vector3d());
    Needs needs = new Needs(QUADTREE, List.of(new Needs.Observer(end, wish)));
    assertThat(tiles.shown.keySet()).isEqualTo(needs.ends);
    assertThat(tiles.shown.values()).allMatch(payload -> payload.version() == version.get());
    walker.translate(5000, 0, 0);
    streamer.update();
    streamer.close();
    pool.shutdown();
    assertThat(pool.awaitTermination(60, TimeUnit.SECONDS)).isTrue();
    tiles.assertAllReleasedOnce();
  }

  @Test
  void anIdleStreamerAllocatesNothing() {
    for (long limit : new long[] {1000, 20}) {
      Stage idle = new Stage(CUBES, stage.node(0, 0, 0));
      Streamer<Payload> streamer = idle.builder().budget(Budget.ofChunks(limit)).build();
      Volume volume = streamer.addVolume(node, BASE).setLookAhead(1);
      idle.settle(streamer);
      Runnable frame =
          () -> {
            streamer.update();
            streamer.forEachActive((key, payload) -> payload.releases().get());
            if (!streamer.isSettled() || volume.progress() < 0.5) {
              throw new AssertionError("not idle");
            }
          };
      assertThat(Allocation.bytes(frame)).isZero();
    }
  }

  @Test
  void badSettingsAreRefusedWithARemedy() {
    Streamer.Builder<String> builder = Streamer.builder(CUBES, key -> "chunk");
    assertThatIllegalStateException().isThrownBy(builder::build).withMessageContaining("frame(");
    builder.frame(stage.frame);
    assertThatIllegalStateException().isThrownBy(builder::build).withMessageContaining("executor(");
    builder.executor(Runnable::run).budget(Budget.ofBytes(1));
    assertThatIllegalStateException().isThrownBy(builder::build).withMessageContaining("weigher(");
    assertThatIllegalArgumentException().isThrownBy(() -> builder.maxInFlight(0));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.hysteresis(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> Budget.ofChunks(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> Detail.finest(Double.NaN));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Detail.screenError(2, 1080, 60))
        .withMessageContainingAll("60", "toRadians");
    assertThatIllegalStateException().isThrownBy(() -> BASE.andFaceSize(1, 1));
    assertThatIllegalStateException()
        .isThrownBy(() -> BASE.inView(1))
        .withMessageContaining("screenError");
    assertThatIllegalStateException().isThrownBy(() -> BASE.andFacePixels(8));
    Detail screen = Detail.screenError(2, 1080, 1);
    assertThatIllegalStateException().isThrownBy(() -> screen.alongGround(100));
    assertThatIllegalArgumentException().isThrownBy(() -> screen.inView(0));
    assertThatIllegalArgumentException().isThrownBy(() -> screen.andFacePixels(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> BASE.alongGround(-1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Volumes().add(node, BASE).setPriority(1001));
  }

  @Test
  void streamingOnTheFrameOfASpinningBodyLogsAWarning() {
    Body.Builder planet = Body.builder("Earth").gravitationalParameter(4e14).radius(6e6);
    Body still = planet.createRoot(stage.world);
    Body spinning = planet.spin(new Vector3d(0, 1, 0), 7e-5).createRoot(stage.world);
    List<String> warnings = new ArrayList<>();
    Logger logger = Logger.getLogger(Streamer.class.getName());
    logger.setFilter(record -> !warnings.add(record.getMessage()));
    try {
      stage.builder().frame(spinning.ground()).build();
      stage.builder().frame(still.frame()).build();
      assertThat(warnings).isEmpty();
      stage.builder().frame(spinning.frame()).build();
      assertThat(warnings).singleElement().asString().contains("Earth", "body.ground()");
    } finally {
      logger.setFilter(null);
    }
  }

  @Test
  void strangeAndEndedVolumesAreRefused() {
    Streamer<Payload> streamer = stage.builder().build();
    ChunkConsumer<Payload> ignore = (key, payload) -> {};
    for (Spatial stranger :
        List.of(stage.world.createRoot("island"), new SpatialHierarchy().createRoot("island"))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> streamer.addVolume(stranger, BASE))
          .withMessageContaining("island");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> streamer.watch(new Volumes().add(node, BASE), ignore, ignore));
    assertThat(streamer.isSettled()).as("nothing was added").isTrue();

    Volume volume = streamer.addVolume(node, BASE);
    streamer.watch(volume, ignore, ignore);
    assertThatIllegalStateException().isThrownBy(() -> streamer.watch(volume, ignore, ignore));
    streamer.close();
    assertThat(volume.isRemoved()).isTrue();
    assertThatIllegalStateException().isThrownBy(() -> volume.setDetail(BASE));
  }

  private Streamer<Payload> start(Streamer.Builder<Payload> builder) {
    self.set(builder.build());
    self.get().addVolume(node, BASE);
    return self.get();
  }
}
