package org.orrery.terrain.internal.lod;

import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.cell.VertexLattice;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Sampler;
import org.orrery.terrain.internal.surface.Samples;

/** Measures how far a chunk's mesh lies from the ground as generated. For one thread. */
final class ErrorMeter {
  /*
   * The mesh's own vertices show where the ground is rough: there they lie far from the parent's
   * surface. The ground is then probed between the vertices, beside the roughest vertex of each part
   * of the chunk and in a few evenly spread triangles. The error is the worst probe with a margin,
   * and at least a share of the distance to the parent, in case the probes were unlucky.
   */
  private static final int PARTS = 24;
  private static final int PROBES = 3 * PARTS;
  private static final double MARGIN = 1.3;
  private static final double SHARE_OF_PARENT = 0.44;

  /** A shore moves sideways, which counts for less: it is mostly seen at a low angle. */
  private static final double SHORE_WEIGHT = 0.15;

  /**
   * The first generator's ground is so smooth that its triangles grow large, and from the air its
   * shores and lighting blur. So shores count for more there, and so does any miss, up to a share
   * of an edge.
   */
  private static final double SMOOTH_SHORE_WEIGHT = 0.25;

  private static final double LIGHTING_WEIGHT = 2.1;
  private static final double LIGHTING_EDGES = 0.14;

  /** Ordinary roughness explains this many typical misses of the bound on narrow things. */
  private static final double EXPLAINED = 8;

  /**
   * Some probes see detail this many times finer than the mesh does. The margin covers the rest.
   */
  private static final int PROBE_DETAIL = 4;

  private final Sampler sampler = new Sampler();
  private final VertexLattice lattice;
  private final int[] pairs;
  private final int[] triangles;
  private final Directions vertices;
  private final double[] heights;
  private final Samples samples;
  private final Directions probes = new Directions(PROBES);
  private final double[] onMesh = new double[PROBES];
  private final double[] onGround = new double[PROBES];
  private double lookError;

  ErrorMeter(int resolution) {
    lattice = new VertexLattice(resolution, false);
    pairs = lattice.coarserPairs();
    triangles = lattice.triangles();
    vertices = new Directions(lattice.slotCount());
    samples = new Samples(lattice.vertexCount(), 0);
    heights = samples.height;
  }

  /** The error of a chunk that is not of the finest level and has no vertex above a height. */
  double error(Ground ground, Cell chunk, double top) {
    int segments = lattice.segments();
    double safe =
        sampler.uneditedDeviation(ground, chunk, segments)
            + sampler.omitted(ground, chunk, chunk.level());
    double unedited = Math.min(measure(ground, chunk), safe);
    double sag = Sampler.sag(ground.settings().radius() + top, chunk.spacing(segments));
    return Math.max(sampler.errorWithEdits(ground, chunk, unedited) + sag, lookError);
  }

  /** The metres between a chunk's mesh and the unedited ground, without the sphere's own curve. */
  private double measure(Ground ground, Cell chunk) {
    double spacing = ground.settings().detailAt(chunk.level());
    lattice.fill(chunk, vertices);
    sampler.generate(ground, vertices, heights.length, spacing, samples);
    int roughest = 0;
    int parts = Math.min(PARTS, heights.length);
    for (int part = 0; part < parts; part++) {
      int vertex = roughest(heights.length * part / parts, heights.length * (part + 1) / parts);
      roughest = fromParent(vertex) > fromParent(roughest) ? vertex : roughest;
      int triangle = 3 * (triangles.length / 3 * (2 * part + 1) / (2 * parts));
      aim(3 * part, triangles[triangle], triangles[triangle + 1], triangles[triangle + 2]);
      aimAtEdge(3 * part + 1, vertex, pairs[2 * vertex]);
      aimAtEdge(3 * part + 2, vertex, pairs[2 * vertex + 1]);
    }
    sampler.unedited(ground, probes, 3 * parts, spacing, onGround);
    double worst = 0;
    double sum = 0;
    for (int probe = 0; probe < 3 * parts; probe++) {
      double miss = Math.abs(onGround[probe] - onMesh[probe]);
      worst = Math.max(worst, miss);
      sum += miss;
    }
    double omitted = sampler.likelyOmitted(ground, probes, 3 * parts, spacing);
    if (omitted == 0 && ground.generator().hasClimate()) {
      worst = Math.max(worst, missOfOmitted(ground, roughest, spacing));
    }
    double edge = ground.settings().radius() * chunk.longestEdge() / lattice.segments();
    double typical = sum / (3 * parts);
    lookError = lookError(ground, edge, typical, worst);
    double unseen =
        sampler.narrowDeviation(ground, chunk, lattice.segments()) - EXPLAINED * typical;
    double seen = Math.max(MARGIN * worst, SHARE_OF_PARENT * fromParent(roughest));
    return Math.max(seen, Math.max(omitted, unseen));
  }

