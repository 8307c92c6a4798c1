package org.orrery.streaming;

/** The payloads weighed so far, from which to guess at one that is not yet loaded. */
final class Weights {
  private long bytes;
  private long count;

  void add(int payloadBytes) {
    bytes += payloadBytes;
    count++;
  }

  /** The mean in bytes, rounded up, or the fallback if nothing has been weighed. */
  long meanOr(long fallback) {
    return count == 0 ? fallback : (bytes + count - 1) / count;
  }
}
