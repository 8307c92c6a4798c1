package org.orrery.terrain.elevation.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads the samples of a single-band TIFF or BigTIFF, a strip or a tile at a time. */
final class TiffDecoder {
  /*
   * Rejected: mil.nga:tiff. It has no BigTIFF, misreads big-endian files with predictor 2, needs
   * the whole file in memory, and allocates whatever a header or a compressed block asks for.
   */
  private static final int WIDTH = 256;
  private static final int LENGTH = 257;
  private static final int BITS_PER_SAMPLE = 258;
  private static final int COMPRESSION = 259;
  private static final int STRIP_OFFSETS = 273;
  private static final int SAMPLES_PER_PIXEL = 277;
  private static final int ROWS_PER_STRIP = 278;
  private static final int STRIP_BYTE_COUNTS = 279;
  private static final int PREDICTOR = 317;
  private static final int TILE_WIDTH = 322;
  private static final int TILE_LENGTH = 323;
  private static final int TILE_OFFSETS = 324;
  private static final int TILE_BYTE_COUNTS = 325;
  private static final int EXTRA_SAMPLES = 338;
  private static final int SAMPLE_FORMAT = 339;

  private final Input input;
  private final TiffDirectory tags;
  private final GeoTags geo;
  private final int columns;
  private final int rows;
  private final SampleType type;
  private final TiffCompression compression;
  private final long predictor;

  private final int blockWidth;
  private final int blockHeight;
  private final int blocksAcross;
  private final double[] offsets;
  private final double[] lengths;

  private TiffDecoder(Input input, GridOptions options) throws IOException {
    this.input = input;
    tags = TiffDirectory.first(input);
    options.checkedCount(tags.whole(WIDTH, 0), tags.whole(LENGTH, 0));
    columns = (int) tags.whole(WIDTH, 0);
    rows = (int) tags.whole(LENGTH, 0);
    geo = new GeoTags(tags);
    if (!geo.declaresVoid() && (tags.whole(EXTRA_SAMPLES, 0) != 0 || tags.isMasked())) {
      throw Remedy.reproject("its voids are marked by a mask or alpha, not by a no-data value");
    }
    if (tags.whole(SAMPLES_PER_PIXEL, 1) != 1) {
      throw Remedy.convert(
          "it has " + tags.whole(SAMPLES_PER_PIXEL, 1) + " bands, and heights need exactly one");
    }
    type = typeOf(tags.whole(SAMPLE_FORMAT, 1), tags.whole(BITS_PER_SAMPLE, 1));
    compression = TiffCompression.ofCode(tags.whole(COMPRESSION, 1));
    boolean predicts = compression == TiffCompression.LZW || compression == TiffCompression.DEFLATE;
    predictor = predicts ? tags.whole(PREDICTOR, 1) : 1;
    if (predictor < 1 || predictor > 3) {
      throw Remedy.convert("it uses predictor " + predictor + ", not 1, 2 or 3");
    }
    boolean tiled = tags.has(TILE_WIDTH);
    long width = tiled ? tags.whole(TILE_WIDTH, 0) : columns;
    long height =
        tiled ? tags.whole(TILE_LENGTH, 0) : Math.min(rows, tags.whole(ROWS_PER_STRIP, rows));
    long most =
        Math.min(Math.max(4L * columns * rows, 1 << 24), (Integer.MAX_VALUE - 8) / type.bytes);
    if (width < 1 || height < 1 || width > most / height) {
      throw Remedy.convert("its blocks of " + width + " x " + height + " samples are not usable");
    }
    blockWidth = (int) width;
    blockHeight = (int) height;
    blocksAcross = (columns - 1) / blockWidth + 1;
    offsets = tags.numbers(tiled ? TILE_OFFSETS : STRIP_OFFSETS);
    lengths = tags.numbers(tiled ? TILE_BYTE_COUNTS : STRIP_BYTE_COUNTS);
    checkBlocks();
  }

  static Raster decode(Input input, GridOptions options) throws IOException {
    return new TiffDecoder(input, options).read(options);
  }

