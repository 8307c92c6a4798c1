package org.orrery.terrain.internal.codec;

import java.util.List;
import java.util.Map;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.set.TileSet;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.HeightFunction;
import org.orrery.terrain.height.TerrainRegistry;

/** What every {@link TerrainRegistry} is underneath. */
public record Registry(
    Map<String, HeightFunction> functions,
    Map<String, BiomeRules> biomes,
    List<Grid> grids,
    List<TileSet> sets)
    implements TerrainRegistry {
  public static Registry of(TerrainRegistry registry) {
    if (registry instanceof Registry ours) {
      return ours;
    }
    throw Checks.bad("registry", registry, "one from TerrainRegistry.builder()");
  }
}
