package org.orrery.terrain.elevation.internal.decode;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A tile of a web map, placed by a name that ends in z/x/y.png or z-x-y.png. */
record WebTile(int zoom, int x, int y) {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)(?<![a-z\\d])(\\d{1,2})([/_-])(\\d{1,8})\\2(\\d{1,8})(@\\dx)?\\.png(raw)?(\\.gz)?$");
  private static final int DEEPEST_ZOOM = 24;

  static @Nullable WebTile named(Path file) {
    String path = file.toAbsolutePath().normalize().toString().replace('\\', '/');
    Matcher name = NAME.matcher(path);
    if (!name.find()) {
      return null;
    }
    int zoom = Integer.parseInt(name.group(1));
    int x = Integer.parseInt(name.group(3));
    int y = Integer.parseInt(name.group(4));
    return zoom <= DEEPEST_ZOOM && Math.max(x, y) < 1 << zoom ? new WebTile(zoom, x, y) : null;
  }

  /** Some servers add a border of 1 or 2 pixels round a tile whose side is a power of two. */
  ProjectedGrid grid(int side) {
    int inner = side - Integer.highestOneBit(side) <= 4 ? Integer.highestOneBit(side) : side;
    double half = Math.PI * ProjectedGrid.WEB_RADIUS;
    double width = 2 * half / (1 << zoom);
    double pixel = width / inner;
    double inset = (0.5 - (side - inner) / 2.0) * pixel;
    return new ProjectedGrid(
        side,
        side,
        x * width - half + inset,
        pixel,
        0,
        half - y * width - inset,
        0,
        -pixel,
        ProjectedGrid.WEB_MERCATOR);
  }
}
