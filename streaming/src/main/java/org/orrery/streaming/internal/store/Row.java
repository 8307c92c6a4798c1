package org.orrery.streaming.internal.store;

import org.orrery.core.Seeds;

/** All about one stored row but its bytes. A row never changes: a new value gets a higher id. */
public record Row(long id, Slot slot, int size, int crc) {
  public boolean matches(byte[] data) {
    return data.length == size && slot.checksum(data) == crc;
  }

  /** What this row adds to a {@link Manifest}'s digest. */
  public long digest() {
    return Seeds.derive(id, crc);
  }

  /** Whether this is a piece that must have another after it. */
  public boolean isContinued() {
    return slot.piece() > 0 && size == Slot.PIECE_BYTES;
  }
}
