package org.orrery.examples.flight;

import com.jme3.scene.Mesh;
import org.orrery.examples.physics.Car;

/** The models of trees and vehicles, with +Y up and their fronts along -Z. */
final class Props {
  /** As a share of a tree's height. */
  static final double TRUNK_RADIUS = 0.017;

  private static final int BARK = 0x54412f;

  private Props() {}

  /** A tree 1 m tall, with its foot at the origin. Its lower leaves are darker, for shade. */
  static Mesh tree(boolean conifer) {
    Shape shape = new Shape().turned(5, 0, 0, BARK, BARK, -0.05, 1.3 * TRUNK_RADIUS, 0.6, 0.01);
    if (conifer) {
      for (int tier = 0; tier < 4; tier++) {
        double base = 0.31 + 0.14 * tier;
        double radius = 0.16 - 0.03 * tier;
        shape.turned(7, 0, 0, 0x142a18, 0x35592e, base + 0.03, 0, base, radius, base + 0.27, 0);
      }
    } else {
      shape.turned(6, 0, 0, 0x22391a, 0x5a8236, 0.42, 0, 0.55, 0.19, 0.85, 0.17, 1, 0);
      for (int bough = 0; bough < 3; bough++) {
        double x = 0.14 * Math.cos(2.1 * bough);
        double z = 0.14 * Math.sin(2.1 * bough);
        double y = 0.3 + 0.07 * bough;
        shape.turned(5, x, z, 0x1f3518, 0x527a31, y, 0, y + 0.1, 0.15, y + 0.28, 0.13, y + 0.37, 0);
      }
    }
    return shape.mesh();
  }

  static Mesh car() {
    return new Shape()
        .box(0, 0.25, 0, 0.88, 0.3, 1.9, 0xc8431f)
        .box(0, 0.8, 0.35, 0.78, 0.25, 1.05, 0x2a3a48)
        .box(0, 1.08, 0.35, 0.82, 0.04, 1.12, 0xe8e2d4)
        .box(0, 0, 0, 0.8, 0.1, 2, 0x303030)
        .mesh();
  }

  /** A wheel whose axle is along Y. */
  static Mesh wheel() {
    double r = Car.WHEEL_RADIUS;
    return new Shape()
        .turned(12, 0, 0, 0x242424, 0x242424, -0.16, 0, -0.16, r, 0.16, r, 0.16, 0)
        .turned(5, 0, 0, 0xb0b0b0, 0xb0b0b0, -0.18, 0, -0.17, r / 2, 0.17, r / 2, 0.18, 0)
        .mesh();
  }

  static Mesh lander() {
    Shape shape =
        new Shape()
            .turned(12, 0, 0, 0xb08a30, 0xc9a64a, 1, 0, 1, 1.7, 1.9, 2)
            .turned(12, 0, 0, 0xc4c8cc, 0xf0f0f0, 1.9, 2, 3.4, 1.4, 4.4, 0.6, 4.6, 0)
            .turned(10, 0, 0, 0x303030, 0x505050, 0.4, 0.7, 1, 0.3)
            .box(0, 2.7, -1.55, 0.5, 0.35, 0.2, 0x22303c);
    for (int leg = 0; leg < 4; leg++) {
      shape.box(leg < 2 ? 1.4 : -1.4, 0.5, leg % 2 == 0 ? 1.4 : -1.4, 0.08, 1.3, 0.08, 0x808488);
    }
    return shape.mesh();
  }
}
