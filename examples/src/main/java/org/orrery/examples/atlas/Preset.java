package org.orrery.examples.atlas;

import org.orrery.terrain.Planet;
import org.orrery.terrain.PlanetBuilder;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.height.Feature;

/** The kinds of world that the atlas knows. */
public enum Preset {
  EARTH,
  MOON,
  MARS;

  public Planet generated(long seed) {
    return switch (this) {
      case EARTH -> Planet.earthLike(seed);
      case MOON -> Planet.moonLike(seed);
      case MARS -> Planet.marsLike(seed);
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
}
