package org.orrery.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs the methods of one JMH class, each in a JVM of its own. A time is that of the fastest
 * iteration: on a shared host, a neighbour can halve a core's speed for seconds on end.
 */
public final class Jmh {
  /** The cost of one operation. */
  public record Cost(double nanos, double bytes) {}

  // -Dbrief=true trades steadiness for a quick look while tuning.
  private static final boolean BRIEF = Boolean.getBoolean("brief");
  private static final int ITERATIONS_A_SECOND = 5;
  private static final TimeValue ITERATION = TimeValue.milliseconds(1000 / ITERATIONS_A_SECOND);

  private final Class<?> benchmark;
  private final Map<String, String> parameters = new HashMap<>();
  private boolean vectorApi = true;
  private int warmUpSeconds = 2;

  private Jmh(Class<?> benchmark) {
    this.benchmark = benchmark;
  }

  public static Jmh of(Class<?> benchmark) {
    return new Jmh(benchmark);
  }

  /** Sets a field that is marked {@code @Param}. */
  public Jmh parameter(String name, Object value) {
    parameters.put(name, value.toString());
    return this;
  }

  public Jmh withoutVectorApi() {
    vectorApi = false;
    return this;
  }

  public Jmh warmUpSeconds(int seconds) {
    warmUpSeconds = seconds;
    return this;
  }

  /** Measures one method in one JVM, which takes about five seconds. */
  public Cost measure(String method) throws RunnerException {
    return run(method, 3);
  }

  /** Reports the ratio of two methods' times over three alternating JVMs each. */
  public void compare(String id, String ours, String other, Report report) throws RunnerException {
    double[] nanos = alternate(ours, this, other, BRIEF ? 1 : 3);
    report.ratio(id, nanos[0], nanos[1]);
  }

  /** Reports one method's time with these settings and with others, in the same way. */
  public void contrast(String what, String method, Jmh without, Report report)
      throws RunnerException {
    double[] nanos = alternate(method, without, method, 2);
    report.figure(
        what,
        "%s with, %s without".formatted(Report.duration(nanos[0]), Report.duration(nanos[1])));
  }

  public static double median(double... values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
  }

  private double[] alternate(String method, Jmh other, String otherMethod, int seconds)
      throws RunnerException {
    double[] nanos = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
    for (int round = BRIEF ? 1 : 3; round > 0; round--) {
      nanos[0] = Math.min(nanos[0], run(method, seconds).nanos());
      nanos[1] = Math.min(nanos[1], other.run(otherMethod, seconds).nanos());
    }
    return nanos;
  }

  private Cost run(String method, int seconds) throws RunnerException {
    // Touching the heap first keeps its page faults out of the timings.
    List<String> flags = new ArrayList<>(List.of("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"));
    if (vectorApi) {
      flags.add("--add-modules=jdk.incubator.vector");
    }
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(benchmark.getName() + "." + method) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .jvmArgs(flags.toArray(String[]::new))
            .warmupIterations(ITERATIONS_A_SECOND * warmUpSeconds)
            .warmupTime(ITERATION)
            .measurementIterations(ITERATIONS_A_SECOND * seconds)
            .measurementTime(ITERATION)
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    parameters.forEach(options::param);
    RunResult result = new Runner(options.build()).runSingle();
    Result<?> bytes = result.getSecondaryResults().get("gc.alloc.rate.norm");
    return new Cost(
        result.getPrimaryResult().getStatistics().getMin(),
        bytes == null ? 0 : bytes.getStatistics().getMin());
  }
}
