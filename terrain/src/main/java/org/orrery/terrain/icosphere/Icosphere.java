package org.orrery.terrain.icosphere;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.ChunkTree;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.cell.Triangulation;

/**
 * The sphere cut into triangular cells. Level 0 is the twenty faces of an icosahedron, and a cell
 * splits into four at the normalised midpoints of its edges. A planet's chunks are these cells.
 *
 * <p>A key is one positive {@code long}. From the top it holds two zero bits, five bits of face,
 * two bits for each level that say which child was taken, a closing 1 bit, and zeros. So a cell and
 * its descendants are one range of keys, and no key is {@link ChunkTree#NONE}.
 *
 * <p>Corners are numbered 0 to 2, counter-clockwise from outside. Edge {@code n} runs from corner
 * {@code n} to the next. Children 0 to 2 hold the corners of those numbers, and child 3 the middle.
 *
 * <p>Safe from any thread. Every method but {@link #isValid} refuses an invalid key.
 */
public final class Icosphere {
  /** The deepest level. On Earth its cells are under 3 cm across. */
  public static final int MAX_LEVEL = Keys.MAX_LEVEL;

  /** How many cells level 0 has. */
  public static final int FACE_COUNT = Keys.FACES;

  private Icosphere() {}

  /** Whether a number is the key of a cell. */
  public static boolean isValid(long key) {
    return Keys.isValid(key);
  }

  /** The key of one of the twenty faces, counted from 0. */
  public static long root(int face) {
    return Keys.root(Checks.wholeWithin("face", face, 0, FACE_COUNT - 1));
  }

  /**
   * The cell of a level that holds a direction of any length but zero. A direction on a border
   * belongs to one of the cells there, and at every level to a child of the one before.
   */
  public static long keyAt(double x, double y, double z, int level) {
    double length = Checks.direction("direction", x, y, z);
    Checks.wholeWithin("level", level, 0, MAX_LEVEL);
    double unitX = x / length;
    double unitY = y / length;
    double unitZ = z / length;
    Cell cell = new Cell().setFace(Cell.faceAt(unitX, unitY, unitZ));
    for (int step = 0; step < level; step++) {
      cell.descendTowards(unitX, unitY, unitZ);
    }
    return cell.key();
  }

  /** The cell of a level that holds a direction of any length but zero. */
  public static long keyAt(Vector3dc direction, int level) {
    return keyAt(direction.x(), direction.y(), direction.z(), level);
  }

  /** The face, 0 to 19, that a cell lies in. */
  public static int face(long key) {
    return Keys.face(Keys.check(key));
  }

  /** A cell's level, from 0 to {@link #MAX_LEVEL}. */
  public static int level(long key) {
    return Keys.level(Keys.check(key));
  }

  /** A cell's parent, or {@link ChunkTree#NONE} for a face. */
  public static long parent(long key) {
    int level = level(key);
    return level == 0 ? ChunkTree.NONE : Keys.ancestor(key, level - 1);
  }

  /** The cell of a level, from 0 to the key's own, that holds this one. */
  public static long ancestor(long key, int level) {
    return Keys.ancestor(key, Checks.wholeWithin("level", level, 0, level(key)));
  }

  /** One of the four children, counted from 0, of a cell above the deepest level. */
  public static long child(long key, int index) {
    if (level(key) == MAX_LEVEL) {
      throw Checks.bad("key", key + ", of the deepest level", "a key above level " + MAX_LEVEL);
    }
    return Keys.child(key, Checks.wholeWithin("child index", index, 0, 3));
  }

  /** The cell of the same level across an edge, 0 to 2. It may lie in another face. */
  public static long neighbour(long key, int edge) {
    return Keys.neighbour(Keys.check(key), Checks.wholeWithin("edge", edge, 0, 2));
  }

  /** The lowest key among a cell and its descendants. */
  public static long firstDescendant(long key) {
    return Keys.check(key) - (Long.lowestOneBit(key) - 1);
  }

  /** The highest key among a cell and its descendants. */
  public static long lastDescendant(long key) {
    return Keys.check(key) + (Long.lowestOneBit(key) - 1);
  }

  /** Whether {@code inner} is {@code outer} or one of its descendants. */
  public static boolean contains(long outer, long inner) {
    return Math.abs(Keys.check(outer) - Keys.check(inner)) < Long.lowestOneBit(outer);
  }

  /** The unit vector of a corner, 0 to 2. Cells that share a corner give the same bits for it. */
  public static Vector3d corner(long key, int corner, Vector3d dest) {
    Checks.wholeWithin("corner", corner, 0, 2);
    Cell cell = new Cell().setKey(Keys.check(key));
    return dest.set(cell.x(corner), cell.y(corner), cell.z(corner));
  }

  /** The unit vector of a cell's centre: the normalised sum of its corners. */
  public static Vector3d centre(long key, Vector3d dest) {
    Cap cap = cap(key);
    return dest.set(cap.x, cap.y, cap.z);
  }

  /** The angle about a cell's {@link #centre}, in radians, within which all of it lies. */
  public static double boundingAngle(long key) {
    return 2 * StrictMath.asin(cap(key).chord / 2);
  }

  /** Makes one closed mesh of every cell of a level, from 0 (20 triangles) to 9 (5.2 million). */
  public static IcosphereMesh mesh(int level) {
    return new IcosphereMesh(Triangulation.whole(level));
  }

  private static Cap cap(long key) {
    return new Cell().setKey(Keys.check(key)).cap(new Cap());
  }
}
