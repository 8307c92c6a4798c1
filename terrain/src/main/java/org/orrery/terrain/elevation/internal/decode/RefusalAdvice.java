package org.orrery.terrain.elevation.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.hash.Hashing;
import java.io.File;
import java.util.Locale;

/**
 * Why a file is refused, with what mends it. Decoders throw these with markers in place of file
 * names, and {@link #complete} fills them in. A command always ends its message, and a test runs
 * every one.
 */
public final class RefusalAdvice {
  private static final String INPUT = "{input}";
  private static final String OUTPUT = "{output}";
  private static final String FILES = INPUT + " " + OUTPUT;
  private static final String KEEP_VOIDS = "{-a_nodata}";
  private static final String SKIP_VOIDS = "{-srcnodata}";
  private static final String LABEL = "{label}";
  private static final String TRANSLATE = "-ot Float32 -co COMPRESS=DEFLATE " + KEEP_VOIDS + FILES;
  private static final String WARP =
      " -novshift -r bilinear -ot Float32 -overwrite -dstnodata nan " + SKIP_VOIDS + FILES + LABEL;

  private RefusalAdvice() {}

  public static IllegalArgumentException refuse(String format, Object... values) {
    return new IllegalArgumentException(Strings.lenientFormat(format, values));
  }

  static IllegalArgumentException damaged(String cause) {
    return new IllegalArgumentException(cause + "; download or export it again");
  }

  static IllegalArgumentException cutShort(String detail) {
    return damaged("it is cut short: " + detail);
  }

  static IllegalArgumentException convert(String cause) {
    return translate(cause + "; convert it", "-b 1");
  }

  /** Advice, followed by a gdal_translate command with some more options. */
  static IllegalArgumentException translate(String advice, String options) {
    return new IllegalArgumentException(
        advice + " with: gdal_translate " + options + " " + TRANSLATE);
  }

  static IllegalArgumentException shrink(String cause, long columns, long rows, long most) {
    double share = Math.sqrt((double) most / columns / rows);
    long down = Math.max(1, Math.min(most, (long) (rows * share)));
    long across = Math.max(1, Math.min(most / down, (long) (columns * share)));
    return translate(
        cause
            + "; bake it into an ElevationSet, raise ElevationMap.builder().maxSamples, or shrink it",
        "-outsize " + across + " " + down + " -r average");
  }

  /** Red is about 128 in Terrarium and about 1 in Terrain-RGB, so one formula serves both. */
  static IllegalArgumentException decodeColours(String cause, boolean alpha) {
    String height = "where(A>63,A*256.0+B+C/256.0-32768,A*6553.6+B*25.6+C*0.1-10000)";
    StringBuilder command = new StringBuilder("gdal_calc.py");
    for (int band = 1; band <= (alpha ? 4 : 3); band++) {
      char name = (char) ('A' + band - 1);
      command.append(" -" + name + " " + INPUT + " --" + name + "_band=" + band);
    }
    return new IllegalArgumentException(
        cause
            + "; a picture of the ground holds no heights, but if the colours are in the Terrarium"
            + " or Terrain-RGB encoding, decode them with: "
            + command
            + " --calc=\""
            + (alpha ? "where(D>0," + height + ",nan)" : height)
            + "\" --type=Float32 --hideNoData --overwrite --outfile "
            + OUTPUT);
  }

  /** Takes the radius of the file's body, or NaN, as GDAL warps no other planet to Earth. */
  public static IllegalArgumentException reproject(String cause, double radius) {
    String system =
        Math.abs(radius - ProjectedGrid.WEB_RADIUS) > 30_000
            ? String.format(Locale.ROOT, "\"+proj=longlat +R=%.0f\"", radius)
            : "EPSG:4326";
    return new IllegalArgumentException(
        cause + "; reproject it with: gdalwarp -t_srs " + system + WARP);
  }

  static IllegalArgumentException nameProjection(String cause) {
    return new IllegalArgumentException(
        cause
            + "; place it with ElevationMap.builder().edgesDegrees, or reproject it, with its own"
            + " EPSG code for CODE: gdalwarp -s_srs EPSG:CODE -t_srs EPSG:4326"
            + WARP);
  }

  static IllegalArgumentException place(String cause) {
    return new IllegalArgumentException(
        cause
            + "; say where it lies with ElevationMap.builder().edgesDegrees(south, north, west, east)");
  }

  /**
   * Fills in a message's command. The mended file is named after the input and the command, so no
   * two remedies write the same one.
   *
   * @param gdalName the name by which GDAL opens the file
   * @param name the file's name, without folders
   */
  static String complete(String message, String gdalName, String name, ValueMeaning meaning) {
    String tag = Hashing.sha256().hashString(gdalName + message, UTF_8).toString().substring(0, 6);
    String output = FileBytes.stem(name).replaceAll("[^\\w]+", "_") + "-" + tag + ".tif";
    // GDAL does not know the voids that a format or the caller implies, and would blend them in.
    double implied = meaning.impliedVoid();
    // Warping drops the vertical system, and with it the unit and the direction of the values.
    String label =
        meaning.fileScale() == 1 && meaning.fileOffset() == 0
            ? ""
            : " && gdal_edit.py -units m -scale "
                + meaning.fileScale()
                + " -offset "
                + meaning.fileOffset()
                + " "
                + OUTPUT;
    return message
        .replace(KEEP_VOIDS, Double.isNaN(implied) ? "" : "-a_nodata " + implied + " ")
        .replace(SKIP_VOIDS, Double.isNaN(implied) ? "" : "-srcnodata " + implied + " ")
        .replace(LABEL, meaning.unitIsKnown() ? label : "")
        .replace(OUTPUT, output)
        .replace(INPUT, quoted(gdalName));
  }

  private static String quoted(String name) {
    return '"' + (File.separatorChar == '/' ? name.replaceAll("[\"$`\\\\]", "\\\\$0") : name) + '"';
  }
}
