package org.orrery.examples.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import javax.imageio.ImageIO;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.orrery.core.Pose;
import org.orrery.terrain.RayHit;

@EnabledIfSystemProperty(
    named = "orrery.display",
    matches = "true",
    disabledReason = "needs a display; run .ci/checks/display.sh")
class GdxPictureTest {
  private static final int WIDTH = 640;
  private static final int HEIGHT = 360;

  /** The error on screen that the example allows, and one pixel for rounding. */
  private static final int SLACK = 3;

  private final Glider glider = new Glider();

  @Test
  void groundIsDrawnWhereRaysHitItAndNowhereElse() throws IOException {
    // Far enough for the origin to jump, and not so far that the camera is on it again.
    for (int tick = 0; tick < 700; tick++) {
      glider.fly(1 / 60.0, 0);
      glider.origin.update();
    }
    File file = new File("target/gdx-planet.png");
    new GdxPlanet(glider, file).open(WIDTH, HEIGHT);
    BufferedImage picture = ImageIO.read(file);

    Set<Integer> colours = new HashSet<>();
    int skyPixels = 0;
    for (int x = 4; x < WIDTH; x += 16) {
      int skyline = skylineAt(x);
      for (int y = 0; y < HEIGHT; y++) {
        int rgb = picture.getRGB(x, y) & 0xffffff;
        if (Math.abs(y - skyline) > SLACK) {
          assertThat(rgb == GdxPlanet.SKY_RGB).as("sky at %d, %d", x, y).isEqualTo(y < skyline);
        }
        skyPixels += y < skyline ? 1 : 0;
        colours.add(rgb);
      }
    }
    assertThat(skyPixels).isBetween(1000, 10_000);
    assertThat(colours).as("shades of lit ground").hasSizeGreaterThan(200);
  }

  /** The first row whose ray hits the sea or the ground, by bisection. */
  private int skylineAt(int x) {
    Pose eye = glider.node.localPose();
    double focus = HEIGHT / 2.0 / Math.tan(Math.toRadians(GdxPlanet.FIELD_OF_VIEW_DEGREES / 2));
    int sky = -1;
    int ground = HEIGHT;
    while (ground - sky > 1) {
      int y = (sky + ground) / 2;
      Vector3d ray = new Vector3d(x + 0.5 - WIDTH / 2.0, HEIGHT / 2.0 - y - 0.5, -focus);
      eye.transformDirection(ray, ray);
      Vector3d from = eye.translation(new Vector3d());
      double sea = glider.planet.radius() + glider.planet.seaLevel();
      if (Intersectiond.testRaySphere(from, ray.normalize(), new Vector3d(), sea * sea)
          || glider.planet.raycast(from, ray, 300_000, new RayHit())) {
        ground = y;
      } else {
        sky = y;
      }
    }
    return ground;
  }
}
