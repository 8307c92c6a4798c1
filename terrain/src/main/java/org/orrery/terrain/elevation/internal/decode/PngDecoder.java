package org.orrery.terrain.elevation.internal.decode;

import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngReader;
import ar.com.hjg.pngj.PngjException;
import ar.com.hjg.pngj.chunks.ChunkLoadBehaviour;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/**
 * Reads a grey PNG's stored values, with no gamma or colour profile applied, and the colours of a
 * web tile in the Terrarium or Terrain-RGB encoding.
 */
final class PngDecoder implements Decoder {
  private static final int HEADER_BYTES = 26;
  private static final int GREY = 0;
  private static final int PALETTE = 3;
  private static final int GREY_AND_ALPHA = 4;
  private static final int COLOUR_AND_ALPHA = 6;
  private static final int PALETTE_CHUNK = 0x504c5445;
  private static final int TRANSPARENCY_CHUNK = 0x74524e53;
  private static final int END_CHUNK = 0x49454e44;

  private final FileBytes bytes;
  private final @Nullable WebTile tile;
  private final boolean firstRelease;
  private final int columns;
  private final int rows;
  private final int bits;
  private final int kind;
  private byte[] palette = new byte[0];
  private byte[] transparency = new byte[0];

  /** Whether a web tile is Terrarium; null until a pixel has shown it. */
  private @Nullable Boolean terrarium;

  PngDecoder(FileBytes bytes, @Nullable WebTile tile, ReadingRules rules) throws IOException {
    this.bytes = bytes;
    firstRelease = rules.firstRelease();
    ByteBuffer header = bytes.read(0, HEADER_BYTES, "the header");
    columns = header.getInt(16);
    rows = header.getInt(20);
    rules.checkSize(columns, rows);
    bits = header.get(24);
    kind = header.get(25);
    this.tile =
        kind != GREY && kind != GREY_AND_ALPHA && bits <= 8 && columns == rows ? tile : null;
  }

  static boolean isPng(String start) {
    return start.startsWith("\u0089PNG");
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
  public SampleLattice lattice() {
    throw RefusalAdvice.place(
        tile == null
            ? "a PNG has no place on a globe, unless it is a web tile in colour named z/x/y.png"
            : "it is a web tile, which only an ElevationSet can place by itself");
  }

  @Override
  public @Nullable ProjectedGrid projected() {
    return tile == null ? null : tile.grid(columns);
  }

  /** Walks every chunk, as the PNG library allocates whatever length one claims. */
  @Override
  public void checkLength() throws IOException {
    if (bytes.size() * TiffCompression.DEFLATE.greatestRatio < (double) columns * rows * bits / 8) {
      throw RefusalAdvice.cutShort(
          bytes.size() + " bytes cannot hold " + columns + " x " + rows + " samples");
    }
    for (long at = 8, type = 0; type != END_CHUNK; ) {
      ByteBuffer chunk = bytes.read(at, 8, "a PNG chunk");
      long length = Integer.toUnsignedLong(chunk.getInt(0));
      type = chunk.getInt(4);
      bytes.require(at, 12 + length, "a PNG chunk");
      if (type == PALETTE_CHUNK) {
        palette = checkedChunk(at, length);
      } else if (type == TRANSPARENCY_CHUNK && !firstRelease) {
        transparency = checkedChunk(at, length);
      } else if (!firstRelease && length < 1 << 10) {
        // A damaged name would hide a chunk that matters.
        checkedChunk(at, length);
      }
      at += 12 + length;
    }
  }

  @Override
  public void read(Runs runs) throws IOException {
    PngReader reader = null;
    try {
      reader = new PngReader(bytes.stream(), false);
      reader.setMaxTotalBytesRead(0);
      reader.setChunkLoadBehaviour(ChunkLoadBehaviour.LOAD_CHUNK_NEVER);
      float[] values = new float[columns];
      for (int row = 0; row < rows; row++) {
        int[] line = ((ImageLineInt) reader.readRow(row)).getScanline();
        for (int column = 0; column < columns; column++) {
          values[column] = pixel(line, column * reader.imgInfo.channels);
        }
        runs.put(row, 0, values, columns);
      }
      reader.end();
    } catch (PngjException | IndexOutOfBoundsException e) {
      IllegalArgumentException refusal =
          RefusalAdvice.damaged("its PNG data is damaged (" + e.getMessage() + ")");
      refusal.initCause(e);
      throw refusal;
    } finally {
      if (reader != null) {
        reader.close();
      }
    }
  }

  private byte[] checkedChunk(long at, long length) throws IOException {
    ByteBuffer chunk = bytes.read(at + 4, 8 + length, "a PNG chunk");
    byte[] typeAndData = new byte[4 + (int) length];
    chunk.get(typeAndData);
    if (Hashing.crc32().hashBytes(typeAndData).asInt() != chunk.getInt()) {
      throw RefusalAdvice.damaged("the PNG chunk at byte " + at + " fails its checksum");
    }
    return Arrays.copyOfRange(typeAndData, 4, typeAndData.length);
  }

  private float pixel(int[] line, int at) {
    int first = line[at];
    return switch (kind) {
      case GREY -> isKey(first, 0) ? Float.NaN : (float) first;
      case GREY_AND_ALPHA -> line[at + 1] == 0 ? Float.NaN : (float) first;
      case PALETTE ->
          first < transparency.length && transparency[first] == 0
              ? Float.NaN
              : colour(
                  palette[3 * first] & 0xff,
                  palette[3 * first + 1] & 0xff,
                  palette[3 * first + 2] & 0xff);
      case COLOUR_AND_ALPHA ->
          line[at + 3] == 0 ? Float.NaN : colour(first, line[at + 1], line[at + 2]);
      default ->
          isKey(first, 0) && isKey(line[at + 1], 1) && isKey(line[at + 2], 2)
              ? Float.NaN
              : colour(first, line[at + 1], line[at + 2]);
    };
  }

  /** Whether a channel has the value of the one colour that is transparent. */
  private boolean isKey(int value, int channel) {
    return transparency.length >= 2 * channel + 2
        && value
            == ((transparency[2 * channel] & 0xff) << 8 | (transparency[2 * channel + 1] & 0xff));
  }

  private float colour(int red, int green, int blue) {
    if (tile == null) {
      if (red == green && green == blue) {
        return red;
      }
      throw kind == PALETTE || bits > 8 || !(isTerrarium(red) || isTerrainRgb(red))
          ? picture()
          : RefusalAdvice.decodeColours(
              "it is in colour, not grey, and is not named z/x/y.png as a web tile is",
              kind == COLOUR_AND_ALPHA);
    }
    if (red + green + blue == 0) {
      return Float.NaN;
    }
    if (terrarium == null) {
      terrarium = isTerrarium(red);
    }
    if (!(terrarium ? isTerrarium(red) : isTerrainRgb(red))) {
      throw picture();
    }
    int packed = red << 16 | green << 8 | blue;
    return (float) (terrarium ? packed / 256.0 - 32_768 : (packed - 100_000) / 10.0);
  }

  // The two encodings put heights within 16 km of the sea in ranges of red that lie far apart.
  private static boolean isTerrarium(int red) {
    return red >= 64 && red < 192;
  }

  private static boolean isTerrainRgb(int red) {
    return red < 4;
  }

  private static IllegalArgumentException picture() {
    return new IllegalArgumentException(
        "it is a picture in colour, not grey, Terrarium or Terrain-RGB; export the heights as a"
            + " 16-bit grey PNG or a GeoTIFF");
  }
}
