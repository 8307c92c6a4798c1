package org.orrery.terrain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.internal.scatter.Gaps;

/**
 * Where one kind of thing, such as a tree or a rock, stands on a planet: how thickly, how far
 * apart, and on what ground. Nothing stands on a road or over a hole. Immutable, and safe from any
 * thread. Pass it to {@link Planet#scatter(long, ScatterRule)}.
 */
public final class ScatterRule {
  final long seed;
  final double spacing;
  final double gap;
  private final List<ToDoubleFunction<SurfaceSample>> shares;

  private ScatterRule(Builder builder) {
    seed = builder.seed;
    spacing = builder.spacing;
    gap = builder.gap;
    Map<Biome, Double> biomes = Map.copyOf(builder.biomes);
    List<ToDoubleFunction<SurfaceSample>> all = new ArrayList<>(List.of(builder.water));
    if (!biomes.isEmpty()) {
      all.add(ground -> biomes.getOrDefault(ground.biome(), 0.0));
    }
    all.addAll(builder.shares);
    shares = List.copyOf(all);
  }

  /**
   * Starts a rule that puts things evenly on all dry ground.
   *
   * @param seed one for each kind of thing
   * @param spacing at full density there is about one point for each square of this many metres
   */
  public static Builder builder(long seed, double spacing) {
    return new Builder(seed, spacing);
  }

  /**
   * The coarsest level at which a planet's chunks give all of this rule's points. A coarser chunk
   * gives an even share of them: a quarter for each level.
   */
  public int completeLevel(Planet planet) {
    return Scatter.plotsFor(planet.edits().ground().settings(), this).completeLevel();
  }

  /** Whether a point is kept, given a seeded number from 0 up to 1. */
  boolean keeps(SurfaceSample ground, double chance) {
    double density = 1;
    for (int i = 0; i < shares.size() && chance < density; i++) {
      density *= Checks.within("a scatter's density", shares.get(i).applyAsDouble(ground), 0, 1);
    }
    return chance < density;
  }

  /** Sets up a rule. A density is from 0 to 1, and those that apply to a place are multiplied. */
  public static final class Builder {
    private final long seed;
    private final double spacing;
    private final Map<Biome, Double> biomes = new HashMap<>();
    private final List<ToDoubleFunction<SurfaceSample>> shares = new ArrayList<>();
    private ToDoubleFunction<SurfaceSample> water = ground -> ground.waterDepth() == 0 ? 1 : 0;
    private double gap;

    private Builder(long seed, double spacing) {
      this.seed = seed;
      this.spacing = Checks.positive("spacing", spacing);
    }

    /**
     * Keeps any two points some metres apart, up to 0.7 times the spacing, across the borders of
     * chunks too. It is measured on the level, at the planet's radius. The default is 0. With a
     * gap, the density is within a tenth of what the spacing says.
     */
    public Builder leastGap(double metres) {
      double widest = Gaps.WIDEST * spacing;
      if (!(metres >= 0 && metres <= Math.nextUp(widest))) {
        throw Checks.bad("leastGap", metres, "0 to " + widest + " m, or a wider spacing");
      }
      gap = metres;
      return this;
    }

    /** Sets the density in one biome. Once any biome is named, the others have none. */
    public Builder biome(Biome biome, double density) {
      biomes.put(Objects.requireNonNull(biome, "biome"), Checks.within("density", density, 0, 1));
      return this;
    }

    /**
     * Thins the points evenly between two slopes, in radians from level: {@code slope(0.4, 0.7)}
     * keeps trees off cliffs, and {@code slope(0.6, 0.2)} keeps boulders off plains.
     *
     * @param full the slope at and beyond which the density is 1
     * @param none the slope at and beyond which it is 0
     */
    public Builder slope(double full, double none) {
      Checks.within("the slope of full density, in radians", full, 0, Math.PI / 2);
      Checks.within("the slope of no density, in radians", none, 0, Math.PI / 2);
      if (full == none) {
        throw Checks.bad("each slope", full, "two that differ, to say which side is bare");
      }
      return density(ground -> Math.max(0, Math.min(1, (none - ground.slope()) / (none - full))));
    }

    /**
     * Puts points only where the water's depth is between two numbers of metres, both allowed. Dry
     * ground has a depth of 0, and is the default.
     */
    public Builder waterDepth(double least, double most) {
      Checks.within("the least depth", Checks.nonNegative("the least depth", least), 0, most);
      water = ground -> ground.waterDepth() >= least && ground.waterDepth() <= most ? 1 : 0;
      return this;
    }

    /**
     * Adds a density of the game's own, such as one from a layer or from the climate. It must give
     * the same for the same ground, be safe from any thread, and not keep the sample.
     */
    public Builder density(ToDoubleFunction<SurfaceSample> function) {
      shares.add(Objects.requireNonNull(function, "function"));
      return this;
    }

    /** Makes the rule. */
    public ScatterRule build() {
      return new ScatterRule(this);
    }
  }
}
