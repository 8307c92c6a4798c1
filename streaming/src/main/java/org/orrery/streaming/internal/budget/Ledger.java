package org.orrery.streaming.internal.budget;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One budget's limit, and the accounts of the streamers that share it. */
public final class Ledger implements Rationing.Balance {
  /** What a limit counts. */
  public enum Unit {
    CHUNKS,
    BYTES
  }

  final List<Account> accounts = new ArrayList<>();

  /** Null for the ledger of a streamer that was given no budget, which can never be short. */
  final @Nullable Rationing rationing;

  private final Unit unit;
  private long limit;
  private long revision;
  private boolean unsettled;

  public Ledger(Unit unit, long limit) {
    this(unit, limit, new Rationing());
  }

  private Ledger(Unit unit, long limit, @Nullable Rationing rationing) {
    this.unit = unit;
    this.limit = limit;
    this.rationing = rationing;
  }

  public static Ledger unlimited() {
    return new Ledger(Unit.CHUNKS, Long.MAX_VALUE, null);
  }

  public boolean countsBytes() {
    return unit == Unit.BYTES;
  }

  public long limit() {
    return limit;
  }

  public void setLimit(long limit) {
    this.limit = limit;
    unsettle();
  }

  /** A number that grows whenever the room of any account may have changed. */
  public long revision() {
    return revision;
  }

  /** What is resident in all accounts. */
  public long used() {
    long used = 0;
    for (int i = 0; i < accounts.size(); i++) {
      used += accounts.get(i).used();
    }
    return used;
  }

  @Override
  public double room() {
    double room = (double) limit;
    for (int i = 0; i < accounts.size(); i++) {
      room -= accounts.get(i).granted();
    }
    return room;
  }

  /** Whether spare chunks are taking room that granted ones need. */
  boolean hasTooManySpares() {
    double room = room();
    for (int i = 0; i < accounts.size(); i++) {
      room -= (double) accounts.get(i).spare();
    }
    return room < 0;
  }

  boolean isUnsettled() {
    return unsettled;
  }

  void unsettle() {
    revision++;
    unsettled = true;
  }

  /** Decides which wanted chunks are denied, if anything has changed since it last did. */
  void settle() {
    if (unsettled && rationing != null) {
      rationing.share(this);
    }
    unsettled = false;
  }
}
