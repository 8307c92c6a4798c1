package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.orrery.terrain.elevation.internal.set.GlobeLattice;
import org.orrery.terrain.elevation.internal.set.Level;
import org.orrery.terrain.elevation.internal.set.Tile;
import org.orrery.terrain.elevation.internal.set.TileCodec;
import org.orrery.terrain.elevation.internal.set.TileFile;

/**
 * Writes one pack of a coarser level, once the level before it is whole. It may have no tiles.
 *
 * @param pack the pack's {@linkplain Level#key key}
 */
record HalveTask(
    WorkFolder work,
    String recipe,
    GlobeLattice lattice,
    int layer,
    int shift,
    long pack,
    float low,
    float high)
    implements BakeTask {

  @Override
  public void perform() throws IOException {
    Path draft = work.draft(recipe);
    Level level = new Level(lattice, layer, shift);
    Halver halver =
        new Halver(new DraftLevel(draft, new Level(lattice, layer, shift - 1)), level, low, high);
    TileCodec codec = new TileCodec();
    try (TileFile.Writer out = new TileFile.Writer(work.scratch())) {
      for (int i = 0; i < Level.PACK_SIDE * Level.PACK_SIDE; i++) {
        int row = Level.rowOf(pack) * Level.PACK_SIDE + i / Level.PACK_SIDE;
        int column = Level.columnOf(pack) * Level.PACK_SIDE + i % Level.PACK_SIDE;
        Tile tile = halver.make(row, column);
        if (tile != null) {
          out.add(Level.key(row, column), codec.encode(tile, level.fractionBits()));
        }
      }
      String name = level.packName(Level.rowOf(pack), Level.columnOf(pack));
      out.finish(draft.resolve(name), new byte[0], true);
    }
  }

  /** Adds the packs of the next level that a tile can reach, with its last row and column too. */
  static void addPacksAbove(long tile, Level next, Set<Long> packs) {
    for (int corner = 0; corner < 4; corner++) {
      int row = (Level.rowOf(tile) + (corner >> 1)) * (Tile.SIDE / 2);
      int column = (Level.columnOf(tile) + (corner & 1)) * (Tile.SIDE / 2);
      if (row < next.rows) {
        int wrapped = column < next.columns ? column : 0;
        packs.add(MergeTask.packOf(Level.key(row >> Tile.SHIFT, wrapped >> Tile.SHIFT)));
      }
    }
  }
}
