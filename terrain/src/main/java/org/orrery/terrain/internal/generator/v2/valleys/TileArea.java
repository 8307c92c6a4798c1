package org.orrery.terrain.internal.generator.v2.valleys;

import java.util.ArrayList;
import java.util.List;
import org.orrery.terrain.internal.generator.v2.shape.CubePoint;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** Where one tile is: a square of cells on a face of the cube, at a level. */
public record TileArea(int level, int face, int i, int j) {
  /** Cells along a tile's side. */
  static final int CELLS = 12;

  /** Takes the cells of one face's grid. */
  interface CellVisitor {
    void visit(int face, int i, int j);
  }

  /** The number of the tile that holds a coordinate. */
  static int index(double coordinate, int cellsAcross) {
    return Math.min(cellsAcross - 1, (int) (coordinate * cellsAcross)) / CELLS;
  }

  /** The tiles of level 0, which cover the planet. */
  public static List<TileArea> roots(Relief relief) {
    List<TileArea> roots = new ArrayList<>();
    int count = index(1, relief.cellsAcross) + 1;
    for (int slot = 0; slot < 6 * count * count; slot++) {
      roots.add(new TileArea(0, slot / count / count, slot / count % count, slot % count));
    }
    return roots;
  }

  TileArea parent() {
    return new TileArea(level - 1, face, i / 2, j / 2);
  }

  public List<TileArea> children(Relief relief) {
    List<TileArea> children = new ArrayList<>();
    int last = index(1, relief.cellsAcross << (level + 1));
    for (int child = 0; child < 4; child++) {
      TileArea area = new TileArea(level + 1, face, 2 * i + child / 2, 2 * j + child % 2);
      if (area.i <= last && area.j <= last) {
        children.add(area);
      }
    }
    return children;
  }

  /** The unit direction a share of the way across and along the tile. */
  private Vec direction(Relief relief, double across, double along) {
    double cells = relief.cellsAcross << level;
    return CubePoint.direction(
        face, Math.min(1, (i + across) * CELLS / cells), Math.min(1, (j + along) * CELLS / cells));
  }

  /** One of the four corners, in order round the square. */
  Vec corner(Relief relief, int number) {
    return direction(relief, (number >> 1) & 1, ((number + 1) >> 1) & 1);
  }

  public Vec centre(Relief relief) {
    return direction(relief, 0, 0).towards(direction(relief, 1, 1), 0.5);
  }

  /** The chord on the unit sphere from the centre to the farthest corner. */
  public double extent(Relief relief) {
    Vec centre = centre(relief);
    double extent = 0;
    for (int corner = 0; corner < 4; corner++) {
      extent = Math.max(extent, centre.distance(corner(relief, corner)));
    }
    return extent;
  }

  /** Visits at least the cells, on any face, within a chord of a direction, in a fixed order. */
  static void forEachCellNear(Vec centre, double chord, int cellsAcross, CellVisitor visitor) {
    for (int face = 0; face < 6; face++) {
      double out = centre.dot(CubePoint.onFace(face, 1, 0, 0));
      if (out + chord < 0.577) {
        continue;
      }
      double u = centre.dot(CubePoint.onFace(face, 0, 1, 0));
      double v = centre.dot(CubePoint.onFace(face, 0, 0, 1));
      int lastI = cell(-u, out, chord, -1, cellsAcross);
      int firstJ = cell(v, out, chord, 1, cellsAcross);
      int lastJ = cell(-v, out, chord, -1, cellsAcross);
      for (int i = cell(u, out, chord, 1, cellsAcross); i <= lastI; i++) {
        for (int j = firstJ; j <= lastJ; j++) {
          visitor.visit(face, i, j);
        }
      }
    }
  }

  /** The first cell along one coordinate that a ball touches, or with a sign of -1 the last. */
  private static int cell(double along, double out, double chord, int sign, int cellsAcross) {
    double tangent = Math.sqrt(Math.max(0, along * along + out * out - chord * chord));
    double forward = out * tangent + along * chord;
    double flat = tangent == 0 || forward <= 0 ? -1 : (along * tangent - out * chord) / forward;
    return Math.min(cellsAcross - 1, (int) (CubePoint.even(sign * flat) * cellsAcross));
  }
}
