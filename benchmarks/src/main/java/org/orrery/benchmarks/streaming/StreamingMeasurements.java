package org.orrery.benchmarks.streaming;

import java.util.List;
import org.orrery.benchmarks.Measurement;

/** The streaming module's part of the suite. */
public final class StreamingMeasurements {
  private StreamingMeasurements() {}

  public static List<Measurement> all() {
    return List.of();
  }
}
