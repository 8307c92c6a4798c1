package org.orrery.streaming.internal.store;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One transaction of a {@link Backend}.
 *
 * @param lastKeptId rows above it are deleted first: an earlier run wrote them and never committed
 * @param bytes gives each inserted row's bytes when asked, so a copy holds only one row at a time
 * @param manifest the new one if this is a commit, and otherwise null
 */
public record Batch(
    long lastKeptId,
    List<Row> deleted,
    List<Row> inserted,
    RowBytes bytes,
    @Nullable Manifest manifest) {
  /** Supplies the bytes of rows. */
  @FunctionalInterface
  public interface RowBytes {
    byte[] of(Row row) throws IOException;
  }

  /** The commit that fills a new save. */
  public static Batch wholeSave(Collection<Row> rows, RowBytes bytes) {
    List<Row> sorted = ImmutableList.sortedCopyOf(Comparator.comparingLong(Row::id), rows);
    long lastId = sorted.isEmpty() ? 0 : sorted.get(sorted.size() - 1).id();
    return new Batch(0, List.of(), sorted, bytes, Manifest.of(lastId, sorted));
  }
}
