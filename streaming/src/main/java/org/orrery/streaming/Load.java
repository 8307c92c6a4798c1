package org.orrery.streaming;

import org.jspecify.annotations.Nullable;

/** One attempt at one chunk's payload. The queue's lock hands its result to the updating thread. */
final class Load extends Heap.Entry {
  final Chunk chunk;
  final long serial;
  final int earlierFailures;

  // Written by the worker. There are both if the payload was built but could not be weighed.
  @Nullable Object payload;
  @Nullable Throwable failure;
  int bytes;

  // Written by the updating thread, once it has seen the failure.
  boolean failed;

  Load(Chunk chunk, long serial, int earlierFailures) {
    this.chunk = chunk;
    this.serial = serial;
    this.earlierFailures = earlierFailures;
  }
}
