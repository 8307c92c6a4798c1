package org.orrery.spatial;

import java.math.BigDecimal;
import java.math.MathContext;
import org.joml.Vector3dc;
import org.orrery.core.Pose;

/** The oracle: a pose as a rotation matrix and a translation of 70 digits, by way of the root. */
final class ExactPose {
  private static final MathContext DIGITS = new MathContext(70);

  // Three rows of a rotation, each followed by a translation.
  private final BigDecimal[][] rows = new BigDecimal[3][4];

  private ExactPose() {}

  static ExactPose of(Pose pose) {
    BigDecimal[] q = {exact(pose.qx()), exact(pose.qy()), exact(pose.qz())};
    BigDecimal w = exact(pose.qw());
    BigDecimal square = w.pow(2).add(q[0].pow(2)).add(q[1].pow(2)).add(q[2].pow(2));
    BigDecimal scale = BigDecimal.valueOf(2).divide(square, DIGITS);
    ExactPose result = new ExactPose();
    for (int i = 0; i < 3; i++) {
      int j = (i + 1) % 3;
      int k = (i + 2) % 3;
      result.rows[i][i] = BigDecimal.ONE.subtract(q[j].pow(2).add(q[k].pow(2)).multiply(scale));
      result.rows[i][j] = q[i].multiply(q[j]).subtract(w.multiply(q[k])).multiply(scale, DIGITS);
      result.rows[j][i] = q[i].multiply(q[j]).add(w.multiply(q[k])).multiply(scale, DIGITS);
    }
    result.rows[0][3] = exact(pose.x());
    result.rows[1][3] = exact(pose.y());
    result.rows[2][3] = exact(pose.z());
    return result;
  }

  /** A node's pose in its root's frame, from both parts of every stored translation. */
  static ExactPose inRoot(Spatial node) {
    ExactPose result = of(new Pose());
    for (Spatial at = node; at.parent() != null; at = at.parent()) {
      ExactPose local = of(at.localPose());
      for (int axis = 0; axis < 3; axis++) {
        local.rows[axis][3] =
            local.rows[axis][3].add(exact(at.hierarchy().store.low(at.slot, axis)));
      }
      result = local.times(result);
    }
    return result;
  }

  static ExactPose relative(Spatial a, Spatial b) {
    return inRoot(b).inverse().times(inRoot(a));
  }

  /** The summed length of the local translations on the path, grown in proportion beyond 16. */
  static double pathLength(Spatial a, Spatial b) {
    Spatial top = a.hierarchy().lowestCommonAncestor(a, b);
    double length = 0;
    for (Spatial end : new Spatial[] {a, b}) {
      for (Spatial at = end; at != top; at = at.parent()) {
        length += at.localPose().distance();
      }
    }
    return length * growth(a, b);
  }

  static double growth(Spatial a, Spatial b) {
    int nodes = a.depth() + b.depth() - 2 * a.hierarchy().lowestCommonAncestor(a, b).depth() + 1;
    return Math.max(1, nodes / 16.0);
  }

  /** The error that the precision promise allows this pose, the one between two nodes. */
  double allowance(Spatial a, Spatial b) {
    return Math.max(1e-6, 1e-12 * distanceTo(new Pose())) + 1e-30 * pathLength(a, b);
  }

  ExactPose at(Vector3dc point) {
    return times(of(Pose.at(point)));
  }

  double coordinate(int axis) {
    return rows[axis][3].doubleValue();
  }

  double distanceTo(Pose other) {
    return distanceTo(of(other));
  }

  double distanceTo(ExactPose other) {
    return Math.sqrt(squaredDifference(other, 3, 4));
  }

  /** The angle to another rotation, if small: their matrices differ by root 2 times as much. */
  double angleTo(ExactPose other) {
    return Math.sqrt(squaredDifference(other, 0, 3) / 2);
  }

  private double squaredDifference(ExactPose other, int fromColumn, int toColumn) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
      for (int j = fromColumn; j < toColumn; j++) {
        double difference =
            rows[i][j].subtract(other.rows[i][j], MathContext.DECIMAL64).doubleValue();
        sum += difference * difference;
      }
    }
    return sum;
  }

  private ExactPose times(ExactPose inner) {
    ExactPose result = new ExactPose();
    for (int i = 0; i < 3; i++) {
      for (int j = 0; j < 4; j++) {
        BigDecimal sum = j == 3 ? rows[i][3] : BigDecimal.ZERO;
        for (int k = 0; k < 3; k++) {
          sum = sum.add(rows[i][k].multiply(inner.rows[k][j]));
        }
        result.rows[i][j] = sum.round(DIGITS);
      }
    }
    return result;
  }

  private ExactPose inverse() {
    ExactPose result = new ExactPose();
    for (int i = 0; i < 3; i++) {
      BigDecimal sum = BigDecimal.ZERO;
      for (int k = 0; k < 3; k++) {
        result.rows[i][k] = rows[k][i];
        sum = sum.subtract(rows[k][i].multiply(rows[k][3]));
      }
      result.rows[i][3] = sum.round(DIGITS);
    }
    return result;
  }

  private static BigDecimal exact(double value) {
    return new BigDecimal(value);
  }
}
