package org.orrery.streaming.internal.tree;

import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkBounds;

/** What a worker found for one key: bounds or a failure, and perhaps the same for its children. */
final class FoundBounds {
  static final FoundBounds[] NONE = {};

  final long key;
  @Nullable ChunkBounds bounds;
  double error = Double.NaN;
  @Nullable Throwable failure;
  FoundBounds[] children = NONE;

  FoundBounds(long key) {
    this.key = key;
  }
}
