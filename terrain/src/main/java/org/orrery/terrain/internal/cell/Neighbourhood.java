package org.orrery.terrain.internal.cell;

/**
 * A cell's corners and the nine vertices of its level around them, from which both its own mesh and
 * the nearest row of its neighbours' follow by halving. Mutable.
 */
public final class Neighbourhood {
  /*
   * Points 0-2 are the corners. Point 3 + e is the far corner of the cell across edge e. Points
   * 6 + c and 9 + c are the two that are left around corner c, counter-clockwise. A corner of the
   * icosahedron has only five neighbours, and there those two are the same.
   */
  static final int POINTS = 12;

  // For each point of a child, the two of its parent that it lies between, or one twice.
  private static final int[] FIRST_CHILD = {
    0, 0, 0, 1, 0, 2, 0, 3, 1, 2, 0, 5, 0, 6, 1, 3, 2, 2, 0, 9, 1, 1, 2, 5
  };
  private static final int[] MIDDLE_CHILD = {
    1, 2, 2, 0, 0, 1, 2, 2, 0, 0, 1, 1, 1, 4, 2, 5, 0, 3, 2, 4, 0, 5, 1, 3
  };
  private static final int[][] CHILDREN = {FIRST_CHILD, turned(1), turned(2), MIDDLE_CHILD};

  // Parent and child take turns in the two halves.
  private final Directions points = new Directions(2 * POINTS);
  private int first;
  private long key;

  /** Makes this the neighbourhood of a cell. */
  public void setKey(long key) {
    this.key = key;
    setFace(Keys.face(key));
    for (int level = 1, last = Keys.level(key); level <= last; level++) {
      int[] parents = CHILDREN[Keys.digit(key, level)];
      int next = POINTS - first;
      for (int point = 0; point < POINTS; point++) {
        int one = first + parents[2 * point];
        int other = first + parents[2 * point + 1];
        if (one == other) {
          points.copy(next + point, points, one);
        } else {
          points.setBetween(next + point, one, other);
        }
      }
      first = next;
    }
  }

  /** Makes {@code dest} the cell in the middle of this neighbourhood. */
  public Cell cell(Cell dest) {
    return dest.set(key, points, first);
  }

  void copyPoint(int point, Directions dest, int slot) {
    dest.copy(slot, points, first + point);
  }

  private void setFace(int face) {
    first = 0;
    for (int i = 0; i < 3; i++) {
      int across = Icosahedron.faceAcross(face, i);
      int edge = Icosahedron.edgeAcross(face, i);
      points.setVertex(i, Icosahedron.vertex(face, i));
      points.setVertex(3 + i, Icosahedron.vertex(across, edge + 2));
      int beyond = Icosahedron.faceAcross(across, edge + 1);
      int fifth = Icosahedron.vertex(beyond, Icosahedron.edgeAcross(across, edge + 1) + 2);
      points.setVertex(6 + i, fifth);
      points.setVertex(9 + i, fifth);
    }
  }

  private static int[] turned(int steps) {
    int[] parents = new int[2 * POINTS];
    for (int i = 0; i < parents.length; i++) {
      parents[2 * turn(i / 2, steps) + i % 2] = turn(FIRST_CHILD[i], steps);
    }
    return parents;
  }

  private static int turn(int point, int steps) {
    return point - point % 3 + (point + steps) % 3;
  }
}
