package org.orrery.benchmarks.terrain;

import java.util.ArrayList;
import java.util.List;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Measurement;

/** The terrain module's part of the suite. */
public final class TerrainMeasurements {
  private TerrainMeasurements() {}

  public static List<Measurement> all() {
    Jmh vector = Jmh.of(NoiseBenchmark.class).warmUpSeconds(4);
    Jmh plain = Jmh.of(NoiseBenchmark.class).withoutVectorApi().parameter("vector", false);
    List<Measurement> all = new ArrayList<>();
    all.add(Measurement.ratio("noise-vector", vector));
    all.add(Measurement.ratio("noise-plain", plain));
    all.addAll(PlanetMeasurements.all());
    all.addAll(ElevationMeasurements.all());
    return all;
  }
}
