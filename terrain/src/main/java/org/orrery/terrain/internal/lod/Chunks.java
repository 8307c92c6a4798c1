package org.orrery.terrain.internal.lod;

import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.cell.Wedge;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Pool;
import org.orrery.terrain.internal.ground.Sampler;
import org.orrery.terrain.internal.ground.Settings;

/** A planet's chunks as a tree: icosphere cells down to its finest level. */
public final class Chunks implements ChunkTree {

  private final Settings settings;
  private final Supplier<Ground> current;
  private final Pool<Sampler> samplers = new Pool<>(Sampler::new);
  private final Pool<ErrorMeter> meters;

  public Chunks(Settings settings, Supplier<Ground> current) {
    this.settings = settings;
    this.current = current;
    meters = new Pool<>(() -> new ErrorMeter(settings.resolution()));
  }

  /** The cap under and over a ball; the whole sphere if the ball holds the centre. */
  public static Cap footprint(Region region) {
    Vector3d centre = region.centre(new Vector3d());
    double length = Math.sqrt(centre.x * centre.x + centre.y * centre.y + centre.z * centre.z);
    if (!(region.radius() < length && length < Double.POSITIVE_INFINITY)) {
      return new Cap().set(1, 0, 0, 4);
    }
    double sine = region.radius() / length;
    double chord = sine * Math.sqrt(2 / (1 + Math.sqrt(1 - sine * sine)));
    return new Cap()
        .set(centre.x / length, centre.y / length, centre.z / length, chord + Cap.ROUNDING);
  }

  /** Refuses a key that is not one of this planet's chunks. */
  public long check(long key) {
    if (Keys.level(Keys.check(key)) > settings.finestLevel()) {
      throw Checks.bad(
          "key",
          key + ", of level " + Keys.level(key),
          "a key no deeper than this planet's finestLevel(), " + settings.finestLevel());
    }
    return key;
  }

  @Override
  public void forEachRoot(double x, double y, double z, double radius, LongConsumer action) {
    Checks.finite("point", x, y, z);
    double top = Math.max(current.get().highest(), settings.seaLevel());
    if (Math.sqrt(x * x + y * y + z * z) - radius <= settings.radius() + top) {
      for (int face = 0; face < Keys.FACES; face++) {
        action.accept(Keys.root(face));
      }
    }
  }

  @Override
  public int finestLevel() {
    return settings.finestLevel();
  }

  @Override
  public int level(long key) {
    return Keys.level(check(key));
  }

  @Override
  public long parent(long key) {
    return Icosphere.parent(check(key));
  }

  @Override
  public int childCount(long key) {
    return level(key) < settings.finestLevel() ? 4 : 0;
  }

  @Override
  public long child(long key, int index) {
    return check(Icosphere.child(key, index));
  }

  @Override
  public long keyAt(double x, double y, double z, int level) {
    Checks.wholeWithin("level", level, 0, settings.finestLevel());
    // Every chunk is straight over the centre, so any will do there.
    return Icosphere.keyAt(x * x + y * y + z * z < 1e-200 ? 1 : x, y, z, level);
  }

  @Override
  public boolean hasCostlyBounds() {
    return true;
  }

  @Override
  public ChunkBounds bounds(long key) {
    Cell cell = new Cell().setKey(check(key));
    Sampler sampler = samplers.take();
    ChunkBounds bounds = new SectorBounds(current.get(), cell, sampler, meters);
    samplers.give(sampler);
    return bounds;
  }

  @Override
  public boolean isAffectedBy(long key, Region region) {
    Cap cap = footprint(region);
    Cell cell = new Cell();
    return movesSkirts(check(key), cap, cell)
        || new Wedge().set(cell).chordTo(cap.x, cap.y, cap.z) <= cap.chord + apron(cell, settings);
  }

  @Override
  public boolean changesContent(long key, Region region) {
    Cap cap = footprint(region);
    Cell cell = new Cell();
    if (!region.isSurfaceOnly() || movesSkirts(check(key), cap, cell)) {
      return true;
    }
    // Finer neighbours' vertices lie all along the border, and the skirts must reach down to them.
    for (int edge = 0; edge < 3; edge++) {
      double length = cell.longestEdge();
      if (Math.abs(cell.planeSide(edge, cap.x, cap.y, cap.z))
          <= cap.chord * length + Cap.ROUNDING * length) {
        return true;
      }
    }
    // The mesh's vertices, and those around it that its normals need, are corners of these cells.
    int level = cell.level() + settings.triangleLevels();
    for (int face = 0; face < Keys.FACES; face++) {
      if (holdsVertex(cap, cell.setFace(face), level)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a cap holds a corner of any of a cell's descendants at a level. */
  private static boolean holdsVertex(Cap cap, Cell cell, int level) {
    if (!cap.touches(cell.x(0), cell.y(0), cell.z(0), cell.longestEdge())) {
      return false;
    }
    boolean holds =
        holdsCorner(cap, cell, 0) || holdsCorner(cap, cell, 1) || holdsCorner(cap, cell, 2);
    for (int child = 0; !holds && child < 4 && cell.level() < level; child++) {
      holds = holdsVertex(cap, new Cell().set(cell).descend(child), level);
    }
    return holds;
  }

  /**
   * A skirt reaches down to coarser neighbours' edges, which may end far outside its chunk. If the
   * cap holds none of those ends, {@code cell} is left at the chunk.
   */
  private boolean movesSkirts(long key, Cap cap, Cell cell) {
    cell.setFace(Keys.face(key));
    for (int level = 0; level < Keys.level(key); level++) {
      for (int edge = 0; edge < 3; edge++) {
        if (level >= Keys.coarsestNeighbour(key, edge) + settings.triangleLevels()
            && (holdsCorner(cap, cell, edge) || holdsCorner(cap, cell, (edge + 1) % 3))) {
          return true;
        }
      }
      cell.descend(Keys.digit(key, level + 1));
    }
    return false;
  }

  /** How far outside a chunk, on the unit sphere, lie the samples that its normals need. */
  public static double apron(Cell chunk, Settings settings) {
    // A neighbour's triangles may be up to 1.2 times as large.
    return 1.25 * chunk.spacing(settings.resolution());
  }

  private static boolean holdsCorner(Cap cap, Cell cell, int corner) {
    return cap.touches(cell.x(corner), cell.y(corner), cell.z(corner), 0);
  }
}
