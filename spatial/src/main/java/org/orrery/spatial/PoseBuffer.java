package org.orrery.spatial;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;

/**
 * The game's own {@code float[]} or {@link FloatBuffer}, seen as a row of entries that a {@link
 * PoseView} fills one after another. Make one once and {@link #rewind} it each frame.
 *
 * <p>It belongs to one thread at a time. After a pass over many nodes it keeps that pass's scratch,
 * 72 bytes for each node of the hierarchy, so that later passes allocate nothing.
 */
public final class PoseBuffer {
  private static final int MATRIX = 16;
  private static final int TRANSLATION_AND_QUATERNION = 7;

  final Pose scratch = new Pose();
  final OutwardPass pass = new OutwardPass();

  private final int stride;
  private final int capacity;

  // With a buffer, the array only stages one entry.
  private final float[] floats;
  private final @Nullable FloatBuffer buffer;
  private int position;

  private PoseBuffer(int stride, float[] floats) {
    this.stride = stride;
    this.capacity = floats.length / stride;
    this.floats = floats;
    this.buffer = null;
  }

  private PoseBuffer(int stride, FloatBuffer buffer) {
    if (buffer.isReadOnly()) {
      throw Checks.bad("the buffer", "read-only", "one that can be written to");
    }
    this.stride = stride;
    this.capacity = buffer.remaining() / stride;
    this.floats = new float[stride];
    this.buffer = buffer.slice();
  }

  /** Entries of 16 floats: 4 x 4 matrices column by column, as OpenGL, JOML and libGDX take. */
  public static PoseBuffer ofMatrices(float[] floats) {
    return new PoseBuffer(MATRIX, floats);
  }

  /** As for an array, from the buffer's present position to its limit. Neither is ever moved. */
  public static PoseBuffer ofMatrices(FloatBuffer floats) {
    return new PoseBuffer(MATRIX, floats);
  }

  /** Entries of 7 floats: the translation's x, y and z, then the quaternion's x, y, z and w. */
  public static PoseBuffer ofTranslationsAndQuaternions(float[] floats) {
    return new PoseBuffer(TRANSLATION_AND_QUATERNION, floats);
  }

  /** As for an array, from the buffer's present position to its limit. Neither is ever moved. */
  public static PoseBuffer ofTranslationsAndQuaternions(FloatBuffer floats) {
    return new PoseBuffer(TRANSLATION_AND_QUATERNION, floats);
  }

  /** How many entries fit. */
  public int capacity() {
    return capacity;
  }

  /** The entry that is written next, which after a rewind is also how many have been written. */
  public int position() {
    return position;
  }

  /** Chooses the entry that is written next, and returns this. */
  public PoseBuffer setPosition(int entry) {
    position = Checks.wholeWithin("entry", entry, 0, capacity);
    return this;
  }

  /** Goes back to the first entry, and returns this. */
  public PoseBuffer rewind() {
    position = 0;
    return this;
  }

  /** Takes the next so many entries, and returns the first. */
  int claim(int entries) {
    if (entries > capacity - position) {
      throw new IllegalArgumentException(
          "the buffer has room for "
              + (capacity - position)
              + " more of its "
              + capacity
              + " entries, and "
              + entries
              + " are to be written; rewind() it, or supply "
              + ((long) position + entries) * stride
              + " floats");
    }
    position += entries;
    return position - entries;
  }

  void put(int entry, Pose pose) {
    put(entry, pose.x(), pose.y(), pose.z(), pose.qx(), pose.qy(), pose.qz(), pose.qw());
  }

  void put(int entry, double x, double y, double z, double qx, double qy, double qz, double qw) {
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

  /** Appends a pose, and folds an even scale into it if entries are matrices. */
  void appendScaled(Pose pose, double scale) {
    int entry = claim(1);
    put(entry, pose);
    if (stride == MATRIX) {
      for (int at = start(entry); at < start(entry) + 12; at++) {
        floats[at] = (float) (floats[at] * scale);
      }
      flush(entry);
    }
  }

  void putZeros(int entry) {
    Arrays.fill(floats, start(entry), start(entry) + stride, 0);
    flush(entry);
  }

  private int start(int entry) {
    return buffer == null ? entry * stride : 0;
  }

  private void flush(int entry) {
    if (buffer != null) {
      buffer.put(entry * stride, floats);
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
