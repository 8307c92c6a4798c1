package org.orrery.terrain.internal.noise.simd;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The part of {@link VectorKernel} that follows curves, written by the same rules. */
final class SplineLanes {
  private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
  private static final int LANES = DOUBLES.length();

  private SplineLanes() {}

  static boolean allBetween(double from, double to, double[] values, int count) {
    int whole = count - count % LANES;
    // A value at or beyond either end leaves a difference without the sign bit.
    LongVector signs = LongVector.broadcast(LongVector.SPECIES_PREFERRED, -1);
    for (int i = 0; i < whole; i += LANES) {
      DoubleVector value = DoubleVector.fromArray(DOUBLES, values, i).add(0.0);
      signs =
          signs
              .and(DoubleVector.broadcast(DOUBLES, from + 0.0).sub(value).reinterpretAsLongs())
              .and(value.sub(to).reinterpretAsLongs());
    }
    boolean between = signs.reduceLanes(VectorOperators.AND) < 0;
    for (int i = whole; i < count; i++) {
      between &= values[i] > from && values[i] < to;
    }
    return between;
  }

  static void cubic(double[] piece, double[] values, int count) {
    double from = piece[0];
    double scale = piece[1];
    double start = piece[2];
    double linear = piece[3];
    double square = piece[4];
    double cube = piece[5];
    double end = piece[6];
    double sign = start < end ? 1 : -1;
    long endBits = Double.doubleToRawLongBits(end);
    for (int i = 0; i < count; i += LANES) {
      DoubleVector t = DoubleVector.fromArray(DOUBLES, values, i).sub(from).mul(scale);
      DoubleVector value = t.mul(cube).add(square).mul(t).add(linear).mul(t).add(start);
      // Adding 0.0 clears the sign of a difference of -0.0.
      LongVector past =
          value.mul(-sign).add(sign * end + 0.0).reinterpretAsLongs().lanewise(ASHR, 63);
      LongVector bits = value.reinterpretAsLongs();
      bits.lanewise(XOR, endBits)
          .and(past)
          .lanewise(XOR, bits)
          .reinterpretAsDoubles()
          .intoArray(values, i);
    }
  }

  // Lanes past the end of a run get the wrong nodes, and the next run writes over them.
  static void bicubic(
      float[] nodes,
      int width,
      int[] starts,
      int[] runs,
      double[][] fractions,
      int count,
      double[] dest) {
    double[] across = fractions[0];
    double[] down = fractions[1];
    for (int i = 0; i < count; ) {
      int at = starts[i];
      DoubleVector t = DoubleVector.fromArray(DOUBLES, across, i);
      DoubleVector s = DoubleVector.broadcast(DOUBLES, 1).sub(t);
      DoubleVector first = s.mul(s).mul(s).mul(1.0 / 6);
      DoubleVector last = t.mul(t).mul(t).mul(1.0 / 6);
      DoubleVector second = s.sub(first.add(first)).add(last);
      DoubleVector third = t.sub(last.add(last)).add(first);
      DoubleVector a =
          first
              .mul(nodes[at])
              .add(second.mul(nodes[at + 1]))
              .add(third.mul(nodes[at + 2]))
              .add(last.mul(nodes[at + 3]));
      int row = at + width;
      DoubleVector b =
          first
              .mul(nodes[row])
              .add(second.mul(nodes[row + 1]))
              .add(third.mul(nodes[row + 2]))
              .add(last.mul(nodes[row + 3]));
      row += width;
      DoubleVector c =
          first
              .mul(nodes[row])
              .add(second.mul(nodes[row + 1]))
              .add(third.mul(nodes[row + 2]))
              .add(last.mul(nodes[row + 3]));
      row += width;
      DoubleVector d =
          first
              .mul(nodes[row])
              .add(second.mul(nodes[row + 1]))
              .add(third.mul(nodes[row + 2]))
              .add(last.mul(nodes[row + 3]));
      t = DoubleVector.fromArray(DOUBLES, down, i);
      s = DoubleVector.broadcast(DOUBLES, 1).sub(t);
      first = s.mul(s).mul(s).mul(1.0 / 6);
      last = t.mul(t).mul(t).mul(1.0 / 6);
      a.mul(first)
          .add(b.mul(s.sub(first.add(first)).add(last)))
          .add(c.mul(t.sub(last.add(last)).add(first)))
          .add(d.mul(last))
          .intoArray(dest, i);
      i += Math.min(LANES, runs[i]);
    }
  }
}
