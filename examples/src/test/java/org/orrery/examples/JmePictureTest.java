package org.orrery.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import picocli.CommandLine;

@EnabledIfSystemProperty(
    named = "orrery.display",
    matches = "true",
    disabledReason = "needs a display; run .ci/checks/display.sh")
class JmePictureTest {
  private static final File FOLDER = new File("target/jme-flight");

  @Test
  void theTourShowsSpaceTreesAndTheCarAndTheSameViewAfterALoad() throws IOException {
    String[] flags = {"--screenshots", "--width=480", "--height=270", "--out=" + FOLDER};
    assertThat(new CommandLine(new JmeFlight()).execute(flags)).isZero();

    assertThat(share("01-far", c -> c.getRed() + c.getGreen() + c.getBlue() < 30))
        .as("black space around the planet")
        .isBetween(0.8, 0.98);
    assertThat(share("07-forest", c -> c.getGreen() > Math.max(c.getRed(), c.getBlue())))
        .as("green")
        .isGreaterThan(0.3);
    assertThat(share("11-driven", c -> c.getRed() > 1.5 * c.getGreen()))
        .as("the red car")
        .isBetween(0.002, 0.1);

    int[] saved = pixels("11-driven");
    int[] loaded = pixels("12-loaded");
    double difference = 0;
    for (int i = 0; i < saved.length; i++) {
      difference += Math.abs(new Color(saved[i]).getGreen() - new Color(loaded[i]).getGreen());
    }
    assertThat(difference / saved.length).as("mean change across the load, of 255").isLessThan(10);
  }

  private static double share(String name, Predicate<Color> test) throws IOException {
    int[] pixels = pixels(name);
    return Arrays.stream(pixels).mapToObj(Color::new).filter(test).count() / (double) pixels.length;
  }

  private static int[] pixels(String name) throws IOException {
    BufferedImage image = ImageIO.read(new File(FOLDER, name + ".png"));
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
