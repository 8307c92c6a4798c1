package org.orrery.terrain.elevation.internal.decode;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.grid.GridOptions;

/**
 * What a file's stored values mean: which is a void, and how the rest become metres of height. A
 * decoder and the file's sidecars fill it in, and what the caller says overrides both.
 */
final class ValueMeaning {
  /** Beyond the radius of any planet, so a larger height is a marker or a wrong encoding. */
  private static final double HEIGHT_LIMIT = 1e8;

  /** No body's relief comes near this, so an offset as large is a radius. */
  private static final double LEAST_RADIUS = 100_000;

  /** The marker that the file declares, which GDAL knows of too. */
  @Nullable Double declaredVoid;

  /** The marker of a file of this kind that declares none. */
  double usualVoid = Double.NaN;

  double scale = 1;
  double offset;

  /** The name of the unit, or nothing. */
  String unitName = "";

  /**
   * Metres in the unit of the file's vertical system, which outranks the name; 0 if it has none.
   */
  double systemUnit;

  boolean depth;

  /** Whether the coordinates of a projected file are in feet, as its heights then often are. */
  boolean mapIsInFeet;

  /** Whether the values are the indices of a table of colours. */
  boolean palette;

  /** The equatorial radius of the file's body in metres, or NaN. */
  double radius = Double.NaN;

  private final GridOptions options;
  private final boolean firstRelease;

  ValueMeaning(GridOptions options, boolean firstRelease) {
    this.options = options;
    this.firstRelease = firstRelease;
  }

  /** The void marker in force, if the file does not declare it; else NaN. */
  double impliedVoid() {
    return options.voidValue != null
        ? options.voidValue
        : declaredVoid == null ? usualVoid : Double.NaN;
  }

  boolean unitIsKnown() {
    return !Double.isNaN(unit());
  }

  /** Whether the file or the caller gives a unit or a scale. */
  boolean statesUnit() {
    return systemUnit != 0 || !unitName.isEmpty() || !Double.isNaN(options.scale);
  }

  /** Metres of height for each stored unit, by the file's own word. */
  double fileScale() {
    return unit() * scale;
  }

  /** The height of a stored 0, by the file's own word. */
  double fileOffset() {
    double metres = unit() * offset;
    // Planetary products store distances from the centre, with the radius as their offset.
    return !firstRelease && isRadius(metres) ? metres - radius : metres;
  }

  /** Wraps a sink of heights as one of stored values. Refuses values of unknown meaning. */
  Decoder.Runs converting(Decoder.Runs heights) {
    boolean scaleGiven = !Double.isNaN(options.scale);
    boolean offsetGiven = !Double.isNaN(options.offset);
    if (!scaleGiven) {
      requireKnownScale();
    }
    double factor = scaleGiven ? options.scale : fileScale();
    double base =
        offsetGiven ? options.offset : unitIsKnown() ? fileOffset() : offset * factor / scale;
    boolean guardsRadii = !offsetGiven && !firstRelease;
    if (guardsRadii && base >= LEAST_RADIUS) {
      throw RefusalAdvice.refuse(
          "its offset of %s m makes its values distances from a centre, not heights; pass that less the body's radius to ElevationMap.builder().offset",
          base);
    }
    Double declared = options.voidValue != null ? options.voidValue : declaredVoid;
    float marker = (float) (declared == null ? usualVoid : declared);
    // Programs print the lowest float, a common marker, to anything from 6 digits up.
    float largest = Math.abs(marker) > 3.4e38f ? 3.4e38f : Float.MAX_VALUE;
    double highest =
        guardsRadii && radius > 0 ? Math.min(HEIGHT_LIMIT, radius * 0.9) : HEIGHT_LIMIT;
    return (row, column, values, count) -> {
      for (int i = 0; i < count; i++) {
        float value = values[i];
        double height = value * factor + base;
        if (value == marker || !(Math.abs(value) <= largest)) {
          height = Double.NaN;
        } else if (!(height >= -HEIGHT_LIMIT && height <= highest)) {
          throw implausible(column + i, row, value, height, base);
        }
        values[i] = (float) height;
      }
      heights.put(row, column, values, count);
    };
  }

  private void requireKnownScale() {
    if (!unitIsKnown()) {
      throw RefusalAdvice.refuse(
          "its values are in \"%s\", which is not a known unit of length; pass the metres for each stored unit to ElevationMap.builder().scale",
          unitName);
    }
    if (palette && !firstRelease) {
      throw new IllegalArgumentException(
          "its values are the indices of a palette of colours; find the file of heights that it"
              + " was drawn from or, if the indices are heights, say so with"
              + " ElevationMap.builder().scale(1)");
    }
    if (!firstRelease && (scale == 0 || !Double.isFinite(scale + offset))) {
      throw RefusalAdvice.damaged("its scale is " + scale + " and its offset " + offset);
    }
  }

  private IllegalArgumentException implausible(
      int column, int row, float value, double height, double base) {
    String advice =
        isRadius(height)
            ? "if that is a distance from the centre, pass "
                + (base - radius)
                + " to ElevationMap.builder().offset"
            : "if that marks a void pass it to voidValue, else check the encoding and scale";
    return RefusalAdvice.refuse(
        "the sample at column %s, row %s is %s, or %s m; %s", column, row, value, height, advice);
  }

  private boolean isRadius(double metres) {
    return Math.abs(metres / radius - 1) < 0.1;
  }

  /** Metres of height in the file's unit: negative for depths, and NaN if it is not known. */
  private double unit() {
    if (firstRelease) {
      return LengthUnits.asFirstReleased(unitName, systemUnit);
    }
    double metres = systemUnit != 0 && systemUnit != 1 ? systemUnit : LengthUnits.named(unitName);
    // GDAL drops the unit of a planetary product in kilometres, but its offset gives it away.
    if (systemUnit == 0 && unitName.isEmpty() && isRadius(offset * 1000)) {
      metres = 1000;
    }
    return depth ? -metres : metres;
  }
}
