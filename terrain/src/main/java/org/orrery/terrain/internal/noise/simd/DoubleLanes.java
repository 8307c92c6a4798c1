package org.orrery.terrain.internal.noise.simd;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.L2I;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.orrery.terrain.internal.noise.Simplex.AXIS_BITS;
import static org.orrery.terrain.internal.noise.Simplex.CELL_MASK;
import static org.orrery.terrain.internal.noise.Simplex.STEP_ALL;
import static org.orrery.terrain.internal.noise.Simplex.STEP_X;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Y;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Z;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Octave;
import org.orrery.terrain.internal.noise.Points;
import org.orrery.terrain.internal.noise.Simplex;

/** The part of {@link VectorKernel} that works in double lanes, written by the same rules. */
final class DoubleLanes {
  /*
   * JDK 17 has no fast conversion from doubles to integers, and no floor. Adding ROUNDER rounds a
   * number to a whole one, which is then in the low bits of the sum. If that went up, what is left
   * over is negative, so taking away its sign bit gives the floor.
   *
   * Each type of lane has one length of vector. With a second, the JIT boxes vectors in every kernel.
   */
  private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
  private static final int LANES = DOUBLES.length();
  private static final double ROUNDER = 0x1.8p52;
  private static final long ROUNDER_BITS = Double.doubleToLongBits(ROUNDER);
  private static final long SIGN = Long.MIN_VALUE;
  private static final double SIXTH = 1.0 / 6;

  private DoubleLanes() {}

