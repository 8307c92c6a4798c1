package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.orrery.terrain.elevation.internal.set.Box;
import org.orrery.terrain.elevation.internal.set.GlobeLattice;
import org.orrery.terrain.elevation.internal.set.Level;
import org.orrery.terrain.elevation.internal.set.Manifest;
import org.orrery.terrain.elevation.internal.set.PackIndex;
import org.orrery.terrain.elevation.internal.set.Tile;
import org.orrery.terrain.elevation.internal.set.TileFile;

/** What a bake has learnt of the sources on one lattice, and of the packs made from them. */
final class DraftLayer {
  private final WorkFolder work;
  private final String recipe;
  private final GlobeLattice lattice;
  private final List<Box> boxes = new ArrayList<>();
  private final Map<Long, List<String>> stampsByPack = new TreeMap<>();
  private double low = Double.POSITIVE_INFINITY;
  private double high = Double.NEGATIVE_INFINITY;

  /** For each finished level, the fingerprints of the packs that have tiles. */
  private final List<SortedMap<Long, Long>> finished = new ArrayList<>();

  private final List<Float> poles = new ArrayList<>();

  /** The packs that the next level may have. */
  private Set<Long> due = stampsByPack.keySet();

  DraftLayer(WorkFolder work, String recipe, GlobeLattice lattice) {
    this.work = work;
    this.recipe = recipe;
    this.lattice = lattice;
  }

  void add(String stamp, StagedSource source, Set<Long> tiles) {
    boxes.add(source.box());
    low = Math.min(low, source.low());
    high = Math.max(high, source.high());
    for (long pack : tiles.stream().map(MergeTask::packOf).collect(Collectors.toSet())) {
      stampsByPack.computeIfAbsent(pack, unused -> new ArrayList<>()).add(stamp);
    }
  }

  boolean isWhole() {
    return finished.size() == lattice.levels();
  }

  /** The tasks of the next level that no earlier bake has done. Takes the layer's number. */
  List<Runnable> tasks(int layer) {
    int shift = finished.size();
    Level level = new Level(lattice, layer, shift);
    List<Runnable> tasks = new ArrayList<>();
    for (long pack : due) {
      if (!Files.exists(pathOf(level, pack))) {
        tasks.add(
            shift == 0
                ? new MergeTask(
                    work,
                    recipe,
                    lattice,
                    layer,
                    pack,
                    Objects.requireNonNull(stampsByPack.get(pack)))
                : new HalveTask(
                    work, recipe, lattice, layer, shift, pack, (float) low, (float) high));
      }
    }
    return tasks;
  }

  /** Takes note of the level whose tasks have run. */
  void finishLevel(int layer) throws IOException {
    Level level = new Level(lattice, layer, finished.size());
    Level next = new Level(lattice, layer, finished.size() + 1);
    TreeMap<Long, Long> packs = new TreeMap<>();
    Set<Long> above = new TreeSet<>();
    for (long pack : due) {
      TileFile file = WorkFolder.open(pathOf(level, pack));
      if (file.keys().isEmpty()) {
        Files.delete(file.path());
      } else {
        packs.put(pack, file.fingerprint());
        file.keys().forEach(tile -> HalveTask.addPacksAbove(tile, next, above));
      }
    }
    DraftLevel draft = new DraftLevel(work.draft(recipe), level);
    int last = level.rows - 1;
    poles.add(pole(draft, packs.keySet(), 0, level.northRow == 0 ? 1 : 0));
    poles.add(pole(draft, packs.keySet(), last, level.southRow == last ? last - 1 : last));
    finished.add(packs);
    due = above;
  }

  /** Adds the whole layer to an index, and describes it. */
  Manifest.Layer publish(PackIndex index) {
    finished.forEach(index::add);
    return new Manifest.Layer(lattice, Box.around(boxes), low, high, poles);
  }

  /** The mean of the outermost row or, if that lies on the pole and is empty, of the next. */
  private static float pole(DraftLevel draft, Set<Long> packs, int outermost, int next)
      throws IOException {
    float mean = draft.meanOfRow(outermost, packs);
    return Tile.isHeight(mean) || next == outermost || next < 0
        ? mean
        : draft.meanOfRow(next, packs);
  }

  private Path pathOf(Level level, long pack) {
    return work.draft(recipe).resolve(level.packName(Level.rowOf(pack), Level.columnOf(pack)));
  }
}
