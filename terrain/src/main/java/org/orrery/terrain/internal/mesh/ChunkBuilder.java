package org.orrery.terrain.internal.mesh;

import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.cell.Neighbourhood;
import org.orrery.terrain.internal.cell.VertexLattice;
import org.orrery.terrain.internal.generator.v1.SkirtDepths;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Sampler;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.lod.Chunks;
import org.orrery.terrain.internal.surface.Samples;

/** Works out chunks' vertices, allocating only the result. For one thread. */
final class ChunkBuilder {
  /*
   * The chunk's vertices, the ring of its neighbours' vertices around them and its centre go through
   * the height function as one batch. A normal comes from the six points around a vertex, in
   * doubles, by a formula that is the same from whichever of the six it starts. So the chunks that
   * share a vertex agree on its normal.
   */
  private final Settings settings;
  private final ChunkLayout layout;
  private final VertexLattice lattice;
  private final Neighbourhood neighbourhood = new Neighbourhood();
  private final Cell cell = new Cell();
  private final Cap cap = new Cap();
  private final Sampler sampler = new Sampler();
  private final SkirtDepths skirts;
  private final Samples surface;
  private final float[] parentPositions;
  private final SkirtDepths.Heights editedHeight = this::editedHeight;
  private @Nullable Ground building;
  private final Directions directions;
  private final double[] heights;
  private final double[] x;
  private final double[] y;
  private final double[] z;
  private final float[] normalX;
  private final float[] normalY;
  private final float[] normalZ;
  private final float[] normalScales;

  ChunkBuilder(Settings settings, ChunkLayout layout) {
    this.settings = settings;
    this.layout = layout;
    lattice = layout.lattice;
    directions = new Directions(lattice.slotCount() + 1);
    surface = new Samples(lattice.sampleCount() + 1, settings.layers().size());
    heights = surface.height;
    parentPositions = new float[3 * lattice.vertexCount()];
    x = new double[lattice.sampleCount()];
    y = new double[lattice.sampleCount()];
    z = new double[lattice.sampleCount()];
    normalX = new float[lattice.vertexCount()];
    normalY = new float[lattice.vertexCount()];
    normalZ = new float[lattice.vertexCount()];
    normalScales = new float[lattice.vertexCount()];
    skirts = new SkirtDepths(lattice, settings.radius(), directions, heights);
  }

  Vertices build(Ground ground, long key) {
    int samples = lattice.sampleCount();
    aim(key);
    double detail = settings.detailAt(cell.level());
    cap.chord += Chunks.apron(cell, settings);
    boolean whole = sampler.needsSamples(ground, cap);
    if (whole) {
      sampler.generate(ground, directions, samples + 1, detail, surface);
      sampler.edit(ground, cap, directions, samples, surface);
    } else {
      sampler.unedited(ground, directions, samples + 1, detail, heights);
      sampler.edit(ground, cap, directions, samples, heights);
    }

    Vertices vertices = new Vertices(layout.vertexCount);
    double originRadius = settings.radius() + heights[samples];
    vertices.origin.set(cap.x * originRadius, cap.y * originRadius, cap.z * originRadius);
    place(vertices);
    shade(vertices);
    for (int corner = 0; corner < 3; corner++) {
      shadeCorner(vertices, lattice.edgeVertex(corner, 0));
    }
    measureSkirts(ground, vertices);
    hangSkirts(vertices);
    if (whole) {
      cover(ground, vertices);
    }
    return vertices;
  }

