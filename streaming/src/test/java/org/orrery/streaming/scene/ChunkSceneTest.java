package org.orrery.streaming.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkGrid;
import org.orrery.core.Pose;
import org.orrery.core.Region;
import org.orrery.spatial.CelestialSphere;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.SkyBody;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Volume;
import org.orrery.streaming.scene.RecordingEngine.Tile;
import org.orrery.testing.Allocation;

class ChunkSceneTest {
  private static final Detail NESTED = Detail.faceSize(64, 600).andFaceSize(0, 60);

  private final ChunkGrid grid = ChunkGrid.squares(16).withLevels(4);
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial land = world.createRoot("Land");
  private final Spatial camera = world.create("Camera", land, Pose.at(5, 2, 5));
  private final FloatingOrigin origin = new FloatingOrigin(land);
  private final RecordingEngine engine = new RecordingEngine();

  @Test
  void aRandomWalkShowsExactlyWhatIsInViewWhereItIs() {
    origin.followUpright(land, camera, 100);
    ChunkScene<Tile> scene =
        engine.scene(grid).frame(land).camera(camera).horizon((e, at, r) -> at.x() < -300).build();
    scene.setLens(1, 1.5);
    scene.streamer().addVolume(camera, NESTED);
    FrustumIntersection frustum =
        new FrustumIntersection(
            new Matrix4f().perspective(1, 1.5f, 1e-3f, Float.POSITIVE_INFINITY));
    Random random = new Random(1);
    int seen = 0;
    for (int step = 0; step < 150; step++) {
      camera.translate(random.nextDouble(-40, 40), 0, random.nextDouble(-40, 40));
      camera.setLocalRotation(new Quaterniond().rotationYXZ(step * 0.4, Math.sin(step), 0.3));
      origin.update();
      scene.update(origin, 0.1);

      for (Tile tile : engine.shown) {
        assertThat(tile.pose).isEqualTo(origin.poseOf(land, tile.origin, new Pose()));
        assertThat(scene.streamer().isActive(tile.key)).isTrue();
      }
      scene
          .streamer()
          .forEachActive(
              (key, models) -> {
                Tile tile = models.get(0).model();
                Vector3d at = world.transformPoint(tile.origin, land, camera, new Vector3d());
                boolean shown = engine.shown.contains(tile);
                // The margin is for the oracle's floats; it also has a near plane.
                float radius = (float) (shown ? 2.1 * tile.radius : tile.radius - 0.01);
                assertThat(
                        frustum.testSphere((float) at.x, (float) at.y, (float) at.z, radius)
                            && tile.origin.x >= -300)
                    .isEqualTo(shown);
              });
      seen += engine.shown.size();
    }
    assertThat(seen).isGreaterThan(1000);

    scene.close();
    assertThat(engine.shown).isEmpty();
    assertThat(engine.made).allMatch(tile -> tile.releases == 1);
  }

  @Test
  void nothingIsPlacedOrAllocatedUntilTheOriginMoves() {
    ChunkScene<Tile> scene = engine.scene(grid).frame(land).build();
    scene.streamer().addVolume(camera, NESTED);
    settle(scene);
    assertThat(engine.shown).hasSize(scene.streamer().activeCount());
    engine.placings = 0;
    assertThat(Allocation.bytes(() -> scene.update(origin, 0.01))).isZero();
    assertThat(engine.placings).isZero();

    origin.follow(land, camera, 100);
    scene.update(origin, 0.01);
    assertThat(engine.placings).isEqualTo(engine.shown.size());
  }

  @Test
  void aSplitMorphsButAMergeOrARebuildDoesNot() {
    ChunkGrid two = ChunkGrid.squares(16).withLevels(2);
    ChunkScene<Tile> scene = engine.scene(two).frame(land).morphSeconds(2).build();
    Volume volume = scene.streamer().addVolume(camera, Detail.faceSize(1000, 1));
    settle(scene);
    Tile parent = engine.shown.iterator().next();
    assertThat(parent.fraction).isEqualTo(1);

    volume.setDetail(Detail.faceSize(0, 1));
    settle(scene);
    assertThat(engine.shown).isNotEmpty().allMatch(t -> two.level(t.key) == 1 && t.fraction == 0);
    scene.update(origin, 0.5);
    assertThat(engine.shown).allMatch(tile -> tile.fraction == 0.25);
    scene.update(origin, 9);
    assertThat(engine.shown).allMatch(tile -> tile.fraction == 1);

    int loads = engine.made.size();
    scene.streamer().invalidate(Region.around(new Vector3d(5, 0, 5), 1));
    settle(scene);
    assertThat(engine.made).hasSizeGreaterThan(loads);
    assertThat(engine.shown).allMatch(tile -> tile.fraction == 1);

    volume.setDetail(Detail.faceSize(1000, 1));
    settle(scene);
    assertThat(engine.shown).singleElement().matches(t -> t.key == parent.key && t.fraction == 1);
  }

  @Test
  void eitherTheDistantWorldOrChunksAreShownNeverBoth() {
    CelestialSphere sky = new CelestialSphere(1000);
    SkyBody body = sky.add(land, 100);
    Tile globe = new Tile(0, new Vector3d(), 100);
    ChunkScene<Tile> scene =
        engine.scene(grid).frame(land).camera(camera).distantBeyond(400, globe, body).build();
    scene.streamer().addVolume(camera, NESTED);
    for (double height : new double[] {5000, 10, 5000}) {
      camera.setLocalTranslation(0, height, 0);
      sky.update(origin, camera);
      do {
        scene.update(origin, 0);
        assertThat(engine.shown).isNotEmpty().matches(s -> !s.contains(globe) || s.size() == 1);
      } while (!scene.streamer().isSettled());
      assertThat(engine.shown.contains(globe)).isEqualTo(height > 400);
    }
    assertThat(globe.scale).isEqualTo(body.scale()).isLessThan(1);
    assertThat(globe.pose).isEqualTo(body.pose(new Pose()));
    scene.close();
    assertThat(engine.shown).isEmpty();
  }

  @Test
  void removingTheFrameEmptiesTheScene() {
    Spatial moon = world.create("Moon", land, new Pose());
    ChunkScene<Tile> scene = engine.scene(grid).frame(moon).camera(camera).build();
    scene.streamer().addVolume(camera, NESTED);
    settle(scene);
    world.remove(moon);
    settle(scene);
    assertThat(engine.shown).isEmpty();
  }

  @Test
  void badSettingsNameTheirRemedy() {
    assertThatThrownBy(() -> engine.scene(grid).build()).hasMessageContaining("frame(node)");
    assertThatThrownBy(() -> engine.scene(grid).frame(land).horizon((e, c, r) -> true).build())
        .hasMessageContaining("camera(node)");
    assertThatThrownBy(() -> engine.scene(grid).frame(land).camera(camera).build().setLens(60, 1))
        .hasMessageContaining("Math.toRadians");
  }

  private void settle(ChunkScene<Tile> scene) {
    do {
      scene.update(origin, 0);
    } while (!scene.streamer().isSettled());
  }
}
