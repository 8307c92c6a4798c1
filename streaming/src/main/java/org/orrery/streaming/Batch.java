package org.orrery.streaming;

import java.util.Arrays;
import java.util.function.Consumer;
import org.orrery.core.ChunkBounds;

/**
 * Claims that are measured together. On a server few of them are in the processor's caches, and
 * short loops over all of them let it wait for many at once.
 */
final class Batch implements Consumer<Claim> {
  private static final int CAPACITY = 256;

  private final Claim[] claims = new Claim[CAPACITY];
  private final ChunkBounds[] bounds = new ChunkBounds[CAPACITY];
  private final double[] distances = new double[CAPACITY];
  private int size;

  /** Takes a claim, if there is room. */
  @Override
  public void accept(Claim claim) {
    if (size < CAPACITY) {
      claims[size++] = claim;
    }
  }

  void measure(Viewpoint viewpoint) {
    for (int i = 0; i < size; i++) {
      bounds[i] = claims[i].chunk.bounds;
    }
    for (int i = 0; i < size; i++) {
      distances[i] = bounds[i].size(); // Read only to fetch the bounds from memory.
    }
    for (int i = 0; i < size; i++) {
      distances[i] = viewpoint.distanceAlongPath(bounds[i]);
    }
  }

  int size() {
    return size;
  }

  Claim claim(int index) {
    return claims[index];
  }

  double distance(int index) {
    return distances[index];
  }

  void clear() {
    Arrays.fill(claims, 0, size, null);
    Arrays.fill(bounds, 0, size, null);
    size = 0;
  }
}
