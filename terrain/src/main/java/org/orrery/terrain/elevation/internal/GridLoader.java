package org.orrery.terrain.elevation.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;

/** Makes grids from files and arrays: picks the decoder, and turns stored values into metres. */
public final class GridLoader {
  /** Beyond the radius of any planet, so a larger height is a marker or a wrong encoding. */
  private static final double HEIGHT_LIMIT = 1e8;

  private GridLoader() {}

  public static Grid read(Path file, GridOptions given) throws IOException {
    GridOptions options = given.copy();
    if (!options.encoding.isEmpty()) {
      requireLayout(options, "a raw grid");
    }
    String path = file.toString().replace(file.getFileSystem().getSeparator(), "/");
    String gdalName = file.toString();
    try (Input input = Input.open(file, options)) {
      gdalName = input.gdalName();
      return toGrid(decode(input, options), options, new Grid.Source(path, options));
    } catch (IllegalArgumentException e) {
      String cause = String.valueOf(e.getMessage());
      throw new IOException(
          "cannot read "
              + file
              + ": "
              + cause.replace(Remedy.FILES, '"' + gdalName + "\" mended.tif"),
          e);
    } catch (IOException e) {
      throw Input.explain(file, e);
    }
  }

  public static Grid copy(float[] samples, GridOptions options) {
    Extent extent = requireLayout(options, "an array");
    long count = (long) options.columns * options.rows;
    if (samples.length != count) {
      throw Checks.bad(
          "the number of samples",
          samples.length,
          count + " for a grid of " + options.columns + " x " + options.rows);
    }
    SampleLattice lattice = extent.lattice(options.columns, options.rows);
    return toGrid(new Raster(lattice, samples.clone()), options, null);
  }

  static Grid toGrid(Raster raster, GridOptions options, Grid.@Nullable Source source) {
    float marker = (float) (options.voidValue == null ? raster.voidValue : options.voidValue);
    double scale = Double.isNaN(options.scale) ? raster.scale : options.scale;
    double offset = Double.isNaN(options.offset) ? raster.offset : options.offset;
    // Programs print the lowest float, a common marker, to anything from 6 digits up.
    boolean extremeMarker = Math.abs(marker) > 3.4e38f;
    float[] values = raster.values;
    for (int i = 0; i < values.length; i++) {
      float value = values[i];
      if (value == marker
          || !Float.isFinite(value)
          || (extremeMarker && Math.abs(value) > 3.4e38f)) {
        values[i] = Float.NaN;
        continue;
      }
      double height = value * scale + offset;
      if (!(Math.abs(height) <= HEIGHT_LIMIT)) {
        int columns = raster.lattice.columns();
        throw new IllegalArgumentException(
            "the sample at column %s, row %s is %s, or %s m; if that marks a void pass it to voidValue, else check the encoding and scale"
                .formatted(i % columns, i / columns, value, height));
      }
      values[i] = (float) height;
    }
    return new Grid(raster.lattice, values, source);
  }

  private static Raster decode(Input input, GridOptions options) throws IOException {
    if (!options.encoding.isEmpty()) {
      return RawDecoder.raw(input, options, requireLayout(options, "a raw grid"));
    }
    if (input.size() == 0) {
      throw Remedy.damaged("it is empty");
    }
    if (RawDecoder.isSrtm(input.name())) {
      return RawDecoder.srtm(input, options);
    }
    String start = ISO_8859_1.decode(input.read(0, Math.min(4, input.size()), "it")).toString();
    if (TiffDirectory.isTiff(start)) {
      return TiffDecoder.decode(input, options);
    }
    if (PngDecoder.isPng(start)) {
      return PngDecoder.decode(input, options);
    }
    if (AsciiDecoder.isAscii(input)) {
      return AsciiDecoder.decode(input, options);
    }
    throw new IllegalArgumentException(
        "it is not a GeoTIFF, an SRTM .hgt, an ESRI ASCII grid or a PNG. For a raw grid, give"
            + " ElevationMap.builder() its size, encoding and edgesDegrees; convert another format"
            + " with: gdal_translate -ot Float32 "
            + Remedy.FILES);
  }

  private static Extent requireLayout(GridOptions options, String what) {
    if (options.columns == 0) {
      throw new IllegalStateException(what + " does not know its size; call size(columns, rows)");
    }
    if (options.extent == null) {
      throw new IllegalStateException(
          what + " does not know where it lies; call edgesDegrees(south, north, west, east)");
    }
    return options.extent;
  }
}
