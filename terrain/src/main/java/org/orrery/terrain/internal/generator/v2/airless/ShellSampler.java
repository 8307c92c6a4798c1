package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.noise.Points.CAPACITY;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.surface.Samples;

/** Works out places on a shell, a batch at a time. For one thread. */
public final class ShellSampler {
  /** Probes see detail this many times finer than the mesh does, and the margin covers the rest. */
  private static final int PROBE_DETAIL = 4;

  private static final double MARGIN = 1.15;

  private final Plots plots = new Plots();
  private final double[] coarse = new double[CAPACITY];
  private final double[] fine = new double[CAPACITY];

  /** Fills the heights of some directions, and the rest of their samples if there are any. */
  public void sample(
      Shell shell,
      Directions at,
      int count,
      double detail,
      double[] heights,
      @Nullable Samples samples,
      Scratch scratch) {
    plots.detail = detail;
    plots.coloured = samples != null;
    double limit = shell.greatestHeight();
    int batches = (count + CAPACITY - 1) / CAPACITY;
    for (int batch = 0, first = 0; batch < batches; batch++) {
      int size = (count - first) / (batches - batch);
      shell.lay(plots, plots.start(at, first, size), scratch.batch);
      for (int plot = 0; plot < size; plot++, first++) {
        heights[first] = clamp(shell.relief * plots.height[plot], -limit, limit);
        if (samples != null) {
          shell.cover(plots, plot, samples, first);
        }
      }
    }
    if (samples != null) {
      Arrays.fill(samples.water, 0, count, Water.NONE);
      Arrays.fill(samples.waterLevel, 0, count, Samples.NO_WATER);
      Arrays.fill(samples.rainfall, 0, count, 0);
      Arrays.fill(samples.flow, 0, 3 * count, 0);
    }
  }

  /** About the most that a detail leaves out of a chunk that spreads over some directions. */
  public double likelyOmitted(
      Shell shell, Directions at, int count, double detail, Scratch scratch) {
    int probes = Math.min(count, CAPACITY);
    sample(shell, at, probes, detail, coarse, null, scratch);
    sample(shell, at, probes, detail / PROBE_DETAIL, fine, null, scratch);
    // Probes seldom land on the one fresh crater or upturned slab that a chunk has.
    double most = shell.usualShare() * shell.deviation(detail);
    for (int i = 0; i < probes; i++) {
      most = max(most, MARGIN * Math.abs(fine[i] - coarse[i]));
    }
    return most;
  }

  /** Picks a sample's cover again for ground that has been moved: what is steep is bare. */
  public void recover(
      Shell shell, Directions at, int i, double slopeTangent, Samples samples, Scratch scratch) {
    plots.detail = 0;
    plots.coloured = true;
    shell.lay(plots, plots.start(at, i, 1), scratch.batch);
    plots.cliff[0] = ease(0.5, 0.9, slopeTangent);
    shell.cover(plots, 0, samples, i);
  }
}
