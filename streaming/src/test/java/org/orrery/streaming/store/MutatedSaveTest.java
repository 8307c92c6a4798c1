package org.orrery.streaming.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.streaming.internal.store.Manifest;
import org.orrery.streaming.internal.store.Row;
import org.orrery.streaming.internal.store.Slot;

/** Saves with absurd rows whose checksums and digest have been made sound again. */
class MutatedSaveTest {
  private static final long[] NUMBERS = {
    0,
    1,
    2,
    3,
    -1,
    2049,
    2050,
    Integer.MAX_VALUE,
    (1L << 62) - 9,
    (1L << 62) + 1,
    Long.MAX_VALUE,
    Long.MIN_VALUE
  };
  private static final String[] NAMES = {"", "a", "large", "a\0b", "x".repeat(1001)};
  private static final int[] SIZES = {0, 1, Slot.PIECE_BYTES, Slot.PIECE_BYTES + 1};

  @TempDir Path folder;

  @Test
  void eachIsRefusedOrCanBeReadAndCommittedToAndOpenedAgain() throws Exception {
    Random random = new Random(12);
    int refused = 0;
    for (int trial = 0; trial < 120; trial++) {
      Path file = folder.resolve("save" + trial);
      write(file, random);
      WorldStore store;
      try {
        store = WorldStore.open(file, Runnable::run);
      } catch (IOException e) {
        assertThat(e).hasMessageContaining("damaged");
        WorldStore.recover(file, folder.resolve("recovered" + trial));
        refused++;
        continue;
      }
      try (store) {
        for (String name : store.names()) {
          assertThat(store.read(name, InputStream::readAllBytes)).hasSizeLessThan(1 << 20);
          store.put(name, out -> out.write(1));
        }
        store.put("new", out -> out.write(2));
        store.commit().get();
      }
      try (WorldStore again = WorldStore.open(file, Runnable::run)) {
        assertThat(again.read("new", InputStream::readAllBytes)).containsExactly(2);
      }
    }
    assertThat(refused).isBetween(30, 100);
  }

  private static void write(Path file, Random random) throws Exception {
    List<Row> rows = new ArrayList<>();
    rows.add(row(10, new Slot("a", 0, 0), 5));
    rows.add(row(11, new Slot("a", 7, 0), 5));
    rows.add(row(12, new Slot("large", 0, 1), Slot.PIECE_BYTES));
    rows.add(row(13, new Slot("large", 0, 2), 5));
    Row old = rows.remove(random.nextInt(rows.size()));
    Slot slot = old.slot();
    long number = NUMBERS[random.nextInt(NUMBERS.length)];
    long lastId = 13;
    switch (random.nextInt(7)) {
      case 0 -> rows.add(row(number, slot, old.size()));
      case 1 -> rows.add(row(old.id(), slot.withPiece((int) number), old.size()));
      case 2 -> rows.add(row(old.id(), new Slot(slot.name(), number, slot.piece()), old.size()));
      case 3 -> rows.add(row(old.id(), new Slot(NAMES[random.nextInt(5)], 0, 0), old.size()));
      case 4 -> rows.add(row(old.id(), slot, SIZES[random.nextInt(4)]));
      case 5 -> lastId = number;
      default -> {}
    }
    long last = random.nextBoolean() ? lastId : rows.stream().mapToLong(Row::id).max().orElse(0);
    Manifest manifest = Manifest.of(last, rows.stream().filter(row -> row.id() <= last).toList());
    try (InputStream in = MutatedSaveTest.class.getResourceAsStream("format2.save")) {
      Files.copy(in, file);
    }
    try (Connection tool = DriverManager.getConnection("jdbc:sqlite:" + file);
        Statement sql = tool.createStatement();
        PreparedStatement insert =
            tool.prepareStatement("INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?)")) {
      sql.execute("PRAGMA synchronous = OFF");
      sql.execute("DELETE FROM entry");
      sql.execute("UPDATE manifest SET last_id = " + last + ", digest = " + manifest.digest());
      for (Row row : rows) {
        insert.setLong(1, row.id());
        insert.setString(2, row.slot().name());
        insert.setLong(3, row.slot().key());
        insert.setInt(4, row.crc());
        insert.setBytes(5, new byte[row.size()]);
        insert.setInt(6, row.slot().piece());
        insert.executeUpdate();
      }
    }
  }

  private static Row row(long id, Slot slot, int size) {
    return new Row(id, slot, size, slot.checksum(new byte[size]));
  }
}
