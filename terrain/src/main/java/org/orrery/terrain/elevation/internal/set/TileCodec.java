package org.orrery.terrain.elevation.internal.set;

import java.io.IOException;
import java.nio.Buffer;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.orrery.core.internal.Checks;

/** Turns tiles into bytes and back, as docs/format/elevation-set.md lays out. For one thread. */
public final class TileCodec {
  /*
   * A height is predicted from three neighbours, and what is left is Rice coded. Rejected: deflate.
   * Its bytes follow the host's zlib, so two machines would bake sets with different names, and on
   * such residuals it is both larger and several times slower.
   */
  private static final int GROUP = 32;
  private static final int WIDTH_BITS = 5;
  private static final int WIDEST = 16;
  private static final int ALL_ZERO = 31;
  private static final int ESCAPE = 16;
  private static final int BOUNDS_FRACTION_BITS = 4;
  private static final int SAMPLES = Tile.SIDE * Tile.SIDE;

  /** No tile is longer: a sample takes at most 48 bits, and 4 bytes as a run of its own. */
  static final int MOST_BYTES = 11 * SAMPLES;

  private final int[] residuals = new int[SAMPLES];
  private byte[] out = new byte[0];
  private int length;

  /** Encodes a tile of the finest level, whose bounds follow from its heights. */
  public byte[] encode(float[] heights, int fractionBits) {
    start();
    putGrid(heights, Tile.SIDE, fractionBits);
    return Arrays.copyOf(out, length);
  }

  /** Encodes a coarser tile. Its bounds are rounded outwards. */
  public byte[] encode(Tile tile, int fractionBits) {
    start();
    putGrid(tile.heights(), Tile.SIDE, fractionBits);
    putGrid(outwards(tile.lows(), -1), Tile.BLOCKS, BOUNDS_FRACTION_BITS);
    putGrid(outwards(tile.highs(), 1), Tile.BLOCKS, BOUNDS_FRACTION_BITS);
    putGrid(outwards(tile.errors(), 1), Tile.BLOCKS, BOUNDS_FRACTION_BITS);
    return Arrays.copyOf(out, length);
  }

  /** The nearest height that is stored exactly. */
  public static float rounded(float height, int fractionBits) {
    return (float) Math.rint(height * (1 << fractionBits)) / (1 << fractionBits);
  }

  public static Tile decode(byte[] bytes) throws IOException {
    ByteBuffer in = padded(bytes);
    float[] heights = getGrid(in, Tile.SIDE);
    return in.position() == bytes.length
        ? Tile.of(heights)
        : new Tile(
            heights, getGrid(in, Tile.BLOCKS), getGrid(in, Tile.BLOCKS), getGrid(in, Tile.BLOCKS));
  }

  public static float[] decodeHeights(byte[] bytes) throws IOException {
    return getGrid(padded(bytes), Tile.SIDE);
  }

  private void start() {
    out = out.length == 0 ? new byte[MOST_BYTES] : out;
    length = 0;
  }

  private static float[] outwards(float[] bounds, int sign) {
    float[] rounded = new float[bounds.length];
    for (int i = 0; i < bounds.length; i++) {
      double steps = Math.ceil(sign * bounds[i] * (1 << BOUNDS_FRACTION_BITS));
      rounded[i] = (float) (sign * steps / (1 << BOUNDS_FRACTION_BITS));
    }
    return rounded;
  }

  private void putGrid(float[] values, int side, int mostFractionBits) {
    int fractionBits = 0;
    for (float value : values) {
      if (value != (int) value && Tile.isHeight(value)) {
        fractionBits = mostFractionBits;
        break;
      }
    }
    out[length++] = (byte) fractionBits;
    putRuns(values);
    float scale = 1 << fractionBits;
    int[] above = new int[side];
    for (int at = 0; at < values.length; ) {
      // The residual is the change, along the row, in the rise from the row above.
      for (int column = 0, rise = 0; column < side; column++, at++) {
        float value = values[at];
        int next = Tile.isHeight(value) ? (int) Math.rint(value * scale) - above[column] : rise;
        int residual = next - rise;
        residuals[at] = residual << 1 ^ residual >> 31;
        rise = next;
        above[column] += next;
      }
    }
    putResiduals(values.length);
  }