  private void checkBlocks() {
    long blocks = (long) blocksAcross * ((rows - 1) / blockHeight + 1);
    if (offsets.length != blocks || lengths.length != blocks) {
      throw Remedy.damaged(
          "it lists " + offsets.length + " blocks of samples where its size needs " + blocks);
    }
    for (int block = 0; block < blocks; block++) {
      if (!isSparse(block)) {
        input.require((long) offsets[block], (long) lengths[block], "block " + block);
        if (lengths[block] * compression.greatestRatio < neededBytes(block)) {
          throw Remedy.cutShort("block " + block + " is too small for its samples");
        }
      }
    }
  }

  private Raster read(GridOptions options) throws IOException {
    SampleLattice lattice =
        options.extent == null ? geo.lattice(columns, rows) : options.extent.lattice(columns, rows);
    boolean southFirst = options.extent == null && geo.isSouthFirst();
    Raster raster = new Raster(lattice, Raster.allocate(columns * rows));
    geo.describe(raster, type);
    byte[] bytes = new byte[0];
    for (int block = 0; block < offsets.length; block++) {
      int top = block / blocksAcross * blockHeight;
      int left = block % blocksAcross * blockWidth;
      int count = Math.min(blockWidth, columns - left);
      if (!isSparse(block)) {
        bytes = unpack(block, bytes);
      }
      for (int line = 0; line < Math.min(blockHeight, rows - top); line++) {
        int start = (southFirst ? rows - 1 - top - line : top + line) * columns + left;
        if (isSparse(block)) {
          Arrays.fill(raster.values, start, start + count, geo.declaresVoid() ? Float.NaN : 0);
        } else {
          type.read(line(bytes, line), raster.values, start, count);
        }
      }
    }
    return raster;
  }

  private byte[] unpack(int block, byte[] spare) throws IOException {
    int size = blockWidth * blockHeight * type.bytes;
    byte[] bytes = spare.length == size ? spare : new byte[size];
    byte[] packed =
        input.read((long) offsets[block], (long) lengths[block], "block " + block).array();
    if (compression.unpack(packed, bytes) < neededBytes(block)) {
      throw Remedy.damaged("block " + block + " holds fewer samples than it should");
    }
    return bytes;
  }

  /** One line of a block, with its predictor undone. */
  private ByteBuffer line(byte[] block, int line) {
    int length = blockWidth * type.bytes;
    ByteBuffer bytes = ByteBuffer.wrap(block, line * length, length).slice().order(tags.order());
    if (predictor == 2) {
      for (int at = type.bytes; at < length; at += type.bytes) {
        switch (type.bytes) {
          case 1 -> bytes.put(at, (byte) (bytes.get(at) + bytes.get(at - 1)));
          case 2 -> bytes.putShort(at, (short) (bytes.getShort(at) + bytes.getShort(at - 2)));
          case 4 -> bytes.putInt(at, bytes.getInt(at) + bytes.getInt(at - 4));
          default -> bytes.putLong(at, bytes.getLong(at) + bytes.getLong(at - 8));
        }
      }
    } else if (predictor == 3) {
      // The line holds differences of bytes: every sample's highest byte first, then the next.
      byte[] joined = new byte[length];
      byte sum = 0;
      for (int plane = 0; plane < type.bytes; plane++) {
        for (int at = plane; at < length; at += type.bytes) {
          sum = (byte) (sum + bytes.get());
          joined[at] = sum;
        }
      }
      return ByteBuffer.wrap(joined).order(ByteOrder.BIG_ENDIAN);
    }
    return bytes;
  }

  /** GDAL leaves out a block that holds nothing but voids. */
  private boolean isSparse(int block) {
    return offsets[block] == 0 && lengths[block] == 0;
  }

  private int neededBytes(int block) {
    int lines = Math.min(blockHeight, rows - block / blocksAcross * blockHeight);
    return lines * blockWidth * type.bytes;
  }

  private static SampleType typeOf(long format, long bits) {
    String kind = format == 1 ? "UINT" : format == 2 ? "INT" : format == 3 ? "FLOAT" : "COMPLEX";
    for (SampleType type : SampleType.values()) {
      if (type.name().equals(kind + bits)) {
        return type;
      }
    }
    throw Remedy.convert("its samples are " + kind + bits + ", which is not supported");
  }
}
