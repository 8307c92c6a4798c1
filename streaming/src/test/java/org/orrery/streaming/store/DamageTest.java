package org.orrery.streaming.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works on the format 1 fixture, which has free pages, overflow pages and uncommitted rows. */
class DamageTest {
  private static final int PAGE = 4096;

  @TempDir Path folder;
  private Path file;
  private byte[] sound;

  @BeforeEach
  void copyTheFixture() throws IOException {
    try (InputStream in = DamageTest.class.getResourceAsStream("format1.save")) {
      sound = in.readAllBytes();
    }
    file = Files.write(folder.resolve("slot.save"), sound);
  }

  @Test
  void format1StillOpens() throws IOException {
    try (WorldStore store = open()) {
      assertIsTheFixture(store);
    }
  }

  @Test
  void f2ACutFileIsRefusedAndLeftAlone() throws IOException {
    for (int length : new int[] {0, 1, 99, PAGE, sound.length / 2, sound.length - PAGE}) {
      assertRefused(Arrays.copyOf(sound, length), "damaged");
    }
    assertRefused(Arrays.copyOf(sound, sound.length - 1), "damaged");
  }

  /** With -Dorrery.everyBit=true, this tries each bit of the file. */
  @Test
  void f2AFlippedBitIsRefusedOrHarmless() throws IOException {
    Random random = new Random(2);
    boolean everyBit = Boolean.getBoolean("orrery.everyBit");
    int refused = 0;
    for (int bit = 0; bit < 8 * sound.length; bit++) {
      boolean inHeader = bit / 8 < 108 || bit / 8 % PAGE < 16;
      int oneIn = inHeader ? 4 : sound[bit / 8] != 0 ? 40 : 4000;
      if (everyBit || random.nextInt(oneIn) == 0) {
        byte[] bytes = sound.clone();
        bytes[bit / 8] ^= (byte) (1 << (bit % 8));
        refused += opensWhole(bytes) ? 0 : 1;
      }
    }
    assertThat(refused).isGreaterThan(400);
  }

  @Test
  void aRowThatIsLostOrAlteredIsNoticed() throws Exception {
    assertRefused(after("DELETE FROM entry WHERE key = 3"), "not those that were committed");
    assertRefused(after("UPDATE entry SET key = 999 WHERE key = 3"), "chunk 999 of \"home\"");
    assertRefused(after("UPDATE manifest SET last_id = last_id + 1"), "damaged");
    assertRefused(after("DELETE FROM manifest"), "manifest");
  }

  @Test
  @SuppressWarnings("try") // Closing is what is tested.
  void damageWhileOpenIsNeverTakenForAnUnchangedChunk() throws Exception {
    try (WorldStore store = open()) {
      store.queue().file().database().execute("DELETE FROM entry WHERE key = 3");
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      assertThatIOException().isThrownBy(() -> tiles.load(3)).withMessageContaining("slot.save");
      assertThatThrownBy(store.commit()::get).hasMessageContaining("damaged");
      assertThatIOException().isThrownBy(() -> store.copyTo(folder.resolve("backup")));
      assertThatIOException().isThrownBy(store::close).withMessageContaining("last commit failed");
    }
    assertThat(folder.toFile().list()).containsExactly("slot.save");
  }

  @Test
  void f4ANewerFormatIsRefusedByName() throws Exception {
    assertRefused(after("PRAGMA user_version = 2"), "format 2, newer than format 1");
  }

  @Test
  void aForeignFileIsRefusedAndLeftAlone() throws Exception {
    assertRefused("Dear diary. ".repeat(500).getBytes(UTF_8), "not an Orrery save");
    assertRefused(after("PRAGMA application_id = 0"), "not an Orrery save");
    assertRefused(after("CREATE TABLE accounts (name)"), "tables");
  }

  private byte[] after(String sql) throws Exception {
    Files.write(file, sound);
    Database database = new Database(file, false);
    database.execute(sql);
    database.close();
    return Files.readAllBytes(file);
  }

  private void assertRefused(byte[] bytes, String cause) throws IOException {
    Files.write(file, bytes);
    assertThatIOException().isThrownBy(this::open).withMessageContainingAll("slot.save", cause);
    assertThat(file).hasBinaryContent(bytes);
  }

  private boolean opensWhole(byte[] bytes) throws IOException {
    Files.write(file, bytes, StandardOpenOption.WRITE);
    WorldStore store;
    try {
      store = open();
    } catch (IOException e) {
      assertThat(e).hasMessageContaining("slot.save");
      assertThat(Arrays.mismatch(Files.readAllBytes(file), bytes)).isEqualTo(-1);
      return false;
    }
    try (store) {
      assertIsTheFixture(store);
    }
    return true;
  }

  private static void assertIsTheFixture(WorldStore store) throws IOException {
    assertThat(store.names()).containsExactly("inventory");
    assertThat(store.read("inventory", InputStream::readAllBytes)).asString(UTF_8).isEqualTo("axe");
    ChunkStore<Tile> tiles = Tile.in(store, "home");
    assertThat(tiles.keys()).hasSize(40);
    for (int key = 1; key <= 40; key++) {
      assertThat(Tile.heightOf(tiles, key)).isEqualTo(10 * key);
    }
  }

  private WorldStore open() throws IOException {
    return WorldStore.open(file, Runnable::run);
  }
}
