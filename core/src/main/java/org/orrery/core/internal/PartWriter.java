package org.orrery.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;
import org.orrery.core.Time;

/** Collects the big-endian payload of one saved part, and writes it in its envelope. */
public final class PartWriter {
  private final PartFormat format;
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

  /** Writes the whole part, and leaves the stream open. */
  public void writeTo(OutputStream out) throws IOException {
    int length = payload.position();
    ByteBuffer header = ByteBuffer.allocate(PartFormat.HEADER_BYTES);
    header.putInt(PartFormat.MAGIC).putInt(format.tagBits()).putInt(format.version());
    header.putInt(length).putInt(PartFormat.checksum(header.array(), header.position()));
    out.write(header.array());
    out.write(payload.array(), 0, length);
    int checksum = PartFormat.checksum(payload.array(), length);
    out.write(ByteBuffer.allocate(Integer.BYTES).putInt(checksum).array());
  }

  private ByteBuffer room(int bytes) {
    if (payload.remaining() < bytes) {
      long needed = (long) payload.position() + bytes;
      if (needed > PartFormat.MAX_PAYLOAD_BYTES) {
        throw new IllegalStateException(
            "the " + format.name() + " needs over 2 GB when saved; split it into smaller ones");
      }
      int capacity = (int) Math.min(2 * needed, PartFormat.MAX_PAYLOAD_BYTES);
      payload = ByteBuffer.allocate(capacity).put(payload.flip());
    }
    return payload;
  }
}
