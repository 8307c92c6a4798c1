package org.orrery.terrain.internal.generator.v2;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.generator.v2.rivers.RiverSpot;
import org.orrery.terrain.internal.surface.Samples;

/** A planet of the second generator. Its sea, if it has one, is at height 0. */
public interface Landscape extends Generator {
  /** What the biome numbers of its samples stand for. */
  List<Biome> biomes();

  /** Works out the climate and cover of a sample again, after its ground has been moved. */
  void recover(
      Directions at, int i, double height, double slopeTangent, Samples samples, Scratch scratch);

  /** The middle of the nearest river within so many metres of a unit direction. */
  default @Nullable RiverSpot nearestRiver(double x, double y, double z, double metres) {
    return null;
  }

  @Override
  default boolean isExpensive() {
    return true;
  }

  @Override
  default boolean hasClimate() {
    return true;
  }
}
