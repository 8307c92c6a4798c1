package org.orrery.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.orrery.core.Time;

class PartTest {
  private static final PartFormat NOTE = new PartFormat("NOTE", "note", 1);
  private static final List<Object> VALUES =
      List.of(-0.0, 9007199254740993L, "Größe", Time.of(-5, 0.1), true);

  @Test
  void aReaderTakesExactlyItsOwnBytes() throws IOException {
    byte[] saved = saved(NOTE);
    InputStream in = new ByteArrayInputStream(Arrays.copyOf(saved, saved.length + 3));
    assertThat(PartReader.read(in, NOTE, PartTest::values)).isEqualTo(VALUES);
    assertThat(in.available()).isEqualTo(3);
  }

  @Test
  void everyCutAndEveryFlippedBitIsNoticed() throws IOException {
    byte[] saved = saved(NOTE);
    for (int length = 0; length < saved.length; length++) {
      assertRefused(Arrays.copyOf(saved, length), PartTest::values, "cut short");
    }
    for (int bit = 0; bit < 8 * saved.length; bit++) {
      byte[] flipped = saved.clone();
      flipped[bit / 8] ^= (byte) (1 << (bit % 8));
      assertRefused(flipped, PartTest::values, "is damaged");
    }
  }

  @Test
  void aNewerFormatOrAnotherKindIsRefusedByName() throws IOException {
    assertRefused(saved(new PartFormat("NOTE", "note", 2)), PartTest::values, "format 2, newer");
    assertRefused(saved(new PartFormat("LIST", "list", 1)), PartTest::values, "tagged LIST");
  }

  @Test
  void nonsenseBehindAGoodChecksumIsDamageToo() throws IOException {
    assertRefused(saved(NOTE), PartReader::readDouble, "left over");
    assertRefused(saved(NOTE), PartReader::readBytes, "claims -2147483648 items");
    assertRefused(saved(NOTE), part -> Checks.positive("size", part.readDouble()), "size is -0.0");
    assertRefused(saved(NOTE), part -> List.of(values(part), part.readInt()), "ends in the middle");
  }

  @Test
  void aLargeValueGivesTheSameBytesAsACopiedOne() throws IOException {
    byte[] large = new byte[200_003];
    new Random(1).nextBytes(large);
    PartWriter copied = new PartWriter(NOTE);
    copied.writeBytes(large);
    copied.writeLong(7);
    PartWriter streamed = new PartWriter(NOTE);
    streamed.writeInt(large.length);
    streamed.writeLarge(large.length, out -> out.write(large));
    streamed.writeLong(7);
    byte[] saved = bytesOf(streamed);
    assertThat(saved).isEqualTo(bytesOf(copied));
    CRC32C oracle = new CRC32C();
    oracle.update(saved, 20, saved.length - 24);
    assertThat(ByteBuffer.wrap(saved).getInt(saved.length - 4)).isEqualTo((int) oracle.getValue());
    List<Object> read =
        PartReader.read(
            new ByteArrayInputStream(saved),
            NOTE,
            part -> List.of(part.readLarge(part.readInt()), part.readLong()));
    assertThat(read).containsExactly(ByteBuffer.wrap(large), 7L);
    assertRefused(Arrays.copyOf(saved, 100_000), PartReader::readBytes, "cut short");
  }

  private static void assertRefused(byte[] bytes, PartReader.Decoder<?> decoder, String message) {
    assertThatIOException()
        .isThrownBy(() -> PartReader.read(new ByteArrayInputStream(bytes), NOTE, decoder))
        .withMessageContaining(message);
  }

  private static List<Object> values(PartReader part) throws IOException {
    return List.of(
        part.readDouble(), part.readLong(), part.readString(), part.readTime(), part.readBoolean());
  }

  private static byte[] saved(PartFormat format) throws IOException {
    PartWriter part = new PartWriter(format);
    part.writeDouble(-0.0);
    part.writeLong(9007199254740993L);
    part.writeString("Größe");
    part.writeTime(Time.of(-5, 0.1));
    part.writeBoolean(true);
    return bytesOf(part);
  }

  private static byte[] bytesOf(PartWriter part) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    part.writeTo(out);
    return out.toByteArray();
  }
}
