package org.orrery.terrain.internal.surface;

import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.GroundMaterial;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.height.Water;

/** What every {@link SurfaceSample} is underneath. */
public final class Sample implements SurfaceSample {
  public final Vector3d point = new Vector3d();
  public final Vector3d normal = new Vector3d();
  public final Vector3d flow = new Vector3d();
  public final float[] weights = new float[Samples.MATERIALS];
  public double heightAboveSea;
  public double slope;
  public double latitudeDegrees;
  public Water water = Water.NONE;
  public double waterDepth;
  public double waterLevel = Double.NaN;
  public double temperature;
  public double rainfall;
  public double hardness;
  public Biome biome = Biome.ROCK;
  public int biomeIndex;
  public int rgb;
  private List<String> layerNames = List.of();
  private double[] layers = {};

  /** Refuses a sample that the game implemented itself. */
  public static Sample of(SurfaceSample sample) {
    if (sample instanceof Sample ours) {
      return ours;
    }
    throw Checks.bad("the sample", sample, "one from SurfaceSample.create()");
  }

  /** The place of a layer among a planet's. */
  public static int layerIndex(List<String> names, String name) {
    int index = names.indexOf(name);
    if (index < 0) {
      throw Checks.bad("the layer's name", name, "one of this planet's, " + names);
    }
    return index;
  }

  /** Takes the climate and the generator's cover from one of a batch. */
  public void setClimate(Samples samples, int i) {
    temperature = samples.temperature[i];
    rainfall = samples.rainfall[i];
    hardness = samples.hardness[i];
    biomeIndex = Byte.toUnsignedInt(samples.biome[i]);
    rgb = samples.rgb[i];
    System.arraycopy(samples.weights, Samples.MATERIALS * i, weights, 0, Samples.MATERIALS);
  }

  /** Takes the water from one of a batch, or none if the depth is not above 0. */
  public void setWater(Samples samples, int i, double level, double depth) {
    boolean wet = depth > 0;
    water = wet ? samples.water[i] : Water.NONE;
    waterDepth = wet ? depth : 0;
    waterLevel = wet ? level : Double.NaN;
    if (wet) {
      flow.set(samples.flow[3 * i], samples.flow[3 * i + 1], samples.flow[3 * i + 2]);
    } else {
      flow.zero();
    }
  }

  public void setLayers(List<String> names, Samples samples, int i) {
    layerNames = names;
    if (layers.length < names.size()) {
      layers = new double[names.size()];
    }
    for (int layer = 0; layer < names.size(); layer++) {
      layers[layer] = samples.layers[layer][i];
    }
  }

  @Override
  public Vector3d point(Vector3d dest) {
    return dest.set(point);
  }

  @Override
  public Vector3d normal(Vector3d dest) {
    return dest.set(normal);
  }

  @Override
  public double heightAboveSea() {
    return heightAboveSea;
  }

  @Override
  public double slope() {
    return slope;
  }

  @Override
  public double latitudeDegrees() {
    return latitudeDegrees;
  }

  @Override
  public Water water() {
    return water;
  }

  @Override
  public double waterDepth() {
    return waterDepth;
  }

  @Override
  public double waterLevel() {
    return waterLevel;
  }

  @Override
  public Vector3d flow(Vector3d dest) {
    return dest.set(flow);
  }

  @Override
  public double temperatureCelsius() {
    return temperature;
  }

  @Override
  public double rainfallMillimetres() {
    return rainfall;
  }

  @Override
  public double rockHardness() {
    return hardness;
  }

  @Override
  public Biome biome() {
    return biome;
  }

  @Override
  public double blendWeight(GroundMaterial material) {
    return weights[Materials.slot(material)];
  }

  @Override
  public double layer(String name) {
    return layers[layerIndex(layerNames, name)];
  }

  @Override
  public String toString() {
    return "SurfaceSample[" + biome + " at " + heightAboveSea + " m, water " + water + "]";
  }
}
