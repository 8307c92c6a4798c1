package org.orrery.terrain.elevation;

import java.util.Locale;

/** One sample of an {@link ElevationMap} and where it lies. Immutable. */
public final class ElevationPoint {
  private final double latitude;
  private final double longitude;
  private final double height;

  ElevationPoint(double latitude, double longitude, double height) {
    this.latitude = latitude;
    this.longitude = longitude;
    this.height = height;
  }

  /** Degrees north. */
  public double latitudeDegrees() {
    return latitude;
  }

  /** Degrees east, in the map's own range: 0 to 360 on a map that starts at 0. */
  public double longitudeDegrees() {
    return longitude;
  }

  /** Metres above the map's datum. */
  public double height() {
    return height;
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%,.0f m at %.3f %s %.3f %s",
        height,
        Math.abs(latitude),
        latitude < 0 ? "S" : "N",
        Math.abs(longitude),
        longitude < 0 ? "W" : "E");
  }
}
