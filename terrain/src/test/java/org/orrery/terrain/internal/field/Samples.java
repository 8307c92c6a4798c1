package org.orrery.terrain.internal.field;

import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.joml.Vector3d;
import org.orrery.core.Seeds;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.HeightFunction;
import org.orrery.terrain.internal.generator.v1.Preset;
import org.orrery.testing.GoldenHash;

/** Features and places that the tests share. */
public final class Samples {
  public static final double RADIUS = 6_371_000;
  public static final HeightFunction WAVES = (x, y, z) -> 50 * StrictMath.sin(x * RADIUS / 4000);

  private Samples() {}

  /** One feature of every kind, by name. */
  public static Map<String, Feature> everyKind() {
    Feature hills = Feature.noise(1).wavelength(40_000).amplitude(4000).octaves(12).build();
    Feature ridges = Feature.ridges(2).wavelength(9000).amplitude(3000).octaves(5).build();
    Feature mask = Feature.noise(3).wavelength(300_000).octaves(2).build().mask(0.3, -0.2);
    float[] samples = new float[24 * 12];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (float) (3000 * Seeds.fraction(5, i));
    }
    Map<String, Feature> all = new TreeMap<>();
    all.put("octave", Feature.noise(4).wavelength(5000).amplitude(100).build());
    all.put("crest", Feature.ridges(4).wavelength(5000).amplitude(100).build());
    all.put("noise", hills);
    all.put("ridges", ridges);
    all.put("sum", hills.plus(ridges).plus(Feature.constant(7)));
    all.put("product", hills.times(mask));
    all.put("square", mask.times(mask).times(-900));
    all.put("blend", hills.blend(ridges, mask));
    all.put("curve", hills.curve(-2000, 0, 0, 10, 300, 900, 1500, -400));
    all.put("warp", ridges.warp(Feature.noise(5).wavelength(20_000).amplitude(1500).octaves(2)));
    all.put("continents", Feature.continents(6).build());
    all.put("mountains", Feature.mountains(7).build());
    all.put("craters", Feature.craters(8).diameters(30, 900_000).density(1).build());
    all.put("few craters", Feature.craters(8).diameters(4000, 40_000).density(1).build());
    all.put("spot", Feature.spotAtDegrees(20, 30, 7e6).times(5000));
    all.put("lite", Feature.fastNoiseLite(9).frequency(1e-4).amplitude(500).build());
    all.put(
        "lite ridged", Feature.fastNoiseLite(9).frequency(1e-4).amplitude(500).ridged(4).build());
    all.put(
        "function",
        Feature.function(WAVES)
            .range(-50, 50)
            .maxSlope(0.0125)
            .maxCurvature(3.2e-6)
            .name("waves")
            .build());
    all.put(
        "map",
        Feature.elevation(
            ElevationMap.builder().size(24, 12).edgesDegrees(-90, 90, 0, 360).build(samples)));
    all.put(
        "overlay",
        mask.overlay(
            ElevationMap.builder().size(24, 12).edgesDegrees(-50, 60, -80, 100).build(samples),
            0.2));
    return all;
  }

  public static Map<String, Feature> presets() {
    return new TreeMap<>(
        Map.of(
            "earth", Preset.earthLike(42, RADIUS).feature(),
            "moon", Preset.moonLike(42, RADIUS).feature(),
            "mars", Preset.marsLike(42, RADIUS).feature()));
  }

  public static Vector3d direction(Random random) {
    return unit(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
  }

  /** A direction up to some metres from another. */
  public static Vector3d near(Vector3d centre, double metres, Random random) {
    Vector3d way = direction(random);
    double angle = Math.min(0.5, metres / RADIUS);
    angle /= 1 + angle * angle;
    return unit(centre.x + angle * way.x, centre.y + angle * way.y, centre.z + angle * way.z);
  }

  public static Vector3d unit(double x, double y, double z) {
    double length = Math.sqrt(x * x + y * y + z * z);
    return new Vector3d(x / length, y / length, z / length);
  }

  /** The x, y and z of points scattered within some metres of a random place. */
  public static double[][] cluster(int count, double metres, Random random) {
    Vector3d centre = direction(random);
    double[][] points = new double[3][count];
    for (int i = 0; i < count; i++) {
      Vector3d point = near(centre, metres, random);
      points[0][i] = point.x;
      points[1][i] = point.y;
      points[2][i] = point.z;
    }
    return points;
  }

  /** A hash of the heights in clusters from a metre to a continent wide. */
  public static String hash(Feature feature) {
    HeightField field = HeightField.of(feature, RADIUS);
    Random random = new Random(1);
    Scratch scratch = new Scratch();
    GoldenHash hash = new GoldenHash();
    double[] heights = new double[20];
    for (int cluster = 0; cluster < 24; cluster++) {
      double[][] points = cluster(heights.length, 1 << cluster, random);
      field.heights(points[0], points[1], points[2], heights.length, heights, scratch);
      hash.addDoubles(heights);
    }
    return hash.hex();
  }
}
