package org.orrery.terrain.elevation.internal;

import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngReader;
import ar.com.hjg.pngj.PngjException;
import ar.com.hjg.pngj.chunks.ChunkLoadBehaviour;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Reads a grey PNG's stored values, with no gamma or colour profile applied. */
final class PngDecoder {
  private static final int HEADER_BYTES = 26;
  private static final int GREY = 0;
  private static final int GREY_AND_ALPHA = 4;
  private static final int END_CHUNK = 0x49454e44;

  private PngDecoder() {}

  static boolean isPng(String start) {
    return start.startsWith("\u0089PNG");
  }

  static Raster decode(Input input, GridOptions options) throws IOException {
    ByteBuffer header = input.read(0, HEADER_BYTES, "the header");
    int columns = header.getInt(16);
    int rows = header.getInt(20);
    int count = options.checkedCount(columns, rows);
    int bits = header.get(24);
    int colours = header.get(25);
    if ((colours != GREY && colours != GREY_AND_ALPHA) || bits < 8) {
      throw Remedy.convert("it is not an 8- or 16-bit grey PNG");
    }
    if (options.extent == null) {
      throw Remedy.place("a PNG has no place on a globe");
    }
    SampleLattice lattice = options.extent.lattice(columns, rows);
    requireEveryChunk(input);
    if (input.size() * TiffCompression.DEFLATE.greatestRatio < (long) count * bits / 8) {
      throw Remedy.cutShort(
          input.size() + " bytes cannot hold " + columns + " x " + rows + " samples");
    }
    float[] values = Raster.allocate(count);
    try {
      readRows(new PngReader(input.stream(), false), values);
    } catch (PngjException | IndexOutOfBoundsException e) {
      IllegalArgumentException refusal =
          Remedy.damaged("its PNG data is damaged (" + e.getMessage() + ")");
      refusal.initCause(e);
      throw refusal;
    }
    return new Raster(lattice, values);
  }

  private static void requireEveryChunk(Input input) throws IOException {
    for (long at = 8; ; ) {
      ByteBuffer chunk = input.read(at, 12, "a PNG chunk");
      if (chunk.getInt(4) == END_CHUNK) {
        return;
      }
      at += 12 + Integer.toUnsignedLong(chunk.getInt(0));
    }
  }

  private static void readRows(PngReader reader, float[] values) {
    try {
      reader.setMaxTotalBytesRead(0);
      reader.setChunkLoadBehaviour(ChunkLoadBehaviour.LOAD_CHUNK_NEVER);
      int columns = reader.imgInfo.cols;
      int channels = reader.imgInfo.channels;
      for (int row = 0; row < reader.imgInfo.rows; row++) {
        int[] line = ((ImageLineInt) reader.readRow(row)).getScanline();
        for (int column = 0; column < columns; column++) {
          boolean transparent = channels == 2 && line[2 * column + 1] == 0;
          values[row * columns + column] = transparent ? Float.NaN : line[channels * column];
        }
      }
      reader.end();
    } finally {
      reader.close();
    }
  }
}
