package org.orrery.streaming.internal.store;

import java.util.Collection;

/**
 * Says which rows are the save: those up to {@code lastId}.
 *
 * @param digest {@code lastId} plus their digests, which shows a row that is missing or extra
 */
public record Manifest(long lastId, long digest) {
  public static Manifest of(long lastId, Collection<Row> rows) {
    return new Manifest(lastId, lastId + rows.stream().mapToLong(Row::digest).sum());
  }
}
