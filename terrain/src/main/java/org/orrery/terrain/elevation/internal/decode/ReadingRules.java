package org.orrery.terrain.elevation.internal.decode;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.grid.GridOptions;

/**
 * How one reading of a file goes.
 *
 * @param options what the caller says about the file
 * @param mostSamples the largest grid to accept
 * @param scratch the folder in which to unpack a large archive; null for the system's
 * @param firstRelease whether to pass over what Orrery 0.1 did not know of, such as sidecars and
 *     most units: a planet that it saved holds the hash of the heights as it read them
 */
public record ReadingRules(
    GridOptions options, long mostSamples, @Nullable Path scratch, boolean firstRelease) {

  /** Checks the size that a header claims, before anything is allocated for it. */
  void checkSize(long columns, long rows) {
    String claim = columns + " x " + rows + " samples";
    if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > Integer.MAX_VALUE - 8) {
      throw new IllegalArgumentException(
          "it claims "
              + claim
              + "; a grid needs at least one each way, and at most maxSamples in all");
    }
    if (columns > mostSamples / rows) {
      throw RefusalAdvice.shrink(
          "it claims " + claim + ", over the limit of " + mostSamples, columns, rows, mostSamples);
    }
    if (options.columns > 0 && (options.columns != columns || options.rows != rows)) {
      throw RefusalAdvice.refuse(
          "it holds %s but the size given is %s x %s; leave the size out",
          claim, options.columns, options.rows);
    }
  }
}
