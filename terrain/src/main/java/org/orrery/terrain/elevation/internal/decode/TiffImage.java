package org.orrery.terrain.elevation.internal.decode;

import com.google.common.io.ByteStreams;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.ZipException;
import org.orrery.terrain.elevation.internal.grid.SampleType;

/** Reads the samples of one single-band image in a TIFF or BigTIFF, a line of a block at a time. */
final class TiffImage {
  /*
   * Rejected: mil.nga:tiff. It has no BigTIFF, misreads big-endian files with predictor 2, needs
   * the whole file in memory, and allocates whatever a header or a compressed block asks for.
   */

  static final int BITS_PER_SAMPLE = 258;
  static final int SAMPLES_PER_PIXEL = 277;
  static final int SAMPLE_FORMAT = 339;

  private static final int COMPRESSION = 259;
  private static final int STRIP_OFFSETS = 273;
  private static final int ROWS_PER_STRIP = 278;
  private static final int STRIP_BYTE_COUNTS = 279;
  private static final int PREDICTOR = 317;
  private static final int TILE_WIDTH = 322;
  private static final int TILE_LENGTH = 323;
  private static final int TILE_OFFSETS = 324;
  private static final int TILE_BYTE_COUNTS = 325;

  private final FileBytes bytes;
  private final ByteOrder order;
  private final int columns;
  private final int rows;
  private final SampleType type;
  private final boolean oneBit;
  private final TiffCompression compression;
  private final long predictor;

  private final int blockWidth;
  private final int blockHeight;
  private final int blocksAcross;
  private final int lineBytes;
  private final double[] offsets;
  private final double[] lengths;

  /** Takes a directory whose size has been checked. Only a mask may have one bit a sample. */
  TiffImage(FileBytes bytes, TiffDirectory tags, boolean mask) throws IOException {
    this.bytes = bytes;
    order = tags.order();
    columns = (int) tags.whole(TiffDirectory.WIDTH, 0);
    rows = (int) tags.whole(TiffDirectory.LENGTH, 0);
    long bits = tags.whole(BITS_PER_SAMPLE, 1);
    oneBit = mask && bits == 1;
    type = oneBit ? SampleType.UINT8 : typeOf(tags.whole(SAMPLE_FORMAT, 1), bits);
    compression = TiffCompression.ofCode(tags.whole(COMPRESSION, 1));
    boolean predicts = compression == TiffCompression.LZW || compression == TiffCompression.DEFLATE;
    predictor = predicts ? tags.whole(PREDICTOR, 1) : 1;
    if (predictor < 1 || predictor > 3) {
      throw RefusalAdvice.convert("it uses predictor " + predictor + ", not 1, 2 or 3");
    }
    boolean tiled = tags.has(TILE_WIDTH);
    long width = tiled ? tags.whole(TILE_WIDTH, 0) : columns;
    long height =
        tiled ? tags.whole(TILE_LENGTH, 0) : Math.min(rows, tags.whole(ROWS_PER_STRIP, rows));
    long widest = Math.min(Math.max(2L * columns, 1 << 16), (Integer.MAX_VALUE - 8) / type.bytes);
    if (width < 1 || height < 1 || width > widest || height > Math.max(rows, 1 << 20)) {
      throw RefusalAdvice.convert(
          "its blocks of " + width + " x " + height + " samples are not usable");
    }
    blockWidth = (int) width;
    blockHeight = (int) height;
    blocksAcross = (columns - 1) / blockWidth + 1;
    lineBytes = oneBit ? (blockWidth + 7) / 8 : blockWidth * type.bytes;
    offsets = tags.numbers(tiled ? TILE_OFFSETS : STRIP_OFFSETS);
    lengths = tags.numbers(tiled ? TILE_BYTE_COUNTS : STRIP_BYTE_COUNTS);
    checkBlocks();
  }

  /** The mask in a .msk file. */
  static TiffImage maskIn(FileBytes file, Decoder masked) throws IOException {
    try {
      TiffDirectory tags = TiffDirectory.first(file);
      if (tags.whole(TiffDirectory.WIDTH, 0) != masked.columns()
          || tags.whole(TiffDirectory.LENGTH, 0) != masked.rows()) {
        throw new IllegalArgumentException("it is not of the same size; remove it");
      }
      return new TiffImage(file, tags, true);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("its .msk file is not usable: " + e.getMessage(), e);
    }
  }

