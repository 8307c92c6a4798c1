package org.orrery.terrain.internal.generator.overlay;

import org.orrery.core.Seeds;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.NoiseBuilder;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.HeightField;
import org.orrery.terrain.internal.field.Scratch;

/**
 * The bumps and gullies that measured ground is too coarse to hold, in bands of two octaves. They
 * grow with the data's slope, and together stay under {@link #MOST}. Part of the second generator's
 * bits.
 */
final class FineRelief {
  static final int BANDS = 4;

  /** The most metres that all bands together move the ground. */
  static final double MOST = 9.4;

  private static final double[] WAVELENGTHS = {256, 64, 16, 4};
  private static final double[] AMPLITUDES = {4, 3.5, 1.4, 0.5};

  /** The share of each amplitude that level ground has; a slope of 45 degrees has all of it. */
  private static final double ON_THE_LEVEL = 0.08;

  private final HeightField[] bands = new HeightField[BANDS];

  FineRelief(long seed, double radius) {
    for (int band = 0; band < BANDS; band++) {
      long own = Seeds.derive(Seeds.derive(seed, 0x66696e65), band);
      NoiseBuilder noise = band % 2 == 0 ? Feature.noise(own) : Feature.ridges(own);
      Feature shape = noise.wavelength(WAVELENGTHS[band]).amplitude(1).octaves(2).build();
      bands[band] =
          HeightField.of(band % 2 == 0 ? shape : shape.times(2).plus(Feature.constant(-1)), radius);
    }
  }

  /** How many bands, from the longest, a mesh of a detail can show. */
  static int shown(double detail) {
    int count = 0;
    while (count < BANDS && WAVELENGTHS[count] > 2 * detail) {
      count++;
    }
    return count;
  }

  /** The most metres that the bands left out at a detail move the ground. */
  static double omitted(double detail) {
    double sum = 0;
    for (int band = shown(detail); band < BANDS; band++) {
      sum += AMPLITUDES[band];
    }
    return sum;
  }

  /** As {@code Generator.deviation}, for all bands at their full amplitude. */
  static double deviation(double spacing) {
    double sum = 0;
    for (int band = 0; band < BANDS; band++) {
      sum += AMPLITUDES[band] * Math.min(2, 8 * spacing / WAVELENGTHS[band]);
    }
    return sum;
  }

  /** A band's amplitude on data of a slope, as a tangent, whose samples are some metres apart. */
  static double amplitude(int band, double slope, double dataSpacing) {
    double missing = Math.max(0, Math.min(1, 4 * dataSpacing / WAVELENGTHS[band] - 1));
    return AMPLITUDES[band] * missing * Math.min(1, ON_THE_LEVEL + slope);
  }

  /** A band's values, from -1 to 1. */
  void values(int band, Directions at, int count, double[] dest, Scratch scratch) {
    bands[band].heights(at.x, at.y, at.z, count, dest, scratch);
  }
}
