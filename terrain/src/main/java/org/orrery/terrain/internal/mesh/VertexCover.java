package org.orrery.terrain.internal.mesh;

import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Sampler;
import org.orrery.terrain.internal.surface.CoverRules;
import org.orrery.terrain.internal.surface.Sample;
import org.orrery.terrain.internal.surface.Samples;

/** Each vertex's biome, colour and blend weights, for a mesh that was made from whole samples. */
final class VertexCover {
  final byte[] biomes;
  final int[] rgbs;

  /** In 255ths, {@link Samples#MATERIALS} for each vertex. */
  private final byte[] weights;

  /** Covers the first vertices of a mesh that has its positions and normals. */
  VertexCover(
      Ground ground,
      Sampler sampler,
      Directions at,
      Samples samples,
      Vertices vertices,
      int count) {
    biomes = new byte[vertices.count()];
    rgbs = new int[vertices.count()];
    weights = new byte[Samples.MATERIALS * vertices.count()];
    CoverRules rules = ground.cover();
    if (rules.isGenerated() && !ground.edits().hasMarks()) {
      System.arraycopy(samples.biome, 0, biomes, 0, count);
      System.arraycopy(samples.rgb, 0, rgbs, 0, count);
      for (int vertex = 0; vertex < count; vertex++) {
        setWeights(vertex, samples.weights, Samples.MATERIALS * vertex);
      }
      return;
    }
    if (rules.readsSamples()) {
      sampler.layers(ground, at, count, samples);
    }
    Sample sample = new Sample();
    for (int vertex = 0; vertex < count; vertex++) {
      sample.setClimate(samples, vertex);
      if (!rules.isGenerated()) {
        describe(vertices, vertex, sample);
        double level = samples.waterLevel[vertex];
        sample.setWater(samples, vertex, level, level - samples.height[vertex]);
        sample.setLayers(ground.layers().names(), samples, vertex);
      }
      sampler.cover(ground, at.x[vertex], at.y[vertex], at.z[vertex], sample);
      biomes[vertex] = (byte) sample.biomeIndex;
      rgbs[vertex] = sample.rgb;
      setWeights(vertex, sample.weights, 0);
    }
  }

  float weight(int vertex, int material) {
    return Byte.toUnsignedInt(weights[Samples.MATERIALS * vertex + material]) / 255f;
  }

  void copy(int from, int to) {
    biomes[to] = biomes[from];
    rgbs[to] = rgbs[from];
    System.arraycopy(
        weights, Samples.MATERIALS * from, weights, Samples.MATERIALS * to, Samples.MATERIALS);
  }

  // Rounding the running total, and not each weight, keeps their sum at exactly 255.
  private void setWeights(int vertex, float[] shares, int first) {
    float total = 0;
    int given = 0;
    for (int material = 0; material < Samples.MATERIALS; material++) {
      total += shares[first + material];
      int upTo = (int) (255 * total + 0.5f);
      weights[Samples.MATERIALS * vertex + material] = (byte) (upTo - given);
      given = upTo;
    }
  }

  private static void describe(Vertices vertices, int vertex, Sample dest) {
    float[] normals = vertices.normals;
    dest.point.set(vertices.x(vertex), vertices.y(vertex), vertices.z(vertex));
    dest.normal.set(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
    dest.heightAboveSea = vertices.heightsAboveSea[vertex];
    dest.slope = vertices.slope(vertex);
    dest.latitudeDegrees = vertices.latitudeDegrees(vertex);
  }
}
