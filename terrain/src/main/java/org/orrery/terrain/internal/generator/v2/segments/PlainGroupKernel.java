package org.orrery.terrain.internal.generator.v2.segments;

/** A group's sums in plain Java, place by place. */
public final class PlainGroupKernel implements GroupKernel {
  public static final PlainGroupKernel INSTANCE = new PlainGroupKernel();

  private PlainGroupKernel() {}

  @Override
  public void weigh(Group group, double range) {
    for (int i = 0; i < group.count; i++) {
      weigh(group, i, range);
    }
  }

  private static void weigh(Group group, int i, double range) {
    double[] table = group.table;
    double x = group.x[i];
    double y = group.y[i];
    double z = group.z[i];
    double total = 0;
    double height = 0;
    double heightSquared = 0;
    double distanceSquared = 0;
    double plain = 0;
    double steepness = 0;
    double sharpTotal = 0;
    double distance = 0;
    double towardsX = 0;
    double towardsY = 0;
    double towardsZ = 0;
    long least = Long.MAX_VALUE;
    for (int member = 0; member < group.rowCount; member++) {
      int row = group.rows[member];
      double t = Segments.share(table, row, x, y, z);
      double dx = table[row] - x + t * table[row + 3];
      double dy = table[row + 1] - y + t * table[row + 4];
      double dz = table[row + 2] - z + t * table[row + 5];
      double squared = dx * dx + dy * dy + dz * dz;
      least = Math.min(least, (Double.doubleToRawLongBits(squared) & ~Group.ROW_BITS) | row);
      double room = range * range - squared;
      if (room <= 0) {
        continue;
      }
      room += room;
      double apart = Math.sqrt(squared) + Group.NEAREST * range;
      double weight = room * room / (apart * (apart + Group.SOFTNESS * range));
      double own = table[row + Columns.HEIGHT] + t * table[row + Columns.HEIGHT + 1];
      total += weight;
      height += weight * own;
      heightSquared += weight * own * own;
      distanceSquared += weight * squared;
      plain += weight * (table[row + Columns.PLAIN] + t * table[row + Columns.PLAIN + 1]);
      steepness +=
          weight * (table[row + Columns.STEEPNESS] + t * table[row + Columns.STEEPNESS + 1]);
      double sharp = weight * weight;
      sharpTotal += sharp;
      distance += sharp * apart;
      towardsX += sharp * dx;
      towardsY += sharp * dy;
      towardsZ += sharp * dz;
    }
    group.total[i] = total;
    group.height[i] = height;
    group.heightSquared[i] = heightSquared;
    group.distanceSquared[i] = distanceSquared;
    group.plain[i] = plain;
    group.steepness[i] = steepness;
    group.sharpTotal[i] = sharpTotal;
    group.distance[i] = distance;
    group.towardsX[i] = towardsX;
    group.towardsY[i] = towardsY;
    group.towardsZ[i] = towardsZ;
    group.least[i] = least;
  }

  @Override
  public void findNearest(Group group, double radius) {
    double[] table = group.table;
    for (int i = 0; i < group.count; i++) {
      double x = group.x[i];
      double y = group.y[i];
      double z = group.z[i];
      long least = Double.doubleToRawLongBits(Double.MAX_VALUE);
      long second = least;
      for (int member = 0; member < group.rowCount; member++) {
        int row = group.rows[member];
        double t = Segments.share(table, row, x, y, z);
        double metres = Math.sqrt(Segments.distanceSquared(table, row, t, x, y, z)) * radius;
        double shallow = table[row + Columns.SHALLOW] + t * table[row + Columns.SHALLOW + 1];
        long own = Double.doubleToRawLongBits(metres + shallow);
        second = Math.min(second, Math.max(least, own));
        least = Math.min(least, own);
      }
      group.second[i] = second;
      group.least[i] = least;
    }
  }
}
