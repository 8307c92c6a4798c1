package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.noise.Points;
import org.orrery.terrain.internal.surface.Samples;

/** Works out places on a shell: the noises a batch at a time, then each place. For one thread. */
public final class ShellSampler {
  private final Plot plot = new Plot();
  private final double[] swell = new double[Points.CAPACITY];
  private final double[] province = new double[Points.CAPACITY];
  private final double[] hills = new double[Points.CAPACITY];
  private final double[] bumps = new double[Points.CAPACITY];
  private final double[] mottle = new double[Points.CAPACITY];

  /** Fills the heights of some directions, and the rest of their samples if there are any. */
  public void sample(
      Shell shell,
      Directions at,
      int count,
      double detail,
      double[] heights,
      @Nullable Samples samples,
      Scratch scratch) {
    plot.setDetail(detail);
    plot.coloured = samples != null;
    double limit = shell.greatestHeight();
    int batches = (count + Points.CAPACITY - 1) / Points.CAPACITY;
    for (int batch = 0, first = 0; batch < batches; batch++) {
      int size = (count - first) / (batches - batch);
      fillNoises(shell, at, first, size, scratch);
      for (int i = 0; i < size; i++, first++) {
        shape(shell, at, first, i);
        heights[first] = clamp(shell.relief * plot.height, -limit, limit);
        if (samples != null) {
          samples.water[first] = Water.NONE;
          samples.waterLevel[first] = Samples.NO_WATER;
          samples.rainfall[first] = 0;
          Arrays.fill(samples.flow, 3 * first, 3 * first + 3, 0);
          shell.cover(plot, samples, first);
        }
      }
    }
  }

  /** Picks a sample's cover again for ground that has been moved: what is steep is bare. */
  public void recover(
      Shell shell, Directions at, int i, double slopeTangent, Samples samples, Scratch scratch) {
    plot.setDetail(0);
    plot.coloured = true;
    fillNoises(shell, at, i, 1, scratch);
    shape(shell, at, i, 0);
    plot.cliff = ease(0.5, 0.9, slopeTangent);
    shell.cover(plot, samples, i);
  }

  private void fillNoises(Shell shell, Directions at, int first, int size, Scratch scratch) {
    Points points = scratch.borrowPoints(size);
    System.arraycopy(at.x, first, points.x, 0, size);
    System.arraycopy(at.y, first, points.y, 0, size);
    System.arraycopy(at.z, first, points.z, 0, size);
    // These two decide where plains and rafts are, which must not move as a mesh is refined.
    shell.swell.fill(points, 0, scratch.batch, swell);
    shell.province.fill(points, 0, scratch.batch, province);
    shell.hills.fill(points, plot.detail, scratch.batch, hills);
    shell.bumps.fill(points, plot.detail, scratch.batch, bumps);
    if (plot.coloured) {
      shell.mottle.fill(points, plot.detail, scratch.batch, mottle);
    }
    scratch.points.giveBack();
  }

  private void shape(Shell shell, Directions at, int index, int inBatch) {
    plot.start(at.x[index], at.y[index], at.z[index]);
    plot.swell = swell[inBatch];
    plot.province = province[inBatch];
    plot.hills = hills[inBatch];
    plot.bumps = bumps[inBatch];
    plot.mottle = mottle[inBatch];
    shell.shape(plot);
  }
}
