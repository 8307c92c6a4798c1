package org.orrery.terrain.internal.ground;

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
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.cell.VertexLattice;
import org.orrery.terrain.internal.cell.Wedge;

/** A planet's chunks as a tree: icosphere cells down to its finest level. */
public final class Chunks implements ChunkTree {
  /** The few samples from which a chunk's bounds are made. */
  private static final VertexLattice SAMPLES = new VertexLattice(4, false);

  private final Settings settings;
  private final Supplier<Ground> current;
  private final Pool<Probe> probes;

  public Chunks(Settings settings, Supplier<Ground> current, Pool<Probe> probes) {
    this.settings = settings;
    this.current = current;
    this.probes = probes;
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
  public ChunkBounds bounds(long key) {
    Cell cell = new Cell().setKey(check(key));
    Cap cap = cell.cap(new Cap());
    int count = SAMPLES.vertexCount();
    Directions at = new Directions(count + 1);
    SAMPLES.fill(cell, at);
    at.set(count, cap.x, cap.y, cap.z);
    double[] heights = new double[count + 1];
    Ground ground = current.get();
    Probe probe = probes.take();
    Sampler sampler = probe.sampler();
    sampler.unedited(ground, at, count + 1, heights);
    sampler.edit(ground, cap, at, count, heights);
    double missed = sampler.deviation(ground, cell, SAMPLES.segments());

    double low = heights[0];
    double high = heights[0];
    for (int i = 1; i < count; i++) {
      low = Math.min(low, heights[i]);
      high = Math.max(high, heights[i]);
    }
    low = Math.max(low - missed, ground.lowest());
    high = Math.min(high + missed, ground.highest());
    double error = sampler.error(ground, cell, high);
    probes.give(probe);
    return new Sector(settings, cell, low, high, error, heights[count]);
  }

  @Override
  public boolean isAffectedBy(long key, Region region) {
    Cap cap = footprint(region);
    Cell cell = new Cell().setFace(Keys.face(check(key)));
    for (int level = 0; level < Keys.level(key); level++) {
      // A skirt reaches down to coarser neighbours' edges, which may end far outside this chunk.
      for (int edge = 0; edge < 3; edge++) {
        if (level >= coarsestNeighbour(key, edge) + settings.triangleLevels()
            && (holdsCorner(cap, cell, edge) || holdsCorner(cap, cell, (edge + 1) % 3))) {
          return true;
        }
      }
      cell.descend(Keys.digit(key, level + 1));
    }
    double chord = new Wedge().set(cell).chordTo(cap.x, cap.y, cap.z);
    return chord <= cap.chord + apron(cell, settings);
  }

  /**
   * The coarsest level whose surface can lie across an edge of a chunk: that of the coarsest
   * possible neighbour's parent, since a neighbour may be drawn morphed to it.
   */
  public static int coarsestNeighbour(long key, int edge) {
    return Math.max(0, Keys.borderLevel(key, edge) - 1);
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
