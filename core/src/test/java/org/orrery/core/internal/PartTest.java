package org.orrery.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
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
  void f4ANewerFormatOrAnotherKindIsRefusedByName() throws IOException {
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
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    part.writeTo(out);
    return out.toByteArray();
  }
}
