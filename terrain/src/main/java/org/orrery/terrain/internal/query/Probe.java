package org.orrery.terrain.internal.query;

import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.LatLon;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Sampler;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.surface.BiomeAngles;
import org.orrery.terrain.internal.surface.Sample;

/** Finds the finest mesh's triangle at a direction, and reads the ground there. For one thread. */
public final class Probe {
  /*
   * The cells above the last triangle are kept, so a query nearby starts from the deepest one that
   * holds it clear of the borders. A descent from the face would pass through that very cell, so
   * the answer never depends on what was asked before.
   */
  private final Settings settings;
  private final Sampler sampler = new Sampler();
  private final Facet facet = new Facet();
  private final Vector3d spare = new Vector3d();
  private final Cell[] path = new Cell[Keys.MAX_LEVEL + 1];
  private final Cap cap = new Cap();
  private final FacetSurface surface;
  private final Sample sample = new Sample();
  private @Nullable Ground sampled;
  private boolean hasSurface;
  private @Nullable BatchProbe batch;
  private @Nullable Raycaster raycaster;
  private boolean hasPath;
  private double x;
  private double y;
  private double z;

  public Probe(Settings settings) {
    this.settings = settings;
    surface = new FacetSurface(settings.layers().size());
    Arrays.setAll(path, level -> new Cell());
  }

  public Sampler sampler() {
    return sampler;
  }

  public Raycaster raycaster() {
    if (raycaster == null) {
      raycaster = new Raycaster(sampler);
    }
    return raycaster;
  }

  public BatchProbe batch() {
    if (batch == null) {
      batch = new BatchProbe(this);
    }
    return batch;
  }

  /** The smooth height at a latitude and longitude. */
  public double heightAtDegrees(Ground ground, double latitude, double longitude) {
    LatLon.directionAtDegrees(latitude, longitude, spare);
    return sampler.height(ground, spare.x, spare.y, spare.z);
  }

  /** Moves to the ground at a direction of any length but zero. */
  public Probe moveTo(Ground ground, Vector3dc direction) {
    Cell cell = locate(direction);
    if (sampled != ground) {
      sampled = null;
      hasSurface = false;
      facet.sample(ground, cell, sampler);
      facet.place(settings.radius());
      sampled = ground;
    }
    return this;
  }

  /** Moves to a direction without reading the ground, and returns the finest triangle's cell. */
  Cell locate(Vector3dc direction) {
    double length = Checks.direction("direction", direction);
    double newX = direction.x() / length;
    double newY = direction.y() / length;
    double newZ = direction.z() / length;
    double step = Math.abs(newX - x) + Math.abs(newY - y) + Math.abs(newZ - z);
    x = newX;
    y = newY;
    z = newZ;
    int last = settings.groundLevel();
    int level = hasPath ? Math.min(last, -Math.getExponent(step) - 1) : -1;
    while (level >= 0 && !holds(path[level])) {
      level--;
    }
    if (level < last) {
      sampled = null;
      if (level < 0) {
        level = 0;
        path[0].setFace(Cell.faceAt(x, y, z));
      }
      for (; level < last; level++) {
        path[level + 1].set(path[level]).descendTowards(x, y, z);
      }
      hasPath = settings.cachedHeights() > 0;
    }
    return path[last];
  }

  void copyDirection(Directions dest, int slot) {
    dest.set(slot, x, y, z);
  }

  /** The ground's distance from the centre. */
  public double radius() {
    return facet.radiusAlong(x, y, z);
  }

  public Vector3d point(Vector3d dest) {
    double radius = radius();
    return dest.set(x * radius, y * radius, z * radius);
  }

  public Vector3d normal(Vector3d dest) {
    return facet.normal(dest);
  }

  /** Whether a hole has taken out this triangle. */
  public boolean isHole() {
    return sampled != null && sampler.edits().isOpen(sampled.edits(), path[settings.groundLevel()]);
  }

  /** The cosine of the ground's slope. */
  public double levelness() {
    return facet.along(x, y, z);
  }

  /** From the corners' heights, not the flat triangle, since the sea's own triangles sag too. */
  public double heightAboveSea() {
    Cell cell = path[settings.groundLevel()];
    double first = cell.side(1, x, y, z);
    double second = cell.side(2, x, y, z);
    double third = cell.side(0, x, y, z);
    double base = facet.height(0);
    double rise = second * (facet.height(1) - base) + third * (facet.height(2) - base);
    return base - settings.seaLevel() + rise / (first + second + third);
  }

  public double waterDepth() {
    if (needsSamples()) {
      return facetSurface().waterDepth();
    }
    double height = heightAboveSea();
    return settings.isWet(height) ? -height : 0;
  }

  public Biome biome() {
    if (needsSamples()) {
      return surface(sample).biome;
    }
    Vector3d up = spare.set(x, y, z);
    return settings
        .biomes()
        .biomeAt(heightAboveSea(), facet.slope(up), BiomeAngles.latitudeDegrees(x, y, z));
  }

  /** Fills a sample with everything about the ground here. */
  public Sample surface(Sample dest) {
    Ground ground = Objects.requireNonNull(sampled);
    point(dest.point);
    normal(dest.normal);
    dest.heightAboveSea = heightAboveSea();
    dest.slope = facet.slope(spare.set(x, y, z));
    dest.latitudeDegrees = BiomeAngles.latitudeDegrees(x, y, z);
    facetSurface().read(ground, sampler, dest);
    sampler.cover(ground, x, y, z, dest);
    return dest;
  }

  private boolean needsSamples() {
    // No triangle's edge is above 2 / 2^level.
    cap.set(x, y, z, 2.0 / (1 << settings.groundLevel()));
    return sampler.needsSamples(Objects.requireNonNull(sampled), cap);
  }

  private FacetSurface facetSurface() {
    Cell cell = path[settings.groundLevel()];
    if (!hasSurface) {
      surface.sample(Objects.requireNonNull(sampled), cell, facet, sampler);
      hasSurface = true;
    }
    return surface.at(cell, x, y, z);
  }

  private boolean holds(Cell cell) {
    // A side is an edge's length times the distance to it, and no edge is above 2 / 2^level.
    double margin = 2 * Cap.ROUNDING / (1 << cell.level());
    return cell.side(0, x, y, z) > margin
        && cell.side(1, x, y, z) > margin
        && cell.side(2, x, y, z) > margin;
  }
}
