package org.orrery.terrain.internal.generator.v2.valleys;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.generator.v2.shape.CubePoint;

/** Finds the tile under a place, remembering the last few so as to allocate nothing. One thread. */
public final class TileCursor {
  private final CubePoint own = new CubePoint();
  private final @Nullable Tile[] recent = new Tile[32];

  /** The tile of a level under a unit direction. */
  public Tile tileAt(Valleys valleys, int level, double x, double y, double z) {
    return tileAt(valleys, level, own.set(x, y, z));
  }

  Tile tileAt(Valleys valleys, int level, CubePoint place) {
    int across = valleys.relief.cellsAcross << level;
    int i = TileArea.index(place.u, across);
    int j = TileArea.index(place.v, across);
    int slot = (level & 7) << 2 | (i & 1) << 1 | (j & 1);
    Tile tile = recent[slot];
    if (tile == null
        || tile.area.i() != i
        || tile.area.j() != j
        || tile.area.level() != level
        || tile.area.face() != place.face
        || tile.relief != valleys.relief) {
      tile = valleys.tile(new TileArea(level, place.face, i, j));
      recent[slot] = tile;
    }
    return tile;
  }
}
