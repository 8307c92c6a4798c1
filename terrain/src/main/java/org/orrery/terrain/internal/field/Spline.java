package org.orrery.terrain.internal.field;

import java.util.Arrays;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.WideKernel;

/**
 * A smooth curve through points, level beyond the first and last, that never overshoots: between
 * two points it stays between their outputs. Immutable.
 */
public final class Spline {
  public static final int MAX_POINTS = 256;

  private final double[] inputs;
  private final double[] outputs;

  // Each piece is output + t (linear + t (square + t cube)), with t from 0 to 1.
  private final double[] perWidth;
  private final double[] linear;
  private final double[] square;
  private final double[] cube;

  /** The same, piece by piece, as {@link WideKernel#cubic} takes them. */
  private final double[][] pieces;

  /** Takes each point's input and output in turn. */
  public Spline(double... pairs) {
    if (pairs.length % 2 != 0 || pairs.length < 4 || pairs.length > 2 * MAX_POINTS) {
      throw Checks.bad(
          "the curve's count of numbers",
          pairs.length,
          "an input and an output for each of 2 to " + MAX_POINTS + " points");
    }
    int points = pairs.length / 2;
    inputs = new double[points];
    outputs = new double[points];
    for (int i = 0; i < points; i++) {
      inputs[i] = Checks.within("a curve's input", pairs[2 * i], -Node.LIMIT, Node.LIMIT);
      outputs[i] = Checks.within("a curve's output", pairs[2 * i + 1], -Node.LIMIT, Node.LIMIT);
      if (i > 0 && !(inputs[i] - inputs[i - 1] >= 1e-12)) {
        throw Checks.bad("the curve's input after " + inputs[i - 1], inputs[i], "inputs that rise");
      }
    }
    perWidth = new double[points - 1];
    linear = new double[points - 1];
    square = new double[points - 1];
    cube = new double[points - 1];
    pieces = new double[points - 1][];
    for (int i = 0; i < points - 1; i++) {
      double width = inputs[i + 1] - inputs[i];
      double rise = outputs[i + 1] - outputs[i];
      double end = tangent(i + 1) * width;
      perWidth[i] = 1 / width;
      linear[i] = tangent(i) * width;
      square[i] = 3 * rise - 2 * linear[i] - end;
      cube[i] = linear[i] + end - 2 * rise;
      pieces[i] =
          new double[] {
            inputs[i], perWidth[i], outputs[i], linear[i], square[i], cube[i], outputs[i + 1]
          };
    }
  }

  // The harmonic mean of two slopes is at most twice the lesser, which rules out overshoot.
  private double tangent(int point) {
    if (point == 0 || point == inputs.length - 1) {
      return 0;
    }
    double before = (outputs[point] - outputs[point - 1]) / (inputs[point] - inputs[point - 1]);
    double after = (outputs[point + 1] - outputs[point]) / (inputs[point + 1] - inputs[point]);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
  }

  public double at(double input) {
    if (input <= inputs[0]) {
      return outputs[0];
    }
    if (input >= inputs[perWidth.length]) {
      return outputs[perWidth.length];
    }
    int piece = 0;
    while (input >= inputs[piece + 1]) {
      piece++;
    }
    double t = (input - inputs[piece]) * perWidth[piece];
    double value = outputs[piece] + t * (linear[piece] + t * (square[piece] + t * cube[piece]));
    double end = outputs[piece + 1];
    // Rounding must not carry a mask past 0 or 1.
    return (outputs[piece] < end ? value > end : value < end) ? end : value;
  }

  /** Replaces the values of a batch by {@link #at} of each. */
  void apply(double[] values, int count, Batch batch) {
    WideKernel kernel = batch.wide;
    if (count >= Batch.LEAST && kernel != null && batch.curveWarmUp.begin()) {
      boolean done = applyOnePiece(values, count, kernel);
      batch.curveWarmUp.end(count);
      if (done) {
        return;
      }
    }
    applyByRuns(values, count);
  }

