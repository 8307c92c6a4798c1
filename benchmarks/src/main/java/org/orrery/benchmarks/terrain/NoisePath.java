package org.orrery.benchmarks.terrain;

import org.orrery.terrain.height.Feature;

/** Keeps a benchmark from reporting one noise path's time as the other's. */
final class NoisePath {
  private NoisePath() {}

  static void require(boolean vector) {
    if (vector != Feature.usesVectorApi()) {
      throw new IllegalStateException(
          vector
              ? "this benchmark needs the Vector API, on HotSpot's C2 with AVX2 or 64-bit ARM"
              : "this benchmark needs a JVM without jdk.incubator.vector");
    }
  }
}
