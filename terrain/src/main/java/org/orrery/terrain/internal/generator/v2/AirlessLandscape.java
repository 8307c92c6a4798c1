package org.orrery.terrain.internal.generator.v2;

import java.util.List;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.v2.airless.Shell;
import org.orrery.terrain.internal.generator.v2.airless.ShellSampler;
import org.orrery.terrain.internal.surface.Samples;

/** A planet of rock or ice, with no air and no water. */
final class AirlessLandscape implements Landscape {
  private final Shell shell;

  AirlessLandscape(Shell shell) {
    this.shell = shell;
  }

  @Override
  public double lowest() {
    return -shell.greatestHeight();
  }

  @Override
  public double highest() {
    return shell.greatestHeight();
  }

  @Override
  public List<Biome> biomes() {
    return shell.biomes();
  }

  @Override
  public void heights(Directions at, int count, double detail, double[] dest, Scratch scratch) {
    sampler(scratch).sample(shell, at, count, detail, dest, null, scratch);
  }

  @Override
  public void sample(Directions at, int count, double detail, Samples dest, Scratch scratch) {
    sampler(scratch).sample(shell, at, count, detail, dest.height, dest, scratch);
  }

  @Override
  public void recover(
      Directions at, int i, double height, double slopeTangent, Samples samples, Scratch scratch) {
    samples.height[i] = height;
    sampler(scratch).recover(shell, at, i, slopeTangent, samples, scratch);
  }

  @Override
  public double deviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    return shell.deviation(spacing);
  }

  @Override
  public double narrowDeviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    return 0;
  }

  @Override
  public double omitted(
      double x, double y, double z, double reach, double detail, Scratch scratch) {
    return shell.deviation(detail);
  }

  @Override
  public double likelyOmitted(Directions at, int count, double detail, Scratch scratch) {
    return sampler(scratch).likelyOmitted(shell, at, count, detail, scratch);
  }

  private static ShellSampler sampler(Scratch scratch) {
    return scratch.own(ShellSampler.class, ShellSampler::new);
  }
}
