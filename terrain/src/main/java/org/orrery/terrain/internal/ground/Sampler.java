package org.orrery.terrain.internal.ground;

import java.util.Arrays;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.edit.EditBounds;
import org.orrery.terrain.internal.edit.EditReader;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.surface.Sample;
import org.orrery.terrain.internal.surface.Samples;

/** Reads heights and their bounds from a {@link Ground}, allocating nothing. For one thread. */
public final class Sampler {
  private static final int BATCH = 256;

  private final EditReader edits = new EditReader();
  private final EditBounds editBounds = new EditBounds();
  private final Scratch scratch = new Scratch();
  private final Cap cap = new Cap();
  private final Directions one = new Directions(1);
  private final double[] oneValue = new double[1];
  private final Directions missed = new Directions(BATCH);
  private final double[] missedHeights = new double[BATCH];
  private final int[] missedSlots = new int[BATCH];

  /** The edited height at a unit direction. */
  public double height(Ground ground, double x, double y, double z) {
    return height(ground, x, y, z, 0);
  }

  /** The same for a mesh that leaves out detail. */
  public double height(Ground ground, double x, double y, double z, double detail) {
    return edited(ground, x, y, z, unedited(ground, x, y, z, detail));
  }

  /** The height as generated, at a unit direction. */
  public double unedited(Ground ground, double x, double y, double z) {
    return unedited(ground, x, y, z, 0);
  }

  double unedited(Ground ground, double x, double y, double z, double detail) {
    one.set(0, x, y, z);
    ground.generator().heights(one, 1, detail, oneValue, scratch);
    return oneValue[0];
  }

  /** The unedited heights of a mesh's vertices; remembered only if that is worth its cost. */
  public void unedited(Ground ground, Directions at, int count, double detail, double[] dest) {
    Generator generator = ground.generator();
    if (generator.isExpensive() && (detail == 0 || !generator.hasClimate())) {
      remembered(ground, at, count, 0, dest);
    } else {
      generator.heights(at, count, detail, dest, scratch);
    }
  }

  /** The unedited heights with their water, climate and natural cover. */
  public void generate(Ground ground, Directions at, int count, double detail, Samples dest) {
    ground.generator().sample(at, count, detail, dest, scratch);
    if (ground.generator().hasClimate()) {
      dest.dryInland(count);
    }
  }

  /** Applies the edits to samples at directions that all lie within a cap. */
  public void edit(Ground ground, Cap within, Directions at, int count, Samples samples) {
    edit(ground, within, at, count, samples.height);
    if (edits.hasMarks(ground.edits(), within)) {
      for (int i = 0; i < count; i++) {
        double level = edits.pondLevel(ground.edits(), at.x[i], at.y[i], at.z[i]);
        if (level > samples.waterLevel[i]) {
          samples.waterLevel[i] = level;
          samples.water[i] = Water.LAKE;
          Arrays.fill(samples.flow, 3 * i, 3 * i + 3, 0);
        }
      }
    }
  }

  /** Fills in the game's layers. */
  public void layers(Ground ground, Directions at, int count, Samples dest) {
    for (int layer = 0; layer < dest.layers.length; layer++) {
      double[] values = dest.layers[layer];
      ground.layers().values(layer, at, count, values, scratch);
      String name = ground.layers().names().get(layer);
      for (int i = 0; i < count && ground.edits().hasMarks(); i++) {
        values[i] = edits.layer(ground.edits(), name, at.x[i], at.y[i], at.z[i], values[i]);
      }
    }
  }

  /** Gives a sample at a unit direction its biome, colour and blend weights. */
  public void cover(Ground ground, double x, double y, double z, Sample sample) {
    int painted = edits.biome(ground.edits(), x, y, z);
    if (painted < 0) {
      ground.cover().apply(sample);
    } else {
      ground.cover().paint(painted, sample);
    }
  }

  /**
   * The most that heights at a level's detail differ from the ground, in a cell or just beside it.
   */
  public double omitted(Ground ground, Cell cell, int level) {
    double detail = ground.settings().detailAt(level);
    if (detail == 0 || !ground.generator().hasClimate()) {
      return 0;
    }
    cell.cap(cap);
    double reach = ground.settings().radius() * arc(cap.chord) + 1.2 * detail;
    return ground.generator().omitted(cap.x, cap.y, cap.z, reach, detail, scratch);
  }

  /** See {@code Generator.likelyOmitted}. */
  public double likelyOmitted(Ground ground, Directions at, int count, double detail) {
    return ground.generator().likelyOmitted(at, count, detail, scratch);
  }

  /** Applies the edits to heights at directions that all lie within a cap. */
  public void edit(Ground ground, Cap within, Directions at, int count, double[] heights) {
    if (edits.changesHeights(ground.edits(), within)) {
      edit(ground, at, count, heights);
    }
  }

  /** How far edited ground in a cell can stray from its triangles when cut into segments. */
  public double deviation(Ground ground, Cell cell, int segments) {
    return withEdits(ground, cell, segments, uneditedDeviation(ground, cell, segments));
  }

