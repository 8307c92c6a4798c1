package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.orrery.terrain.elevation.internal.set.GlobeLattice;
import org.orrery.terrain.elevation.internal.set.Level;
import org.orrery.terrain.elevation.internal.set.Tile;
import org.orrery.terrain.elevation.internal.set.TileCodec;
import org.orrery.terrain.elevation.internal.set.TileFile;

/**
 * Writes one pack of a layer's finest level, from the staged sources that meet it. Where they
 * overlap, the first that has a height wins.
 *
 * @param pack the pack's {@linkplain Level#key key}
 */
record MergeTask(
    WorkFolder work, String recipe, GlobeLattice lattice, int layer, long pack, List<String> stamps)
    implements BakeTask {

  @Override
  public void perform() throws IOException {
    Level level = new Level(lattice, layer, 0);
    Map<Long, List<TileFile>> holders = new TreeMap<>();
    for (String stamp : stamps) {
      TileFile staged = WorkFolder.open(work.staged(stamp));
      for (long key : staged.keys()) {
        if (packOf(key) == pack) {
          holders.computeIfAbsent(key, unused -> new ArrayList<>()).add(staged);
        }
      }
    }
    TileCodec codec = new TileCodec();
    try (TileFile.Writer out = new TileFile.Writer(work.scratch())) {
      for (Map.Entry<Long, List<TileFile>> entry : holders.entrySet()) {
        long key = entry.getKey();
        List<TileFile> files = entry.getValue();
        out.add(
            key,
            files.size() == 1
                ? WorkFolder.read(files.get(0), key)
                : codec.encode(merged(files, key), level.fractionBits()));
      }
      String name = level.packName(Level.rowOf(pack), Level.columnOf(pack));
      out.finish(work.draft(recipe).resolve(name), new byte[0], true);
    }
  }

  static long packOf(long tile) {
    return Level.key(Level.rowOf(tile) / Level.PACK_SIDE, Level.columnOf(tile) / Level.PACK_SIDE);
  }

  private static float[] merged(List<TileFile> files, long key) throws IOException {
    float[] heights = TileCodec.decodeHeights(WorkFolder.read(files.get(0), key));
    for (TileFile file : files.subList(1, files.size())) {
      float[] later = TileCodec.decodeHeights(WorkFolder.read(file, key));
      for (int i = 0; i < heights.length; i++) {
        if (!Tile.isHeight(heights[i]) && !Float.isNaN(later[i])) {
          heights[i] = later[i];
        }
      }
    }
    return heights;
  }
}
