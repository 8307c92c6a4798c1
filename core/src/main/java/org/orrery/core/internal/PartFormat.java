package org.orrery.core.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * One kind of saved part. Its envelope is "ORRY", the tag, the version, the payload's length and a
 * CRC-32C of those 16 bytes; then the payload and its own CRC-32C. The header has its own checksum
 * so that a damaged length or version is never believed.
 *
 * @param tag four ASCII letters that tell this kind from the others
 * @param name what messages call it
 * @param version the newest format, which is the one written
 */
public record PartFormat(String tag, String name, int version) {
  static final int MAGIC = 0x4f525259;
  static final int HEADER_BYTES = 20;
  static final int MAX_PAYLOAD_BYTES = 2_000_000_000;

  int tagBits() {
    return ByteBuffer.wrap(tag.getBytes(US_ASCII)).getInt();
  }

  static int checksum(byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
