package org.orrery.terrain.height;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.ElevationSet;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.grid.Grids;
import org.orrery.terrain.elevation.internal.set.TileSet;
import org.orrery.terrain.elevation.internal.set.TileSets;
import org.orrery.terrain.internal.codec.Registry;
import org.orrery.terrain.internal.surface.GameBiomes;
import org.orrery.terrain.internal.surface.Names;

/**
 * What a saved planet names but does not hold: the game's own code, and elevation maps. Immutable
 * and safe from any thread. Games make one with {@link #builder()}, and do not implement it.
 */
public interface TerrainRegistry {
  /** A registry for planets that use none of the game's code. */
  static TerrainRegistry empty() {
    return builder().build();
  }

  /** Starts a registry. */
  static Builder builder() {
    return new Builder();
  }

  /** Collects a registry's entries. For one thread. */
  final class Builder {
    private final Map<String, HeightFunction> functions = new HashMap<>();
    private final Map<String, BiomeRules> biomes = new HashMap<>();
    private final List<Grid> grids = new ArrayList<>();

    private final List<TileSet> sets = new ArrayList<>();

    private Builder() {}

    /** Registers the function that was given a name with {@link FunctionBuilder#name}. */
    public Builder function(String name, HeightFunction function) {
      return put(
          functions, name, Objects.requireNonNull(function, "function is null; pass a lambda"));
    }

    /** Registers rules under the name that they were made with. */
    public Builder biomes(BiomeRules rules) {
      if (rules instanceof GameBiomes game) {
        return put(biomes, game.name(), rules);
      }
      throw Checks.bad("rules", rules, "rules from BiomeRules.of; built-in ones need no entry");
    }

    /**
     * Offers an open map. A save that refers to a file with the same heights uses it, and does not
     * open the saved path.
     */
    public Builder elevation(ElevationMap map) {
      grids.add(Grids.of(map));
      return this;
    }

    /** Offers an open set. A save that names the same content uses it, wherever it now is. */
    public Builder elevation(ElevationSet set) {
      sets.add(TileSets.of(set));
      return this;
    }

    /** Makes the registry. */
    public TerrainRegistry build() {
      return new Registry(
          Map.copyOf(functions), Map.copyOf(biomes), List.copyOf(grids), List.copyOf(sets));
    }

    private <T> Builder put(Map<String, T> entries, String name, T value) {
      if (entries.putIfAbsent(Names.check(name), value) != null) {
        throw Checks.bad("name", '"' + name + '"', "one that is not registered yet");
      }
      return this;
    }
  }
}