  /** The same for the ground as generated. */
  public double uneditedDeviation(Ground ground, Cell cell, int segments) {
    double radius = ground.settings().radius();
    double spacing = radius * arc(cell.spacing(segments));
    cell.cap(cap);
    return ground
        .generator()
        .deviation(cap.x, cap.y, cap.z, radius * arc(cap.chord), spacing, scratch);
  }

  /** What to count for things in a cell that are so narrow that samples may miss them. */
  public double narrowDeviation(Ground ground, Cell cell, int segments) {
    double radius = ground.settings().radius();
    double spacing = radius * arc(cell.spacing(segments));
    cell.cap(cap);
    return ground
        .generator()
        .narrowDeviation(cap.x, cap.y, cap.z, radius * arc(cap.chord), spacing, scratch);
  }

  /** Adds what the edits in a cell do to the deviation of the ground as generated. */
  public double withEdits(Ground ground, Cell cell, int segments, double unedited) {
    return editBounds.deviation(ground.edits(), cell, arc(cell.spacing(segments)), unedited);
  }

  /** Adds a close estimate for the edits in a chunk to the measured error of unedited ground. */
  public double errorWithEdits(Ground ground, Cell chunk, double unedited) {
    Settings settings = ground.settings();
    double spacing = arc(chunk.spacing(settings.resolution()));
    return editBounds.error(ground.edits(), chunk, spacing, unedited, settings.radius());
  }

  /** {@link #error} as skirts have it, which on the first generator may never change. */
  public double skirtError(Ground ground, Cell chunk, double top) {
    Settings settings = ground.settings();
    if (chunk.level() == settings.finestLevel() || ground.generator().hasClimate()) {
      return error(ground, chunk, top);
    }
    double spacing = chunk.spacing(settings.resolution());
    double unedited = uneditedDeviation(ground, chunk, settings.resolution());
    return editBounds.firstGeneratorDeviation(ground.edits(), chunk, arc(spacing), unedited)
        + sag(settings.radius() + top, spacing);
  }

  /** Whether the ground in a cap has more to it than heights, one sea and the simplest rules. */
  public boolean needsSamples(Ground ground, Cap within) {
    return ground.needsSamples() || edits.hasMarks(ground.edits(), within);
  }

  /** Reads paint, ponds and holes. */
  public EditReader edits() {
    return edits;
  }

  /**
   * The most that a chunk's mesh and the finest one can be apart, given a height that no vertex is
   * above.
   */
  public double error(Ground ground, Cell chunk, double top) {
    Settings settings = ground.settings();
    if (chunk.level() == settings.finestLevel()) {
      return 0;
    }
    return deviation(ground, chunk, settings.resolution())
        + omitted(ground, chunk, chunk.level())
        + sag(settings.radius() + top, chunk.spacing(settings.resolution()));
  }

  /**
   * The most that a flat triangle, with edges of a spacing on the unit sphere, dips in a sphere.
   */
  public static double sag(double radius, double spacing) {
    // Its corners are within spacing / sqrt(3) of its axis, and 1 - sqrt(1 - s^2 / 3) < s^2 / 5.
    return radius * spacing * spacing / 5;
  }

  Scratch scratch() {
    return scratch;
  }

  /** At least the angle that a chord of the unit sphere spans. */
  static double arc(double chord) {
    return chord * (1 + chord * chord / 7);
  }

  /** The edited heights of a few vertices, through the cache. */
  public void vertices(Ground ground, Directions at, int count, double[] dest) {
    vertices(ground, at, count, ground.settings().finestLevel(), dest);
  }

  /**
   * The same as the meshes of a level have them, which is within {@link #omitted} of the ground.
   */
  public void vertices(Ground ground, Directions at, int count, int level, double[] dest) {
    boolean leavesOut = ground.generator().hasClimate();
    remembered(ground, at, count, leavesOut ? ground.settings().detailAt(level) : 0, dest);
    edit(ground, at, count, dest);
  }

  private void edit(Ground ground, Directions at, int count, double[] heights) {
    for (int i = 0; i < count; i++) {
      heights[i] = edited(ground, at.x[i], at.y[i], at.z[i], heights[i]);
    }
  }

  private double edited(Ground ground, double x, double y, double z, double unedited) {
    if (!ground.edits().changesHeights()) {
      return unedited;
    }
    double height = edits.height(ground.edits(), x, y, z, unedited);
    return Math.max(height, -Ground.DEEPEST * ground.settings().radius());
  }

  private void remembered(Ground ground, Directions at, int count, double detail, double[] dest) {
    HeightCache cache = ground.cache();
    int misses = 0;
    for (int i = 0; i < count; i++) {
      dest[i] = cache.find(at.x[i], at.y[i], at.z[i], detail);
      if (Double.isNaN(dest[i])) {
        missed.copy(misses, at, i);
        missedSlots[misses++] = i;
      }
      if (misses == BATCH || (misses > 0 && i == count - 1)) {
        ground.generator().heights(missed, misses, detail, missedHeights, scratch);
        for (int n = 0; n < misses; n++) {
          dest[missedSlots[n]] = missedHeights[n];
          cache.put(missed.x[n], missed.y[n], missed.z[n], detail, missedHeights[n]);
        }
        misses = 0;
      }
    }
  }
}
