package org.orrery.terrain.elevation.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads grids with no header: raw ones, and SRTM tiles, whose name and length give the layout. */
final class RawDecoder {
  private static final Pattern CORNER = Pattern.compile("([NS])(\\d\\d)[_-]?([EW])(\\d\\d\\d)");
  private static final int SAMPLES_PER_READ = 1 << 16;

  private RawDecoder() {}

  static boolean isSrtm(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".hgt");
  }

  static Raster raw(Input input, GridOptions options, Extent extent) throws IOException {
    SampleType type = SampleType.ofEncoding(options.encoding);
    long needed = (long) options.checkedCount(options.columns, options.rows) * type.bytes;
    if (input.size() != needed) {
      throw new IllegalArgumentException(
          "it has %s bytes but %s x %s samples of %s need %s; check the size and encoding%s"
              .formatted(
                  input.size(),
                  options.columns,
                  options.rows,
                  options.encoding,
                  needed,
                  input.size() < needed ? ", or whether it is cut short" : ""));
    }
    SampleLattice lattice = extent.lattice(options.columns, options.rows);
    return read(input, lattice, type, SampleType.orderOf(options.encoding));
  }

  static Raster srtm(Input input, GridOptions options) throws IOException {
    // Tiles beyond 50 degrees may have half as many columns. Any other size is taken for damage:
    // a tile cut short can happen to be square.
    for (int[] size : new int[][] {{1201, 1201}, {3601, 3601}, {1801, 3601}}) {
      if (input.size() == 2L * size[0] * size[1]) {
        options.checkedCount(size[0], size[1]);
        Extent extent = options.extent == null ? tileNamed(input.name()) : options.extent;
        return read(
            input, extent.lattice(size[0], size[1]), SampleType.INT16, ByteOrder.BIG_ENDIAN);
      }
    }
    throw Remedy.damaged(
        "it has "
            + input.size()
            + " bytes, so it is cut short or not an SRTM tile, which has 2884802 (3 arc-seconds)"
            + " or 25934402 (1 arc-second)");
  }

  private static Extent tileNamed(String name) {
    Matcher corner = CORNER.matcher(name.toUpperCase(Locale.ROOT));
    if (corner.find()) {
      int south = Integer.parseInt(corner.group(2)) * (corner.group(1).equals("S") ? -1 : 1);
      int west = Integer.parseInt(corner.group(4)) * (corner.group(3).equals("W") ? -1 : 1);
      if (south >= -90 && south < 90 && Math.abs(west) <= 180) {
        return new Extent(south, south + 1, west, west + 1, true);
      }
    }
    throw new IllegalArgumentException(
        "an SRTM tile is placed by its name, and "
            + name
            + " gives no place; name it after its south-west corner, as in N46E008.hgt");
  }

  private static Raster read(Input input, SampleLattice lattice, SampleType type, ByteOrder order)
      throws IOException {
    float[] values = Raster.allocate(lattice.columns() * lattice.rows());
    for (int done = 0; done < values.length; done += SAMPLES_PER_READ) {
      int count = Math.min(SAMPLES_PER_READ, values.length - done);
      ByteBuffer bytes =
          input.read((long) done * type.bytes, (long) count * type.bytes, "the grid");
      type.read(bytes.order(order), values, done, count);
    }
    Raster raster = new Raster(lattice, values);
    raster.voidValue = type.usualVoid();
    return raster;
  }
}
