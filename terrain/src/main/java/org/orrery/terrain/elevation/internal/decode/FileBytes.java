package org.orrery.terrain.elevation.internal.decode;

import com.google.common.io.ByteStreams;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** The bytes of a file: read in place, or unpacked first, into memory if they are few. */
final class FileBytes implements Closeable {
  private static final int MOST_IN_MEMORY = 1 << 23;
  private static final int BUFFER = 1 << 16;

  private final @Nullable SeekableByteChannel channel;
  private final byte[] held;
  private final long size;

  private FileBytes(@Nullable SeekableByteChannel channel, byte[] held, long size) {
    this.channel = channel;
    this.held = held;
    this.size = size;
  }

  static FileBytes open(Path file) throws IOException {
    long size = Files.size(file);
    return new FileBytes(Files.newByteChannel(file), new byte[0], size);
  }

  /** Takes room only for bytes that really arrive, whatever an archive claims. */
  static FileBytes unpack(InputStream in, ReadingRules rules) throws IOException {
    long limit = 16 * rules.mostSamples() + (1 << 20);
    byte[] start = ByteStreams.toByteArray(ByteStreams.limit(in, Math.min(limit, MOST_IN_MEMORY)));
    if (start.length < Math.min(limit, MOST_IN_MEMORY)) {
      return new FileBytes(null, start, start.length);
    }
    SeekableByteChannel channel =
        Files.newByteChannel(
            temporaryFile(rules),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    try {
      OutputStream out = Channels.newOutputStream(channel);
      out.write(start);
      ByteStreams.copy(ByteStreams.limit(in, limit - start.length), out);
      if (in.read() >= 0) {
        throw RefusalAdvice.refuse(
            "it unpacks to over %s bytes, more than maxSamples allows; raise that", limit);
      }
      return new FileBytes(channel, new byte[0], channel.size());
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  static Path temporaryFile(ReadingRules rules) throws IOException {
    Path folder = rules.scratch();
    return folder == null
        ? Files.createTempFile("orrery", ".tmp")
        : Files.createTempFile(folder, "unpacked", ".tmp");
  }

  /** A name without its last ending. */
  static String stem(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  long size() {
    return size;
  }

  /** Refuses a range of bytes that the file does not hold. */
  void require(long offset, long length, String what) {
    if (offset < 0 || length < 0 || length > size - offset) {
      throw RefusalAdvice.cutShort(
          what + " needs " + length + " bytes from byte " + offset + ", but the file has " + size);
    }
  }

  /** Reads a range of bytes into a buffer of their own. */
  ByteBuffer read(long offset, long length, String what) throws IOException {
    require(offset, length, what);
    if (length > Integer.MAX_VALUE - 8) {
      throw RefusalAdvice.convert(what + " is over 2 GB");
    }
    byte[] bytes = new byte[(int) length];
    copy(offset, bytes, bytes.length);
    return ByteBuffer.wrap(bytes);
  }

  /** All the bytes, as a stream that need not be closed. */
  InputStream stream() {
    return stream(0, size);
  }

  /** A range of bytes that the file holds, as a stream that need not be closed. */
  InputStream stream(long offset, long length) {
    return new InputStream() {
      private final byte[] buffer = new byte[(int) Math.min(length, BUFFER)];
      private long fetched;
      private int at;
      private int filled;

      @Override
      public int read() throws IOException {
        return at < filled || refill() ? buffer[at++] & 0xff : -1;
      }

      @Override
      public int read(byte[] dest, int start, int count) throws IOException {
        if (count > 0 && at == filled && !refill()) {
          return -1;
        }
        int given = Math.min(count, filled - at);
        System.arraycopy(buffer, at, dest, start, given);
        at += given;
        return given;
      }

      private boolean refill() throws IOException {
        at = 0;
        filled = (int) Math.min(buffer.length, length - fetched);
        copy(offset + fetched, buffer, filled);
        fetched += filled;
        return filled > 0;
      }
    };
  }

  @Override
  public void close() throws IOException {
    if (channel != null) {
      channel.close();
    }
  }

  private void copy(long offset, byte[] dest, int count) throws IOException {
    if (channel == null) {
      System.arraycopy(held, (int) offset, dest, 0, count);
      return;
    }
    ByteBuffer bytes = ByteBuffer.wrap(dest, 0, count);
    channel.position(offset);
    while (bytes.hasRemaining()) {
      if (channel.read(bytes) < 0) {
        throw RefusalAdvice.cutShort("it shrank while it was read");
      }
    }
  }
}
