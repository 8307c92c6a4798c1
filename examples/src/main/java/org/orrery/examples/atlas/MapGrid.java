package org.orrery.examples.atlas;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.LatLon;
import org.orrery.terrain.Planet;

/** The pixels of a map with north up and even steps of latitude and longitude. */
record MapGrid(Area area, int width, int height) {
  /** A grid with so many pixels along its longer side. */
  static MapGrid of(Area area, int size) {
    double aspect =
        (area.east() - area.west())
            * Math.cos(Math.toRadians((area.north() + area.south()) / 2))
            / (area.north() - area.south());
    return new MapGrid(
        area,
        (int) Math.max(2, Math.round(size * Math.min(1, aspect))),
        (int) Math.max(2, Math.round(size / Math.max(1, aspect))));
  }

  double latitude(double y) {
    return area.north() - (y + 0.5) * (area.north() - area.south()) / height;
  }

  double longitude(double x) {
    return area.west() + (x + 0.5) * (area.east() - area.west()) / width;
  }

  Vector3d direction(double x, double y) {
    return LatLon.directionAtDegrees(latitude(y), longitude(x), new Vector3d());
  }

  double column(Vector3dc direction) {
    double middle = (area.west() + area.east()) / 2;
    double offMiddle = Math.IEEEremainder(LatLon.longitudeDegrees(direction) - middle, 360);
    return (width - 1) / 2.0 + offMiddle / 360 * columnsRound();
  }

  double row(Vector3dc direction) {
    double southward = area.north() - LatLon.latitudeDegrees(direction);
    return southward / (area.north() - area.south()) * height - 0.5;
  }

  /** How many columns would go right round the planet. */
  double columnsRound() {
    return 360 * width / (area.east() - area.west());
  }

  /** The metres from one row to the next. */
  double metresPerRow(Planet planet) {
    return Math.toRadians(area.north() - area.south()) * planet.radius() / height;
  }
}
