package org.orrery.benchmarks.terrain;

import java.util.List;
import org.orrery.benchmarks.Measurement;

/** The terrain module's part of the suite. */
public final class TerrainMeasurements {
  private TerrainMeasurements() {}

  public static List<Measurement> all() {
    return PlanetMeasurements.all();
  }
}
