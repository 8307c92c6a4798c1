package org.orrery.core.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.joml.Vector3d;
import org.orrery.core.Time;

/** Reads what a {@link PartWriter} wrote. Nothing is decoded until both checksums have passed. */
public final class PartReader {
  /** Turns a checked payload into a value. */
  @FunctionalInterface
  public interface Decoder<T> {
    T decode(PartReader part) throws IOException;
  }

  private static final int ALWAYS_AFFORDABLE_BYTES = 64 << 10;

  private final PartFormat format;
  private final int version;
  private final ByteBuffer payload;

  private PartReader(PartFormat format, int version, ByteBuffer payload) {
    this.format = format;
    this.version = version;
    this.payload = payload;
  }

  /**
   * Takes exactly one part's bytes from a stream and decodes them all. A decoder may build with the
   * usual checked setters: what they refuse is reported as damage.
   */
  public static <T> T read(InputStream in, PartFormat format, Decoder<T> decoder)
      throws IOException {
    PartReader part = open(in, format);
    T value;
    try {
      value = decoder.decode(part);
    } catch (IllegalArgumentException | IllegalStateException | ArithmeticException e) {
      throw new IOException(damage(format, "it holds a bad value (" + e.getMessage() + ")"), e);
    }
    if (part.payload.hasRemaining()) {
      throw part.damaged(part.payload.remaining() + " bytes are left over");
    }
    return value;
  }

  /** The format version that the part was written in. */
  public int version() {
    return version;
  }

  /** Reads a byte as 0 to 255. */
  public int readByte() throws IOException {
    return Byte.toUnsignedInt(holding(1).get());
  }

  public boolean readBoolean() throws IOException {
    int value = readByte();
    if (value > 1) {
      throw damaged("a flag is " + value + ", not 0 or 1");
    }
    return value == 1;
  }

  public int readInt() throws IOException {
    return holding(Integer.BYTES).getInt();
  }

  /** Reads a count of items, refusing one that the rest of the payload could not hold. */
  public int readCount(int leastBytesEach) throws IOException {
    int count = readInt();
    if (count < 0 || (long) count * leastBytesEach > payload.remaining()) {
      throw damaged("it claims " + count + " items in " + payload.remaining() + " bytes");
    }
    return count;
  }

  public long readLong() throws IOException {
    return holding(Long.BYTES).getLong();
  }

  public double readDouble() throws IOException {
    return holding(Double.BYTES).getDouble();
  }

  public Vector3d readVector() throws IOException {
    return new Vector3d(readDouble(), readDouble(), readDouble());
  }

  public Time readTime() throws IOException {
    return Time.of(readLong(), readDouble());
  }

  public byte[] readBytes() throws IOException {
    byte[] bytes = new byte[readCount(1)];
    payload.get(bytes);
    return bytes;
  }

  /** A read-only view of the next bytes, for what {@link PartWriter#writeLarge} wrote. */
  public ByteBuffer readLarge(int length) throws IOException {
    ByteBuffer view = holding(length).slice();
    ((Buffer) view).limit(length); // Android has these two only on Buffer.
    ((Buffer) payload).position(payload.position() + length);
    return view.asReadOnlyBuffer();
  }

  public String readString() throws IOException {
    return new String(readBytes(), UTF_8);
  }

  /** The exception for a payload that makes no sense. */
  public IOException damaged(String cause) {
    return new IOException(damage(format, cause));
  }

  private ByteBuffer holding(int bytes) throws IOException {
    if (bytes < 0 || payload.remaining() < bytes) {
      throw damaged("its content ends in the middle of a value");
    }
    return payload;
  }

  private static PartReader open(InputStream in, PartFormat format) throws IOException {
    byte[] headerBytes = take(in, PartFormat.HEADER_BYTES, format, "header");
    ByteBuffer header = ByteBuffer.wrap(headerBytes);
    if (header.getInt() != PartFormat.MAGIC) {
      throw new IOException(damage(format, "it does not start with \"ORRY\" as Orrery's data do"));
    }
    int tag = header.getInt();
    int version = header.getInt();
    int length = header.getInt();
    if (PartFormat.checksum(headerBytes, header.position()) != header.getInt()) {
      throw new IOException(damage(format, "its header fails its checksum"));
    }
    if (tag != format.tagBits()) {
      String found = new String(headerBytes, Integer.BYTES, Integer.BYTES, US_ASCII);
      throw new IOException(
          String.format(
              "expected a saved %s (%s) but found a part tagged %s; read parts in the order written",
              format.name(), format.tag(), found));
    }
    if (version > format.version()) {
      throw new IOException(
          String.format(
              "the saved %s is in format %s, newer than format %s that this Orrery reads; upgrade Orrery",
              format.name(), version, format.version()));
    }
    if (version < 1 || length < 0 || length > PartFormat.MAX_PAYLOAD_BYTES) {
      throw new IOException(damage(format, "it claims format " + version + ", length " + length));
    }
    byte[] payload = take(in, length, format, "content");
    int checksum = ByteBuffer.wrap(take(in, Integer.BYTES, format, "checksum")).getInt();
    if (checksum != PartFormat.checksum(payload, length)) {
      throw new IOException(damage(format, "its content fails its checksum"));
    }
    return new PartReader(format, version, ByteBuffer.wrap(payload));
  }

  private static byte[] take(InputStream in, int length, PartFormat format, String what)
      throws IOException {
    // Room is made only for bytes that are there, so a false length cannot use up the memory.
    byte[] bytes;
    int taken;
    if (length <= ALWAYS_AFFORDABLE_BYTES || length <= in.available()) {
      bytes = new byte[length];
      taken = ByteStreams.read(in, bytes, 0, length);
    } else {
      bytes = ByteStreams.toByteArray(ByteStreams.limit(in, length));
      taken = bytes.length;
    }
    if (taken < length) {
      String cause =
          "it is cut short, after " + taken + " of the " + length + " bytes of its " + what;
      throw new IOException(damage(format, cause));
    }
    return bytes;
  }

  private static String damage(PartFormat format, String cause) {
    return "the saved " + format.name() + " is damaged: " + cause + "; restore it from a backup";
  }
}
