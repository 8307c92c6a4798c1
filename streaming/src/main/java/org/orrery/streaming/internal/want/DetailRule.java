package org.orrery.streaming.internal.want;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkBounds;

/**
 * The numbers behind a {@code Detail}.
 *
 * @param radius nothing is wanted beyond it
 * @param level the one level that is wanted, or {@link #MIXED}
 * @param spheres the face sizes that are wanted within set distances
 * @param screen what is wanted on the screen, if anything
 * @param height if above 0, distances are along the ground, from up to so far above or below it
 */
public record DetailRule(
    double radius, int level, List<Sphere> spheres, @Nullable Screen screen, double height) {
  public static final int MIXED = -1;

  /** Faces of at most so many metres within a radius. */
  public record Sphere(double faceSize, double radius) {}

  /**
   * Limits in pixels, as the distances at which one metre just meets them.
   *
   * @param metresPerError the distance within which an error of one metre is too large
   * @param metresPerFace the same for a face of one metre; 0 if faces may have any size
   * @param tangent of half the vertical field of view
   * @param focalLength the pixels that one metre covers at a distance of one metre
   * @param view the directions that get this detail, or null for all
   */
  public record Screen(
      double metresPerError,
      double metresPerFace,
      double tangent,
      double focalLength,
      @Nullable ViewCone view) {
    private static final double OUT_OF_VIEW_SHARE = 1.0 / 8;
    private static final double USUAL_TANGENT = 0.5773502691896257;

    /**
     * Ground out of view may be eight times as wrong. A zoom past 60 degrees makes it coarser, by
     * up to four times: it is then farther from coming into view.
     */
    double outOfViewShare() {
      double narrowing = Math.min(1, tangent / USUAL_TANGENT);
      return OUT_OF_VIEW_SHARE * narrowing * Math.max(narrowing, 0.25);
    }
  }

  public boolean isExact() {
    return level != MIXED;
  }

  @Nullable ViewCone view() {
    return screen == null ? null : screen.view;
  }

  /** The deepest level that may be asked of a tree. */
  int deepestLevel(int finestLevel) {
    return isExact() ? Math.min(level, finestLevel) : finestLevel;
  }

  /** How far a point is from a chunk, in the sense that the radii have. */
  double distance(ChunkBounds bounds, double x, double y, double z) {
    double straight = bounds.distanceTo(x, y, z);
    return height > 0 ? Math.max(bounds.distanceAlongGround(x, y, z), straight - height) : straight;
  }

  /** The distance within which a chunk is too coarse, or minus infinity if it never is. */
  double splitDistance(ChunkBounds bounds, double error, boolean inView) {
    double distance = Double.NEGATIVE_INFINITY;
    if (screen != null) {
      double onScreen = screen.metresPerError * error;
      if (screen.metresPerFace > 0) {
        onScreen = Math.max(onScreen, screen.metresPerFace * bounds.faceSize());
      }
      if (onScreen > 0) {
        distance = inView ? onScreen : onScreen * screen.outOfViewShare();
      }
    }
    for (int i = 0; i < spheres.size(); i++) {
      if (bounds.faceSize() > spheres.get(i).faceSize) {
        distance = Math.max(distance, spheres.get(i).radius);
      }
    }
    return distance;
  }
}
