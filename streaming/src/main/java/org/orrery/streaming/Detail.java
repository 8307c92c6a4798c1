package org.orrery.streaming;

import java.util.ArrayList;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.streaming.internal.want.DetailRule;
import org.orrery.streaming.internal.want.DetailRule.Screen;
import org.orrery.streaming.internal.want.DetailRule.Sphere;
import org.orrery.streaming.internal.want.ViewCone;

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
  final DetailRule rule;

  private Detail(DetailRule rule) {
    this.rule = rule;
  }

  /**
   * All the ground, in every direction, fine enough that its error on the screen is at most so many
   * pixels. {@link #inView} spends it only where the camera looks. On a flat grid, which has no
   * horizon, add {@link #limitedTo}.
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
    double tangent = StrictMath.tan(fieldOfView / 2);
    double focalLength = screenHeight / (2 * tangent);
    Screen screen =
        new Screen(screenHeight / (2 * tangent * pixels), 0, tangent, focalLength, null);
    return new Detail(
        new DetailRule(Double.POSITIVE_INFINITY, DetailRule.MIXED, List.of(), screen, 0));
  }

  /**
   * The ground within a radius, in faces (triangles, tiles or voxels) whose edge is at most {@code
   * size} metres, or the finest there are. Nest more spheres with {@link #andFaceSize}.
   */
  public static Detail faceSize(double size, double radius) {
    return new Detail(new DetailRule(0, DetailRule.MIXED, List.of(), null, 0))
        .andFaceSize(size, radius);
  }

  /** Exactly one level within a radius. A level beyond a tree's finest means its finest. */
  public static Detail level(int level, double radius) {
    Checks.wholeWithin("level", level, 0, Integer.MAX_VALUE);
    Checks.nonNegative("radius", radius);
    return new Detail(new DetailRule(radius, level, List.of(), null, 0));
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
    if (rule.isExact()) {
      throw new IllegalStateException(
          "this detail is exactly one level; start from Detail.faceSize, or add a second volume");
    }
    List<Sphere> spheres = new ArrayList<>(rule.spheres());
    spheres.add(new Sphere(Checks.nonNegative("size", size), Checks.nonNegative("radius", radius)));
    double reach = Math.max(rule.radius(), radius);
    return new Detail(
        new DetailRule(reach, rule.level(), List.copyOf(spheres), rule.screen(), rule.height()));
  }

  /**
   * This detail, and also faces whose edge covers at most so many pixels, or the finest there are.
   * Flat ground has little error and so gets large triangles; this keeps its colours sharp.
   *
   * @throws IllegalStateException unless this detail started from {@link #screenError}
   */
  public Detail andFacePixels(double pixels) {
    Screen was = screen("andFacePixels");
    double metresPerFace = was.focalLength() / Checks.within("pixels", pixels, 1e-6, 1e9);
    return with(
        new Screen(
            was.metresPerError(), metresPerFace, was.tangent(), was.focalLength(), was.view()));
  }

  /**
   * This detail, in full only for what the volume's node looks at along its -Z, with +Y up, and for
   * a margin. Ground that is out of view or beyond a planet's horizon is coarser, but always
   * covered. Chunks that go out of view stay resident while the {@link Budget} has room, so turning
   * back loads nothing. Spheres from {@link #andFaceSize} still hold in every direction.
   *
   * @param aspect the view's width over its height, such as 16.0 / 9
   * @throws IllegalStateException unless this detail started from {@link #screenError}
   */
  public Detail inView(double aspect) {
    Screen was = screen("inView");
    Checks.within("aspect, which is width over height,", aspect, 1e-3, 1e3);
    ViewCone view = new ViewCone(was.tangent() * aspect, was.tangent());
    return with(
        new Screen(
            was.metresPerError(), was.metresPerFace(), was.tangent(), was.focalLength(), view));
  }

  /**
   * This detail, with its radii measured along the ground, so that a player who flies over a base
   * keeps it loaded. It has no effect on a grid of cubes, which has no ground.
   *
   * @param height how far above or below the ground the node may be and still get all of it, in
   *     metres; beyond that plus the radius, it gets none
   * @throws IllegalStateException if this detail started from {@link #screenError}
   */
  public Detail alongGround(double height) {
    if (rule.screen() != null) {
      throw new IllegalStateException(
          "an error on screen depends on the true distance; call alongGround on a second volume's"
              + " Detail.level, finest or faceSize");
    }
    Checks.nonNegative("height", height);
    return new Detail(new DetailRule(rule.radius(), rule.level(), rule.spheres(), null, height));
  }

  /** This detail, with nothing wanted beyond a radius. */
  public Detail limitedTo(double radius) {
    double reach = Math.min(rule.radius(), Checks.nonNegative("radius", radius));
    return new Detail(
        new DetailRule(reach, rule.level(), rule.spheres(), rule.screen(), rule.height()));
  }

  private Screen screen(String method) {
    Screen screen = rule.screen();
    if (screen == null) {
      throw new IllegalStateException(
          method + " needs to know the screen; start from Detail.screenError");
    }
    return screen;
  }

  private Detail with(Screen screen) {
    return new Detail(new DetailRule(rule.radius(), rule.level(), rule.spheres(), screen, 0));
  }
}
