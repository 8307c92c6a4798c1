package org.orrery.terrain.elevation.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tags of one image in a TIFF or BigTIFF file. Values are read when they are asked for. */
final class TiffDirectory {
  static final int WIDTH = 256;
  static final int LENGTH = 257;

  private static final int BIG_TIFF = 43;
  private static final int MOST_IMAGES = 64;
  private static final int SUBFILE_TYPE = 254;
  private static final int MASK_BIT = 4;

  private record Entry(int type, long count, long position) {}

  private final FileBytes input;
  private final ByteOrder order;
  private final boolean big;
  private final Map<Integer, Entry> entries = new HashMap<>();
  private final long next;

  private TiffDirectory(FileBytes input, ByteOrder order, boolean big, long offset)
      throws IOException {
    this.input = input;
    this.order = order;
    this.big = big;
    int word = big ? 8 : 4;
    int countBytes = big ? 8 : 2;
    ByteBuffer head = bytes(offset, countBytes, "the list of tags");
    long count = big ? head.getLong() : head.getChar();
    if (count < 0 || count > 0xffff) {
      throw RefusalAdvice.damaged("it claims " + count + " tags");
    }
    ByteBuffer list =
        bytes(offset + countBytes, count * (4 + 2L * word) + word, "the list of tags");
    for (long i = 0; i < count; i++) {
      int tag = list.getChar();
      int type = list.getChar();
      long values = word(list);
      long inPlace = offset + countBytes + list.position();
      long elsewhere = word(list);
      if (values < 0 || values > Integer.MAX_VALUE) {
        throw RefusalAdvice.damaged("tag " + tag + " claims " + values + " values");
      }
      if (values > 0) {
        entries.put(
            tag, new Entry(type, values, values * sizeOf(type) <= word ? inPlace : elsewhere));
      }
    }
    next = word(list);
  }

  static boolean isTiff(String start) {
    return start.startsWith("II*\0")
        || start.startsWith("MM\0*")
        || start.startsWith("II+\0")
        || start.startsWith("MM\0+");
  }

  /** The first image, which is the full-size one in a file with overviews. */
  static TiffDirectory first(FileBytes input) throws IOException {
    ByteBuffer header = input.read(0, 16, "the header");
    header.order(header.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    boolean big = header.getChar(2) == BIG_TIFF;
    long offset = big ? header.getLong(8) : Integer.toUnsignedLong(header.getInt(4));
    return new TiffDirectory(input, header.order(), big, offset);
  }

  ByteOrder order() {
    return order;
  }

  /** The later image that marks this one's voids, if there is one. */
  @Nullable TiffDirectory mask() throws IOException {
    TiffDirectory image = this;
    for (int i = 0; i < MOST_IMAGES && image.next != 0; i++) {
      image = new TiffDirectory(input, order, big, image.next);
      if ((image.whole(SUBFILE_TYPE, 0) & MASK_BIT) != 0
          && image.whole(WIDTH, 0) == whole(WIDTH, 0)
          && image.whole(LENGTH, 0) == whole(LENGTH, 0)) {
        return image;
      }
    }
    return null;
  }

  boolean has(int tag) {
    return entries.containsKey(tag);
  }

  long whole(int tag, long fallback) throws IOException {
    return has(tag) ? (long) numbers(tag)[0] : fallback;
  }

  /** A tag's numbers, or none. Doubles hold every offset in a file of under 9 PB exactly. */
  double[] numbers(int tag) throws IOException {
    Entry entry = entries.get(tag);
    if (entry == null) {
      return new double[0];
    }
    ByteBuffer bytes = bytes(entry.position, entry.count * sizeOf(entry.type), "tag " + tag);
    double[] numbers = new double[(int) entry.count];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] =
          switch (entry.type) {
            case 1 -> Byte.toUnsignedInt(bytes.get());
            case 3 -> bytes.getChar();
            case 4 -> (double) Integer.toUnsignedLong(bytes.getInt());
            case 8 -> bytes.getShort();
            case 9 -> bytes.getInt();
            case 11 -> bytes.getFloat();
            case 12 -> bytes.getDouble();
            case 16 -> (double) bytes.getLong();
            default ->
                throw RefusalAdvice.damaged(
                    "tag " + tag + " has type " + entry.type + ", not a number");
          };
    }
    return numbers;
  }

  /** A tag's text, or nothing. */
  String text(int tag) throws IOException {
    Entry entry = entries.get(tag);
    return entry == null
        ? ""
        : ISO_8859_1.decode(bytes(entry.position, entry.count, "tag " + tag)).toString().trim();
  }

  private ByteBuffer bytes(long offset, long length, String what) throws IOException {
    return input.read(offset, length, what).order(order);
  }

  private long word(ByteBuffer bytes) {
    return big ? bytes.getLong() : Integer.toUnsignedLong(bytes.getInt());
  }

  private static int sizeOf(int type) {
    return switch (type) {
      case 3, 8 -> 2;
      case 4, 9, 11, 13 -> 4;
      case 5, 10, 12, 16, 17, 18 -> 8;
      default -> 1;
    };
  }
}
