package org.orrery.terrain.elevation.internal.grid;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.orrery.core.internal.Checks;

/** The ways in which files store one number. */
public enum SampleType {
  UINT8(1),
  INT8(1),
  UINT16(2),
  INT16(2),
  UINT32(4),
  INT32(4),
  FLOAT32(4),
  FLOAT64(8);

  public final int bytes;

  SampleType(int bytes) {
    this.bytes = bytes;
  }

  /** The type in an encoding's name, such as INT16_BIG_ENDIAN. */
  public static SampleType ofEncoding(String encoding) {
    for (SampleType type : values()) {
      if (encoding.startsWith(type.name())) {
        return type;
      }
    }
    throw Checks.bad("encoding", encoding, "a SampleEncoding");
  }

  public static ByteOrder orderOf(String encoding) {
    return encoding.endsWith("LITTLE_ENDIAN") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
  }

  /** The void marker of a file that declares none. No ground lies 32,768 units down. */
  public double usualVoid() {
    return this == INT16 ? Short.MIN_VALUE : Double.NaN;
  }

  /** Converts the first samples of a buffer. */
  public void read(ByteBuffer from, float[] to, int count) {
    for (int i = 0; i < count; i++) {
      to[i] =
          switch (this) {
            case UINT8 -> Byte.toUnsignedInt(from.get(i));
            case INT8 -> from.get(i);
            case UINT16 -> from.getChar(2 * i);
            case INT16 -> from.getShort(2 * i);
            case UINT32 -> (float) Integer.toUnsignedLong(from.getInt(4 * i));
            case INT32 -> (float) from.getInt(4 * i);
            case FLOAT32 -> from.getFloat(4 * i);
            case FLOAT64 -> (float) from.getDouble(8 * i);
          };
    }
  }
}
