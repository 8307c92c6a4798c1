package org.orrery.streaming;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.LongConsumer;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.core.Region;
import org.orrery.spatial.Spatial;

/** Chunk frames when their chunk, or their streamer, is replaced. */
class ReplacedFramesTest {
  private static final long KEY = 1;

  @Test
  void aRebuiltChunksFrameIsAtItsNewOrigin() {
    OneChunk tree = new OneChunk();
    Stage stage = new Stage(tree);
    Spatial player = stage.node(1, 0, 0);
    player.track().setUsesChunkFrames(true);
    try (Streamer<Stage.Payload> streamer = stage.builder().chunkFrames(true).build()) {
      streamer.addVolume(player, Detail.finest(20));
      stage.settle(streamer);
      stage.world.advanceTo(stage.world.time());
      assertThat(player.parent()).isSameAs(streamer.chunkFrame(KEY));
      tree.height = -5;
      streamer.invalidate(Region.around(new Vector3d(), 1));
      stage.settle(streamer);
      assertThat(streamer.chunkFrame(KEY).localPose()).isEqualTo(Pose.at(0, -5, 0));
      assertThat(stage.world.aRelativeToB(player, stage.frame)).isEqualTo(Pose.at(1, 0, 0));
      assertThat(stage.world.size()).isEqualTo(3);
    }
  }

  @Test
  void aChunkRebuiltBeforeItsNewBoundsHaveComeIsShownAgainAtItsNewOrigin() {
    OneChunk ground = new OneChunk();
    TestTree tree = new TestTree(ground, 0);
    tree.costly = true;
    Stage stage = new Stage(tree);
    try (Streamer<Stage.Payload> streamer =
        stage.builder().executor(stage.held::add).chunkFrames(true).build()) {
      streamer.addVolume(stage.node(1, 0, 0), Detail.finest(20));
      stage.settle(streamer);
      ground.height = -5;
      streamer.invalidate(Region.around(new Vector3d(), 1));
      streamer.update();
      stage.held.remove(0).run();
      streamer.update();
      assertThat(stage.built).hasSize(2);
      assertThat(tree.boundsFound).hasValue(1);

      stage.log.clear();
      stage.settle(streamer);
      assertThat(stage.log).containsExactly("hidden", "shown");
      assertThat(streamer.chunkFrame(KEY).localPose()).isEqualTo(Pose.at(0, -5, 0));
    }
  }

  @Test
  void closingAStreamerLeavesTheFramesOfItsReplacement() {
    Stage stage = new Stage(new OneChunk());
    Spatial player = stage.node(1, 0, 0);
    player.track().setUsesChunkFrames(true);
    Streamer<Stage.Payload> old = stage.builder().chunkFrames(true).build();
    try (Streamer<Stage.Payload> streamer = stage.builder().chunkFrames(true).build()) {
      old.close();
      streamer.addVolume(player, Detail.finest(20));
      stage.settle(streamer);
      stage.world.advanceTo(stage.world.time());
      assertThat(player.parent()).isSameAs(streamer.chunkFrame(KEY));
    }
    assertThat(stage.frame.chunkFrames()).isNull();
  }

  private record Ground(double height, double size, double faceSize, double geometricError)
      implements ChunkBounds {
    @Override
    public double distanceTo(double x, double y, double z) {
      return 0;
    }

    @Override
    public Vector3d origin(Vector3d dest) {
      return dest.set(0, height, 0);
    }
  }

  private static final class OneChunk implements ChunkTree {
    double height;

    @Override
    public void forEachRoot(double x, double y, double z, double radius, LongConsumer action) {
      action.accept(KEY);
    }

    @Override
    public int finestLevel() {
      return 0;
    }

    @Override
    public int level(long key) {
      return 0;
    }

    @Override
    public long parent(long key) {
      return NONE;
    }

    @Override
    public int childCount(long key) {
      return 0;
    }

    @Override
    public long child(long key, int index) {
      throw new IllegalArgumentException("there are no children");
    }

    @Override
    public long keyAt(double x, double y, double z, int level) {
      return KEY;
    }

    @Override
    public ChunkBounds bounds(long key) {
      return new Ground(height, 16, 1, 0);
    }
  }
}
