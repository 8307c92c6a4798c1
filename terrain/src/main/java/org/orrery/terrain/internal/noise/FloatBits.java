package org.orrery.terrain.internal.noise;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** Reads the bits of ints as floats, at the speed of copying memory. For one thread at a time. */
final class FloatBits {
  private final ByteBuffer bytes =
      ByteBuffer.allocate(Points.CAPACITY * Float.BYTES).order(ByteOrder.nativeOrder());
  private final IntBuffer ints = bytes.asIntBuffer();
  private final FloatBuffer floats = bytes.asFloatBuffer();

  void copy(int[] bits, int count, float[] dest) {
    rewind(ints.put(bits, 0, count));
    rewind(floats.get(dest, 0, count));
  }

  // Android has this method on Buffer alone.
  private static void rewind(Buffer buffer) {
    buffer.rewind();
  }
}
