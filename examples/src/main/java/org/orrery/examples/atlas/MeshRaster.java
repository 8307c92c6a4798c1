package org.orrery.examples.atlas;

import java.util.Arrays;
import org.joml.Vector3d;
import org.orrery.terrain.mesh.TriangleMesh;

/**
 * The heights and colours of a surface's meshes at each pixel of a map. A mesh leaves out what is
 * too small for it, so it is far quicker than asking the planet for each pixel, and has no speckle.
 */
final class MeshRaster {
  final double[][] heights;
  final int[][] colours;

  private final MapGrid grid;

  private record Corner(double x, double y, double height, float red, float green, float blue) {}

  MeshRaster(Surface surface, MapGrid grid) {
    this.grid = grid;
    heights = new double[grid.height()][grid.width()];
    colours = new int[grid.height()][grid.width()];
    for (double[] row : heights) {
      Arrays.fill(row, Double.NaN);
    }
    surface.meshes().forEach(mesh -> add(mesh, surface.planet().radius()));
    closePoles();
  }

  private void add(TriangleMesh mesh, double radius) {
    float[] positions = mesh.positions();
    float[] rgba = mesh.colours();
    Corner[] corners = new Corner[mesh.vertexCount()];
    for (int i = 0; i < corners.length; i++) {
      Vector3d at =
          new Vector3d(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2])
              .add(mesh.origin());
      corners[i] =
          new Corner(
              grid.column(at),
              grid.row(at),
              at.length() - radius,
              rgba[4 * i],
              rgba[4 * i + 1],
              rgba[4 * i + 2]);
    }
    int[] indices = mesh.indices();
    for (int i = 0; i < mesh.surfaceIndexCount(); i += 3) {
      fill(corners[indices[i]], corners[indices[i + 1]], corners[indices[i + 2]]);
    }
  }

  private void fill(Corner a, Corner b, Corner c) {
    double round = grid.columnsRound();
    double bx = Math.IEEEremainder(b.x - a.x, round);
    double cx = Math.IEEEremainder(c.x - a.x, round);
    double area = bx * (c.y - a.y) - cx * (b.y - a.y);
    int top = (int) Math.max(0, Math.ceil(Math.min(a.y, Math.min(b.y, c.y))));
    double bottom = Math.min(grid.height() - 1, Math.max(a.y, Math.max(b.y, c.y)));
    int left = (int) Math.ceil(a.x + Math.min(0, Math.min(bx, cx)));
    double right = a.x + Math.max(0, Math.max(bx, cx));
    for (int y = top; y <= bottom; y++) {
      for (int unwrapped = left; unwrapped <= right; unwrapped++) {
        double wb = ((unwrapped - a.x) * (c.y - a.y) - cx * (y - a.y)) / area;
        double wc = (bx * (y - a.y) - (unwrapped - a.x) * (b.y - a.y)) / area;
        double wa = 1 - wb - wc;
        int x = Math.floorMod(unwrapped, (int) Math.round(round));
        double height = wa * a.height + wb * b.height + wc * c.height;
        boolean inside = Math.min(wa, Math.min(wb, wc)) >= -1e-3 && x < grid.width();
        if (inside && !(heights[y][x] > height)) {
          heights[y][x] = height;
          colours[y][x] =
              (int) (255 * (wa * a.red + wb * b.red + wc * c.red)) << 16
                  | (int) (255 * (wa * a.green + wb * b.green + wc * c.green)) << 8
                  | (int) (255 * (wa * a.blue + wb * b.blue + wc * c.blue));
        }
      }
    }
  }

  // Triangles around a pole are not triangles on the map, and leave gaps.
  private void closePoles() {
    int middle = grid.height() / 2;
    for (int step = 1; step < 2 * middle + 1; step++) {
      int y = step <= middle ? middle - step : step;
      int from = y < middle ? y + 1 : y - 1;
      for (int x = 0; x < grid.width() && y < grid.height(); x++) {
        if (Double.isNaN(heights[y][x])) {
          heights[y][x] = heights[from][x];
          colours[y][x] = colours[from][x];
        }
      }
    }
  }
}
