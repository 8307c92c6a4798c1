package org.orrery.terrain.elevation.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.orrery.core.internal.Checks;

/** The ways in which files store one number. */
enum SampleType {
  UINT8(1),
  INT8(1),
  UINT16(2),
  INT16(2),
  UINT32(4),
  INT32(4),
  FLOAT32(4),
  FLOAT64(8);

  final int bytes;

  SampleType(int bytes) {
    this.bytes = bytes;
  }

  /** The type in an encoding's name, such as INT16_BIG_ENDIAN. */
  static SampleType ofEncoding(String encoding) {
    for (SampleType type : values()) {
      if (encoding.startsWith(type.name())) {
        return type;
      }
    }
    throw Checks.bad("encoding", encoding, "a SampleEncoding");
  }

  static ByteOrder orderOf(String encoding) {
    return encoding.endsWith("LITTLE_ENDIAN") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
  }

  /** The void marker of a file that declares none. No ground lies 32,768 units down. */
  double usualVoid() {
    return this == INT16 ? Short.MIN_VALUE : Double.NaN;
  }

  /** Converts the next samples of a buffer. */
  void read(ByteBuffer from, float[] to, int start, int count) {
    for (int i = start; i < start + count; i++) {
      to[i] =
          switch (this) {
            case UINT8 -> Byte.toUnsignedInt(from.get());
            case INT8 -> from.get();
            case UINT16 -> from.getChar();
            case INT16 -> from.getShort();
            case UINT32 -> (float) Integer.toUnsignedLong(from.getInt());
            case INT32 -> (float) from.getInt();
            case FLOAT32 -> from.getFloat();
            case FLOAT64 -> (float) from.getDouble();
          };
    }
  }
}
