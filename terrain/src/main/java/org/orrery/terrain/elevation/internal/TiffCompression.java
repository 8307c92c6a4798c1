package org.orrery.terrain.elevation.internal;

import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** The lossless schemes of TIFF. Each fills an array of known size and never writes beyond it. */
enum TiffCompression {
  NONE(1) {
    @Override
    int unpack(byte[] from, byte[] to) {
      int count = Math.min(from.length, to.length);
      System.arraycopy(from, 0, to, 0, count);
      return count;
    }
  },

  DEFLATE(1040) {
    @Override
    int unpack(byte[] from, byte[] to) {
      Inflater inflater = new Inflater();
      try {
        inflater.setInput(from);
        int count = inflater.inflate(to);
        // Reaching the end of the stream is what checks its checksum.
        if (!inflater.finished() && (inflater.inflate(new byte[1]) > 0 || !inflater.finished())) {
          throw Remedy.damaged("its deflate data does not end where its samples do");
        }
        return count;
      } catch (DataFormatException e) {
        throw Remedy.damaged("its deflate data is damaged (" + e.getMessage() + ")");
      } finally {
        inflater.end();
      }
    }
  },

  PACK_BITS(64) {
    @Override
    int unpack(byte[] from, byte[] to) {
      int count = 0;
      for (int at = 0; at < from.length - 1 && count < to.length; ) {
        int header = from[at++];
        if (header >= 0) {
          int run = Math.min(header + 1, Math.min(from.length - at, to.length - count));
          System.arraycopy(from, at, to, count, run);
          at += run;
          count += run;
        } else if (header != Byte.MIN_VALUE) {
          byte value = from[at++];
          for (int end = Math.min(to.length, count + 1 - header); count < end; count++) {
            to[count] = value;
          }
        }
      }
      return count;
    }
  },

  LZW(4096) {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int CODES = 4096;

    // A code's string is a phrase already written and the byte after it, so the table need hold
    // only where each phrase starts: code c spans starts[c] to starts[c + 1], both included.
    @Override
    int unpack(byte[] from, byte[] to) {
      int[] starts = new int[CODES + 1];
      int phrase = END + 1;
      int count = 0;
      int bits = 0;
      int held = 0;
      for (int at = 0; count < to.length; ) {
        int width = Math.min(12, Integer.SIZE - Integer.numberOfLeadingZeros(phrase));
        for (; held < width; held += 8) {
          if (at == from.length) {
            return count;
          }
          bits = bits << 8 | Byte.toUnsignedInt(from[at++]);
        }
        held -= width;
        int code = bits >>> held & ((1 << width) - 1);
        if (code == END) {
          break;
        }
        if (code == CLEAR) {
          phrase = END + 1;
          continue;
        }
        if (code >= phrase) {
          throw Remedy.damaged("its LZW data is damaged (code " + code + " is undefined)");
        }
        if (phrase <= CODES) {
          starts[phrase++] = count;
        }
        if (code < CLEAR) {
          to[count++] = (byte) code;
        } else {
          for (int i = starts[code]; i <= starts[code + 1] && count < to.length; i++) {
            to[count++] = to[i];
          }
        }
      }
      return count;
    }
  };

  /** No input grows by more than this, which exposes a false size before memory is taken. */
  final int greatestRatio;

  TiffCompression(int greatestRatio) {
    this.greatestRatio = greatestRatio;
  }

  /** Returns how many bytes were written. */
  abstract int unpack(byte[] from, byte[] to);

  static TiffCompression ofCode(long code) {
    return switch ((int) code) {
      case 1 -> NONE;
      case 5 -> LZW;
      case 8, 32946 -> DEFLATE;
      case 32773 -> PACK_BITS;
      case 6, 7 -> throw unsupported("JPEG");
      case 34887 -> throw unsupported("LERC");
      case 34925 -> throw unsupported("LZMA");
      case 50000 -> throw unsupported("ZSTD");
      default -> throw unsupported("scheme " + code);
    };
  }

  private static IllegalArgumentException unsupported(String name) {
    return Remedy.convert("it is compressed with " + name + ", not LZW, deflate or PackBits");
  }
}
