package org.orrery.streaming.internal.want;

import java.util.Arrays;
import java.util.List;
import org.orrery.core.ChunkBounds;
import org.orrery.streaming.internal.work.Heap;

/**
 * Claims that are measured together. On a server few of them are in the processor's caches, and
 * short loops over all of them let it wait for many at once.
 */
final class ClaimBatch {
  private static final int CAPACITY = 256;

  private final Claim[] claims = new Claim[CAPACITY];
  private final ChunkBounds[] bounds = new ChunkBounds[CAPACITY];
  private final double[] distances = new double[CAPACITY];
  private final int[] places = new int[CAPACITY];
  private int size;

  /** Takes as many as fit of the claims that are due before a reading, and measures them. */
  void fill(Heap<Claim> deadlines, double reading, Viewpoint viewpoint) {
    size = deadlines.copyBelow(reading, claims, places);
    fetchBounds();
    for (int i = 0; i < size; i++) {
      distances[i] = viewpoint.distanceAlongPath(bounds[i]);
    }
  }

  /** Only reads: brings the claim that each of some volumes will decide first into the caches. */
  void fetchFirstDue(List<VolumeClaims> volumes) {
    for (int i = 0; i < volumes.size() && size < CAPACITY; i++) {
      Heap<Claim> deadlines = volumes.get(i).claims.deadlines;
      distances[size] = deadlines.firstKey() + volumes.get(i).viewpoint().odometer();
      if (!deadlines.isEmpty()) {
        claims[size++] = deadlines.first();
      }
    }
    fetchBounds();
    clear();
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

  /** Leaves out the claims whose chunks have no bounds. */
  private void fetchBounds() {
    int located = 0;
    for (int i = 0; i < size; i++) {
      if (claims[i].chunk.hasBounds()) {
        bounds[located] = claims[i].chunk.bounds();
        claims[located++] = claims[i];
      }
    }
    Arrays.fill(claims, located, size, null);
    size = located;
    for (int i = 0; i < size; i++) {
      distances[i] = bounds[i].size(); // Read only to fetch the bounds from memory.
    }
  }
}
