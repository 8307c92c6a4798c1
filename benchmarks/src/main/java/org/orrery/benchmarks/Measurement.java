package org.orrery.benchmarks;

/** One entry of the suite: an id to filter by, and the work that reports its figures. */
public record Measurement(String id, Work work) {
  /** Measures something and adds it to the report. */
  @FunctionalInterface
  public interface Work {
    void run(Report report) throws Exception;
  }

  /** Compares the methods {@code ours} and {@code other} of a JMH class, for each operation. */
  public static Measurement ratio(String id, Jmh benchmark) {
    return new Measurement(id, report -> benchmark.compare(id, "ours", "other", report));
  }
}
