package org.orrery.terrain.elevation.internal.decode;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/** Reads an ESRI ASCII grid: a header of names and values, then the samples from the north-west. */
final class AsciiDecoder implements Decoder {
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

  /** The format's marker for a grid that declares none. */
  private static final double USUAL_VOID = -9999;

  private static final int SAMPLES_PER_RUN = 1 << 14;

  private final FileBytes input;
  private final WellKnownText system;
  private final ValueMeaning meaning;
  private final boolean firstRelease;
  private final AsciiTokens tokens;
  private final NumberText numbers = new NumberText();
  private final Map<String, Double> header = new HashMap<>();
  private final int columns;
  private final int rows;

  AsciiDecoder(FileBytes input, WellKnownText system, ReadingRules rules, ValueMeaning meaning)
      throws IOException {
    this.input = input;
    this.system = system;
    this.meaning = meaning;
    firstRelease = rules.firstRelease();
    tokens = new AsciiTokens(input);
    readHeader();
    meaning.declaredVoid = header.get("nodata_value");
    meaning.usualVoid = USUAL_VOID;
    if (!firstRelease) {
      system.describe(meaning);
    }
    rules.checkSize(whole("ncols"), whole("nrows"));
    columns = (int) whole("ncols");
    rows = (int) whole("nrows");
    if (rules.options().extent == null) {
      // A misspelt name ends the header early, and is best reported before its consequences.
      firstSample();
    }
  }

  static boolean startsWithHeader(FileBytes input) throws IOException {
    AsciiTokens tokens = new AsciiTokens(input);
    return tokens.advance() && NAMES.contains(nameOf(tokens.word()));
  }

  @Override
  public int columns() {
    return columns;
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public void checkLength() {
    if (input.size() < 2L * columns * rows) {
      throw RefusalAdvice.cutShort(
          input.size() + " bytes cannot hold " + columns + " x " + rows + " samples");
    }
  }

  /** Leaves the first sample as the current word. */
  private void readHeader() throws IOException {
    while (tokens.advance() && NAMES.contains(nameOf(tokens.word()))) {
      String name = nameOf(tokens.word());
      int line = tokens.line();
      if (!tokens.advance() || tokens.line() != line) {
        throw RefusalAdvice.damaged("line " + line + " gives no value for " + name);
      }
      if (header.put(name, numbers.parse(tokens.word(), line)) != null) {
        throw new IllegalArgumentException(
            "line " + line + " gives " + name + " again; remove one");
      }
    }
  }

  // The format lets a row run over several lines, so only the total and the telltale cases count.
  @Override
  public void read(Runs runs) throws IOException {
    float[] values = new float[Math.min(columns, SAMPLES_PER_RUN)];
    long total = (long) columns * rows;
    long count = 0;
    long lineStart = 0;
    int held = 0;
    int lines = 0;
    int line = 0;
    String uneven = "";
    for (boolean more = tokens.word().length() > 0; more; more = tokens.advance()) {
      if (tokens.line() != line) {
        if (lines > 0 && count - lineStart != columns && uneven.isEmpty()) {
          uneven = " (line " + line + " has " + (count - lineStart) + " values)";
        }
        line = tokens.line();
        lineStart = count;
        lines++;
      }
      values[held++] = (float) numbers.parse(tokens.word(), line);
      if (count == total) {
        throw RefusalAdvice.refuse(
            "line %s goes beyond the %s x %s samples of the header%s; mend ncols, nrows or the line",
            line, columns, rows, uneven);
      }
      if (++count % columns == 0 || held == values.length) {
        runs.put((int) ((count - held) / columns), (int) ((count - held) % columns), values, held);
        held = 0;
      }
    }
    if (count < total) {
      throw RefusalAdvice.cutShort(
          "it has " + count + " of " + columns + " x " + rows + " samples" + uneven);
    }
    if (!uneven.isEmpty() && (lines == rows || (lines == columns && count - lineStart == rows))) {
      throw new IllegalArgumentException(
          "its lines do not match ncols " + columns + uneven + "; mend ncols, nrows or the line");
    }
  }

  @Override
  public SampleLattice lattice() {
    if (system.isProjected() || !(firstRelease || system.hasUsualAngles())) {
      throw RefusalAdvice.reproject(
          "its .prj file says that it is projected, or otherwise not in degrees from Greenwich",
          meaning.radius);
    }
    double[] first = firstSample();
    try {
      return new SampleLattice(columns, rows, first[1], first[0], cellHeight(), cellWidth());
    } catch (IllegalArgumentException e) {
      throw RefusalAdvice.nameProjection(
          e.getMessage() + ", so it is probably projected, and has no .prj file to say how");
    }
  }

  @Override
  public @Nullable ProjectedGrid projected() {
    String name = system.projectedSystem();
    if (name.isEmpty()) {
      return null;
    }
    meaning.mapIsInFeet = Math.abs(system.mapUnit() - LengthUnits.FOOT) < 0.01;
    double[] first = firstSample();
    return new ProjectedGrid(
        columns, rows, first[0], cellWidth(), 0, first[1], 0, -cellHeight(), name);
  }

  /** The x and y of the north-west sample. */
  private double[] firstSample() {
    double width = cellWidth();
    double height = cellHeight();
    double west =
        header.containsKey("xllcenter") ? value("xllcenter") : value("xllcorner") + width / 2;
    double south =
        header.containsKey("yllcenter") ? value("yllcenter") : value("yllcorner") + height / 2;
    return new double[] {west, south + (rows - 1) * height};
  }

  private double cellWidth() {
    return value(header.containsKey("dx") ? "dx" : "cellsize");
  }

  private double cellHeight() {
    return value(header.containsKey("dy") ? "dy" : "cellsize");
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
          tokens.word().length() == 0
              ? "the end of the file"
              : "\"" + tokens.word() + "\" on line " + tokens.line();
      throw RefusalAdvice.refuse(
          "its header gives no %s before %s; an ESRI ASCII grid starts with ncols, nrows, xllcorner, yllcorner and cellsize, each with a space and its value",
          name, found);
    }
    return value;
  }

  private static String nameOf(CharSequence word) {
    String name = word.toString().toLowerCase(Locale.ROOT).replace("centre", "center");
    return name.equals("nodata") ? "nodata_value" : name;
  }
}
