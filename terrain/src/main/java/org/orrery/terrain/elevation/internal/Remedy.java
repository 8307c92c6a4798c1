package org.orrery.terrain.elevation.internal;

/**
 * Why a file is refused, with what mends it. Decoders throw these, and the loader turns them into
 * an IOException that names the file.
 */
final class Remedy {
  /** Stands in a command for the file that was read and the mended one. */
  static final String FILES = "INPUT mended.tif";

  private static final String WARP_OPTIONS = " -r bilinear -ot Float32 -dstnodata nan ";

  private Remedy() {}

  static IllegalArgumentException damaged(String cause) {
    return new IllegalArgumentException(cause + "; download or export it again");
  }

  static IllegalArgumentException cutShort(String detail) {
    return damaged("it is cut short: " + detail);
  }

  static IllegalArgumentException convert(String cause) {
    return new IllegalArgumentException(
        cause + "; convert it with: gdal_translate -b 1 -ot Float32 -co COMPRESS=DEFLATE " + FILES);
  }

  static IllegalArgumentException reproject(String cause) {
    return reproject(cause, "EPSG:4326");
  }

  static IllegalArgumentException reproject(String cause, String system) {
    return new IllegalArgumentException(
        cause + "; reproject it with: gdalwarp -t_srs " + system + WARP_OPTIONS + FILES);
  }

  static IllegalArgumentException nameProjection(String cause) {
    return new IllegalArgumentException(
        cause
            + "; place it with ElevationMap.builder().edgesDegrees, or reproject it, with its own"
            + " EPSG code for CODE: gdalwarp -s_srs EPSG:CODE -t_srs EPSG:4326"
            + WARP_OPTIONS
            + FILES);
  }

  static IllegalArgumentException place(String cause) {
    return new IllegalArgumentException(
        cause
            + "; say where it lies with ElevationMap.builder().edgesDegrees(south, north, west, east)");
  }
}