  private void putRuns(float[] values) {
    for (int start = 0, end; start < values.length; start = end) {
      int kind = kindOf(values[start]);
      end = start + 1;
      while (end < values.length && kindOf(values[end]) == kind) {
        end++;
      }
      int word = (end - start) << 2 | kind;
      for (; word >= 0x80; word >>>= 7) {
        out[length++] = (byte) (word | 0x80);
      }
      out[length++] = (byte) word;
    }
  }

  private static int kindOf(float value) {
    return Tile.isHeight(value) ? 0 : value == Tile.VOID ? 1 : 2;
  }

  private void putResiduals(int count) {
    ByteBuffer bytes = ByteBuffer.wrap(out);
    int at = length;
    long bits = 0;
    int held = 0;
    for (int start = 0; start < count; start += GROUP) {
      long sum = 0;
      for (int i = start; i < start + GROUP; i++) {
        sum += Integer.toUnsignedLong(residuals[i]);
      }
      int width = Math.min(WIDEST, 63 - Long.numberOfLeadingZeros(sum / GROUP | 1));
      bits = bits << WIDTH_BITS | (sum == 0 ? ALL_ZERO : width);
      held += WIDTH_BITS;
      for (int i = start; i < start + GROUP && sum != 0; i++) {
        int residual = residuals[i];
        int high = residual >>> width;
        if (high >= 0 && high < ESCAPE) {
          bits = bits << (high + 1 + width) | 1 << width | (residual & ((1 << width) - 1));
          held += high + 1 + width;
        } else {
          bits = bits << (ESCAPE + 32) | Integer.toUnsignedLong(residual);
          held += ESCAPE + 32;
        }
        // Writing eight bytes each time, and moving on by the whole ones, needs no branch.
        bytes.putLong(at, bits << -held);
        at += held >> 3;
        held &= 7;
      }
      bytes.putLong(at, bits << -held);
      at += held >> 3;
      held &= 7;
    }
    length = at + (held > 0 ? 1 : 0);
  }

  private static ByteBuffer padded(byte[] bytes) {
    return ByteBuffer.wrap(Arrays.copyOf(bytes, bytes.length + Long.BYTES));
  }

  private static float[] getGrid(ByteBuffer in, int side) throws IOException {
    try {
      float[] values = new float[side * side];
      float step = 1f / (1 << Checks.wholeWithin("fraction bits", in.get(), 0, 8));
      getRuns(in, values);
      getHeights(in, values, side, step);
      return values;
    } catch (IndexOutOfBoundsException | BufferUnderflowException | IllegalArgumentException e) {
      throw new IOException("a tile in it cannot be decoded", e);
    }
  }

  /** Leaves 0 where there is a height, so that adding one changes nothing else. */
  private static void getRuns(ByteBuffer in, float[] values) {
    for (int at = 0; at < values.length; ) {
      int word = 0;
      for (int shift = 0, next = -1; next < 0 && shift <= 14; shift += 7) {
        next = in.get();
        word |= (next & 0x7f) << shift;
      }
      int count = Checks.wholeWithin("a run", word >> 2, 1, values.length - at);
      if ((word & 3) != 0) {
        Arrays.fill(values, at, at + count, (word & 3) == 1 ? Tile.VOID : Tile.ABSENT);
      }
      at += count;
    }
  }

  private static void getHeights(ByteBuffer in, float[] values, int side, float step) {
    int[] above = new int[side];
    int bit = 8 * in.position();
    for (int at = 0; at < values.length; ) {
      for (int column = 0, rise = 0; column < side; ) {
        int width = (int) (in.getLong(bit >> 3) << (bit & 7) >>> -WIDTH_BITS);
        bit += WIDTH_BITS;
        for (int end = column + GROUP; column < end; column++, at++) {
          if (width != ALL_ZERO) {
            long bits = in.getLong(bit >> 3) << (bit & 7);
            int high = Long.numberOfLeadingZeros(bits);
            int residual;
            if (high < ESCAPE) {
              residual = (int) (bits >>> -(high + 1 + width)) + ((high - 1) << width);
              bit += high + 1 + width;
            } else {
              residual = (int) (bits >>> -(ESCAPE + 32));
              bit += ESCAPE + 32;
            }
            rise += residual >>> 1 ^ -(residual & 1);
          }
          above[column] += rise;
          values[at] += (float) above[column] * step;
        }
      }
    }
    ((Buffer) in).position((bit + 7) >> 3);
  }
}
