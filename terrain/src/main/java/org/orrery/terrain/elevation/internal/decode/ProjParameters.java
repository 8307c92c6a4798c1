package org.orrery.terrain.elevation.internal.decode;

import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Spells a projection that has no EPSG code in PROJ's parameters. Whatever is not known here gives
 * an empty result, and the file is refused: a guess would put the ground in the wrong place.
 */
final class ProjParameters {
  private static final ImmutableMap<String, String> NAMES =
      ImmutableMap.<String, String>builder()
          .put("central_meridian", "lon_0")
          .put("longitude_of_center", "lon_0")
          .put("longitude_of_origin", "lon_0")
          .put("latitude_of_origin", "lat_0")
          .put("latitude_of_center", "lat_0")
          .put("standard_parallel_1", "lat_1")
          .put("standard_parallel_2", "lat_2")
          .put("scale_factor", "k_0")
          .put("false_easting", "x_0")
          .put("false_northing", "y_0")
          .buildOrThrow();

  /** National datums that lie tens of metres from WGS 84, and the EPSG system that has each. */
  private static final ImmutableMap<String, Integer> SHIFTED_DATUMS =
      ImmutableMap.<String, Integer>builder()
          .put("osgb1936", 4277)
          .put("mgi", 4312)
          .put("ch1903", 4149)
          .put("ch1903+", 4150)
          .put("amersfoort", 4289)
          .put("belge1972", 4313)
          .put("deutscheshauptdreiecksnetz", 4314)
          .put("european1950", 4230)
          .put("montemario", 4265)
          .put("pulkovo1942", 4284)
          .put("tokyo", 4301)
          .put("ggrs1987", 4121)
          .buildOrThrow();

  private ProjParameters() {}

  /** Takes an ellipsoid's radius and inverse flattening, and the shift to WGS 84 if it is given. */
  static String datum(String name, double radius, double flattening, String shift) {
    // By its two radii, as proj4j mistakes +rf for the flattening itself.
    String ellipsoid =
        "+a=" + radius + " +b=" + (flattening > 0 ? radius - radius / flattening : radius);
    String letters = name.toLowerCase(Locale.ROOT).replaceAll("^d_|[^a-z0-9+]", "");
    Integer system = SHIFTED_DATUMS.get(letters);
    if (!shift.isEmpty()) {
      return ellipsoid + " +towgs84=" + shift;
    }
    if (system != null) {
      return datumOf(system);
    }
    // Datums on the ellipsoid of WGS 84 or GRS 80 lie within about 2 m of each other.
    boolean modern = radius == ProjectedGrid.WEB_RADIUS;
    return modern || Math.abs(radius - ProjectedGrid.WEB_RADIUS) > 30_000 ? ellipsoid : "";
  }

  /** The datum of a geographic system, to be looked up when the projection is made. */
  static String datumOf(int epsgCode) {
    return ProjectedGrid.DATUM_OF + epsgCode;
  }

  /** Takes a method and its parameters by their names in well-known text. */
  static String of(String method, Map<String, Double> parameters, double unit, String datum) {
    Map<String, Double> values = new TreeMap<>();
    parameters.forEach((name, value) -> values.put(NAMES.getOrDefault(name, name), value));
    String name = method.toLowerCase(Locale.ROOT);
    String projection =
        switch (name) {
          case "transverse_mercator", "gauss_kruger" -> "tmerc";
          case "lambert_conformal_conic",
              "lambert_conformal_conic_1sp",
              "lambert_conformal_conic_2sp" ->
              "lcc";
          case "albers", "albers_conic_equal_area" -> "aea";
          case "lambert_azimuthal_equal_area" -> "laea";
          case "oblique_stereographic", "double_stereographic" -> "sterea";
          case "polar_stereographic", "stereographic_north_pole", "stereographic_south_pole" ->
              polar(values);
          case "hotine_oblique_mercator_azimuth_center" -> swiss(values);
          default -> "";
        };
    if (name.equals("mercator_auxiliary_sphere")) {
      return ProjectedGrid.WEB_MERCATOR;
    }
    if (projection.isEmpty() || datum.isEmpty() || !NAMES.values().containsAll(values.keySet())) {
      return "";
    }
    if (projection.equals("lcc")) {
      values.putIfAbsent("lat_1", values.getOrDefault("lat_0", 0.0));
      values.putIfAbsent("lat_2", values.get("lat_1"));
    }
    StringBuilder text = new StringBuilder("+proj=" + projection + " +to_meter=" + unit);
    values.forEach(
        (key, value) -> {
          // PROJ takes the false origin in metres, whatever the unit of the map.
          double number = key.equals("x_0") || key.equals("y_0") ? value * unit : value;
          text.append(" +" + key + "=" + BigDecimal.valueOf(number).toPlainString());
        });
    return text + " " + datum;
  }

  static String utm(int zone, boolean south, double unit, String datum) {
    return of(
        "transverse_mercator",
        Map.of(
            "central_meridian",
            6.0 * zone - 183,
            "scale_factor",
            0.9996,
            "false_easting",
            500_000 / unit,
            "false_northing",
            south ? 10_000_000 / unit : 0),
        unit,
        datum);
  }

  private static String polar(Map<String, Double> values) {
    Double parallel = values.remove("lat_1");
    double trueScale = parallel != null ? parallel : values.getOrDefault("lat_0", 90.0);
    values.put("lat_0", Math.copySign(90, trueScale));
    return "stere +lat_ts=" + trueScale;
  }

  private static String swiss(Map<String, Double> values) {
    values.remove("rectified_grid_angle", 90.0);
    return values.remove("azimuth", 90.0) ? "somerc" : "";
  }
}