  /** The vertices of the water over a chunk. */
  Vertices buildWater(long key, Vertices floor, VertexWater water) {
    aim(key);
    int count = lattice.vertexCount();
    System.arraycopy(water.levels, 0, heights, 0, count);
    Vertices vertices = new Vertices(layout.vertexCount);
    int middle = lattice.vertex(lattice.segments() / 3, lattice.segments() / 3);
    double originRadius = settings.radius() + heights[middle];
    vertices.origin.set(cap.x * originRadius, cap.y * originRadius, cap.z * originRadius);
    for (int v = 0; v < count; v++) {
      double distance = settings.radius() + heights[v];
      vertices.setPosition(
          v, directions.x[v] * distance, directions.y[v] * distance, directions.z[v] * distance);
      vertices.setNormal(v, directions.x[v], directions.y[v], directions.z[v]);
    }
    System.arraycopy(floor.heightsAboveSea, 0, vertices.heightsAboveSea, 0, count);
    for (int edge = 0; edge < 3; edge++) {
      // Level water sags at a coarser neighbour's edge even where the ground under it does not.
      int coarser = cell.level() - Keys.coarsestNeighbour(key, edge);
      double sag = Sampler.sag(originRadius, Math.scalb(cell.spacing(lattice.segments()), coarser));
      vertices.skirtDepths[edge] = floor.skirtDepths[edge] + sag;
    }
    hangSkirts(vertices);
    vertices.cover = floor.cover;
    vertices.water = water;
    return vertices;
  }

  /**
   * Where the vertices that a chunk shares with its parent are in the parent's mesh, which may
   * leave out more detail. The array is this builder's own.
   */
  float[] parentPositions(Ground ground, long key, Vector3d origin) {
    aim(key);
    int[] shared = layout.parentVertices;
    // Each moves to a slot no later than its own, so none is overwritten before it is read.
    for (int i = 0; i < shared.length; i++) {
      directions.copy(i, directions, shared[i]);
    }
    sampler.unedited(
        ground, directions, shared.length, settings.detailAt(cell.level() - 1), heights);
    sampler.edit(ground, cap, directions, shared.length, heights);
    for (int i = 0; i < shared.length; i++) {
      double distance = settings.radius() + heights[i];
      parentPositions[3 * shared[i]] = (float) (directions.x[i] * distance - origin.x);
      parentPositions[3 * shared[i] + 1] = (float) (directions.y[i] * distance - origin.y);
      parentPositions[3 * shared[i] + 2] = (float) (directions.z[i] * distance - origin.z);
    }
    return parentPositions;
  }

  private void aim(long key) {
    neighbourhood.setKey(key);
    neighbourhood.cell(cell).cap(cap);
    lattice.fill(neighbourhood, directions);
    directions.set(lattice.sampleCount(), cap.x, cap.y, cap.z);
  }

  private void cover(Ground ground, Vertices vertices) {
    int count = lattice.vertexCount();
    VertexCover cover = new VertexCover(ground, sampler, directions, surface, vertices, count);
    VertexWater water = VertexWater.of(surface, count, vertices.count());
    if (water != null) {
      water.runUnderShores(surface, lattice);
    }
    for (int i = 0; i < layout.skirtTops.length; i++) {
      cover.copy(layout.skirtTops[i], count + i);
      if (water != null) {
        water.copy(layout.skirtTops[i], count + i);
      }
    }
    vertices.cover = cover;
    vertices.water = water;
  }

  private double editedHeight(double atX, double atY, double atZ, int level) {
    return sampler.height(
        Objects.requireNonNull(building), atX, atY, atZ, settings.detailAt(level));
  }

  /** What holes leave of the triangles of the chunk that was built last. */
  Triangles cutHoles(Ground ground, Triangles whole) {
    if (!ground.edits().hasMarks()) {
      return whole;
    }
    boolean finest = cell.level() == settings.finestLevel();
    return new Holes(ground.edits(), sampler.edits(), directions, finest)
        .cut(whole, cap, layout.vertexCount);
  }

  private void place(Vertices vertices) {
    double radius = settings.radius();
    for (int i = 0; i < x.length; i++) {
      double distance = radius + heights[i];
      x[i] = directions.x[i] * distance;
      y[i] = directions.y[i] * distance;
      z[i] = directions.z[i] * distance;
    }
    double seaLevel = settings.seaLevel();
    for (int vertex = 0, count = lattice.vertexCount(); vertex < count; vertex++) {
      vertices.setPosition(vertex, x[vertex], y[vertex], z[vertex]);
      vertices.heightsAboveSea[vertex] = (float) (heights[vertex] - seaLevel);
    }
  }

