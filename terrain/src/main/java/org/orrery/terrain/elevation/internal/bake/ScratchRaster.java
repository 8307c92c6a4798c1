package org.orrery.terrain.elevation.internal.bake;

import java.io.Closeable;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** A source's heights while it is cut into tiles: in memory if they are few, else in a file. */
final class ScratchRaster implements Closeable {
  final int columns;
  final int rows;
  private final float[] held;
  private final @Nullable FileChannel file;
  private ByteBuffer buffer = ByteBuffer.allocate(0);

  ScratchRaster(int columns, int rows, Path scratch) throws IOException {
    this.columns = columns;
    this.rows = rows;
    long bytes = (long) columns * rows * Float.BYTES;
    // Each worker may hold one, and together they get a quarter of the heap.
    Runtime runtime = Runtime.getRuntime();
    long share = runtime.maxMemory() / 4 / Math.max(4, runtime.availableProcessors());
    boolean fits = bytes <= Math.min(share, 1 << 26);
    held = new float[fits ? columns * rows : 0];
    file =
        fits
            ? null
            : FileChannel.open(
                Files.createTempFile(scratch, "heights", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
  }

  void put(int row, int column, float[] values, int count) throws IOException {
    if (file == null) {
      System.arraycopy(values, 0, held, row * columns + column, count);
      return;
    }
    ByteBuffer bytes = buffer(count);
    bytes.asFloatBuffer().put(values, 0, count);
    while (bytes.hasRemaining()) {
      file.write(bytes, offset(row, column) + bytes.position());
    }
  }

  void get(int row, int column, float[] dest, int start, int count) throws IOException {
    if (file == null) {
      System.arraycopy(held, row * columns + column, dest, start, count);
      return;
    }
    ByteBuffer bytes = buffer(count);
    FloatBuffer floats = bytes.asFloatBuffer();
    while (bytes.hasRemaining()) {
      if (file.read(bytes, offset(row, column) + bytes.position()) < 0) {
        throw new IOException("its temporary copy was cut short");
      }
    }
    floats.get(dest, start, count);
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }

  private long offset(int row, int column) {
    return ((long) row * columns + column) * Float.BYTES;
  }

  private ByteBuffer buffer(int count) {
    if (buffer.capacity() < count * Float.BYTES) {
      buffer = ByteBuffer.allocate(count * Float.BYTES).order(ByteOrder.nativeOrder());
    }
    ((Buffer) buffer).clear().limit(count * Float.BYTES);
    return buffer;
  }
}
