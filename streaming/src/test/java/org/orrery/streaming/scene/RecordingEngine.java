package org.orrery.streaming.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;

/** An engine that remembers what it was told, and fails on a call that is out of order. */
final class RecordingEngine implements SceneEngine<RecordingEngine.Tile> {
  static final class Tile {
    final long key;
    final Vector3d origin;
    final double radius;
    Pose pose;
    double scale;
    float fraction = 1;
    int releases;

    Tile(long key, Vector3d origin, double radius) {
      this.key = key;
      this.origin = origin;
      this.radius = radius;
    }
  }

  final Set<Tile> shown = new HashSet<>();
  final List<Tile> made = new ArrayList<>();
  int placings;

  ChunkScene.Builder<Tile> scene(ChunkTree tree) {
    return ChunkScene.builder(tree, key -> load(key, tree.bounds(key)), this)
        .executor(Runnable::run);
  }

  private List<SceneModel<Tile>> load(long key, ChunkBounds bounds) {
    Tile tile = new Tile(key, bounds.origin(new Vector3d()), bounds.size());
    made.add(tile);
    return List.of(new SceneModel<>(tile, tile.origin, tile.radius));
  }

  @Override
  public void place(Tile tile, Pose pose, double scale) {
    tile.pose = new Pose().set(pose);
    tile.scale = scale;
    placings++;
  }

  @Override
  public void show(Tile tile) {
    assertThat(tile.pose).as("placed before it is shown").isNotNull();
    assertThat(tile.releases).isZero();
    assertThat(shown.add(tile)).isTrue();
  }

  @Override
  public void hide(Tile tile) {
    assertThat(shown.remove(tile)).isTrue();
  }

  @Override
  public void morph(Tile tile, float fraction) {
    tile.fraction = fraction;
  }

  @Override
  public void release(Tile tile) {
    assertThat(shown.contains(tile)).isFalse();
    tile.releases++;
  }
}
