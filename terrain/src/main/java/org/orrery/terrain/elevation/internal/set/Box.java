package org.orrery.terrain.elevation.internal.set;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** A rectangle in degrees. Its east is above its west by at most 360. */
public record Box(double south, double north, double west, double east) {
  public Box {
    Checks.within("south", south, -90, 90);
    Checks.within("north", north, south, 90);
    Checks.within("west", west, -1080, 1080);
    Checks.within("east", east, west, west + 360);
  }

  /** The least box that holds some others, which may cross the 180th meridian. */
  public static Box around(List<Box> boxes) {
    List<Box> sorted = new ArrayList<>();
    double south = 90;
    double north = -90;
    double reached = Double.NEGATIVE_INFINITY;
    for (Box box : boxes) {
      double west = box.west - 360 * Math.floor((box.west + 180) / 360);
      sorted.add(new Box(box.south, box.north, west, west + Math.min(360, box.east - box.west)));
      south = Math.min(south, box.south);
      north = Math.max(north, box.north);
      reached = Math.max(reached, west + (box.east - box.west) - 360);
    }
    sorted.sort(Comparator.comparingDouble(Box::west));
    // The box leaves out the widest gap between them.
    double widestGap = 0;
    double west = -180;
    for (Box box : sorted) {
      if (box.west - reached > widestGap + 1e-9) {
        widestGap = box.west - reached;
        west = box.west;
      }
      reached = Math.max(reached, box.east);
    }
    return new Box(south, north, west, west + (360 - widestGap));
  }

  /** This box with margins. One that then reaches a pole goes right round it. */
  Box widened(double latitudes, double longitudes) {
    boolean polar = north + latitudes >= 90 || south - latitudes <= -90;
    double start = west - Math.min(180, longitudes);
    return new Box(
        Math.max(-90, south - latitudes),
        Math.min(90, north + latitudes),
        start,
        start + (polar ? 360 : Math.min(360, east - west + 2 * longitudes)));
  }

  /** Whether it meets the rectangle that reaches so far each way from a place. */
  boolean meets(double latitude, double longitude, double latitudes, double longitudes) {
    double away = longitude - (west + east) / 2;
    return latitude + latitudes >= south
        && latitude - latitudes <= north
        && Math.abs(away - 360 * Math.rint(away / 360)) <= (east - west) / 2 + longitudes + 1e-9;
  }

  public void write(PartWriter part) {
    part.writeDouble(south);
    part.writeDouble(north);
    part.writeDouble(west);
    part.writeDouble(east);
  }

  public static Box read(PartReader part) throws IOException {
    return new Box(part.readDouble(), part.readDouble(), part.readDouble(), part.readDouble());
  }
}
