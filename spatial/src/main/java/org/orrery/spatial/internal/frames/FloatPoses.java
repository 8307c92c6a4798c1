package org.orrery.spatial.internal.frames;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;

/** A row of poses in floats, in an array or a buffer: where the one rounding to float is made. */
public final class FloatPoses {
  public static final int MATRIX = 16;
  public static final int TRANSLATION_AND_QUATERNION = 7;

  public final int stride;
  public final int capacity;

  // With a buffer, the array only stages one entry.
  private final float[] floats;
  private final @Nullable FloatBuffer buffer;

  public FloatPoses(int stride, float[] floats) {
    this.stride = stride;
    this.capacity = floats.length / stride;
    this.floats = floats;
    this.buffer = null;
  }

  public FloatPoses(int stride, FloatBuffer buffer) {
    if (buffer.isReadOnly()) {
      throw Checks.bad("the buffer", "read-only", "one that can be written to");
    }
    this.stride = stride;
    this.capacity = buffer.remaining() / stride;
    this.floats = new float[stride];
    this.buffer = buffer.slice();
  }

  public void put(int entry, Pose pose) {
    put(entry, pose.x(), pose.y(), pose.z(), pose.qx(), pose.qy(), pose.qz(), pose.qw());
  }

  public void put(
      int entry, double x, double y, double z, double qx, double qy, double qz, double qw) {
    int at = start(entry);
    if (stride == MATRIX) {
      putMatrix(floats, at, x, y, z, qx, qy, qz, qw);
    } else {
      floats[at] = (float) x;
      floats[at + 1] = (float) y;
      floats[at + 2] = (float) z;
      floats[at + 3] = (float) qx;
      floats[at + 4] = (float) qy;
      floats[at + 5] = (float) qz;
      floats[at + 6] = (float) qw;
    }
    flush(entry);
  }

  /** Writes a pose, and folds an even scale into it if entries are matrices. */
  public void putScaled(int entry, Pose pose, double scale) {
    put(entry, pose);
    if (stride == MATRIX) {
      for (int at = start(entry); at < start(entry) + 12; at++) {
        floats[at] = (float) (floats[at] * scale);
      }
      flush(entry);
    }
  }

  public void putZeros(int entry) {
    Arrays.fill(floats, start(entry), start(entry) + stride, 0);
    flush(entry);
  }

  private int start(int entry) {
    return buffer == null ? entry * stride : 0;
  }

  private void flush(int entry) {
    if (buffer != null) {
      for (int i = 0; i < stride; i++) {
        buffer.put(entry * stride + i, floats[i]);
      }
    }
  }

  private static void putMatrix(
      float[] m, int at, double x, double y, double z, double qx, double qy, double qz, double qw) {
    double x2 = qx + qx;
    double y2 = qy + qy;
    double z2 = qz + qz;
    m[at + 15] = 1;
    m[at] = (float) (1 - qy * y2 - qz * z2);
    m[at + 1] = (float) (qx * y2 + qw * z2);
    m[at + 2] = (float) (qx * z2 - qw * y2);
    m[at + 3] = 0;
    m[at + 4] = (float) (qx * y2 - qw * z2);
    m[at + 5] = (float) (1 - qx * x2 - qz * z2);
    m[at + 6] = (float) (qy * z2 + qw * x2);
    m[at + 7] = 0;
    m[at + 8] = (float) (qx * z2 + qw * y2);
    m[at + 9] = (float) (qy * z2 - qw * x2);
    m[at + 10] = (float) (1 - qx * x2 - qy * y2);
    m[at + 11] = 0;
    m[at + 12] = (float) x;
    m[at + 13] = (float) y;
    m[at + 14] = (float) z;
  }
}
