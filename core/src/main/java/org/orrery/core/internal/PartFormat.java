package org.orrery.core.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;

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
    return Hashing.crc32c().hashBytes(bytes, 0, length).asInt();
  }
}