  /** Does nothing and returns false unless all the values share a piece, or lie beyond one end. */
  private boolean applyOnePiece(double[] values, int count, WideKernel kernel) {
    int next = 0;
    while (next < inputs.length && values[0] >= inputs[next]) {
      next++;
    }
    double from = next == 0 ? Double.NEGATIVE_INFINITY : inputs[next - 1];
    double to = next == inputs.length ? Double.POSITIVE_INFINITY : inputs[next];
    if (!kernel.allBetween(from, to, values, count)) {
      return false;
    }
    if (next == 0 || next == inputs.length) {
      Arrays.fill(values, 0, count, outputs[Math.max(0, next - 1)]);
    } else {
      kernel.cubic(pieces[next - 1], values, count);
    }
    return true;
  }

  // Neighbours mostly share a piece.
  private void applyByRuns(double[] values, int count) {
    int last = perWidth.length;
    for (int i = 0; i < count; ) {
      if (values[i] <= inputs[0]) {
        i = fillRun(values, i, count, Double.NEGATIVE_INFINITY, inputs[0], outputs[0]);
      } else if (values[i] >= inputs[last]) {
        i = fillRun(values, i, count, inputs[last], Double.POSITIVE_INFINITY, outputs[last]);
      } else {
        i = bendRun(values, i, count);
      }
    }
  }

  private static int fillRun(
      double[] values, int first, int count, double from, double to, double output) {
    int i = first;
    while (i < count && values[i] >= from && values[i] <= to) {
      values[i++] = output;
    }
    return i;
  }

  private int bendRun(double[] values, int first, int count) {
    int piece = 0;
    while (values[first] >= inputs[piece + 1]) {
      piece++;
    }
    double from = inputs[piece];
    double to = inputs[piece + 1];
    double scale = perWidth[piece];
    double start = outputs[piece];
    double end = outputs[piece + 1];
    double a = linear[piece];
    double b = square[piece];
    double c = cube[piece];
    double sign = start < end ? 1 : -1;
    int i = first;
    do {
      double t = (values[i] - from) * scale;
      double value = start + t * (a + t * (b + t * c));
      values[i++] = sign * value > sign * end ? end : value;
    } while (i < count && values[i] > from && values[i] < to);
    return i;
  }

  public double least(double from, double to) {
    return -most(from, to, -1);
  }

  public double most(double from, double to) {
    return most(from, to, 1);
  }

  private double most(double from, double to, int sign) {
    double most = Math.max(sign * at(from), sign * at(to));
    for (int i = 0; i < inputs.length && inputs[i] < to; i++) {
      if (inputs[i] > from) {
        most = Math.max(most, sign * outputs[i]);
      }
    }
    return most;
  }

  /** The greatest size of the first derivative between two inputs. */
  public double steepest(double from, double to) {
    double most = 0;
    for (int i = 0; i < perWidth.length; i++) {
      double start = Math.max(0, (from - inputs[i]) * perWidth[i]);
      double end = Math.min(1, (to - inputs[i]) * perWidth[i]);
      if (start <= end) {
        double turn =
            cube[i] == 0 ? start : Math.max(start, Math.min(end, -square[i] / (3 * cube[i])));
        most = Math.max(Math.max(most, slope(i, turn)), Math.max(slope(i, start), slope(i, end)));
      }
    }
    return most;
  }

  /** The greatest size of the second derivative between two inputs. */
  public double sharpest(double from, double to) {
    double most = 0;
    for (int i = 0; i < perWidth.length; i++) {
      double start = Math.max(0, (from - inputs[i]) * perWidth[i]);
      double end = Math.min(1, (to - inputs[i]) * perWidth[i]);
      if (start <= end) {
        most = Math.max(most, Math.max(curvature(i, start), curvature(i, end)));
      }
    }
    return most;
  }

  private double slope(int piece, double t) {
    return Math.abs(linear[piece] + t * (2 * square[piece] + 3 * t * cube[piece]))
        * perWidth[piece];
  }

  private double curvature(int piece, double t) {
    return Math.abs(2 * square[piece] + 6 * t * cube[piece]) * perWidth[piece] * perWidth[piece];
  }
}
