package org.orrery.benchmarks.spatial;

import java.util.List;
import org.orrery.benchmarks.Measurement;

/** The spatial module's part of the suite. */
public final class SpatialMeasurements {
  private SpatialMeasurements() {}

  public static List<Measurement> all() {
    return List.of();
  }
}
