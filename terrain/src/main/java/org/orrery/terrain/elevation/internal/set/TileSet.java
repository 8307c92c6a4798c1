package org.orrery.terrain.elevation.internal.set;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.grid.MapAngles;

/** An open elevation set. Safe from any thread. */
public final class TileSet {
  /*
   * A set keeps each lattice of its sources as a layer, and each layer at steps of 1, 2, 4... times
   * its own. A coarser level reaches about one of its cells further than the level before it.
   *
   * A height is a cascade through all levels of all layers, finest first: each takes its weight out
   * of what the finer ones left. That one rule keeps every source's samples, fills voids, joins
   * neighbours on different lattices, blends finer data into coarser, and fades out at the edge.
   * Rejected: resampling everything onto one lattice, which loses peaks by metres.
   */
  private static final int CELL_DEGREES = 2;

  private final Path folder;
  private final String hash;
  private final Manifest manifest;
  private final TileCache cache;
  private final List<List<StoredLevel>> layers = new ArrayList<>();

  /** For each cell of 2 degrees, the levels that reach it, finest first. Filled on first use. */
  private final AtomicReferenceArray<StoredLevel @Nullable []> nearby =
      new AtomicReferenceArray<>(360 / CELL_DEGREES * 180 / CELL_DEGREES);

  private TileSet(Path folder, byte[] manifestBytes, long cacheBytes) throws IOException {
    this.folder = folder;
    hash = Manifest.hashOf(manifestBytes);
    manifest = Manifest.read(manifestBytes);
    cache = new TileCache(folder, manifest.indexHash(), cacheBytes);
    int number = 0;
    for (Manifest.Layer layer : manifest.layers()) {
      List<StoredLevel> levels = new ArrayList<>();
      for (int shift = 0; shift < layer.lattice().levels(); shift++) {
        Level level = new Level(layer.lattice(), layers.size(), shift);
        levels.add(new StoredLevel(layer, level, number++, cache));
      }
      layers.add(levels);
    }
  }

  /** Reads the manifest, and nothing else. */
  public static TileSet open(Path folder, long cacheBytes) throws IOException {
    Path file = folder.resolve(Manifest.FILE);
    if (!Files.isRegularFile(file)) {
      throw new NoSuchFileException(
          folder.toString(),
          null,
          "no finished elevation set is at "
              + folder.toAbsolutePath()
              + "; make one, or finish one that was cut off, with ElevationSet.baker()");
    }
    try {
      return new TileSet(folder, Files.readAllBytes(file), cacheBytes);
    } catch (IOException e) {
      throw new IOException("cannot open " + folder + ": " + e.getMessage(), e);
    }
  }

  public Path folder() {
    return folder;
  }

  /** Names the set by its content, wherever and whenever it was baked. */
  public String hash() {
    return hash;
  }

  /** The least rectangle that holds every source. */
  public Box box() {
    return Box.around(
        manifest.layers().stream().map(Manifest.Layer::box).collect(Collectors.toList()));
  }

  /** What it holds on each lattice, finest first. */
  public List<Manifest.Layer> layers() {
    return Collections.unmodifiableList(manifest.layers());
  }

  /** No height is lower. */
  public double low() {
    return manifest.layers().stream().mapToDouble(Manifest.Layer::low).min().orElse(0);
  }

  /** No height is higher. */
  public double high() {
    return manifest.layers().stream().mapToDouble(Manifest.Layer::high).max().orElse(0);
  }

  /** How many times a tile has been looked for on the disk. */
  public long reads() {
    return cache.reads();
  }

  /** Samples the finest data, bilinear between its samples. The slope is left out. */
  public SetSample sampleDegrees(double latitude, double longitude, SetSample dest) {
    return cascade(latitude, longitude % 360, 0, -1, dest);
  }

  /**
   * Samples the ground along a unit vector, curving smoothly between samples. It allocates nothing
   * unless it has to read a tile.
   *
   * @param spacing the radians to the caller's next sample; finer detail is left out
   * @throws UncheckedIOException if a tile that it needs is damaged
   */
  public SetSample sample(double x, double y, double z, double spacing, SetSample dest) {
    return cascade(
        MapAngles.latitude(x, y, z),
        MapAngles.longitude(x, z),
        Math.toDegrees(spacing),
        Math.sqrt(x * x + z * z),
        dest);
  }

