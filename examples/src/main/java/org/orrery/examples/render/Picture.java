package org.orrery.examples.render;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Pixels in linear light, where 1 is white. Row 0 is the top. */
public final class Picture {
  private static final double GAMMA = 2.2;

  private final int width;
  private final int height;
  private final float[] light;

  public Picture(int width, int height) {
    this.width = width;
    this.height = height;
    this.light = new float[3 * width * height];
  }

  /** Turns a colour channel as a screen shows it, 0 to 1, into linear light. */
  public static float linear(double shown) {
    return (float) Math.pow(shown, GAMMA);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Adds light to a pixel; one outside the picture is ignored. */
  public void add(int x, int y, double red, double green, double blue) {
    if (x >= 0 && x < width && y >= 0 && y < height) {
      int at = 3 * (y * width + x);
      light[at] += (float) red;
      light[at + 1] += (float) green;
      light[at + 2] += (float) blue;
    }
  }

  /** Adds a share of a colour as a screen shows it, 0xRRGGBB, to a pixel. */
  public void add(int x, int y, int rgb, double share) {
    add(x, y, share * channel(rgb >> 16), share * channel(rgb >> 8), share * channel(rgb));
  }

  /** Adds another picture, with its top left corner at a pixel. */
  public void add(int left, int top, Picture other) {
    for (int i = 0; i < other.width * other.height; i++) {
      float[] from = other.light;
      add(
          left + i % other.width,
          top + i / other.width,
          from[3 * i],
          from[3 * i + 1],
          from[3 * i + 2]);
    }
  }

  /** A pixel as a screen shows it, 0xRRGGBB. */
  public int rgb(int x, int y) {
    int at = 3 * (y * width + x);
    return shown(light[at]) << 16 | shown(light[at + 1]) << 8 | shown(light[at + 2]);
  }

  /** Writes a PNG file, making its folder if need be. */
  public void save(Path file) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        image.setRGB(x, y, rgb(x, y));
      }
    }
    Files.createDirectories(file.toAbsolutePath().getParent());
    ImageIO.write(image, "png", file.toFile());
  }

  private static double channel(int bits) {
    return linear((bits & 0xff) / 255.0);
  }

  private static int shown(float light) {
    return (int) Math.round(255 * Math.pow(Math.min(1, Math.max(0, light)), 1 / GAMMA));
  }
}
