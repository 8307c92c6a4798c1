package org.orrery.benchmarks.terrain;

import personthecat.fastnoise.generator.OpenSimplex2Noise;

/** FastNoiseLite's fBm as a game would call it: once for each vertex. */
final class PlainNoise {
  private final OpenSimplex2Noise noise = new OpenSimplex2Noise(0);
  private final double cellsToRadius;
  private final float amplitude;
  private final int octaves;

  PlainNoise(double cellsToRadius, float amplitude, int octaves) {
    this.cellsToRadius = cellsToRadius;
    this.amplitude = amplitude;
    this.octaves = octaves;
  }

  float height(double upX, double upY, double upZ) {
    double turn = (upX + upY + upZ) * (2.0 / 3);
    float x = (float) ((turn - upX) * cellsToRadius);
    float y = (float) ((turn - upY) * cellsToRadius);
    float z = (float) ((turn - upZ) * cellsToRadius);
    float sum = 0;
    float share = amplitude / 2;
    for (int octave = 0; octave < octaves; octave++) {
      sum += share * noise.getSingle(octave, x, y, z);
      x *= 2;
      y *= 2;
      z *= 2;
      share /= 2;
    }
    return sum;
  }
}
