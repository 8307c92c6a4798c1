package org.orrery.streaming.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkGrid;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.scene.RecordingEngine.Tile;

class GameLoopTest {
  private static final double TICK = 1 / 64.0;

  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial land = world.createRoot("Land");
  private final Spatial runner = world.create("Runner", land, Pose.at(0, 1, 0));
  private final FloatingOrigin origin = new FloatingOrigin(land);
  private final GameLoop loop = new GameLoop(origin, TICK);

  @Test
  void drawnGroundPassesSmoothlyAndCollidersAreInPlaceAtEveryTick() {
    origin.follow(land, runner, 10);
    RecordingEngine drawn = new RecordingEngine();
    RecordingEngine solid = new RecordingEngine();
    ChunkGrid grid = ChunkGrid.squares(16);
    for (ChunkScene<Tile> scene :
        List.of(
            drawn.scene(grid).frame(land).camera(runner).build(),
            solid.scene(grid).frame(land).build())) {
      scene.streamer().addVolume(runner, Detail.finest(30));
      loop.add(scene);
    }
    loop.onMove(
        seconds -> {
          for (Tile tile : solid.shown) {
            assertThat(tile.pose).isEqualTo(origin.poseOf(land, tile.origin, new Pose()));
          }
          runner.translate(50 * seconds, 0, 0);
        });

    Random random = new Random(2);
    double elapsed = TICK;
    loop.frame(TICK);
    for (int frame = 0; frame < 200; frame++) {
      double seconds = random.nextDouble(0.05);
      elapsed += seconds;
      loop.frame(seconds);
      Pose eye = loop.view().poseOf(runner, new Pose());
      for (Tile tile : drawn.shown) {
        // What is drawn is one tick behind.
        double expected = tile.origin.x - 50 * (elapsed - TICK);
        assertThat(tile.pose.x() - eye.x()).isCloseTo(expected, within(1e-9));
      }
    }
    assertThat(drawn.shown).isNotEmpty();
    assertThat(solid.shown).isNotEmpty();
    assertThat(origin.node().localPose().translation(new Vector3d()).x).isGreaterThan(200);
  }

  @Test
  void aTickMovesThenAdvancesTimeThenFollowsThenJumps() {
    origin.follow(land, runner, 10);
    List<String> calls = new ArrayList<>();
    origin.onJump(jump -> calls.add("jump"));
    loop.onMoved(seconds -> calls.add("moved at " + world.time().secondsSince(Time.ZERO) / TICK));
    loop.onMove(seconds -> calls.add("move at " + world.time().secondsSince(Time.ZERO) / TICK));
    loop.onMove(seconds -> runner.translate(20, 0, 0));
    loop.frame(1.5 * TICK);
    assertThat(calls).containsExactly("move at 0.0", "moved at 1.0", "jump");
  }

  @Test
  void aLongFrameIsCutShortAndAClosedSceneIsDropped() {
    ChunkScene<Tile> scene = new RecordingEngine().scene(ChunkGrid.squares(16)).frame(land).build();
    loop.add(scene);
    scene.close();
    loop.frame(1e9);
    assertThat(world.time()).isEqualTo(Time.ofSeconds(0.25));
    assertThatThrownBy(() -> loop.frame(Double.NaN)).isInstanceOf(IllegalArgumentException.class);
  }
}
