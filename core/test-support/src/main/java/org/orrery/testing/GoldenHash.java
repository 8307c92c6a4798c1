package org.orrery.testing;

/** A 64-bit FNV-1a hash of exact bits, for tests that pin a result. */
public final class GoldenHash {
  private long hash = 0xcbf29ce484222325L;

  /** Adds all 64 bits. */
  public GoldenHash addLong(long value) {
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      hash = (hash ^ ((value >>> shift) & 0xff)) * 0x100000001b3L;
    }
    return this;
  }

  /** Adds each value's bits. */
  public GoldenHash addDoubles(double... values) {
    for (double value : values) {
      addLong(Double.doubleToLongBits(value));
    }
    return this;
  }

  /** Adds each value's bits. */
  public GoldenHash addFloats(float... values) {
    for (float value : values) {
      addLong(Float.floatToIntBits(value));
    }
    return this;
  }

  /** Adds each character. */
  public GoldenHash addText(String text) {
    text.chars().forEach(this::addLong);
    return this;
  }

  /** The hash so far, as 16 hexadecimal digits. */
  public String hex() {
    return String.format("%016x", hash);
  }
}
