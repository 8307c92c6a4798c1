package org.orrery.terrain.internal.ground;

import java.util.Collection;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.height.HeightField;

/** A planet's ground under one set of edits. Immutable: an edit makes another. */
public final class Ground {
  /** No ground is deeper than this part of the radius, so none reaches the centre. */
  static final double DEEPEST = 0.9;

  // Covers the rounding of heights against bounds that were summed in another order.
  private static final double SLACK = 1 + 1e-9;

  private final Settings settings;
  private final HeightField field;
  private final HeightCache cache;
  private final BrushTree brushes;
  private final double lowest;
  private final double highest;

  private Ground(Settings settings, HeightField field, HeightCache cache, BrushTree brushes) {
    this.settings = settings;
    this.field = field;
    this.cache = cache;
    this.brushes = brushes;
    lowest =
        Math.max(-DEEPEST * settings.radius(), field.lowest() - SLACK * brushes.shift().down());
    highest = field.highest() + SLACK * brushes.shift().up();
  }

  /** The ground as generated. */
  public static Ground of(Settings settings) {
    HeightField field = HeightField.of(settings.feature(), settings.radius());
    if (!(field.lowest() >= -DEEPEST * settings.radius())) {
      throw Checks.bad(
          "the lowest height that the features can reach",
          field.lowest() + " m, on a radius of " + settings.radius() + " m",
          "features that stay above -" + DEEPEST + " times the radius, or a larger radius");
    }
    return new Ground(settings, field, new HeightCache(settings.cachedHeights()), BrushTree.EMPTY);
  }

  /** The sea's surface, as if it were ground. */
  public static Ground sea(Settings settings) {
    HeightField level = HeightField.of(Feature.constant(settings.seaLevel()), settings.radius());
    return new Ground(settings, level, new HeightCache(0), BrushTree.EMPTY);
  }

  public Settings settings() {
    return settings;
  }

  /** No edited height is lower. */
  public double lowest() {
    return lowest;
  }

  /** No edited height is higher. */
  public double highest() {
    return highest;
  }

  /** The distance from the centre that none of the finest triangles comes under. */
  public double floorRadius() {
    double radius = settings.radius() + lowest;
    return radius - Sampler.sag(radius, 1.35 / (1 << settings.groundLevel()));
  }

  public Ground with(Brush brush) {
    return new Ground(settings, field, cache, brushes.toggle(brush, true));
  }

  public Ground without(Brush brush) {
    return new Ground(settings, field, cache, brushes.toggle(brush, false));
  }

  /** This ground with just the given edits, which are in sequence. */
  public Ground withOnly(Collection<Brush> edits) {
    return new Ground(settings, field, cache, BrushTree.EMPTY.holding(edits));
  }

  /** The edits that touch a cap, in sequence. */
  public Collection<Brush> brushesTouching(Cap cap) {
    return brushes.touching(cap);
  }

  /** The brush that raises a cap's centre by some metres, or lowers it if they are negative. */
  public static Brush bell(long sequence, Cap cap, double metres) {
    double rise = Math.max(0, metres);
    return new Brush(sequence, cap.x, cap.y, cap.z, cap.chord, false, metres, rise, rise - metres);
  }

  /** The brush that levels a cap to a height. */
  public Brush leveller(long sequence, Cap cap, double height, Sampler sampler) {
    double low = field.lowest();
    double high = field.highest();
    if (cap.chord < 0.1) {
      // Corners 2.1 chords away hold the cap, and the ground is near the flat triangle between
      // them.
      boolean polar = Math.abs(cap.y) > 0.7;
      double scale = 2.1 * cap.chord / Math.sqrt(1 - (polar ? cap.x * cap.x : cap.y * cap.y));
      double ux = scale * (polar ? 0 : cap.z);
      double uy = scale * (polar ? -cap.z : 0);
      double uz = scale * (polar ? cap.y : -cap.x);
      double least = Double.POSITIVE_INFINITY;
      double most = Double.NEGATIVE_INFINITY;
      for (int corner = -1; corner <= 1; corner++) {
        double along = corner == 0 ? 1 : -0.5;
        double across = corner * Math.sqrt(0.75);
        double x = cap.x + along * ux + across * (cap.y * uz - cap.z * uy);
        double y = cap.y + along * uy + across * (cap.z * ux - cap.x * uz);
        double z = cap.z + along * uz + across * (cap.x * uy - cap.y * ux);
        double length = Math.sqrt(x * x + y * y + z * z);
        double sample = field.height(x / length, y / length, z / length, sampler.scratch());
        least = Math.min(least, sample);
        most = Math.max(most, sample);
      }
      double metres = cap.chord * settings.radius();
      double deviation =
          field.deviation(cap.x, cap.y, cap.z, 2.1 * metres, 3.7 * metres, sampler.scratch());
      low = Math.max(low, least - deviation);
      high = Math.min(high, most + deviation);
    }
    double rise = Math.max(0, height - low);
    double fall = Math.max(0, high - height);
    return new Brush(sequence, cap.x, cap.y, cap.z, cap.chord, true, height, rise, fall);
  }

  HeightField field() {
    return field;
  }

  HeightCache cache() {
    return cache;
  }

  BrushTree brushes() {
    return brushes;
  }
}
