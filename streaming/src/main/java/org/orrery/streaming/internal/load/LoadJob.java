package org.orrery.streaming.internal.load;

import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.streaming.internal.work.Job;

/** Builds and weighs one chunk's payload. */
final class LoadJob extends Job {
  final LoadedChunk chunk;
  final long serial;

  // Written by the worker. A job that failed has a payload if that could not be weighed.
  @Nullable Object payload;
  int bytes;

  private final Payloads payloads;

  LoadJob(Payloads payloads, LoadedChunk chunk, long serial) {
    super(Kind.PAYLOAD);
    this.payloads = payloads;
    this.chunk = chunk;
    this.serial = serial;
  }

  @Override
  protected long key() {
    return chunk.key();
  }

  @Override
  protected double rank() {
    return chunk.loadRank(chunk.isShown());
  }

  @Override
  protected double size() {
    return chunk.bounds().size();
  }

  @Override
  protected void run() throws Exception {
    payload = payloads.source.loader().load(chunk.key());
    if (payload == null) {
      throw new NullPointerException("the loader gave null; return a payload or throw");
    }
    long weight = payloads.source.weigher().applyAsLong(payload);
    if (weight < 0 || weight > Integer.MAX_VALUE) {
      throw Checks.bad("a payload's weight", weight, "bytes from 0 to 2^31 - 1");
    }
    bytes = (int) weight;
  }

  @Override
  protected boolean takeIn(boolean cancelled) {
    return payloads.takeIn(this);
  }

  @Override
  protected void failed(boolean cancelled) {
    if (!cancelled) {
      payloads.failed(chunk);
    }
  }

  @Override
  protected void discard() {
    if (payload != null) {
      payloads.discard(chunk.key(), payload);
      payload = null;
    }
  }

  @Override
  protected void releaseLate() {
    if (payload != null) {
      payloads.releaseNow(chunk.key(), payload);
    }
  }
}
