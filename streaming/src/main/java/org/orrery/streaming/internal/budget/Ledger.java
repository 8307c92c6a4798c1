package org.orrery.streaming.internal.budget;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.work.Effort;

/** One budget's limit, and the accounts of the streamers that share it. */
public final class Ledger implements Rationing.Balance {
  /** What a limit counts. */
  public enum Unit {
    CHUNKS,
    BYTES
  }

  private static final int CHUNKS_PER_STEP = 128;

  final List<Account> accounts = new ArrayList<>();

  /** Null for the ledger of a streamer that was given no budget, which can never be short. */
  final @Nullable Rationing rationing;

  private final Unit unit;
  private long limit;

  /**
   * The limit that room is shared out by. It follows a new limit in steps, as the effort allows.
   */
  private long inForce;

  private long revision;
  private boolean unsettled;

  public Ledger(Unit unit, long limit) {
    this(unit, limit, new Rationing());
  }

  private Ledger(Unit unit, long limit, @Nullable Rationing rationing) {
    this.unit = unit;
    this.limit = limit;
    inForce = limit;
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
    if (limit > inForce && !isAnyRefused()) {
      inForce = limit;
    }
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
    double room = (double) inForce;
    for (int i = 0; i < accounts.size(); i++) {
      room -= accounts.get(i).granted();
    }
    return room;
  }

  /** Whether more is granted than the limit allows. */
  boolean isOverdrawn() {
    return room() < (double) Math.max(0, inForce - limit);
  }

  /** Whether spare chunks are taking room that granted ones need. */
  boolean hasTooManySpares() {
    return taken() > (double) inForce;
  }

  boolean isUnsettled() {
    return unsettled;
  }

  void unsettle() {
    revision++;
    unsettled = true;
  }

  /** Decides which wanted chunks are denied, if anything has changed since it last did. */
  void settle(Effort effort) {
    if (unsettled && rationing != null) {
      revision++;
      do {
        stepTowardsLimit(effort);
        rationing.share(this);
      } while (inForce != limit && !effort.isSpent());
    }
    unsettled = inForce != limit;
  }

  private void stepTowardsLimit(Effort effort) {
    if (inForce == limit) {
      return;
    }
    long step = CHUNKS_PER_STEP;
    for (int i = 0; i < accounts.size(); i++) {
      step = Math.max(step, CHUNKS_PER_STEP * accounts.get(i).usualCost());
    }
    if (inForce > limit) {
      long taken = (long) Math.ceil(taken());
      inForce = Math.max(limit, Math.min(inForce, taken) - step);
    } else {
      inForce = isAnyRefused() && limit - inForce > step ? inForce + step : limit;
    }
    effort.spend(CHUNKS_PER_STEP * Effort.ROOM);
  }

  boolean isAnyRefused() {
    return rationing != null && rationing.firstRefused() != null;
  }

  /** What the granted and the spare chunks cost together. */
  private double taken() {
    double taken = 0;
    for (int i = 0; i < accounts.size(); i++) {
      taken += accounts.get(i).granted() + (double) accounts.get(i).spare();
    }
    return taken;
  }
}
