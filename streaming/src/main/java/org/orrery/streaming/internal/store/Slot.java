package org.orrery.streaming.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import org.orrery.core.ChunkTree;
import org.orrery.core.internal.Checks;

/**
 * What a row is filed under: a tree's name and a chunk's key, or a part's name alone.
 *
 * @param piece 0 for a value that is stored whole; the pieces of a large one count from 1
 */
public record Slot(String name, long key, int piece) {
  /** The size of every piece but a value's last, which is shorter and may be empty. */
  public static final int PIECE_BYTES = 256 << 10;

  public static final int MAX_VALUE_BYTES = 512 << 20;

  private static final int MAX_NAME_LENGTH = 1000;

  public static Slot ofPart(String name) {
    return new Slot(checkName(name), ChunkTree.NONE, 0);
  }

  /** Refuses a name that would not come back from the database as it went in. */
  public static String checkName(String name) {
    if (!isName(name)) {
      throw Checks.bad("name", '"' + name + '"', "1 to 1000 characters of valid text, without NUL");
    }
    return name;
  }

  /** Whether a store could have written this slot. */
  public boolean isValid() {
    return isName(name) && piece >= 0 && piece <= MAX_VALUE_BYTES / PIECE_BYTES + 1;
  }

  public boolean isPart() {
    return key == ChunkTree.NONE;
  }

  public Slot withPiece(int number) {
    return number == piece ? this : new Slot(name, key, number);
  }

  /** The CRC-32C of this slot and the bytes filed under it. */
  public int checksum(byte[] data) {
    byte[] text = name.getBytes(UTF_8);
    Hasher crc = Hashing.crc32c().newHasher();
    ByteBuffer numbers = ByteBuffer.allocate(16).putLong(key).putInt(text.length).putInt(piece);
    crc.putBytes(numbers.array(), 0, piece == 0 ? 12 : 16);
    return crc.putBytes(text).putBytes(data).hash().asInt();
  }

  @Override
  public String toString() {
    return (isPart() ? "part" : "chunk " + key + " of") + " \"" + name + '"';
  }

  private static boolean isName(String name) {
    return !name.isEmpty()
        && name.length() <= MAX_NAME_LENGTH
        && name.indexOf(0) < 0
        && UTF_8.newEncoder().canEncode(name);
  }
}
