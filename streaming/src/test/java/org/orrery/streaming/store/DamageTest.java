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
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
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
  void aCutFileIsRefusedAndLeftAlone() throws IOException {
    for (int length : new int[] {0, 1, 99, PAGE, sound.length / 2, sound.length - PAGE}) {
      assertRefused(Arrays.copyOf(sound, length), "damaged");
    }
    assertRefused(Arrays.copyOf(sound, sound.length - 1), "damaged");
  }

  /** With -Dorrery.everyBit=true, this tries each bit of the file. */
  @Test
  void aFlippedBitIsRefusedOrHarmless() throws IOException {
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
      SqliteStoreTest.execute(store, "DELETE FROM entry WHERE key = 3");
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      assertThatIOException().isThrownBy(() -> tiles.load(3)).withMessageContaining("slot.save");
      assertThatThrownBy(store.commit()::get).hasMessageContaining("damaged");
      assertThatIOException().isThrownBy(() -> store.copyTo(folder.resolve("backup")));
      assertThatIOException().isThrownBy(store::close).withMessageContaining("last commit failed");
    }
    assertThat(folder.toFile().list()).containsExactly("slot.save");
  }

  @Test
  void aNewerFormatIsRefusedByName() throws Exception {
    assertRefused(after("PRAGMA user_version = 3"), "format 3, newer than format 2");
  }

  @Test
  void aForeignFileIsRefusedAndLeftAlone() throws Exception {
    assertRefused("Dear diary. ".repeat(500).getBytes(UTF_8), "not an Orrery save");
    assertRefused(after("PRAGMA application_id = 0"), "not an Orrery save");
    assertRefused(after("CREATE TABLE accounts (name)"), "tables");
  }

  @Test
  void aSaveThatAToolHasInspectedOpensWhole() throws Exception {
    for (String sql :
        List.of(
            "ANALYZE",
            "VACUUM",
            "CREATE INDEX by_name ON entry (name, key); ANALYZE",
            "CREATE VIEW sizes AS SELECT name, length(data) FROM entry",
            "PRAGMA journal_mode = WAL")) {
      after(sql);
      try (WorldStore store = open()) {
        assertIsTheFixture(store);
        store.put("large", out -> out.write(new byte[300_000]));
        store.commit().get();
        assertThat(folder.resolve("slot.save-wal")).doesNotExist();
      }
      try (WorldStore store = open()) {
        assertThat(store.read("large", InputStream::readAllBytes)).hasSize(300_000);
      }
    }
    assertRefused(
        after("CREATE TRIGGER t AFTER INSERT ON entry BEGIN DELETE FROM entry; END"), "tables");
  }

  @Test
  void format2StillOpens() throws IOException {
    try (InputStream in = DamageTest.class.getResourceAsStream("format2.save")) {
      Files.write(file, in.readAllBytes());
    }
    try (WorldStore store = open()) {
      assertThat(store.read("small", InputStream::readAllBytes)).containsExactly(1);
      assertThat(store.read("large", InputStream::readAllBytes)).hasSize(262_149).containsOnly(7);
    }
  }

  @Test
  void oneDamagedChunkIsRefusedAndEverythingElseRecovered() throws Exception {
    byte[] damaged = after("UPDATE entry SET data = x'00' WHERE key = 3 OR name = 'inventory'");
    assertRefused(damaged, "WorldStore.recover");
    Path copy = folder.resolve("recovered");
    Recovery recovery = WorldStore.recover(file, copy);
    assertThat(recovery.lostParts()).containsExactly("inventory");
    assertThat(recovery.lostChunks("home")).containsExactly(3);
    assertThat(recovery.listsAllLosses()).isTrue();
    assertThat(recovery).hasToString("lost [chunk 3 of \"home\", part \"inventory\"]");
    assertThat(file).hasBinaryContent(damaged);
    assertThat(soundChunksIn(copy, recovery)).isEqualTo(39);
    assertThatIOException().isThrownBy(() -> WorldStore.recover(file, copy));
  }

  @Test
  void aLostHeaderIndexPageOrManifestLosesNoChunk() throws Exception {
    for (int page = 0; page < 3; page++) {
      byte[] bytes = sound.clone();
      Arrays.fill(bytes, page * PAGE, (page + 1) * PAGE, (byte) 0);
      Files.write(file, bytes);
      Path copy = folder.resolve("without " + page);
      Recovery recovery = WorldStore.recover(file, copy);
      assertThat(recovery.listsAllLosses()).as("page %s", page).isEqualTo(page != 2);
      try (WorldStore store = WorldStore.open(copy, Runnable::run)) {
        assertThat(Tile.in(store, "home").keys()).hasSizeGreaterThanOrEqualTo(40);
      }
    }
  }

  @Test
  void recoveryFromAnyDamageGivesOnlyWhatWasCommittedAndOwnsUpToTheRest() throws Exception {
    Random random = new Random(4);
    int chunks = 0;
    for (int trial = 0; trial < 150; trial++) {
      byte[] bytes = sound.clone();
      int at = random.nextInt(bytes.length);
      while (bytes[at] == 0) {
        at = random.nextInt(bytes.length);
      }
      bytes[at] ^= (byte) (1 << random.nextInt(8));
      boolean isCut = trial % 10 == 0;
      Files.write(file, isCut ? Arrays.copyOf(sound, Math.max(at, 3 * PAGE)) : bytes);
      Path copy = folder.resolve("copy" + trial);
      int sound = soundChunksIn(copy, WorldStore.recover(file, copy));
      chunks += isCut ? 0 : 40 - sound;
    }
    assertThat(chunks).as("chunks lost to 135 flipped bits").isLessThan(135);
  }

  @Test
  void aLargePartIsRecoveredWholeOrNotAtAll() throws Exception {
    byte[] large = StoreSuite.randomBytes(700_000);
    try (WorldStore store = open()) {
      store.put("kept", out -> out.write(large));
      store.put("lost", out -> out.write(large));
      store.commit().get();
      assertThatIOException()
          .isThrownBy(() -> WorldStore.recover(file, folder.resolve("copy")))
          .withMessageContaining("already open");
    }
    sound = Files.readAllBytes(file);
    after("DELETE FROM entry WHERE name = 'lost' AND piece = 3");
    assertThat(WorldStore.recover(file, folder.resolve("copy")).lostParts())
        .containsExactly("lost");
    try (WorldStore store = WorldStore.open(folder.resolve("copy"), Runnable::run)) {
      assertThat(store.names()).containsExactly("inventory", "kept");
      assertThat(store.read("kept", InputStream::readAllBytes)).isEqualTo(large);
    }
    Files.writeString(file, "Dear diary. ".repeat(5000));
    assertThatIOException().isThrownBy(() -> WorldStore.recover(file, folder.resolve("none")));
  }

  /** Counts a recovered file's chunks, having checked each, and that the missing are admitted. */
  private static int soundChunksIn(Path copy, Recovery recovery) throws IOException {
    try (WorldStore store = WorldStore.open(copy, Runnable::run)) {
      ChunkStore<Tile> tiles = Tile.in(store, "home");
      for (long key : tiles.keys()) {
        assertThat(Tile.heightOf(tiles, key)).as("%s", copy).isEqualTo(10 * key);
      }
      int lost = 40 - tiles.keys().length + (store.contains("inventory") ? 0 : 1);
      if (recovery.listsAllLosses()) {
        assertThat(recovery.toString().split("part |chunk ", -1)).hasSize(lost + 1);
      }
      return tiles.keys().length;
    }
  }

  private byte[] after(String sql) throws Exception {
    Files.write(file, sound);
    try (Connection tool = DriverManager.getConnection("jdbc:sqlite:" + file);
        Statement statement = tool.createStatement()) {
      statement.executeUpdate(sql);
    }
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
