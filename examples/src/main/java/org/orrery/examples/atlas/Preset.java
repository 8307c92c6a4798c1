package org.orrery.examples.atlas;

import org.jspecify.annotations.Nullable;
import org.orrery.examples.render.Air;
import org.orrery.terrain.Planet;
import org.orrery.terrain.PlanetBuilder;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.ElevationSet;
import org.orrery.terrain.height.Feature;

/** The kinds of world that the atlas knows. The first three are the first generator's. */
public enum Preset {
  EARTH,
  MOON,
  MARS,
  TEMPERATE,
  DESERT,
  BARREN,
  ICY;

  public Planet generated(long seed) {
    return switch (this) {
      case EARTH -> Planet.earthLike(seed);
      case MOON -> Planet.moonLike(seed);
      case MARS -> Planet.marsLike(seed);
      case TEMPERATE -> Planet.temperate(seed).build();
      case DESERT -> Planet.desert(seed).build();
      case BARREN -> Planet.barren(seed).build();
      case ICY -> Planet.icy(seed).build();
    };
  }

  public boolean hasClimate() {
    return this != EARTH && this != MOON && this != MARS;
  }

  public Air.@Nullable Kind air() {
    return switch (this) {
      case EARTH, TEMPERATE -> Air::earthLike;
      case MARS, DESERT -> Air::marsLike;
      case MOON, BARREN, ICY -> null;
    };
  }

  /** A world of this kind's size, sea and colours. Around a regional map it is a low plain. */
  public Planet measured(ElevationMap map) {
    Planet kind = generated(0);
    PlanetBuilder builder =
        Planet.builder(kind.radius())
            .add(Feature.constant(map.lowestPoint().height()).overlay(map, 0.02))
            .biomeRules(kind.biomeRules());
    return (kind.hasSea() ? builder.seaLevel(0) : builder).build();
  }

  /** A world of this kind, or of the nearest kind with a climate, with a set's ground on it. */
  public Planet measured(ElevationSet set, long seed) {
    Preset kind =
        switch (this) {
          case EARTH -> TEMPERATE;
          case MOON -> BARREN;
          case MARS -> DESERT;
          default -> this;
        };
    return kind.generated(seed).toBuilder().elevation(set).build();
  }
}
