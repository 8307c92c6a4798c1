package org.orrery.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.hash.HashingOutputStream;
import com.google.common.io.CountingOutputStream;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.orrery.core.Time;

/** Collects the big-endian payload of one saved part, and writes it in its envelope. */
public final class PartWriter {
  /** Writes bytes that are too many to copy. */
  @FunctionalInterface
  public interface Source {
    void writeTo(OutputStream out) throws IOException;
  }

  /** A source, and where among the collected bytes its own belong. */
  private record Deferred(int offset, Source source) {}

  private final PartFormat format;
  private final List<Deferred> deferred = new ArrayList<>();
  private long deferredBytes;
  private ByteBuffer payload = ByteBuffer.allocate(256);

  public PartWriter(PartFormat format) {
    this.format = format;
  }

  public void writeByte(int value) {
    room(1).put((byte) value);
  }

  public void writeBoolean(boolean value) {
    writeByte(value ? 1 : 0);
  }

  public void writeInt(int value) {
    room(Integer.BYTES).putInt(value);
  }

  public void writeLong(long value) {
    room(Long.BYTES).putLong(value);
  }

  public void writeDouble(double value) {
    room(Double.BYTES).putDouble(value);
  }

  public void writeVector(Vector3dc vector) {
    writeDouble(vector.x());
    writeDouble(vector.y());
    writeDouble(vector.z());
  }

  public void writeTime(Time time) {
    writeLong(time.wholeSeconds());
    writeDouble(time.fraction());
  }

  public void writeBytes(byte[] bytes) {
    writeInt(bytes.length);
    room(bytes.length).put(bytes);
  }

  public void writeString(String text) {
    writeBytes(text.getBytes(UTF_8));
  }

  /**
   * Adds bytes without holding a copy of them, and with no length before them.
   *
   * @param source runs in {@link #writeTo}, and must then write exactly {@code byteCount} bytes
   */
  public void writeLarge(long byteCount, Source source) {
    checkRoom(byteCount);
    deferred.add(new Deferred(payload.position(), source));
    deferredBytes += byteCount;
  }

  /** Writes the whole part, and leaves the stream open. */
  public void writeTo(OutputStream out) throws IOException {
    int length = (int) (payload.position() + deferredBytes);
    ByteBuffer header = ByteBuffer.allocate(PartFormat.HEADER_BYTES);
    header.putInt(PartFormat.MAGIC).putInt(format.tagBits()).putInt(format.version());
    header.putInt(length).putInt(PartFormat.checksum(header.array(), header.position()));
    out.write(header.array());
    HashingOutputStream hashed = new HashingOutputStream(Hashing.crc32c(), out);
    CountingOutputStream counted = new CountingOutputStream(hashed);
    int from = 0;
    for (Deferred large : deferred) {
      counted.write(payload.array(), from, large.offset() - from);
      large.source().writeTo(counted);
      from = large.offset();
    }
    counted.write(payload.array(), from, payload.position() - from);
    if (counted.getCount() != length) {
      throw new IllegalStateException(
          "the " + format.name() + " changed size while it was saved; save it again");
    }
    out.write(Ints.toByteArray(hashed.hash().asInt()));
  }

  private ByteBuffer room(int bytes) {
    checkRoom(bytes);
    if (payload.remaining() < bytes) {
      long needed = (long) payload.position() + bytes;
      int capacity = (int) Math.min(needed + payload.position(), PartFormat.MAX_PAYLOAD_BYTES);
      payload = ByteBuffer.allocate(capacity).put(payload.array(), 0, payload.position());
    }
    return payload;
  }

  private void checkRoom(long bytes) {
    if (payload.position() + deferredBytes + bytes > PartFormat.MAX_PAYLOAD_BYTES) {
      throw new IllegalStateException(
          "the " + format.name() + " needs over 2 GB when saved; split it into smaller ones");
    }
  }
}
