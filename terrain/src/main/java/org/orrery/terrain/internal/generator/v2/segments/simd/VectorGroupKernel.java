package org.orrery.terrain.internal.generator.v2.segments.simd;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;
import org.orrery.terrain.internal.generator.v2.segments.Columns;
import org.orrery.terrain.internal.generator.v2.segments.Group;
import org.orrery.terrain.internal.generator.v2.segments.GroupKernel;
import org.orrery.terrain.internal.generator.v2.segments.Segments;

/** A group's sums for several places at once, with the bits of the plain kernel. */
public final class VectorGroupKernel implements GroupKernel {
  /*
   * No vector crosses a call, since the JIT would box it whenever it chose not to inline; that is
   * why both loops spell out the same projection. The last vector runs past the group's count, over
   * old places whose results are not read.
   */
  private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
  private static final int LANES = DOUBLES.length();

  @Override
  public void weigh(Group group, double range) {
    for (int i = 0; i < group.count; i += LANES) {
      weigh(group, i, range);
    }
  }

  private static void weigh(Group group, int i, double range) {
    double[] table = group.table;
    int[] rows = group.rows;
    DoubleVector x = DoubleVector.fromArray(DOUBLES, group.x, i);
    DoubleVector y = DoubleVector.fromArray(DOUBLES, group.y, i);
    DoubleVector z = DoubleVector.fromArray(DOUBLES, group.z, i);
    DoubleVector total = DoubleVector.broadcast(DOUBLES, 0.0);
    DoubleVector height = DoubleVector.broadcast(DOUBLES, 0.0);
    DoubleVector heightSquared = DoubleVector.broadcast(DOUBLES, 0.0);
    DoubleVector distanceSquared = DoubleVector.broadcast(DOUBLES, 0.0);
    DoubleVector plain = DoubleVector.broadcast(DOUBLES, 0.0);
    DoubleVector steepness = DoubleVector.broadcast(DOUBLES, 0.0);
    DoubleVector sharpTotal = DoubleVector.broadcast(DOUBLES, 0.0);
    DoubleVector distance = DoubleVector.broadcast(DOUBLES, 0.0);
    DoubleVector towardsX = DoubleVector.broadcast(DOUBLES, 0.0);
    DoubleVector towardsY = DoubleVector.broadcast(DOUBLES, 0.0);
    DoubleVector towardsZ = DoubleVector.broadcast(DOUBLES, 0.0);
    LongVector least = LongVector.broadcast(LONGS, Long.MAX_VALUE);
    for (int member = 0; member < group.rowCount; member++) {
      int row = rows[member];
      DoubleVector fromX = x.sub(table[row]);
      DoubleVector fromY = y.sub(table[row + 1]);
      DoubleVector fromZ = z.sub(table[row + 2]);
      DoubleVector free =
          fromX
              .mul(table[row + 3])
              .add(fromY.mul(table[row + 4]))
              .add(fromZ.mul(table[row + 5]))
              .mul(table[row + Segments.INVERSE]);
      DoubleVector t = free.abs().sub(free.sub(1.0).abs()).add(1.0).mul(0.5);
      DoubleVector dx = t.mul(table[row + 3]).sub(fromX);
      DoubleVector dy = t.mul(table[row + 4]).sub(fromY);
      DoubleVector dz = t.mul(table[row + 5]).sub(fromZ);
      DoubleVector squared = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz));
      least = least.min(squared.reinterpretAsLongs().and(~Group.ROW_BITS).or(row));
      DoubleVector over = squared.sub(range * range);
      DoubleVector room = over.abs().sub(over);
      DoubleVector apart = squared.sqrt().add(Group.NEAREST * range);
      DoubleVector weight = room.mul(room).div(apart.mul(apart.add(Group.SOFTNESS * range)));
      DoubleVector own = t.mul(table[row + Columns.HEIGHT + 1]).add(table[row + Columns.HEIGHT]);
      DoubleVector weighted = weight.mul(own);
      total = total.add(weight);
      height = height.add(weighted);
      heightSquared = heightSquared.add(weighted.mul(own));
      distanceSquared = distanceSquared.add(weight.mul(squared));
      plain =
          plain.add(
              t.mul(table[row + Columns.PLAIN + 1]).add(table[row + Columns.PLAIN]).mul(weight));
      steepness =
          steepness.add(
              t.mul(table[row + Columns.STEEPNESS + 1])
                  .add(table[row + Columns.STEEPNESS])
                  .mul(weight));
      DoubleVector sharp = weight.mul(weight);
      sharpTotal = sharpTotal.add(sharp);
      distance = distance.add(sharp.mul(apart));
      towardsX = towardsX.add(sharp.mul(dx));
      towardsY = towardsY.add(sharp.mul(dy));
      towardsZ = towardsZ.add(sharp.mul(dz));
    }
    total.intoArray(group.total, i);
    height.intoArray(group.height, i);
    heightSquared.intoArray(group.heightSquared, i);
    distanceSquared.intoArray(group.distanceSquared, i);
    plain.intoArray(group.plain, i);
    steepness.intoArray(group.steepness, i);
    sharpTotal.intoArray(group.sharpTotal, i);
    distance.intoArray(group.distance, i);
    towardsX.intoArray(group.towardsX, i);
    towardsY.intoArray(group.towardsY, i);
    towardsZ.intoArray(group.towardsZ, i);
    least.intoArray(group.least, i);
  }

  @Override
  public void findNearest(Group group, double radius) {
    for (int i = 0; i < group.count; i += LANES) {
      findNearest(group, i, radius);
    }
  }

  private static void findNearest(Group group, int i, double radius) {
    double[] table = group.table;
    int[] rows = group.rows;
    DoubleVector x = DoubleVector.fromArray(DOUBLES, group.x, i);
    DoubleVector y = DoubleVector.fromArray(DOUBLES, group.y, i);
    DoubleVector z = DoubleVector.fromArray(DOUBLES, group.z, i);
    LongVector least = LongVector.broadcast(LONGS, Double.doubleToRawLongBits(Double.MAX_VALUE));
    LongVector second = least;
    for (int member = 0; member < group.rowCount; member++) {
      int row = rows[member];
      DoubleVector fromX = x.sub(table[row]);
      DoubleVector fromY = y.sub(table[row + 1]);
      DoubleVector fromZ = z.sub(table[row + 2]);
      DoubleVector free =
          fromX
              .mul(table[row + 3])
              .add(fromY.mul(table[row + 4]))
              .add(fromZ.mul(table[row + 5]))
              .mul(table[row + Segments.INVERSE]);
      DoubleVector t = free.abs().sub(free.sub(1.0).abs()).add(1.0).mul(0.5);
      DoubleVector dx = t.mul(table[row + 3]).sub(fromX);
      DoubleVector dy = t.mul(table[row + 4]).sub(fromY);
      DoubleVector dz = t.mul(table[row + 5]).sub(fromZ);
      DoubleVector squared = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz));
      DoubleVector shallow =
          t.mul(table[row + Columns.SHALLOW + 1]).add(table[row + Columns.SHALLOW]);
      LongVector own = squared.sqrt().mul(radius).add(shallow).reinterpretAsLongs();
      second = second.min(least.max(own));
      least = least.min(own);
    }
    second.intoArray(group.second, i);
    least.intoArray(group.least, i);
  }
}
