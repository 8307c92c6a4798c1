package org.orrery.terrain.elevation.internal.decode;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.orrery.terrain.elevation.internal.grid.Extent;
import org.orrery.terrain.elevation.internal.grid.GridOptions;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;
import org.orrery.terrain.elevation.internal.grid.SampleType;

/** Reads grids with no header: raw ones, and SRTM tiles, whose name and length give the layout. */
record RawDecoder(
    FileBytes bytes, String name, int columns, int rows, SampleType type, ByteOrder order)
    implements Decoder {
  private static final Pattern CORNER = Pattern.compile("([NS])(\\d\\d)[_-]?([EW])(\\d\\d\\d)");
  private static final int SAMPLES_PER_READ = 1 << 14;

  /** Columns and rows. Tiles beyond 50 degrees may have half as many columns. */
  private static final int[][] SRTM_SIZES = {
    {1201, 1201}, {3601, 3601}, {1801, 3601}, {7201, 7201}
  };

  static RawDecoder raw(FileBytes bytes, ReadingRules rules, ValueMeaning meaning) {
    GridOptions options = rules.options();
    SampleType type = SampleType.ofEncoding(options.encoding);
    rules.checkSize(options.columns, options.rows);
    long needed = (long) options.columns * options.rows * type.bytes;
    if (bytes.size() != needed) {
      throw RefusalAdvice.refuse(
          "it has %s bytes but %s x %s samples of %s need %s; check the size and encoding%s",
          bytes.size(),
          options.columns,
          options.rows,
          options.encoding,
          needed,
          bytes.size() < needed ? ", or whether it is cut short" : "");
    }
    meaning.usualVoid = type.usualVoid();
    return new RawDecoder(
        bytes, "", options.columns, options.rows, type, SampleType.orderOf(options.encoding));
  }

  static RawDecoder srtm(FileBytes bytes, String name, ReadingRules rules, ValueMeaning meaning) {
    meaning.usualVoid = SampleType.INT16.usualVoid();
    for (int[] size : SRTM_SIZES) {
      if (bytes.size() == 2L * size[0] * size[1]) {
        rules.checkSize(size[0], size[1]);
        return new RawDecoder(
            bytes, name, size[0], size[1], SampleType.INT16, ByteOrder.BIG_ENDIAN);
      }
    }
    // A tile that was cut short can happen to be square, so no other size is guessed at.
    long side = Math.round(Math.sqrt(bytes.size() / 2.0));
    throw RefusalAdvice.refuse(
        "it has %s bytes, so it is cut short or not an SRTM tile of 1201, 3601 or 7201 samples a side; download it again or, if it is whole, give ElevationMap.builder() its size%s, INT16_BIG_ENDIAN and centresDegrees",
        bytes.size(), 2 * side * side == bytes.size() ? " of " + side + " x " + side : "");
  }

  @Override
  public SampleLattice lattice() {
    Matcher corner = CORNER.matcher(name.toUpperCase(Locale.ROOT));
    if (corner.find()) {
      int south = Integer.parseInt(corner.group(2)) * (corner.group(1).equals("S") ? -1 : 1);
      int west = Integer.parseInt(corner.group(4)) * (corner.group(3).equals("W") ? -1 : 1);
      if (south >= -90 && south < 90 && Math.abs(west) <= 180) {
        return new Extent(south, south + 1, west, west + 1, true).lattice(columns, rows);
      }
    }
    throw new IllegalArgumentException(
        "an SRTM tile is placed by its own name, not by that of a zip round it, and "
            + name
            + " gives no place; name it after its south-west corner, as in N46E008.hgt");
  }

  @Override
  public void read(Runs runs) throws IOException {
    float[] values = new float[Math.min(columns, SAMPLES_PER_READ)];
    byte[] stored = new byte[values.length * type.bytes];
    InputStream in = bytes.stream();
    for (int row = 0; row < rows; row++) {
      for (int column = 0, count; column < columns; column += count) {
        count = Math.min(values.length, columns - column);
        ByteStreams.readFully(in, stored, 0, count * type.bytes);
        type.read(ByteBuffer.wrap(stored).order(order), values, count);
        runs.put(row, column, values, count);
      }
    }
  }
}
