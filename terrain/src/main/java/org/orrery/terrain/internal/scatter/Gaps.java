package org.orrery.terrain.internal.scatter;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Keys;

/** Thins the points of some {@link Plots} so that no two are within a gap. For one thread. */
public final class Gaps {
  /*
   * Every point has a seeded rank, and stands unless a standing point of higher rank is too near.
   * That is what placing all of the planet's points one by one would give, yet it is settled by
   * looking only along chains of rising rank, which are short. So it does not depend on the chunk
   * that asks, on the ground, or on what has been felled.
   */

  /** The widest gap, as a part of the spacing. Points placed one by one jam at about 0.83. */
  public static final double WIDEST = 0.7;

  /** The part of a plane that discs placed one by one cover when no more will fit. */
  private static final double JAMMED = 0.547;

  private static final int RANK = 4;
  private static final int MOST_REMEMBERED = 50_000;

  /** A cell, with the parts of it that have been looked at. */
  private final class Node {
    final Cell cell;
    final Cap cap;
    final Plots.@Nullable Point point;
    final List<Node> children = new ArrayList<>(0);
    @Nullable Boolean stands;

    Node(Cell cell) {
      this.cell = cell;
      point = cell.level() == plots.level ? plots.pointOf(cell) : null;
      cap = point == null ? cell.cap(new Cap()) : spot(point, 0);
      remembered++;
    }
  }

  private final Plots plots;
  private final double gap;
  private final List<Node> faces = new ArrayList<>();
  private int remembered;

  /** Takes the gap as a chord of the unit sphere. */
  public Gaps(Plots plots, double gap) {
    this.plots = plots;
    this.gap = gap;
  }

  /**
   * How many points must be tried for each that is to stand, for a gap as a part of the spacing.
   */
  public static double triesForEach(double gap) {
    // The room left for one more disc falls with the part covered. This curve is the cube of what
    // is left until they jam, with a factor fitted to counts of these plots' points.
    double covered = Math.PI / 4 * gap * gap;
    int steps = 16;
    double tries = 0;
    for (int step = 0; step < steps; step++) {
      double full = (step + 0.5) / steps * covered / JAMMED;
      double left = 1 - full;
      tries += 1 / (left * left * left * (1 + full * (2.2 - 2 * full)));
    }
    return tries / steps;
  }

  /** Whether one of the plots' points is kept. */
  public boolean stands(Plots.Point point) {
    if (gap == 0) {
      return true;
    }
    if (faces.isEmpty() || remembered > MOST_REMEMBERED) {
      faces.clear();
      remembered = 0;
      for (int face = 0; face < Keys.FACES; face++) {
        faces.add(new Node(new Cell().setFace(face)));
      }
    }
    return hasRoom(point);
  }

  private boolean hasRoom(Plots.Point point) {
    return !isCrowded(faces, spot(point, gap + Cap.ROUNDING), Seeds.derive(point.seed(), RANK));
  }

  private boolean isCrowded(List<Node> nodes, Cap around, long rank) {
    for (Node node : nodes) {
      if (!around.touches(node.cap.x, node.cap.y, node.cap.z, node.cap.chord)) {
        continue;
      }
      if (node.cell.level() < plots.level) {
        for (int child = node.children.size(); child < 4; child++) {
          node.children.add(new Node(new Cell().set(node.cell).descend(child)));
        }
        if (isCrowded(node.children, around, rank)) {
          return true;
        }
      } else if (node.point != null && Seeds.derive(node.point.seed(), RANK) > rank) {
        if (node.stands == null) {
          node.stands = hasRoom(node.point);
        }
        if (node.stands) {
          return true;
        }
      }
    }
    return false;
  }

  private static Cap spot(Plots.Point point, double chord) {
    double scale =
        1 / Math.sqrt(point.x() * point.x() + point.y() * point.y() + point.z() * point.z());
    return new Cap().set(point.x() * scale, point.y() * scale, point.z() * scale, chord);
  }
}