  // Detail that a mesh leaves out is costly to reach, so it is probed only where the mesh is
  // roughest.
  private double missOfOmitted(Ground ground, int roughest, double spacing) {
    double reach = 2.5 * spacing / ground.settings().radius();
    int count = 0;
    for (int n = 0; n < triangles.length && count < PROBES; n += 3) {
      if (vertices.distance(triangles[n], roughest) < reach) {
        aim(count++, triangles[n], triangles[n + 1], triangles[n + 2]);
      }
    }
    sampler.unedited(ground, probes, count, spacing / PROBE_DETAIL, onGround);
    double worst = 0;
    for (int probe = 0; probe < count; probe++) {
      worst = Math.max(worst, Math.abs(onGround[probe] - onMesh[probe]));
    }
    return worst;
  }

  /** What counts as error though it moves no outline up or down: shores and lighting. */
  private double lookError(Ground ground, double edge, double typicalMiss, double worstMiss) {
    double shore = edge * shoreShift(typicalMiss);
    if (ground.generator().hasClimate()) {
      return SHORE_WEIGHT * shore;
    }
    return Math.max(
        SMOOTH_SHORE_WEIGHT * shore, Math.min(LIGHTING_WEIGHT * worstMiss, LIGHTING_EDGES * edge));
  }

  // A shore moves by the error in height over the slope, so flat coasts move most. This is the mean
  // over the edges that cross one, in edges.
  private double shoreShift(double typicalMiss) {
    double sum = 0;
    int crossings = 0;
    for (int n = 0; n < triangles.length; n += 3) {
      int a = triangles[n];
      int b = triangles[n + 1];
      int c = triangles[n + 2];
      if (samples.isWet(a) != samples.isWet(b) || samples.isWet(a) != samples.isWet(c)) {
        double rise =
            Math.max(heights[a], Math.max(heights[b], heights[c]))
                - Math.min(heights[a], Math.min(heights[b], heights[c]));
        sum += typicalMiss < rise ? typicalMiss / rise : 1;
        crossings++;
      }
    }
    return crossings == 0 ? 0 : sum / crossings;
  }

  private int roughest(int first, int end) {
    int roughest = first;
    double most = -1;
    for (int vertex = first; vertex < end; vertex++) {
      double distance = fromParent(vertex);
      if (distance > most) {
        most = distance;
        roughest = vertex;
      }
    }
    return roughest;
  }

  private double fromParent(int vertex) {
    double parent = (heights[pairs[2 * vertex]] + heights[pairs[2 * vertex + 1]]) / 2;
    return Math.abs(heights[vertex] - parent);
  }

  private void aimAtEdge(int probe, int a, int b) {
    Directions at = vertices;
    aim(
        probe,
        at.x[a] + at.x[b],
        at.y[a] + at.y[b],
        at.z[a] + at.z[b],
        (heights[a] + heights[b]) / 2);
  }

  private void aim(int probe, int a, int b, int c) {
    Directions at = vertices;
    aim(
        probe,
        at.x[a] + at.x[b] + at.x[c],
        at.y[a] + at.y[b] + at.y[c],
        at.z[a] + at.z[b] + at.z[c],
        (heights[a] + heights[b] + heights[c]) / 3);
  }

  private void aim(int probe, double x, double y, double z, double height) {
    double length = Math.sqrt(x * x + y * y + z * z);
    probes.set(probe, x / length, y / length, z / length);
    onMesh[probe] = height;
  }
}
