package org.orrery.examples.voyage;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.examples.render.Picture;
import org.orrery.spatial.Body;
import org.orrery.spatial.Forecast;
import org.orrery.spatial.Orbit;

/** A forecast seen from the north, in three panels: at home, around the Sun, and on arrival. */
final class CourseMap {
  private static final int HEIGHT = 720;
  private static final int SIDE = 280;
  private static final int POINTS = 400;
  private static final int[] LEG_COLOURS = {0x66ccff, 0xffe066, 0x7dff8a, 0xff8ad8, 0xffffff};

  private final Picture picture = new Picture(HEIGHT + 2 * SIDE, HEIGHT);

  /** A strip of the picture, with a body's frame at its middle. */
  private record Panel(int left, int width, double pixelsPerMetre) {
    double x(Vector3dc point) {
      return left + width / 2.0 + pixelsPerMetre * point.x();
    }

    double y(Vector3dc point) {
      return HEIGHT / 2.0 + pixelsPerMetre * point.z();
    }
  }

  private CourseMap() {}

  static Picture of(Forecast forecast, SolarSystem system) {
    CourseMap map = new CourseMap();
    Panel home = new Panel(0, SIDE, 45 / system.earth.radius());
    Panel sun = new Panel(SIDE, HEIGHT, HEIGHT / 5.4e11);
    Panel away = new Panel(SIDE + HEIGHT, SIDE, 35 / system.mars.radius());
    Vector3dc centre = new Vector3d();
    map.disc(home, centre, 45, 0x3f74c8);
    map.disc(sun, centre, 7, 0xfff0b0);
    map.disc(away, centre, 35, 0xc8683f);
    List<Forecast.Leg> legs = forecast.legs();
    map.planet(sun, system.earth, legs.get(0).start(), 0x3f74c8);
    map.planet(sun, system.mars, forecast.end(), 0xc8683f);
    for (int i = 0; i < legs.size(); i++) {
      Body body = legs.get(i).body();
      Panel panel = system.sun.equals(body) ? sun : system.earth.equals(body) ? home : away;
      List<Vector3d> points = legs.get(i).points(POINTS);
      map.line(panel, points, LEG_COLOURS[i % LEG_COLOURS.length]);
      map.disc(panel, points.get(0), 2.5, 0xffffff);
      map.disc(panel, points.get(POINTS - 1), 2.5, 0xffffff);
    }
    for (int y = 0; y < HEIGHT; y++) {
      map.add(SIDE, y, 0x505050, 1);
      map.add(SIDE + HEIGHT, y, 0x505050, 1);
    }
    return map.picture;
  }

  private void planet(Panel panel, Body body, Time time, int rgb) {
    Orbit orbit = Objects.requireNonNull(body.frame().orbit());
    List<Vector3d> points = new ArrayList<>();
    for (int i = 0; i <= POINTS; i++) {
      points.add(orbit.positionAt(time.plus(orbit.period() * i / POINTS), new Vector3d()));
    }
    line(panel, points, rgb);
    disc(panel, points.get(0), 6, rgb);
  }

  private void line(Panel panel, List<Vector3d> points, int rgb) {
    Vector3d at = new Vector3d();
    for (int i = 1; i < points.size(); i++) {
      Vector3d from = points.get(i - 1);
      Vector3d to = points.get(i);
      double length = Math.hypot(panel.x(to) - panel.x(from), panel.y(to) - panel.y(from));
      int dabs = (int) Math.ceil(2 * length);
      for (int dab = 0; dab < dabs; dab++) {
        disc(panel, from.lerp(to, (dab + 0.5) / dabs, at), 0.9, rgb, 0.6 * length / dabs);
      }
    }
  }

  private void disc(Panel panel, Vector3dc centre, double radius, int rgb) {
    disc(panel, centre, radius, rgb, 1);
  }

  private void disc(Panel panel, Vector3dc centre, double radius, int rgb, double strength) {
    double cx = panel.x(centre);
    double cy = panel.y(centre);
    int right = (int) Math.min(panel.left + panel.width - 1, cx + radius + 1);
    for (int x = (int) Math.max(panel.left, cx - radius - 1); x <= right; x++) {
      for (int y = (int) (cy - radius - 1); y <= cy + radius + 1; y++) {
        double cover = radius + 0.5 - Math.hypot(x - cx, y - cy);
        add(x, y, rgb, strength * Math.max(0, Math.min(1, cover)));
      }
    }
  }

  private void add(int x, int y, int rgb, double strength) {
    picture.add(
        x,
        y,
        strength * Picture.linear((rgb >> 16) / 255.0),
        strength * Picture.linear((rgb >> 8 & 255) / 255.0),
        strength * Picture.linear((rgb & 255) / 255.0));
  }
}