  private void shade(Vertices vertices) {
    int[] rings = lattice.rings();
    for (int vertex = 0, count = lattice.vertexCount(); vertex < count; vertex++) {
      int ring = VertexLattice.RING * vertex;
      int p0 = rings[ring];
      int p1 = rings[ring + 1];
      int p2 = rings[ring + 2];
      int p3 = rings[ring + 3];
      int p4 = rings[ring + 4];
      int p5 = rings[ring + 5];
      double mx = x[p1] - x[p4];
      double my = y[p1] - y[p4];
      double mz = z[p1] - z[p4];
      double ux = x[p0] - x[p3] + mx;
      double uy = y[p0] - y[p3] + my;
      double uz = z[p0] - z[p3] + mz;
      double vx = x[p2] - x[p5] + mx;
      double vy = y[p2] - y[p5] + my;
      double vz = z[p2] - z[p5] + mz;
      normalX[vertex] = (float) (uy * vz - uz * vy);
      normalY[vertex] = (float) (uz * vx - ux * vz);
      normalZ[vertex] = (float) (ux * vy - uy * vx);
    }
    vertices.setNormals(normalX, normalY, normalZ, normalScales);
  }

  // A corner of the icosahedron has five neighbours, one of them listed twice, and takes the normal
  // of the area that they enclose.
  private void shadeCorner(Vertices vertices, int vertex) {
    int[] rings = lattice.rings();
    double nx = 0;
    double ny = 0;
    double nz = 0;
    boolean five = false;
    for (int i = 0; i < VertexLattice.RING; i++) {
      int one = rings[VertexLattice.RING * vertex + i];
      int next = rings[VertexLattice.RING * vertex + (i + 1) % VertexLattice.RING];
      five |= x[one] == x[next] && y[one] == y[next] && z[one] == z[next];
      double ux = x[one] - x[vertex];
      double uy = y[one] - y[vertex];
      double uz = z[one] - z[vertex];
      double vx = x[next] - x[vertex];
      double vy = y[next] - y[vertex];
      double vz = z[next] - z[vertex];
      nx += uy * vz - uz * vy;
      ny += uz * vx - ux * vz;
      nz += ux * vy - uy * vx;
    }
    if (five) {
      vertices.setNormal(vertex, nx, ny, nz);
    }
  }

  private void measureSkirts(Ground ground, Vertices vertices) {
    double highest = Double.NEGATIVE_INFINITY;
    for (int top : layout.skirtTops) {
      highest = heights[top] > highest ? heights[top] : highest;
    }
    double error = sampler.skirtError(ground, cell, highest);
    building = ground;
    boolean byLevel = ground.generator().hasClimate();
    int boundedLevel = -1;
    double omitted = 0;
    for (int edge = 0; edge < 3; edge++) {
      // Neighbours of nearby levels are judged by this chunk's heights, but may leave out more.
      int level =
          Math.max(
              Keys.coarsestNeighbour(cell.key(), edge),
              cell.level() - settings.triangleLevels() + 1);
      if (level != boundedLevel) {
        boundedLevel = level;
        omitted = sampler.omitted(ground, cell, level);
      }
      vertices.skirtDepths[edge] = skirts.depth(editedHeight, byLevel, cell, edge, error) + omitted;
    }
    building = null;
  }

  private void hangSkirts(Vertices vertices) {
    int perEdge = lattice.segments() + 1;
    for (int edge = 0; edge < 3; edge++) {
      double depth = vertices.skirtDepths[edge];
      for (int i = edge * perEdge; i < (edge + 1) * perEdge; i++) {
        int top = layout.skirtTops[i];
        int foot = lattice.vertexCount() + i;
        double radius = Math.max(settings.radius() + heights[top] - depth, settings.radius() / 20);
        vertices.setPosition(
            foot,
            directions.x[top] * radius,
            directions.y[top] * radius,
            directions.z[top] * radius);
        for (int axis = 0; axis < 3; axis++) {
          vertices.normals[3 * foot + axis] = vertices.normals[3 * top + axis];
        }
        vertices.heightsAboveSea[foot] = vertices.heightsAboveSea[top];
      }
    }
  }
}
