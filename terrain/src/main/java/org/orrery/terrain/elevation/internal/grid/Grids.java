package org.orrery.terrain.elevation.internal.grid;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** Lets other packages reach the grid inside an elevation map without making it public. */
public final class Grids {
  // Set once, as the map's class is initialised, and so before any map exists.
  private static final AtomicReference<Function<Object, Grid>> UNWRAP = new AtomicReference<>();

  private Grids() {}

  public static void register(Function<Object, Grid> unwrap) {
    UNWRAP.compareAndSet(null, unwrap);
  }

  /** The grid of an {@code ElevationMap}, typed loosely so that the packages form no cycle. */
  public static Grid of(Object map) {
    Objects.requireNonNull(map, "map");
    return Objects.requireNonNull(UNWRAP.get()).apply(map);
  }
}
