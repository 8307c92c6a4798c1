package org.orrery.terrain.elevation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.elevation.internal.decode.GridLoader;
import org.orrery.terrain.elevation.internal.grid.Extent;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.grid.GridOptions;
import org.orrery.terrain.elevation.internal.grid.Grids;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/**
 * Heights in metres on an even grid of latitude and longitude, over a whole planet or a part of
 * one. Row 0 is the northernmost and column 0 the westernmost. It holds 4 bytes a sample, is
 * immutable, and is safe from any thread.
 *
 * <p>Voids are filled when the map is made: from their rim inwards, each missing sample takes the
 * mean of its known neighbours, and the filled samples are then smoothed. So a void's height always
 * lies between the lowest and the highest sample on its rim.
 *
 * <p>A map that goes right round has no seam and one height at each pole that it reaches. To that
 * end a meridian that is stored twice, and a row that lies on a pole, take their mean.
 */
public final class ElevationMap {
  static {
    Grids.register(map -> ((ElevationMap) map).grid);
  }

  private final Grid grid;

  private ElevationMap(Grid grid) {
    this.grid = grid;
  }

  /**
   * Reads a file that says where it lies: a GeoTIFF in degrees, an SRTM {@code .hgt} tile or an
   * ESRI ASCII grid, each also zipped or gzipped. For other files use {@link #builder()}.
   *
   * @throws IOException if the file is damaged, unsupported or over 268,435,456 samples; the
   *     message gives the cause and the remedy
   */
  public static ElevationMap read(Path file) throws IOException {
    return builder().read(file);
  }

  /** Starts a map whose layout the caller gives: a raw grid, a PNG or an array. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * The height in metres, bilinear between the four nearest samples, at a latitude and any east
   * longitude. Allocates nothing.
   *
   * @throws IllegalArgumentException if the map does not {@linkplain #coversDegrees cover} the
   *     place
   */
  public double heightAtDegrees(double latitude, double longitude) {
    if (!coversDegrees(latitude, longitude)) {
      throw Checks.bad(
          "the place",
          "latitude " + latitude + ", longitude " + longitude,
          "one on the map (" + grid.lattice() + "), or ask coversDegrees first");
    }
    return grid.heightAtDegrees(latitude, longitude);
  }

  /** Whether a place is within the map's edges, half a cell beyond its outermost samples. */
  public boolean coversDegrees(double latitude, double longitude) {
    Checks.within("latitude in degrees", latitude, -90, 90);
    Checks.finite("longitude in degrees", longitude);
    return grid.lattice().covers(latitude, longitude);
  }

  /** Whether the map covers the whole sphere. */
  public boolean isGlobal() {
    return grid.isGlobal();
  }

  /** The latitude of the southern edge. */
  public double southDegrees() {
    return grid.lattice().south();
  }

  /** The latitude of the northern edge. */
  public double northDegrees() {
    return grid.lattice().north();
  }

  /** The east longitude of the western edge. */
  public double westDegrees() {
    return grid.lattice().west();
  }

  /** The east longitude of the eastern edge, above the western by at most 360. */
  public double eastDegrees() {
    return grid.lattice().east();
  }

  /** Samples from west to east. */
  public int columns() {
    return grid.lattice().columns();
  }

  /** Samples from north to south. */
  public int rows() {
    return grid.lattice().rows();
  }

  /** The height in metres of one sample, or NaN if it is a void. */
  public double sample(int column, int row) {
    Checks.wholeWithin("column", column, 0, columns() - 1);
    Checks.wholeWithin("row", row, 0, rows() - 1);
    return grid.measured(row * columns() + column);
  }

  /** How many samples were voids, and have been filled. */
  public int voidCount() {
    return grid.voidCount();
  }

  /** The highest sample; of several, the first in row order. */
  public ElevationPoint highestPoint() {
    return point(grid.highestIndex());
  }

  /** The lowest sample; of several, the first in row order. */
  public ElevationPoint lowestPoint() {
    return point(grid.lowestIndex());
  }

  @Override
  public String toString() {
    return "ElevationMap[" + columns() + " x " + rows() + ", " + grid.lattice() + "]";
  }

  private ElevationPoint point(int index) {
    SampleLattice lattice = grid.lattice();
    return new ElevationPoint(
        lattice.latitudeOf(index / columns()),
        lattice.longitudeOf(index % columns()),
        grid.measured(index));
  }

  /**
   * Supplies what a file or an array does not say about itself. Whatever is set here replaces what
   * a file says, except its size. For one thread; it may be used again.
   */
  public static final class Builder {
    private final GridOptions options = new GridOptions();

    private Builder() {}

    GridOptions options() {
      return options;
    }

    /** The samples across and down. Needed for a raw grid or an array; a header must agree. */
    public Builder size(int columns, int rows) {
      options.setSize(columns, rows);
      return this;
    }

    /** Reads the file as a raw grid: no header, row after row from the north-west corner. */
    public Builder encoding(SampleEncoding encoding) {
      options.setEncoding(Objects.requireNonNull(encoding, "encoding").name());
      return this;
    }

    /**
     * Places the map by its outer edges, each sample being the centre of a cell. A whole planet is
     * {@code (-90, 90, -180, 180)}; to cross the date line, pass an east above 180.
     */
    public Builder edgesDegrees(double south, double north, double west, double east) {
      options.setExtent(new Extent(south, north, west, east, false));
      return this;
    }

    /** Places the map by its outermost samples, as suits grids of 1,025 or 1,201 a side. */
    public Builder centresDegrees(double south, double north, double west, double east) {
      options.setExtent(new Extent(south, north, west, east, true));
      return this;
    }

    /** Metres for each stored unit: height = value x scale + offset. The default is 1. */
    public Builder scale(double metresPerUnit) {
      options.setScale(metresPerUnit);
      return this;
    }

    /** The height in metres of a stored 0. The default is 0. */
    public Builder offset(double metres) {
      options.setOffset(metres);
      return this;
    }

    /**
     * The stored value that marks a missing sample. NaN and infinities always do. The default is
     * the file's own marker, or -32768 for a signed 16-bit grid that declares none.
     */
    public Builder voidValue(double value) {
      options.setVoidValue(value);
      return this;
    }

    /** The most samples to accept, up to 2,000,000,000. The default is 268,435,456, or 1 GiB. */
    public Builder maxSamples(int samples) {
      options.setMaxSamples(samples);
      return this;
    }

    /**
     * Reads a file. A planet that uses the map saves this path as it is given, and a hash.
     *
     * @throws IOException if the file is damaged, unsupported, too large or at odds with this
     *     layout; the message gives the cause and the remedy
     */
    public ElevationMap read(Path file) throws IOException {
      return new ElevationMap(GridLoader.read(Objects.requireNonNull(file, "file"), options));
    }

    /**
     * Copies samples, row after row from the north-west corner. A planet that uses the map saves
     * them whole, as there is no file to refer to.
     */
    public ElevationMap build(float[] samples) {
      return new ElevationMap(GridLoader.copy(samples, options));
    }
  }
}
