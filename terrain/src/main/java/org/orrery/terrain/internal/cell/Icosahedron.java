package org.orrery.terrain.internal.cell;

/** The twelve corners and twenty faces. Their order is part of every key, so it never changes. */
final class Icosahedron {
  static final int VERTICES = 12;

  // (1, golden ratio) at unit length.
  private static final double S = 0.5257311121191336;
  private static final double L = 0.8506508083520399;

  private static final double[] X = {0, 0, 0, 0, S, S, -S, -S, L, -L, L, -L};
  private static final double[] Y = {S, S, -S, -S, L, -L, L, -L, 0, 0, 0, 0};
  private static final double[] Z = {L, -L, L, -L, 0, 0, 0, 0, S, S, -S, -S};

  private static final int[] CORNERS = {
    0, 2, 8, 0, 9, 2, 0, 4, 6, 0, 8, 4, 0, 6, 9, 1, 10, 3, 1, 3, 11, 1, 6, 4, 1, 4, 10, 1, 11, 6, 2,
    7, 5, 2, 5, 8, 2, 9, 7, 3, 5, 7, 3, 10, 5, 3, 7, 11, 4, 8, 10, 5, 10, 8, 6, 11, 9, 7, 9, 11
  };

  // For each face * 3 + edge, the same number for that edge as the face across it counts it.
  private static final int[] TWINS = twins();

  private static final double[] CENTRE_X = faceSums(X);
  private static final double[] CENTRE_Y = faceSums(Y);
  private static final double[] CENTRE_Z = faceSums(Z);

  private Icosahedron() {}

  static double x(int vertex) {
    return X[vertex];
  }

  static double y(int vertex) {
    return Y[vertex];
  }

  static double z(int vertex) {
    return Z[vertex];
  }

  /** A face's corner, counted counter-clockwise from outside and wrapping round. */
  static int vertex(int face, int corner) {
    return CORNERS[3 * face + corner % 3];
  }

  static int faceAcross(int face, int edge) {
    return TWINS[3 * face + edge % 3] / 3;
  }

  static int edgeAcross(int face, int edge) {
    return TWINS[3 * face + edge % 3] % 3;
  }

  static int faceAt(double x, double y, double z) {
    int best = 0;
    double bestDot = Double.NEGATIVE_INFINITY;
    for (int face = 0; face < Keys.FACES; face++) {
      double dot = x * CENTRE_X[face] + y * CENTRE_Y[face] + z * CENTRE_Z[face];
      if (dot > bestDot) {
        bestDot = dot;
        best = face;
      }
    }
    return best;
  }

  private static int[] twins() {
    int[] twins = new int[CORNERS.length];
    for (int one = 0; one < twins.length; one++) {
      for (int other = 0; other < twins.length; other++) {
        if (CORNERS[one] == vertex(other / 3, other + 1)
            && CORNERS[other] == vertex(one / 3, one + 1)) {
          twins[one] = other;
        }
      }
    }
    return twins;
  }

  private static double[] faceSums(double[] coordinate) {
    double[] sums = new double[Keys.FACES];
    for (int i = 0; i < CORNERS.length; i++) {
      sums[i / 3] += coordinate[CORNERS[i]];
    }
    return sums;
  }
}
