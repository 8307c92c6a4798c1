package org.orrery.examples.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;

class RendererTest {
  private final Renderer renderer = new Renderer(40, 40, Math.PI / 2);

  @Test
  void plusXIsRightAndPlusYIsUp() {
    renderer.draw(triangle(0xff0000, 0, 1, 2), Pose.at(0, 0, -1));
    assertThat(renderer.isCovered(25, 15)).isTrue();
    assertThat(renderer.isCovered(15, 15)).isFalse();
    assertThat(renderer.isCovered(25, 25)).isFalse();
  }

  @Test
  void backFacesAreLeftOut() {
    renderer.draw(triangle(0xff0000, 0, 2, 1), Pose.at(0, 0, -1));
    assertThat(renderer.isCovered(25, 15)).isFalse();
  }

  @Test
  void theNearestTriangleShowsWhicheverIsDrawnFirst() {
    renderer.draw(triangle(0xff0000, 0, 1, 2), Pose.at(0, 0, -1.2));
    renderer.draw(triangle(0x00ff00, 0, 1, 2), Pose.at(0, 0, -1));
    renderer.draw(triangle(0x0000ff, 0, 1, 2), Pose.at(0, 0, -1.1));
    assertThat(renderer.shade(new Vector3d(0, 0, 1), null).rgb(22, 17)).isEqualTo(0x00ff00);
  }

  @Test
  void groundThatPassesBehindTheCameraIsClippedNotDropped() {
    float[] floor = {-100, -1, 100, 100, -1, 100, 0, -1, -100};
    float[] up = {0, 1, 0, 0, 1, 0, 0, 1, 0};
    renderer.draw(Model.plain(floor, up, new int[] {0, 1, 2}, 0xffffff, Finish.MATTE), new Pose());
    assertThat(renderer.isCovered(20, 39)).isTrue();
    assertThat(renderer.isCovered(20, 10)).isFalse();
  }

  private static Model triangle(int rgb, int... indices) {
    float[] positions = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    float[] normals = {0, 0, 1, 0, 0, 1, 0, 0, 1};
    return Model.plain(positions, normals, indices, rgb, Finish.MATTE);
  }
}
