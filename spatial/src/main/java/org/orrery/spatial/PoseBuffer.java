package org.orrery.spatial;

import java.nio.FloatBuffer;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.frames.FloatPoses;
import org.orrery.spatial.internal.frames.OutwardPass;

/**
 * The game's own {@code float[]} or {@link FloatBuffer}, seen as a row of entries that a {@link
 * PoseView} fills one after another. Make one once and {@link #rewind} it each frame.
 *
 * <p>It belongs to one thread at a time. After a pass over many nodes it keeps that pass's scratch,
 * 72 bytes for each node of the hierarchy, so that later passes allocate nothing.
 */
public final class PoseBuffer {

  final Pose scratch = new Pose();
  final OutwardPass pass = new OutwardPass();

  final FloatPoses entries;
  private int position;

  private PoseBuffer(FloatPoses entries) {
    this.entries = entries;
  }

  /** Entries of 16 floats: 4 x 4 matrices column by column, as OpenGL, JOML and libGDX take. */
  public static PoseBuffer ofMatrices(float[] floats) {
    return new PoseBuffer(new FloatPoses(FloatPoses.MATRIX, floats));
  }

  /** As for an array, from the buffer's present position to its limit. Neither is ever moved. */
  public static PoseBuffer ofMatrices(FloatBuffer floats) {
    return new PoseBuffer(new FloatPoses(FloatPoses.MATRIX, floats));
  }

  /** Entries of 7 floats: the translation's x, y and z, then the quaternion's x, y, z and w. */
  public static PoseBuffer ofTranslationsAndQuaternions(float[] floats) {
    return new PoseBuffer(new FloatPoses(FloatPoses.TRANSLATION_AND_QUATERNION, floats));
  }

  /** As for an array, from the buffer's present position to its limit. Neither is ever moved. */
  public static PoseBuffer ofTranslationsAndQuaternions(FloatBuffer floats) {
    return new PoseBuffer(new FloatPoses(FloatPoses.TRANSLATION_AND_QUATERNION, floats));
  }

  /** How many entries fit. */
  public int capacity() {
    return entries.capacity;
  }

  /** The entry that is written next, which after a rewind is also how many have been written. */
  public int position() {
    return position;
  }

  /** Chooses the entry that is written next, and returns this. */
  public PoseBuffer setPosition(int entry) {
    position = Checks.wholeWithin("entry", entry, 0, capacity());
    return this;
  }

  /** Goes back to the first entry, and returns this. */
  public PoseBuffer rewind() {
    position = 0;
    return this;
  }

  /** Takes the next so many entries, and returns the first. */
  int claim(int count) {
    int room = capacity() - position;
    if (count > room) {
      throw new IllegalArgumentException(
          "the buffer has room for "
              + room
              + " more of its "
              + capacity()
              + " entries, and "
              + count
              + " are to be written; rewind() it, or supply "
              + ((long) position + count) * entries.stride
              + " floats");
    }
    position += count;
    return position - count;
  }
}
