package org.orrery.terrain.internal.cell;

import org.orrery.core.internal.Checks;

/** The bits of a cell's key. Only {@link #check} looks at whether a key is valid. */
public final class Keys {
  public static final int MAX_LEVEL = 28;
  public static final int FACES = 20;

  /** The child in the middle; children 0 to 2 hold the corners of the same number. */
  public static final int MIDDLE = 3;

  private static final int FACE_SHIFT = 2 * MAX_LEVEL + 1;

  private Keys() {}

  public static boolean isValid(long key) {
    int zeros = Long.numberOfTrailingZeros(key);
    return key >>> FACE_SHIFT < FACES && zeros < FACE_SHIFT && zeros % 2 == 0;
  }

  public static long check(long key) {
    if (!isValid(key)) {
      throw Checks.bad("key", key, "a key from Icosphere, such as one that keyAt gives");
    }
    return key;
  }

  public static long root(int face) {
    return (long) face << FACE_SHIFT | closingBit(0);
  }

  public static int face(long key) {
    return (int) (key >>> FACE_SHIFT);
  }

  public static int level(long key) {
    return MAX_LEVEL - Long.numberOfTrailingZeros(key) / 2;
  }

  /** Which child was taken on the way down to a level, from 1 to the key's own. */
  public static int digit(long key, int level) {
    return (int) (key >>> (FACE_SHIFT - 2 * level)) & 3;
  }

  public static long ancestor(long key, int level) {
    long bit = closingBit(level);
    return (key & -bit) | bit;
  }

  public static long child(long key, int index) {
    return key + (2L * index - 3) * (Long.lowestOneBit(key) >>> 2);
  }

  /** The coarsest level at which an edge of this cell still lies on a border between cells. */
  public static int borderLevel(long key, int edge) {
    int level = level(key);
    while (level > 0 && (digit(key, level) == edge || digit(key, level) == (edge + 1) % 3)) {
      level--;
    }
    return level;
  }

  /** The cell of the same level across the edge that runs from one corner to the next. */
  public static long neighbour(long key, int edge) {
    int border = borderLevel(key, edge);
    long other;
    int otherEdge;
    if (border == 0) {
      other = root(Icosahedron.faceAcross(face(key), edge));
      otherEdge = Icosahedron.edgeAcross(face(key), edge);
    } else {
      int sibling = digit(key, border) == MIDDLE ? (edge + 2) % 3 : MIDDLE;
      other = child(ancestor(key, border - 1), sibling);
      otherEdge = edge;
    }
    // The two cells run along their shared edge in opposite directions.
    for (int level = border + 1; level <= level(key); level++) {
      other = child(other, digit(key, level) == edge ? (otherEdge + 1) % 3 : otherEdge);
    }
    return other;
  }

  private static long closingBit(int level) {
    return 1L << (2 * (MAX_LEVEL - level));
  }

  /**
   * The coarsest level whose surface can lie across an edge of a chunk: that of the coarsest
   * possible neighbour's parent, since a neighbour may be drawn morphed to it.
   */
  public static int coarsestNeighbour(long key, int edge) {
    return Math.max(0, borderLevel(key, edge) - 1);
  }
}
