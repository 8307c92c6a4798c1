package org.orrery.terrain.internal.generator.v1;

import java.util.List;
import org.orrery.terrain.height.Biome;

/** Biomes in order along some measure, each at its purest at one stop. Immutable. */
final class ColourRamp {
  private final Biome[] biomes;
  private final double[] stops;

  ColourRamp(List<Biome> biomes, double... stops) {
    this.biomes = biomes.toArray(new Biome[0]);
    this.stops = stops.clone();
  }

  Biome biomeAt(double value) {
    int before = before(value);
    return biomes[share(before, value) < 0.5 ? before : before + 1];
  }

  int rgbAt(double value) {
    int before = before(value);
    return mix(biomes[before].rgb(), biomes[before + 1].rgb(), share(before, value));
  }

  /** Mixes two colours; a share beyond 0 or 1 gives the first or the second. */
  static int mix(int first, int second, double share) {
    int part = Math.max(0, Math.min(256, (int) (share * 256)));
    int redAndBlue = (first & 0xff00ff) * (256 - part) + (second & 0xff00ff) * part;
    int green = (first & 0xff00) * (256 - part) + (second & 0xff00) * part;
    return ((redAndBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
  }

  private int before(double value) {
    int index = 0;
    while (index < stops.length - 2 && value >= stops[index + 1]) {
      index++;
    }
    return index;
  }

  private double share(int before, double value) {
    return (value - stops[before]) / (stops[before + 1] - stops[before]);
  }
}
