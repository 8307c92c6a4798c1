package org.orrery.terrain.internal.noise;

/** A batch of unit directions. For one thread at a time. */
public final class Points {
  /** The most points in a batch: a multiple of every vector length, small enough for the cache. */
  public static final int CAPACITY = 384;

  public final double[] x = new double[CAPACITY];
  public final double[] y = new double[CAPACITY];
  public final double[] z = new double[CAPACITY];
  private int count;
  private long stamp;

  // A ball that holds every point, once enclose() has run; its radius is negative until then.
  double centreX;
  double centreY;
  double centreZ;
  double radius;

  /** Starts a batch, whose coordinates are to be set before it is used. */
  public void start(int count, long stamp) {
    this.count = count;
    this.stamp = stamp;
    radius = -1;
  }

  /** Sets the batch's coordinates from longer arrays, beginning at an index of theirs. */
  public void copy(double[] allX, double[] allY, double[] allZ, int first) {
    System.arraycopy(allX, first, x, 0, count);
    System.arraycopy(allY, first, y, 0, count);
    System.arraycopy(allZ, first, z, 0, count);
  }

  public int count() {
    return count;
  }

  /** Tells this batch from the others that its owner has started. */
  public long stamp() {
    return stamp;
  }

  /** Sets each point's dot product with a vector. */
  void project(double a, double b, double c, double[] dest) {
    for (int i = 0; i < count; i++) {
      dest[i] = a * x[i] + b * y[i] + c * z[i];
    }
  }

  void enclose() {
    if (radius >= 0) {
      return;
    }
    double cx = 0;
    double cy = 0;
    double cz = 0;
    for (int sample = 1; sample < 32; sample += 2) {
      int i = sample * count / 32;
      cx += x[i] / 16;
      cy += y[i] / 16;
      cz += z[i] / 16;
    }
    double farthest = 0;
    for (int i = 0; i < count; i++) {
      double squared =
          (x[i] - cx) * (x[i] - cx) + (y[i] - cy) * (y[i] - cy) + (z[i] - cz) * (z[i] - cz);
      if (squared > farthest) {
        farthest = squared;
      }
    }
    centreX = cx;
    centreY = cy;
    centreZ = cz;
    radius = Math.sqrt(farthest) + 1e-14;
  }
}