  /**
   * Bounds what {@link #sample} gives in a cap about a unit vector, at a spacing or any finer one.
   * The radius and spacing are in radians.
   *
   * @throws UncheckedIOException if a tile that it needs is damaged
   */
  public SetBounds bound(
      double x, double y, double z, double radius, double spacing, SetBounds dest) {
    cache.checkOpen();
    dest.low = Double.POSITIVE_INFINITY;
    dest.high = Double.NEGATIVE_INFINITY;
    dest.error = 0;
    dest.rate = 0;
    dest.finestSpacing = Double.POSITIVE_INFINITY;
    dest.coarsestSpacing = 0;
    dest.scanner.around(x, y, z, radius);
    // No level with a longer step than one that has every sample has any weight.
    double fullStep = Double.POSITIVE_INFINITY;
    for (int i = 0; i < layers.size(); i++) {
      fullStep = boundLayer(layers.get(i), Math.toDegrees(spacing), fullStep, dest);
    }
    dest.covered = fullStep < Double.POSITIVE_INFINITY;
    return dest;
  }

  /** Frees the cache, and makes further queries fail. */
  public void close() {
    cache.close();
  }

  private static double boundLayer(
      List<StoredLevel> layer, double spacing, double fullStep, SetBounds dest) {
    LevelScanner scanner = dest.scanner;
    if (layer.get(0).level.dataStep() > fullStep
        || !scanner.meets(layer.get(layer.size() - 1).reach)) {
      return fullStep;
    }
    int first = 0;
    while (!layer.get(first).coarsest
        && (layer.get(first).isTooFineFor(spacing) || scanner.isTooFine(layer.get(first).level))) {
      first++;
    }
    for (int shift = first; shift < layer.size(); shift++) {
      StoredLevel stored = layer.get(shift);
      double step = stored.level.dataStep();
      if (shift > first && step > fullStep) {
        break;
      }
      if (scanner.meets(stored.reach)
          && scanner.scan(stored, layer, shift == first && shift > 0, dest)) {
        return Math.min(fullStep, step);
      }
    }
    return fullStep;
  }

  /** Takes the cosine of the latitude for smooth heights and a slope, or -1 for neither. */
  private SetSample cascade(
      double latitude, double longitude, double spacing, double cosine, SetSample dest) {
    cache.checkOpen();
    LevelSampler sampler = dest.sampler;
    double left = 1;
    double cover = 0;
    double height = 0;
    double step = 0;
    double slope = 0;
    dest.inside = false;
    for (StoredLevel stored : levelsNear(latitude, longitude)) {
      if (stored.isTooFineFor(spacing) || !stored.reach.meets(latitude, longitude, 0, 0)) {
        continue;
      }
      Level level = stored.level;
      sampler.sample(stored, latitude, longitude, cosine >= 0);
      dest.inside |= level.shift == 0 && (sampler.weight > 0 || sampler.touchesVoid());
      // Easing the weight leaves no crease where one level gives way to the next.
      double share = left * sampler.weight * sampler.weight * (3 - 2 * sampler.weight);
      if (share > 0) {
        cover += share;
        height += share * sampler.height;
        step += share * level.dataStep();
        if (cosine >= 0) {
          double cellHeight = Math.toRadians(level.rowStep);
          // Near a pole columns crowd together, and the rounding of heights would count as slope.
          double cellWidth = Math.max(Math.toRadians(level.columnStep) * cosine, cellHeight / 4);
          slope += share * sampler.slope(cellWidth, cellHeight);
        }
        left -= share;
      }
      // The place may yet lie inside a coarser source than the one that reaches out over it.
      if (left <= 0 && (dest.inside || cosine >= 0)) {
        break;
      }
    }
    double scale = cover > 0 ? 1 / cover : 0;
    dest.height = height * scale;
    dest.spacing = Math.toRadians(step * scale);
    dest.slope = slope * scale;
    dest.cover = left <= 0 ? 1 : cover;
    return dest;
  }

  private StoredLevel[] levelsNear(double latitude, double longitude) {
    int row = Math.min(180 / CELL_DEGREES - 1, (int) ((latitude + 90) / CELL_DEGREES));
    int column = Math.floorMod((int) Math.floor(longitude / CELL_DEGREES), 360 / CELL_DEGREES);
    int cell = row * (360 / CELL_DEGREES) + column;
    StoredLevel[] found = nearby.get(cell);
    if (found == null) {
      double half = CELL_DEGREES / 2.0;
      double north = row * CELL_DEGREES + half - 90;
      double east = column * CELL_DEGREES + half;
      found =
          layers.stream()
              .flatMap(List::stream)
              .filter(stored -> stored.reach.meets(north, east, half, half))
              .sorted(
                  Comparator.<StoredLevel>comparingDouble(stored -> stored.level.dataStep())
                      .thenComparingInt(stored -> stored.level.shift))
              .toArray(StoredLevel[]::new);
      nearby.set(cell, found);
    }
    return found;
  }
}
