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

  private record Side(
      Class<?> benchmark,
      String method,
      Map<String, String> parameters,
      boolean vector,
      int round) {}

  private static final Map<Side, Double> SIDES = new HashMap<>();

  // -Dbrief=true trades steadiness for a quick look while tuning.
  private static final boolean BRIEF = Boolean.getBoolean("brief");
  private static final int ITERATIONS_A_SECOND = 5;
  private static final int UNTIMED_ITERATIONS = 3;
  // How long each JVM of a ratio runs once it is sure to be warm.
  private static final int RATIO_SECONDS = 2;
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

  /** How long the JIT may need, with a second to spare; 2 unless set. */
  public Jmh warmUpSeconds(int seconds) {
    warmUpSeconds = seconds;
    return this;
  }

  /** Measures one method in one JVM, briefly, for a table. */
  public Cost measure(String method) throws RunnerException {
    return run(method, warmUpSeconds);
  }

  /** Reports the ratio of two methods' times over three alternating JVMs each. */
  public void compare(String id, String ours, String other, Report report) throws RunnerException {
    compare(id, ours, this, other, 3, report);
  }

  /** The same where the other side has settings of its own, over so many JVMs each. */
  public void compare(
      String id, String method, Jmh other, String otherMethod, int rounds, Report report)
      throws RunnerException {
    double ourNanos = Double.POSITIVE_INFINITY;
    double otherNanos = Double.POSITIVE_INFINITY;
    for (int round = 0; round < (BRIEF ? 1 : rounds); round++) {
      ourNanos = Math.min(ourNanos, sideOfRatio(method, round));
      otherNanos = Math.min(otherNanos, other.sideOfRatio(otherMethod, round));
    }
    report.ratio(id, ourNanos, otherNanos);
  }

  /** Reports one method's time with these settings and with others. */
  public void contrast(String what, String method, Jmh without, Report report)
      throws RunnerException {
    String with = Report.duration(measure(method).nanos());
    report.figure(
        what,
        "%s with, %s without".formatted(with, Report.duration(without.measure(method).nanos())));
  }

  public static double median(double... values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
  }

  /** Ratios that have a side in common share its runs. */
  private double sideOfRatio(String method, int round) throws RunnerException {
    Side side = new Side(benchmark, method, Map.copyOf(parameters), vectorApi, round);
    Double nanos = SIDES.get(side);
    if (nanos == null) {
      nanos = run(method, warmUpSeconds + RATIO_SECONDS).nanos();
      SIDES.put(side, nanos);
    }
    return nanos;
  }

  /** Only the fastest iteration counts, so all but the first few are timed, warm or not. */
  private Cost run(String method, int seconds) throws RunnerException {
    // Touching the heap first keeps its page faults out of the timings.
    List<String> flags = new ArrayList<>(List.of("-Xms512m", "-Xmx1g", "-XX:+AlwaysPreTouch"));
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
            .warmupIterations(UNTIMED_ITERATIONS)
            .warmupTime(ITERATION)
            .measurementIterations(ITERATIONS_A_SECOND * seconds - UNTIMED_ITERATIONS)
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
