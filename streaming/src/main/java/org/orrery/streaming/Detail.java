package org.orrery.streaming;

import java.util.Arrays;
import org.orrery.core.ChunkBounds;
import org.orrery.core.internal.Checks;

/**
 * What a {@link Volume} needs loaded around it. Distances are metres from the volume's node to a
 * chunk's bounds. Immutable.
 *
 * <p>{@link #screenError} and {@link #faceSize} are for drawing: they mix levels, load coarse
 * ground first, and fall back on it when the budget is short. {@link #level} and {@link #finest}
 * are for colliders and servers: they load exactly one level and no ancestors, and when the budget
 * is short the volume is not ready.
 */
public final class Detail {
  private static final int MIXED = -1;
  private static final double[] NO_SPHERES = {};

  private final double radius;
  private final int level;
  private final double metresPerError;
  // Pairs of a face size and the radius within which it is asked for.
  private final double[] spheres;

  private Detail(double radius, int level, double metresPerError, double[] spheres) {
    this.radius = radius;
    this.level = level;
    this.metresPerError = metresPerError;
    this.spheres = spheres;
  }

  /**
   * All the ground, in every direction, fine enough that its error on the screen is at most so many
   * pixels. On a flat grid, which has no horizon, add {@link #limitedTo}.
   *
   * @param pixels the greatest error, such as 2
   * @param screenHeight the height of the view in pixels
   * @param fieldOfView the vertical field of view in radians
   */
  public static Detail screenError(double pixels, int screenHeight, double fieldOfView) {
    Checks.within("pixels", pixels, 1e-6, 1e9);
    Checks.wholeWithin("screenHeight", screenHeight, 1, Integer.MAX_VALUE);
    if (!(fieldOfView >= 1e-12 && fieldOfView < Math.PI)) {
      throw Checks.bad(
          "fieldOfView", fieldOfView, "radians above 0 and below pi, as in Math.toRadians(60)");
    }
    double metresPerError = screenHeight / (2 * StrictMath.tan(fieldOfView / 2) * pixels);
    return new Detail(Double.POSITIVE_INFINITY, MIXED, metresPerError, NO_SPHERES);
  }

  /**
   * The ground within a radius, in faces (triangles, tiles or voxels) whose edge is at most {@code
   * size} metres, or the finest there are. Nest more spheres with {@link #andFaceSize}.
   */
  public static Detail faceSize(double size, double radius) {
    return new Detail(0, MIXED, 0, NO_SPHERES).andFaceSize(size, radius);
  }

  /** Exactly one level within a radius. A level beyond a tree's finest means its finest. */
  public static Detail level(int level, double radius) {
    Checks.wholeWithin("level", level, 0, Integer.MAX_VALUE);
    return new Detail(Checks.nonNegative("radius", radius), level, 0, NO_SPHERES);
  }

  /** Exactly the finest level within a radius. */
  public static Detail finest(double radius) {
    return level(Integer.MAX_VALUE, radius);
  }

  /**
   * This detail, and also faces of at most {@code size} metres within a radius.
   *
   * @throws IllegalStateException if this detail is of exactly one level
   */
  public Detail andFaceSize(double size, double radius) {
    if (isExact()) {
      throw new IllegalStateException(
          "this detail is exactly one level; start from Detail.faceSize, or add a second volume");
    }
    double[] more = Arrays.copyOf(spheres, spheres.length + 2);
    more[spheres.length] = Checks.nonNegative("size", size);
    more[spheres.length + 1] = Checks.nonNegative("radius", radius);
    return new Detail(Math.max(this.radius, radius), MIXED, metresPerError, more);
  }

  /** This detail, with nothing wanted beyond a radius. */
  public Detail limitedTo(double radius) {
    Checks.nonNegative("radius", radius);
    return new Detail(Math.min(this.radius, radius), level, metresPerError, spheres);
  }

  double radius() {
    return radius;
  }

  boolean isExact() {
    return level != MIXED;
  }

  /** The deepest level that this detail may ask of a tree. */
  int deepestLevel(int finestLevel) {
    return isExact() ? Math.min(level, finestLevel) : finestLevel;
  }

  /** The distance within which a chunk is too coarse, or minus infinity if it never is. */
  double splitDistance(ChunkBounds bounds) {
    double distance = metresPerError * bounds.geometricError();
    if (!(distance > 0)) {
      distance = Double.NEGATIVE_INFINITY;
    }
    for (int i = 0; i < spheres.length; i += 2) {
      if (bounds.faceSize() > spheres[i]) {
        distance = Math.max(distance, spheres[i + 1]);
      }
    }
    return distance;
  }
}
