package org.orrery.streaming.internal.store.sqlite;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.store.Batch;
import org.orrery.streaming.internal.store.Manifest;
import org.orrery.streaming.internal.store.Row;
import org.orrery.streaming.internal.store.RowIndex;
import org.orrery.streaming.internal.store.Slot;
import org.orrery.streaming.internal.store.sqlite.PageReader.Cell;
import org.orrery.streaming.internal.store.sqlite.PageReader.Columns;

/** Copies every committed value that passes its checksum from a damaged file to a new one. */
public final class Salvage {
  private static final int ENTRY_ROOT_PAGE = 2;
  private static final int MANIFEST_ROOT_PAGE = 3;
  private static final int MAX_ROW_BYTES = Slot.MAX_VALUE_BYTES + 8192;

  /**
   * What was left behind.
   *
   * @param listsAll whether the manifest's digest shows that every committed row was found
   */
  public record Losses(Set<Slot> values, boolean listsAll) {}

  private record Found(Cell cell, Row row, boolean isSound) {}

  private final PageReader pages;
  private final List<Found> found = new ArrayList<>();
  private @Nullable Manifest manifest;

  private Salvage(PageReader pages) {
    this.pages = pages;
  }

  public static Losses recover(SqliteFile damaged, SqliteFile copy) throws IOException {
    Path path = damaged.path();
    undoInterruptedCommit(path);
    try (PageReader pages = new PageReader(path)) {
      return new Salvage(pages).copy(path, copy);
    }
  }

  /** Also refuses a file that is open, whose lock would be dropped by reading it directly. */
  private static void undoInterruptedCommit(Path path) throws IOException {
    try (Database database = new Database(path, false)) {
      database.pragma("user_version");
    } catch (SQLException e) {
      if (!Database.isDamage(e) && !Database.isBadSchema(e)) {
        throw Database.failure(path, "opened", e);
      }
    }
  }

  private Losses copy(Path path, SqliteFile copy) throws IOException {
    BitSet reached = pages.leavesUnder(ENTRY_ROOT_PAGE);
    reached.set(MANIFEST_ROOT_PAGE, pages.leavesUnder(MANIFEST_ROOT_PAGE).get(MANIFEST_ROOT_PAGE));
    collect(reached);
    if (provenCount() < 0) {
      BitSet cutOff = pages.leavesInUse();
      cutOff.andNot(reached);
      collect(cutOff);
    }
    if (found.stream().noneMatch(Found::isSound)
        && (pages.applicationId() != Schema.APPLICATION_ID
            || pages.userVersion() > Schema.NEWEST_FORMAT)) {
      throw new IOException(path + " holds nothing that this Orrery can read; choose another file");
    }
    int proven = provenCount();
    Manifest claimed = manifest;
    if (proven >= 0) {
      found.subList(proven, found.size()).clear();
    } else if (claimed != null) {
      found.removeIf(entry -> entry.row().id() > claimed.lastId());
    }

    Map<Slot, Found> newest = new HashMap<>();
    for (Found entry : found) {
      // Committed rows never share a slot, unless damage has given one the name of another.
      boolean yields = proven >= 0 && !entry.isSound();
      newest.merge(entry.row().slot(), entry, (older, newer) -> yields ? older : newer);
    }
    Set<Slot> lost = brokenValues(newest);
    List<Row> rows = new ArrayList<>();
    List<Cell> cells = new ArrayList<>();
    for (Found entry : newest.values()) {
      Row row = entry.row();
      if (!lost.contains(row.slot().withPiece(0))) {
        cells.add(entry.cell());
        rows.add(new Row(cells.size(), row.slot(), row.size(), row.crc()));
      }
    }
    copy.create(Batch.wholeSave(rows, row -> dataIn(cells.get((int) row.id() - 1))));
    return new Losses(lost, proven == newest.size());
  }

  private static Set<Slot> brokenValues(Map<Slot, Found> entries) {
    Map<Slot, Row> rows = new HashMap<>();
    entries.forEach((slot, entry) -> rows.put(slot, entry.row()));
    Set<Slot> broken = new HashSet<>();
    for (Found entry : entries.values()) {
      if (!entry.isSound() || !RowIndex.fitsItsNeighbours(entry.row(), rows)) {
        broken.add(entry.row().slot().withPiece(0));
      }
    }
    return broken;
  }

  /** Adds the rows on some pages, keeping all in order of id. */
  private void collect(BitSet leaves) throws IOException {
    for (Cell cell : pages.cellsOf(leaves)) {
      Columns columns = pages.read(cell, MAX_ROW_BYTES);
      List<@Nullable Object> values = columns == null ? List.of() : columns.values();
      if (values.size() == 2
          && values.get(0) instanceof Long lastId
          && values.get(1) instanceof Long digest
          && manifest == null) {
        manifest = new Manifest(lastId, digest);
      } else if (columns != null
          && values.size() >= 5
          && values.get(1) instanceof String name
          && values.get(2) instanceof Long key
          && values.get(3) instanceof Long crc) {
        int piece = values.size() > 5 && values.get(5) instanceof Long n ? n.intValue() : 0;
        byte[] data = values.get(4) instanceof byte[] bytes ? bytes : new byte[0];
        Row row = new Row(columns.rowId(), new Slot(name, key, piece), data.length, crc.intValue());
        boolean isSound =
            row.slot().isValid() && data.length <= Slot.MAX_VALUE_BYTES && row.matches(data);
        found.add(new Found(cell, row, isSound));
      }
    }
    found.sort(Comparator.comparingLong(entry -> entry.row().id()));
  }

  /**
   * How many of the rows found are exactly the committed ones, going by the digest alone, since the
   * manifest's last id may be what is damaged; -1 if no number of them is.
   */
  private int provenCount() {
    if (manifest == null) {
      return -1;
    }
    long lastId = manifest.digest();
    long previous = 0;
    for (int count = 0; count <= found.size(); count++) {
      Row next = count < found.size() ? found.get(count).row() : null;
      // Deleted rows leave gaps in the ids, but a wrong sum lands in one only by a tiny chance.
      if (lastId >= previous && lastId < (next == null ? previous + (1L << 40) : next.id())) {
        return count;
      }
      if (next != null) {
        lastId -= next.digest();
        previous = next.id();
      }
    }
    return -1;
  }

  private byte[] dataIn(Cell cell) throws IOException {
    Columns columns = Objects.requireNonNull(pages.read(cell, MAX_ROW_BYTES));
    return columns.values().get(4) instanceof byte[] data ? data : new byte[0];
  }
}
