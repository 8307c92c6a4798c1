package org.orrery.terrain.internal.mesh;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.cell.Triangulation;
import org.orrery.terrain.internal.edit.EditReader;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Sampler;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.surface.Samples;
import org.orrery.terrain.mesh.DistantMesh;
import org.orrery.terrain.mesh.TriangleMesh;

/**
 * Makes the meshes that are one sheet with no skirts: ground to collide with, and whole planets.
 */
public final class SeamlessMeshes {
  /** This many vertex spacings of radius hold about two million triangles. */
  private static final int MOST_COLLISION_SPACINGS = 500;

  /** Errors are bounded cell by cell at this level, since one wide cap would be loose. */
  private static final int ERROR_LEVEL = 3;

  private SeamlessMeshes() {}

  /** The finest triangles within a distance, along the ground, of a point on it. */
  public static TriangleMesh collision(Ground ground, Vector3dc centre, double radius) {
    Settings settings = ground.settings();
    double length = Checks.direction("centre", centre);
    double spacing = 1.2 * settings.radius() / (1 << settings.groundLevel());
    Checks.within("radius", radius, 0, Math.rint(MOST_COLLISION_SPACINGS * spacing));
    Cap cap = new Cap();
    cap.set(centre.x() / length, centre.y() / length, centre.z() / length, radius / length);
    Triangulation part = Triangulation.near(cap, settings.groundLevel());
    cap.chord += 3 * spacing / settings.radius();
    Vertices vertices = vertices(ground, part, cap, centre, 0, false);
    Holes holes = new Holes(ground.edits(), new EditReader(), part.directions(), true);
    return new BaseMesh(settings, vertices, holes.cut(triangles(part), cap, part.vertexCount()));
  }

  /** The whole planet, with the cells of a level as its triangles. */
  public static DistantMesh distant(Ground ground, int level) {
    Settings settings = ground.settings();
    Triangulation sphere = Triangulation.whole(level);
    boolean floodsAll = settings.hasSea() && !ground.generator().hasClimate();
    double floor = floodsAll ? settings.seaLevel() : ground.lowest();
    double detail = settings.detailAt(level - settings.triangleLevels());
    Vertices vertices =
        vertices(ground, sphere, new Cap().set(1, 0, 0, 4), new Vector3d(), detail, true);
    double top = Math.max(ground.highest(), settings.floodLevel());
    // Where this mesh is finer than the ground's own triangles, it is they that miss the relief.
    int coarser = Math.min(level, settings.groundLevel());
    double error = 0;
    Sampler sampler = new Sampler();
    for (int face = 0; face < Keys.FACES; face++) {
      error = Math.max(error, deviation(ground, sampler, new Cell().setFace(face), coarser));
    }
    if (settings.hasSea()) {
      error += shoreError(sphere.triangles(), vertices.heightsAboveSea);
    }
    error = Math.min(error, top - floor);
    error += Sampler.sag(settings.radius() + top, 1.35 / (1 << coarser));
    return new WholePlanetMesh(
        settings, vertices, triangles(sphere), error, settings.radius() + top);
  }

  private static double deviation(Ground ground, Sampler sampler, Cell cell, int level) {
    if (cell.level() == Math.min(level, ERROR_LEVEL)) {
      return sampler.deviation(ground, cell, 1 << (level - cell.level()))
          + sampler.omitted(ground, cell, level - ground.settings().triangleLevels());
    }
    double most = 0;
    for (int child = 0; child < 4; child++) {
      most = Math.max(most, deviation(ground, sampler, new Cell().set(cell).descend(child), level));
    }
    return most;
  }

  // Lifting a triangle's wet corners to the sea lifts its shoreline too.
  private static double shoreError(int[] indices, float[] heights) {
    double most = 0;
    for (int n = 0; n < indices.length; n++) {
      double one = heights[indices[n]];
      double other = heights[indices[n - n % 3 + (n + 1) % 3]];
      if (one > 0 && other < 0) {
        most = Math.max(most, one * other / (other - one));
      }
    }
    return most;
  }

  private static Triangles triangles(Triangulation cells) {
    return new Triangles(cells.triangles(), cells.triangles().length, cells.vertexCount());
  }

  private static Vertices vertices(
      Ground ground,
      Triangulation cells,
      Cap within,
      Vector3dc origin,
      double detail,
      boolean flooded) {
    Settings settings = ground.settings();
    Directions at = cells.directions();
    int count = cells.vertexCount();
    Sampler sampler = new Sampler();
    Samples samples =
        sampler.needsSamples(ground, within) ? new Samples(count, settings.layers().size()) : null;
    double[] heights = samples == null ? new double[count] : samples.height;
    if (samples == null) {
      sampler.unedited(ground, at, count, detail, heights);
      sampler.edit(ground, within, at, count, heights);
    } else {
      sampler.generate(ground, at, count, detail, samples);
      sampler.edit(ground, within, at, count, samples);
    }
    double[] tops = heights.clone();
    for (int v = 0; flooded && v < count; v++) {
      tops[v] =
          Math.max(heights[v], samples == null ? settings.floodLevel() : samples.waterLevel[v]);
    }
    Vertices vertices = new Vertices(count);
    vertices.origin.set(origin);
    double[] radii = new double[count];
    Arrays.setAll(radii, vertex -> settings.radius() + tops[vertex]);
    double[] areas = areas(cells, radii);
    for (int v = 0; v < count; v++) {
      vertices.setPosition(v, at.x[v] * radii[v], at.y[v] * radii[v], at.z[v] * radii[v]);
      vertices.heightsAboveSea[v] = (float) (heights[v] - settings.seaLevel());
      if (heights[v] < tops[v]) {
        vertices.setNormal(v, at.x[v], at.y[v], at.z[v]);
      } else {
        vertices.setNormal(v, areas[3 * v], areas[3 * v + 1], areas[3 * v + 2]);
      }
    }
    if (samples != null) {
      vertices.cover = new VertexCover(ground, sampler, at, samples, vertices, count);
      vertices.water = VertexWater.of(samples, count, count);
    }
    return vertices;
  }

  // For each vertex, the summed area vectors of the triangles around it.
  private static double[] areas(Triangulation cells, double[] radii) {
    Directions at = cells.directions();
    int[] indices = cells.triangles();
    double[] areas = new double[3 * radii.length];
    for (int n = 0; n < indices.length; n += 3) {
      int a = indices[n];
      int b = indices[n + 1];
      int c = indices[n + 2];
      double ux = at.x[b] * radii[b] - at.x[a] * radii[a];
      double uy = at.y[b] * radii[b] - at.y[a] * radii[a];
      double uz = at.z[b] * radii[b] - at.z[a] * radii[a];
      double vx = at.x[c] * radii[c] - at.x[a] * radii[a];
      double vy = at.y[c] * radii[c] - at.y[a] * radii[a];
      double vz = at.z[c] * radii[c] - at.z[a] * radii[a];
      for (int corner = n; corner < n + 3; corner++) {
        areas[3 * indices[corner]] += uy * vz - uz * vy;
        areas[3 * indices[corner] + 1] += uz * vx - ux * vz;
        areas[3 * indices[corner] + 2] += ux * vy - uy * vx;
      }
    }
    return areas;
  }
}
