package org.orrery.terrain.internal.generator.v2;

import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.generator.v2.airless.IceShell;
import org.orrery.terrain.internal.generator.v2.airless.RockShell;
import org.orrery.terrain.internal.generator.v2.globe.GlobeSettings;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** Makes the landscape for a recipe, at once: all the work waits for its first use. */
public final class Landscapes {
  private Landscapes() {}

  public static Landscape of(Recipe recipe) {
    return of(recipe, null);
  }

  /**
   * A landscape whose continents, and so its climate and rivers, follow measured ground.
   *
   * @param measured the height in a direction, or NaN where there is no data
   */
  public static Landscape of(Recipe recipe, @Nullable ToDoubleFunction<Vec> measured) {
    if (recipe.style() == Style.BARREN || recipe.style() == Style.ICY) {
      if (recipe.seaShare() > 0) {
        throw new IllegalArgumentException(
            "seaShare is " + recipe.seaShare() + ", but a barren or icy planet has no sea; pass 0");
      }
      return new AirlessLandscape(
          recipe.style() == Style.BARREN
              ? new RockShell(recipe.seed(), recipe.radius(), recipe.ruggedness())
              : new IceShell(recipe.seed(), recipe.radius(), recipe.ruggedness()));
    }
    boolean desert = recipe.style() == Style.DESERT;
    GlobeSettings settings =
        new GlobeSettings(
            recipe.seed(),
            recipe.radius(),
            recipe.ruggedness(),
            recipe.seaShare(),
            desert ? 0 : 1,
            desert ? 3 : 0);
    return new FluvialLandscape(settings, measured);
  }
}
