package org.orrery.examples.render;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Builds a rough model of few triangles, out of shapes turned about +Y. */
final class Lumps {
  private static final int SIDES = 7;
  private static final int MOST_VERTICES = 12 * SIDES;

  private final float[] positions = new float[3 * MOST_VERTICES];
  private final float[] normals = new float[3 * MOST_VERTICES];
  private final float[] colours = new float[3 * MOST_VERTICES];
  private final IntStream.Builder indices = IntStream.builder();
  private final SplittableRandom random;
  private int count;

  Lumps(long seed) {
    random = new SplittableRandom(seed);
  }

  /**
   * Adds a shape that is darker towards its foot, where less of the sky shows.
   *
   * @param roughness the share of its radius by which each vertex may stray
   * @param outline radius and height in turn, bottom first
   */
  Lumps add(int rgb, double roughness, double... outline) {
    int rings = outline.length / 2;
    for (int ring = 0; ring < rings; ring++) {
      int first = count;
      for (int side = 0; side < SIDES; side++, count++) {
        double angle = 2 * Math.PI * (side + 0.5 * ring) / SIDES;
        double radius = outline[2 * ring] * (1 + roughness * random.nextDouble(-1, 1));
        double height = outline[2 * ring + 1] + roughness * radius * random.nextDouble(-0.5, 0.5);
        Scenery.put(positions, count, radius, height, angle);
        Scenery.put(normals, count, 1, height * height + random.nextDouble(-0.2, 0.6), angle);
        double light = 0.8 + 0.25 * height + roughness * random.nextDouble(-0.3, 0.3);
        for (int channel = 0; channel < 3; channel++) {
          colours[3 * count + channel] = (float) (light * (rgb >> (16 - 8 * channel) & 255) / 255);
        }
        if (ring < rings - 1) {
          int next = first + (side + 1) % SIDES;
          indices.add(count).add(next).add(count + SIDES);
          indices.add(next).add(next + SIDES).add(count + SIDES);
        }
      }
    }
    return this;
  }

  Model model() {
    return new Model(
        Arrays.copyOf(positions, 3 * count),
        Arrays.copyOf(normals, 3 * count),
        Arrays.copyOf(colours, 3 * count),
        indices.build().toArray(),
        Finish.MATTE);
  }
}
