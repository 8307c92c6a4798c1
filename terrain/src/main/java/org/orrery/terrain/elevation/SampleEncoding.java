package org.orrery.terrain.elevation;

/** How a raw grid, a file with no header, stores each sample. */
public enum SampleEncoding {
  /** One byte, 0 to 255. */
  UINT8,
  /** Signed 16 bits, high byte first, as in SRTM tiles and NASA's planetary {@code .img} files. */
  INT16_BIG_ENDIAN,
  /** Signed 16 bits, low byte first. */
  INT16_LITTLE_ENDIAN,
  /** Unsigned 16 bits, high byte first. */
  UINT16_BIG_ENDIAN,
  /** Unsigned 16 bits, low byte first, as in the {@code .r16} files of terrain editors. */
  UINT16_LITTLE_ENDIAN,
  /** IEEE 754 single precision, high byte first. */
  FLOAT32_BIG_ENDIAN,
  /** IEEE 754 single precision, low byte first, as in {@code .r32} files. */
  FLOAT32_LITTLE_ENDIAN
}