  static void split(int axis, double toFixed, int spare, Batch batch) {
    Points points = batch.points;
    double a = batch.toCells[3 * axis];
    double b = batch.toCells[3 * axis + 1];
    double c = batch.toCells[3 * axis + 2];
    int[] high = batch.high[axis];
    int[] low = batch.low[axis];
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      DoubleVector scaled =
          DoubleVector.fromArray(DOUBLES, points.x, i)
              .mul(a)
              .add(DoubleVector.fromArray(DOUBLES, points.y, i).mul(b))
              .add(DoubleVector.fromArray(DOUBLES, points.z, i).mul(c))
              .mul(toFixed);
      DoubleVector size = scaled.abs();
      DoubleVector rounded = size.add(ROUNDER);
      LongVector over = size.sub(rounded.sub(ROUNDER)).reinterpretAsLongs().lanewise(LSHR, 63);
      LongVector sign = scaled.reinterpretAsLongs().lanewise(ASHR, 63);
      LongVector fixed =
          rounded
              .reinterpretAsLongs()
              .sub(ROUNDER_BITS)
              .sub(over)
              .lanewise(XOR, sign)
              .sub(sign)
              .lanewise(LSHL, spare);
      // The upper half of each vector of ints is empty, and the next turn writes over it.
      ((IntVector) fixed.lanewise(LSHR, 31).convert(L2I, 0)).intoArray(high, i);
      ((IntVector) fixed.and(Integer.MAX_VALUE).convert(L2I, 0)).intoArray(low, i);
    }
  }

  static void add(Octave octave, double gain, Batch batch, double[] sum) {
    for (int axis = 0; axis < 3; axis++) {
      locate(octave, axis, batch);
    }
    rankAndUnskew(gain, batch, sum);
    for (int corner = 0; corner < 4; corner++) {
      addCorner(corner, octave.salt(), batch, sum);
    }
  }

  static void addShared(Octave octave, double gain, Batch batch, double[] sum) {
    locateShared(octave, gain, batch, sum);
    for (int corner = 0; corner < batch.shared.corners(); corner++) {
      addSharedCorner(batch.shared.step(corner), batch.shared.hash(corner), batch, sum);
    }
  }

  /** Finds the fractions along one axis, and puts that axis's cells into the keys. */
  private static void locate(Octave octave, int axis, Batch batch) {
    Points points = batch.points;
    double a = batch.toCells[3 * axis];
    double b = batch.toCells[3 * axis + 1];
    double c = batch.toCells[3 * axis + 2];
    double[] fractions = batch.wideOffsets[axis];
    long[] keys = batch.wideKeys;
    double scale = octave.scale();
    double offset = octave.offsetInCells(axis);
    int place = axis * AXIS_BITS;
    long earlier = (1L << place) - 1;
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      DoubleVector at =
          DoubleVector.fromArray(DOUBLES, points.x, i)
              .mul(a)
              .add(DoubleVector.fromArray(DOUBLES, points.y, i).mul(b))
              .add(DoubleVector.fromArray(DOUBLES, points.z, i).mul(c))
              .mul(scale)
              .add(offset);
      DoubleVector rounded = at.add(ROUNDER);
      LongVector over = at.sub(rounded.sub(ROUNDER)).reinterpretAsLongs().lanewise(LSHR, 63);
      LongVector cell = rounded.reinterpretAsLongs().sub(over);
      at.sub(cell.reinterpretAsDoubles().sub(ROUNDER)).intoArray(fractions, i);
      LongVector.fromArray(LONGS, keys, i)
          .and(earlier)
          .or(cell.and(CELL_MASK).lanewise(LSHL, place))
          .intoArray(keys, i);
    }
  }

  // A rank holds, for each axis in its place in a key, how many of the other two it is ahead of.
  private static void rankAndUnskew(double gain, Batch batch, double[] sum) {
    double[] xs = batch.wideOffsets[0];
    double[] ys = batch.wideOffsets[1];
    double[] zs = batch.wideOffsets[2];
    long[] ranks = batch.wideRanks;
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      DoubleVector u = DoubleVector.fromArray(DOUBLES, xs, i);
      DoubleVector v = DoubleVector.fromArray(DOUBLES, ys, i);
      DoubleVector w = DoubleVector.fromArray(DOUBLES, zs, i);
      v.sub(u)
          .reinterpretAsLongs()
          .lanewise(ASHR, 63)
          .and(STEP_X - STEP_Y)
          .add(w.sub(v).reinterpretAsLongs().lanewise(ASHR, 63).and(STEP_Y - STEP_Z))
          .add(w.sub(u).reinterpretAsLongs().lanewise(ASHR, 63).and(STEP_X - STEP_Z))
          .add(STEP_Y + 2 * STEP_Z)
          .intoArray(ranks, i);
      DoubleVector skew = u.add(v).add(w).mul(SIXTH);
      u.sub(skew).intoArray(xs, i);
      v.sub(skew).intoArray(ys, i);
      w.sub(skew).intoArray(zs, i);
      DoubleVector.fromArray(DOUBLES, sum, i).mul(gain).intoArray(sum, i);
    }
  }

  private static void addCorner(int corner, int salt, Batch batch, double[] sum) {
    findCorner(corner, salt, batch);
    double[] xs = batch.cornerOffsets[0];
    double[] ys = batch.cornerOffsets[1];
    double[] zs = batch.cornerOffsets[2];
    long[] hashes = batch.wideHashes;
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      LongVector hash = LongVector.fromArray(LONGS, hashes, i);
      DoubleVector x = DoubleVector.fromArray(DOUBLES, xs, i);
      DoubleVector y = DoubleVector.fromArray(DOUBLES, ys, i);
      DoubleVector z = DoubleVector.fromArray(DOUBLES, zs, i);
      DoubleVector dot =
          hash.lanewise(LSHL, 32)
              .and(SIGN)
              .lanewise(XOR, x.reinterpretAsLongs())
              .reinterpretAsDoubles()
              .add(
                  hash.lanewise(LSHL, 33)
                      .and(SIGN)
                      .lanewise(XOR, y.reinterpretAsLongs())
                      .reinterpretAsDoubles())
              .add(
                  hash.lanewise(LSHL, 34)
                      .and(SIGN)
                      .lanewise(XOR, z.reinterpretAsLongs())
                      .reinterpretAsDoubles())
              .mul(0.125);
      DoubleVector room =
          DoubleVector.broadcast(DOUBLES, 0.5).sub(x.mul(x)).sub(y.mul(y)).sub(z.mul(z));
      DoubleVector twice = room.add(room.abs());
      twice
          .mul(twice)
          .mul(twice.mul(dot))
          .add(DoubleVector.fromArray(DOUBLES, sum, i))
          .intoArray(sum, i);
    }
  }

  // A corner steps along the axes whose rank plus its own number is 3 or more.
  private static void findCorner(int corner, int salt, Batch batch) {
    double[][] from = batch.wideOffsets;
    double[][] to = batch.cornerOffsets;
    long lift = (corner + 1L) * STEP_ALL;
    long stay = Double.doubleToRawLongBits(corner * SIXTH);
    long flip = Double.doubleToRawLongBits(corner * SIXTH - 1) ^ stay;
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      LongVector step =
          LongVector.fromArray(LONGS, batch.wideRanks, i).add(lift).lanewise(LSHR, 2).and(STEP_ALL);
      // Only the low half of each lane matters, and products of ints are the faster.
      IntVector mixed =
          step.add(LongVector.fromArray(LONGS, batch.wideKeys, i))
              .reinterpretAsInts()
              .and(Simplex.KEY_MASK)
              .lanewise(XOR, salt)
              .mul(Simplex.FIRST_MIX);
      mixed
          .lanewise(XOR, mixed.lanewise(LSHR, Simplex.MIX_SHIFT))
          .mul(Simplex.SECOND_MIX)
          .reinterpretAsLongs()
          .intoArray(batch.wideHashes, i);
      step.lanewise(LSHL, 63)
          .lanewise(ASHR, 63)
          .and(flip)
          .lanewise(XOR, stay)
          .reinterpretAsDoubles()
          .add(DoubleVector.fromArray(DOUBLES, from[0], i))
          .intoArray(to[0], i);
      step.lanewise(LSHL, 63 - AXIS_BITS)
          .lanewise(ASHR, 63)
          .and(flip)
          .lanewise(XOR, stay)
          .reinterpretAsDoubles()
          .add(DoubleVector.fromArray(DOUBLES, from[1], i))
          .intoArray(to[1], i);
      step.lanewise(LSHL, 63 - 2 * AXIS_BITS)
          .lanewise(ASHR, 63)
          .and(flip)
          .lanewise(XOR, stay)
          .reinterpretAsDoubles()
          .add(DoubleVector.fromArray(DOUBLES, from[2], i))
          .intoArray(to[2], i);
    }
  }

  private static void locateShared(Octave octave, double gain, Batch batch, double[] sum) {
    Points points = batch.points;
    double[] matrix = batch.toCells;
    double[][] offsets = batch.wideOffsets;
    double scale = octave.scale();
    double offsetU = octave.offsetInCells(0);
    double offsetV = octave.offsetInCells(1);
    double offsetW = octave.offsetInCells(2);
    double cellU = batch.shared.cell(0);
    double cellV = batch.shared.cell(1);
    double cellW = batch.shared.cell(2);
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      DoubleVector x = DoubleVector.fromArray(DOUBLES, points.x, i);
      DoubleVector y = DoubleVector.fromArray(DOUBLES, points.y, i);
      DoubleVector z = DoubleVector.fromArray(DOUBLES, points.z, i);
      DoubleVector u =
          x.mul(matrix[0])
              .add(y.mul(matrix[1]))
              .add(z.mul(matrix[2]))
              .mul(scale)
              .add(offsetU)
              .sub(cellU);
      DoubleVector v =
          x.mul(matrix[3])
              .add(y.mul(matrix[4]))
              .add(z.mul(matrix[5]))
              .mul(scale)
              .add(offsetV)
              .sub(cellV);
      DoubleVector w =
          x.mul(matrix[6])
              .add(y.mul(matrix[7]))
              .add(z.mul(matrix[8]))
              .mul(scale)
              .add(offsetW)
              .sub(cellW);
      DoubleVector skew = u.add(v).add(w).mul(SIXTH);
      u.sub(skew).intoArray(offsets[0], i);
      v.sub(skew).intoArray(offsets[1], i);
      w.sub(skew).intoArray(offsets[2], i);
      DoubleVector.fromArray(DOUBLES, sum, i).mul(gain).intoArray(sum, i);
    }
  }

  private static void addSharedCorner(int step, int hash, Batch batch, double[] sum) {
    double[] xs = batch.wideOffsets[0];
    double[] ys = batch.wideOffsets[1];
    double[] zs = batch.wideOffsets[2];
    double dx = Simplex.wideShift(step, 0);
    double dy = Simplex.wideShift(step, 1);
    double dz = Simplex.wideShift(step, 2);
    double gx = Simplex.sign(hash, 0) * 0.125;
    double gy = Simplex.sign(hash, 1) * 0.125;
    double gz = Simplex.sign(hash, 2) * 0.125;
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      DoubleVector x = DoubleVector.fromArray(DOUBLES, xs, i).add(dx);
      DoubleVector y = DoubleVector.fromArray(DOUBLES, ys, i).add(dy);
      DoubleVector z = DoubleVector.fromArray(DOUBLES, zs, i).add(dz);
      DoubleVector dot = x.mul(gx).add(y.mul(gy)).add(z.mul(gz));
      DoubleVector room =
          DoubleVector.broadcast(DOUBLES, 0.5).sub(x.mul(x)).sub(y.mul(y)).sub(z.mul(z));
      DoubleVector twice = room.add(room.abs());
      twice
          .mul(twice)
          .mul(twice.mul(dot))
          .add(DoubleVector.fromArray(DOUBLES, sum, i))
          .intoArray(sum, i);
    }
  }
}
