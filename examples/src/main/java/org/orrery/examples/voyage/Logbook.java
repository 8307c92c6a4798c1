package org.orrery.examples.voyage;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import org.orrery.spatial.HandOver;
import org.orrery.spatial.Impact;
import org.orrery.terrain.height.Feature;

/** What was measured on the way. */
public final class Logbook {
  final LongAdder chunksBuilt = new LongAdder();
  final List<String> parents = new ArrayList<>();
  final List<Long> updateNanos = new ArrayList<>();
  final List<Impact> impacts = new ArrayList<>();
  double largestJump;
  double forecastMiss;
  int peakResident;

  void handedOver(HandOver event, double jump) {
    if (parents.isEmpty()) {
      parents.add(event.from().name());
    }
    parents.add(event.to().name());
    largestJump = Math.max(largestJump, jump);
  }

  public String summary() {
    List<Long> sorted = updateNanos.stream().sorted().toList();
    return String.format(
        Locale.ROOT,
        """
        Noise             %s
        Chunks            %,d built, at most %,d resident
        Streamer updates  %,d; median %.3f ms, 99th percentile %.3f ms
        Player's parents  %s
        Largest jump      %.1e m at a reparent
        Forecast          %.1e m from where the ship then came to Mars
        Touchdown         %.1f m/s
        """,
        Feature.usesVectorApi()
            ? "Vector API"
            : "plain Java (--add-modules=jdk.incubator.vector is faster, with the same bits)",
        chunksBuilt.sum(),
        peakResident,
        sorted.size(),
        sorted.get(sorted.size() / 2) / 1e6,
        sorted.get(sorted.size() * 99 / 100) / 1e6,
        String.join(" > ", parents),
        largestJump,
        forecastMiss,
        impacts.get(impacts.size() - 1).speed());
  }
}
