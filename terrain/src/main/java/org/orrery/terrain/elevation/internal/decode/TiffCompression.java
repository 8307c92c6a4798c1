package org.orrery.terrain.elevation.internal.decode;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;

/** The lossless schemes of TIFF, as streams, since one strip can be a whole file. */
enum TiffCompression {
  NONE(1),
  DEFLATE(1040),
  PACK_BITS(64),
  LZW(4096);

  /** No input grows by more than this, which exposes a false size before memory is taken. */
  final int greatestRatio;

  TiffCompression(int greatestRatio) {
    this.greatestRatio = greatestRatio;
  }

  InputStream unpacking(InputStream packed) {
    return switch (this) {
      case NONE -> packed;
      case DEFLATE -> new InflaterInputStream(packed);
      case PACK_BITS -> new PackBits(packed);
      case LZW -> new Lzw(packed);
    };
  }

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
    return RefusalAdvice.translate(
        "it is compressed with " + name + ", not LZW, deflate or PackBits; convert it", "-b 1");
  }

  /** A stream that is decoded one short run of bytes at a time. */
  private abstract static class Runs extends InputStream {
    final byte[] run = new byte[4096];
    private int at;
    private int length;

    /** Fills the run and returns its length, or -1 at the end. */
    abstract int decode() throws IOException;

    @Override
    public int read() throws IOException {
      return hasMore() ? run[at++] & 0xff : -1;
    }

    @Override
    public int read(byte[] dest, int start, int count) throws IOException {
      int done = 0;
      while (done < count && hasMore()) {
        dest[start + done++] = run[at++];
      }
      return done == 0 && count > 0 ? -1 : done;
    }

    private boolean hasMore() throws IOException {
      while (at == length) {
        at = 0;
        length = decode();
      }
      return length > 0;
    }
  }

  private static final class PackBits extends Runs {
    private final InputStream in;

    PackBits(InputStream in) {
      this.in = in;
    }

    @Override
    int decode() throws IOException {
      int header = in.read();
      if (header < 128) {
        return header < 0 ? -1 : ByteStreams.read(in, run, 0, header + 1);
      }
      if (header == 128) {
        return 0;
      }
      int value = in.read();
      Arrays.fill(run, 0, 257 - header, (byte) value);
      return value < 0 ? -1 : 257 - header;
    }
  }

  /** Each code above 257 stands for an earlier code's bytes and one more. */
  private static final class Lzw extends Runs {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int CODES = 4096;

    private final InputStream in;
    private final short[] earlier = new short[CODES];
    private final byte[] lastByte = new byte[CODES];
    private final short[] extraBytes = new short[CODES];
    private int next = END + 1;
    private int previous = -1;
    private int bits;
    private int held;

    Lzw(InputStream in) {
      this.in = in;
    }

    @Override
    int decode() throws IOException {
      int code = nextCode();
      if (code == END) {
        return -1;
      }
      if (code == CLEAR) {
        next = END + 1;
        previous = -1;
        return 0;
      }
      if (code > next || (code == next && previous < 0)) {
        throw RefusalAdvice.damaged("its LZW data is damaged (code " + code + " is undefined)");
      }
      // The code that is about to be defined is the previous run and that run's first byte.
      int link = code == next ? previous : code;
      int length = extraBytes[link] + 1;
      for (int at = length - 1; at > 0; at--) {
        run[at] = lastByte[link];
        link = earlier[link];
      }
      run[0] = (byte) link;
      if (code == next) {
        run[length++] = run[0];
      }
      if (previous >= 0 && next < CODES) {
        earlier[next] = (short) previous;
        lastByte[next] = run[0];
        extraBytes[next++] = (short) (extraBytes[previous] + 1);
      }
      previous = code;
      return length;
    }

    private int nextCode() throws IOException {
      int width = Math.min(12, Integer.SIZE - Integer.numberOfLeadingZeros(next + 1));
      for (; held < width; held += 8) {
        int value = in.read();
        if (value < 0) {
          return END;
        }
        bits = bits << 8 | value;
      }
      held -= width;
      return bits >>> held & ((1 << width) - 1);
    }
  }
}
