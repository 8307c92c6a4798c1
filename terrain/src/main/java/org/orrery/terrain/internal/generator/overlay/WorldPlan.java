package org.orrery.terrain.internal.generator.overlay;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.set.Manifest;
import org.orrery.terrain.elevation.internal.set.SetSample;
import org.orrery.terrain.elevation.internal.set.TileSet;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.internal.field.HeightField;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.generator.v2.Landscape;
import org.orrery.terrain.internal.generator.v2.Landscapes;
import org.orrery.terrain.internal.generator.v2.Recipe;
import org.orrery.terrain.internal.generator.v2.rivers.RiverSpot;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * What makes a planet of the second generator.
 *
 * @param landscape the recipe's, kept so that planets built from one another share its slow start
 * @param measured the ground that takes the place of the generated, if any
 */
public record WorldPlan(Recipe recipe, Landscape landscape, @Nullable MeasuredGround measured) {

  /** The metres between the points at which the generator lays out a planet, over its radius. */
  private static final double LAYOUT_SPACING = 0.008;

  /** A plan that takes over an earlier one's landscape if that is the same. */
  public static WorldPlan of(
      Recipe recipe, @Nullable TileSet elevation, @Nullable WorldPlan earlier) {
    if (earlier != null
        && earlier.recipe.equals(recipe)
        && Objects.equals(earlier.elevation(), elevation)) {
      return earlier;
    }
    Landscape landscape;
    if (elevation != null && isPlanetWide(elevation)) {
      landscape = Landscapes.of(recipe, at -> layoutHeight(elevation, at));
    } else if (earlier != null && earlier.recipe.equals(recipe) && !earlier.followsItsSet()) {
      landscape = earlier.landscape;
    } else {
      landscape = Landscapes.of(recipe);
    }
    return new WorldPlan(
        recipe,
        landscape,
        elevation == null ? null : new MeasuredGround(recipe, landscape, elevation));
  }

  private static double layoutHeight(TileSet set, Vec at) {
    SetSample sample = set.sample(at.x(), at.y(), at.z(), LAYOUT_SPACING, new SetSample());
    return sample.cover > 0.5 ? sample.height : Double.NaN;
  }

  private boolean followsItsSet() {
    return measured != null && isPlanetWide(measured.set());
  }

  /** The set that the ground is measured from, if any. */
  public @Nullable TileSet elevation() {
    return measured == null ? null : measured.set();
  }

  /** Whether a set is wide enough for the continents, climate and rivers to follow it. */
  static boolean isPlanetWide(TileSet set) {
    return set.layers().stream()
        .map(Manifest.Layer::box)
        .anyMatch(box -> box.north() - box.south() >= 90 && box.east() - box.west() >= 180);
  }

  /** The ground with a game's features added. */
  public Generator generator(Feature features) {
    Generator ground = measured == null ? landscape : measured;
    boolean none = features.lowest() == 0 && features.highest() == 0;
    return none
        ? ground
        : new AddedFeatures(ground, landscape, HeightField.of(features, recipe.radius()));
  }

  public boolean hasSea() {
    return recipe.seaShare() > 0;
  }

  /** The height of a generated river's water; NaN where measured ground has taken its place. */
  public double levelOf(RiverSpot spot) {
    return measured == null ? spot.level() : measured.levelOf(spot);
  }
}
