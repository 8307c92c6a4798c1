package org.orrery.benchmarks.streaming;

import java.util.List;
import java.util.stream.Stream;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Measurement;
import org.orrery.benchmarks.Report;
import org.orrery.examples.server.Shard;
import org.orrery.streaming.Streamer;

/** The streaming module's part of the suite. */
public final class StreamingMeasurements {
  // A server's payload: 256 bytes in an array with a header of 16.
  private static final int PAYLOAD_BYTES = 272;

  private StreamingMeasurements() {}

  public static List<Measurement> all() {
    Jmh update = Jmh.of(UpdateBenchmark.class).warmUpSeconds(5);
    return List.of(
        new Measurement("workers", Teleports::measure),
        Measurement.ratio("update-walk", update),
        new Measurement("volumes", Crowds::measure),
        new Measurement("longest-update", LongestUpdates::measure),
        new Measurement("queued-edits", QueuedEdits::measure),
        new Measurement("short-budget", Crowds::measureShortBudget),
        new Measurement(
            "update-idle", report -> report.cost("Idle update()", update.measure("idle"))),
        new Measurement("universe", Viewers::measure),
        new Measurement("resident-bytes", StreamingMeasurements::residentBytes));
  }

  private static void residentBytes(Report report) {
    Stroll stroll = new Stroll();
    // The first streamer makes the planet fill its tables and pools, which no chunk owns.
    stroll.streamer(stroll.planet.chunks()).close();
    long before = liveBytes();
    List<Streamer<String>> streamers =
        Stream.generate(() -> stroll.streamer(stroll.planet.chunks())).limit(20).toList();
    long onFoot =
        (liveBytes() - before) / streamers.stream().mapToInt(Streamer::residentCount).sum();
    report.figure("Each resident chunk beyond its payload, on foot on Earth", onFoot + " bytes");
    streamers.forEach(Streamer::close);
    before = liveBytes();
    try (Shard shard = Crowds.settled(stroll.planet, 1000)) {
      long each = (liveBytes() - before) / shard.streamer().residentCount() - PAYLOAD_BYTES;
      report.figure("The same on a server, with its share of unloaded ancestors", each + " bytes");
    }
  }

  private static long liveBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
