package org.orrery.terrain.elevation.internal;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads an ESRI ASCII grid: a header of names and values, then the samples from the north-west. */
final class AsciiDecoder {
  private static final Set<String> NAMES =
      Set.of(
          "ncols",
          "nrows",
          "xllcorner",
          "yllcorner",
          "xllcenter",
          "yllcenter",
          "cellsize",
          "dx",
          "dy",
          "nodata_value");
  private static final Pattern PROJECTED =
      Pattern.compile("(?i)PROJCS|PROJCRS|(?m)^\\s*Projection\\s+(?!GEOGRAPHIC)\\w");

  /** The format's marker for a grid that declares none. */
  private static final double USUAL_VOID = -9999;

  private final Input input;
  private final Words words;
  private final NumberText numbers = new NumberText();
  private final Map<String, Double> header = new HashMap<>();

  private AsciiDecoder(Input input) throws IOException {
    this.input = input;
    words = new Words(input);
  }

  static boolean isAscii(Input input) throws IOException {
    Words words = new Words(input);
    return input.name().toLowerCase(Locale.ROOT).endsWith(".asc")
        || (words.advance() && NAMES.contains(nameOf(words.word())));
  }

  static Raster decode(Input input, GridOptions options) throws IOException {
    return new AsciiDecoder(input).read(options);
  }

  private Raster read(GridOptions options) throws IOException {
    readHeader();
    int count = options.checkedCount(whole("ncols"), whole("nrows"));
    int columns = (int) whole("ncols");
    int rows = count / columns;
    SampleLattice lattice =
        options.extent == null ? lattice(columns, rows) : options.extent.lattice(columns, rows);
    if (input.size() < 2L * count) {
      throw Remedy.cutShort(
          input.size() + " bytes cannot hold " + columns + " x " + rows + " samples");
    }
    Raster raster = new Raster(lattice, Raster.allocate(count));
    raster.voidValue = header.getOrDefault("nodata_value", USUAL_VOID);
    readSamples(raster.values, columns, rows);
    return raster;
  }

  /** Leaves the first sample as the current word. */
  private void readHeader() throws IOException {
    while (words.advance() && NAMES.contains(nameOf(words.word()))) {
      String name = nameOf(words.word());
      int line = words.line();
      if (!words.advance() || words.line() != line) {
        throw Remedy.damaged("line " + line + " gives no value for " + name);
      }
      if (header.put(name, numbers.parse(words.word(), line)) != null) {
        throw new IllegalArgumentException(
            "line " + line + " gives " + name + " again; remove one");
      }
    }
  }

  // The format lets a row run over several lines, so only the total and the telltale cases count.
  private void readSamples(float[] values, int columns, int rows) throws IOException {
    int count = 0;
    int lines = 0;
    int line = 0;
    int lineStart = 0;
    String uneven = "";
    for (boolean more = !words.word().isEmpty(); more; more = words.advance()) {
      if (words.line() != line) {
        if (lines > 0 && count - lineStart != columns && uneven.isEmpty()) {
          uneven = " (line " + line + " has " + (count - lineStart) + " values)";
        }
        line = words.line();
        lineStart = count;
        lines++;
      }
      float value = (float) numbers.parse(words.word(), line);
      if (count == values.length) {
        throw new IllegalArgumentException(
            "line %s goes beyond the %s x %s samples of the header%s; mend ncols, nrows or the line"
                .formatted(line, columns, rows, uneven));
      }
      values[count++] = value;
    }
    if (count < values.length) {
      throw Remedy.cutShort(
          "it has %s of %s x %s samples%s".formatted(count, columns, rows, uneven));
    }
    if (!uneven.isEmpty() && (lines == rows || (lines == columns && count - lineStart == rows))) {
      throw new IllegalArgumentException(
          "its lines do not match ncols " + columns + uneven + "; mend ncols, nrows or the line");
    }
  }

  private SampleLattice lattice(int columns, int rows) {
    if (PROJECTED.matcher(input.projection()).find()) {
      throw Remedy.reproject("its .prj file says that it is projected, not in degrees");
    }
    double width = value(header.containsKey("dx") ? "dx" : "cellsize");
    double height = value(header.containsKey("dy") ? "dy" : "cellsize");
    double west =
        header.containsKey("xllcenter") ? value("xllcenter") : value("xllcorner") + width / 2;
    double south =
        header.containsKey("yllcenter") ? value("yllcenter") : value("yllcorner") + height / 2;
    try {
      return new SampleLattice(columns, rows, south + (rows - 1) * height, west, height, width);
    } catch (IllegalArgumentException e) {
      throw Remedy.nameProjection(e.getMessage() + ", so it is probably projected");
    }
  }

  private long whole(String name) {
    double value = value(name);
    if (value != Math.rint(value)) {
      throw new IllegalArgumentException(name + " is " + value + "; it must be a whole number");
    }
    return (long) value;
  }

  private double value(String name) {
    Double value = header.get(name);
    if (value == null) {
      String found =
          words.word().isEmpty()
              ? "the end of the file"
              : "\"" + words.word() + "\" on line " + words.line();
      throw new IllegalArgumentException(
          "its header gives no %s before %s; an ESRI ASCII grid starts with ncols, nrows, xllcorner, yllcorner and cellsize, each with a space and its value"
              .formatted(name, found));
    }
    return value;
  }

  private static String nameOf(CharSequence word) {
    String name = word.toString().toLowerCase(Locale.ROOT).replace("centre", "center");
    return name.equals("nodata") ? "nodata_value" : name;
  }
}
