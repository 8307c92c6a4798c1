package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.set.Level;
import org.orrery.terrain.elevation.internal.set.Tile;
import org.orrery.terrain.elevation.internal.set.TileCodec;
import org.orrery.terrain.elevation.internal.set.TileFile;

/** Reads a level that a bake has finished, keeping the tiles that it used last. For one thread. */
final class DraftLevel {
  /** Four rows of the tiles under a pack of the next level, and their neighbours. */
  private static final int TILES_KEPT = 4 * (2 * Level.PACK_SIDE + 3);

  final Level level;
  private final Path draft;
  private final Map<Long, Optional<TileFile>> packs = new HashMap<>();
  private final Map<Long, Tile> tiles = new LinkedHashMap<>(2 * TILES_KEPT, 0.75f, true);

  DraftLevel(Path draft, Level level) {
    this.draft = draft;
    this.level = level;
  }

  /** The tile at a row and column of tiles, or null. */
  @Nullable Tile tile(int row, int column) throws IOException {
    long key = Level.key(row, column);
    Tile tile = tiles.get(key);
    TileFile pack = tile == null ? packHolding(key) : null;
    if (pack != null) {
      tile = TileCodec.decode(WorkFolder.read(pack, key));
      tiles.put(key, tile);
      if (tiles.size() > TILES_KEPT) {
        tiles.remove(tiles.keySet().iterator().next());
      }
    }
    return tile;
  }

  /**
   * Copies a square of samples, which may run round the seam and off the ends, and says whether it
   * met a tile. If not, nothing is written.
   */
  boolean copy(int top, int left, int side, float[] dest) throws IOException {
    boolean any = false;
    int bottom = Math.min(level.rows, top + side);
    for (int row = Math.max(0, top), rows; row < bottom; row += rows) {
      rows = Math.min(bottom - row, Tile.SIDE - row % Tile.SIDE);
      for (int done = 0, count; done < side; done += count) {
        int column = Math.floorMod(left + done, level.columns);
        count =
            Math.min(Math.min(side - done, level.columns - column), Tile.SIDE - column % Tile.SIDE);
        Tile tile = tile(row >> Tile.SHIFT, column >> Tile.SHIFT);
        if (tile != null) {
          if (!any) {
            Arrays.fill(dest, Tile.ABSENT);
            any = true;
          }
          for (int line = row; line < row + rows; line++) {
            int from = line % Tile.SIDE * Tile.SIDE + column % Tile.SIDE;
            System.arraycopy(tile.heights(), from, dest, (line - top) * side + done, count);
          }
        }
      }
    }
    return any;
  }

  /** The mean height of a row, or NaN if it has none. Takes the keys of the level's packs. */
  float meanOfRow(int row, Set<Long> packKeys) throws IOException {
    double sum = 0;
    long count = 0;
    for (long pack : packKeys) {
      for (int i = 0;
          i < Level.PACK_SIDE && Level.rowOf(pack) == row / Tile.SIDE / Level.PACK_SIDE;
          i++) {
        Tile tile = tile(row >> Tile.SHIFT, Level.columnOf(pack) * Level.PACK_SIDE + i);
        for (int column = 0; tile != null && column < Tile.SIDE; column++) {
          float height = tile.heights()[row % Tile.SIDE * Tile.SIDE + column];
          if (Tile.isHeight(height)) {
            sum += height;
            count++;
          }
        }
      }
    }
    return count == 0 ? Tile.ABSENT : (float) (sum / (double) count);
  }

  private @Nullable TileFile packHolding(long tile) throws IOException {
    long key = MergeTask.packOf(tile);
    Optional<TileFile> pack = packs.get(key);
    if (pack == null) {
      Path path = draft.resolve(level.packName(Level.rowOf(key), Level.columnOf(key)));
      pack = Files.exists(path) ? Optional.of(WorkFolder.open(path)) : Optional.empty();
      packs.put(key, pack);
    }
    return pack.filter(file -> file.keys().contains(tile)).orElse(null);
  }
}