  /** Takes the value of the samples in blocks that GDAL left out, as they hold nothing else. */
  void read(float sparse, Decoder.Runs runs) throws IOException {
    byte[] line = new byte[lineBytes];
    float[] values = new float[Math.min(blockWidth, columns)];
    for (int block = 0; block < offsets.length; block++) {
      int top = block / blocksAcross * blockHeight;
      int left = block % blocksAcross * blockWidth;
      int count = Math.min(blockWidth, columns - left);
      try (InputStream in =
          compression.unpacking(bytes.stream((long) offsets[block], (long) lengths[block]))) {
        for (int row = top; row < top + linesOf(block); row++) {
          if (isSparse(block)) {
            Arrays.fill(values, sparse);
          } else {
            ByteStreams.readFully(in, line);
            convert(line, values, count);
          }
          runs.put(row, left, values, count);
        }
        // Reaching the end of a deflate stream is what checks its checksum.
        long spare = (long) (blockHeight - linesOf(block)) * lineBytes;
        if (compression == TiffCompression.DEFLATE
            && !isSparse(block)
            && ByteStreams.exhaust(ByteStreams.limit(in, spare + 1)) > spare) {
          throw RefusalAdvice.damaged("its deflate data does not end where its samples do");
        }
      } catch (EOFException | ZipException e) {
        IllegalArgumentException refusal =
            RefusalAdvice.damaged("block " + block + " is damaged (" + e.getMessage() + ")");
        refusal.initCause(e);
        throw refusal;
      }
    }
  }

  /** Gives a void wherever this image is 0, and nothing elsewhere. */
  void readAsMask(Decoder.Runs runs) throws IOException {
    float[] voids = new float[Math.min(blockWidth, columns)];
    Arrays.fill(voids, Float.NaN);
    read(
        0,
        (row, column, values, count) -> {
          for (int start = 0, end = 0; start < count; start = ++end) {
            while (end < count && values[end] == 0) {
              end++;
            }
            if (end > start) {
              runs.put(row, column + start, voids, end - start);
            }
          }
        });
  }

  private void checkBlocks() {
    long blocks = (long) blocksAcross * ((rows - 1) / blockHeight + 1);
    if (offsets.length != blocks || lengths.length != blocks) {
      throw RefusalAdvice.damaged(
          "it lists " + offsets.length + " blocks of samples where its size needs " + blocks);
    }
    for (int block = 0; block < blocks; block++) {
      if (!isSparse(block)) {
        bytes.require((long) offsets[block], (long) lengths[block], "block " + block);
        if (lengths[block] * compression.greatestRatio < (double) linesOf(block) * lineBytes) {
          throw RefusalAdvice.cutShort("block " + block + " is too small for its samples");
        }
      }
    }
  }

  /** Undoes a line's predictor, and converts its first samples. */
  private void convert(byte[] line, float[] values, int count) {
    ByteBuffer stored = ByteBuffer.wrap(line).order(order);
    if (oneBit) {
      for (int i = 0; i < count; i++) {
        values[i] = line[i >> 3] >> (7 - (i & 7)) & 1;
      }
      return;
    }
    if (predictor == 2) {
      for (int at = type.bytes; at < line.length; at += type.bytes) {
        switch (type.bytes) {
          case 1 -> stored.put(at, (byte) (stored.get(at) + stored.get(at - 1)));
          case 2 -> stored.putShort(at, (short) (stored.getShort(at) + stored.getShort(at - 2)));
          case 4 -> stored.putInt(at, stored.getInt(at) + stored.getInt(at - 4));
          default -> stored.putLong(at, stored.getLong(at) + stored.getLong(at - 8));
        }
      }
    } else if (predictor == 3) {
      // The line holds differences of bytes: every sample's highest byte first, then the next.
      byte[] joined = new byte[line.length];
      byte sum = 0;
      for (int plane = 0, from = 0; plane < type.bytes; plane++) {
        for (int at = plane; at < line.length; at += type.bytes) {
          sum = (byte) (sum + line[from++]);
          joined[at] = sum;
        }
      }
      stored = ByteBuffer.wrap(joined);
    }
    type.read(stored, values, count);
  }

  private boolean isSparse(int block) {
    return offsets[block] == 0 && lengths[block] == 0;
  }

  private int linesOf(int block) {
    return Math.min(blockHeight, rows - block / blocksAcross * blockHeight);
  }

  private static SampleType typeOf(long format, long bits) {
    String kind = format == 1 ? "UINT" : format == 2 ? "INT" : format == 3 ? "FLOAT" : "COMPLEX";
    for (SampleType type : SampleType.values()) {
      if (type.name().equals(kind + bits)) {
        return type;
      }
    }
    throw RefusalAdvice.convert("its samples are " + kind + bits + ", which is not supported");
  }
}
