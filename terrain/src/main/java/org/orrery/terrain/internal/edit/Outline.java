package org.orrery.terrain.internal.edit;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Region;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.cell.Cap;

/**
 * Where an edit acts: within some metres of one point, or of the path through several. Immutable.
 *
 * @param points in the planet's frame
 */
public record Outline(List<Vector3dc> points, double radius) {
  /** The least radius of an edit, and the least step of a path, in metres. */
  public static final double LEAST = 0.01;

  static final double MOST = 1e9;
  static final int MOST_POINTS = 1024;

  /** Of a path, in radii of the planet: a little over once round. */
  private static final double LONGEST = 7;

  /** Legs longer than this many radii of the planet are halved, so that a chord is an arc. */
  private static final double LONGEST_LEG = 1.0 / 64;

  private static final int MOST_PIECES_A_POINT = 64;
  private static final int MOST_PIECES = 2048;

  /** One of the discs that together hold the outline, with the part of a path that is near it. */
  record Piece(int index, Cap disc, double distance, @Nullable Track track) {}

  /** Copies the points, and refuses an outline that makes no sense on any planet. */
  public Outline {
    Checks.wholeWithin("the number of an edit's points", points.size(), 1, MOST_POINTS);
    Checks.within("an edit's radius", radius, LEAST, MOST);
    List<Vector3dc> copies = new ArrayList<>();
    for (Vector3dc point : points) {
      Checks.within(
          "an edit's distance from the planet's centre", Checks.direction("point", point), 1, MOST);
      copies.add(new Vector3d(point.x() + 0.0, point.y() + 0.0, point.z() + 0.0));
    }
    points = List.copyOf(copies);
    if (points.size() > 1) {
      checkPath(points, radius);
    }
  }

  boolean isPath() {
    return points.size() > 1;
  }

  /** The distance of the first point from the planet's centre, at which the radius is measured. */
  double distance() {
    return Checks.direction("point", points.get(0));
  }

  /** A ball that holds every point and the radius around it. */
  public Region ball() {
    if (!isPath()) {
      return Region.around(points.get(0), radius);
    }
    List<Piece> pieces = pieces(false);
    Region middle = ball(pieces.get(pieces.size() / 2));
    Vector3d centre = middle.centre(new Vector3d());
    double reach = 0;
    Vector3d other = new Vector3d();
    for (Piece piece : pieces) {
      Region ball = ball(piece);
      ball.centre(other).sub(centre);
      double apart = Math.sqrt(other.x * other.x + other.y * other.y + other.z * other.z);
      reach = Math.max(reach, apart + ball.radius());
    }
    return Region.around(centre, reach);
  }

  /** Small balls that together lie under or over all of the outline. */
  List<Region> balls() {
    if (!isPath()) {
      return List.of(ball());
    }
    List<Region> balls = new ArrayList<>();
    pieces(false).forEach(piece -> balls.add(ball(piece)));
    return List.copyOf(balls);
  }

  /** The points, moved up or down onto one grade from the first to the last. */
  public List<Vector3d> onEvenGrade() {
    double[] along = distancesAlong();
    int last = along.length - 1;
    double rise = point(points.get(last)).radius() - distance();
    List<Vector3d> even = new ArrayList<>();
    for (int i = 0; i <= last; i++) {
      Vector3dc at = points.get(i);
      double scale =
          i == 0 || i == last
              ? 1
              : (distance() + rise * along[i] / along[last]) / point(at).radius();
      even.add(new Vector3d(at.x() * scale, at.y() * scale, at.z() * scale));
    }
    return List.copyOf(even);
  }

  /** The metres along the path to each of its points, measured on the level. */
  double[] distancesAlong() {
    double[] along = new double[points.size()];
    for (int i = 1; i < along.length; i++) {
      double chord = point(points.get(i - 1)).chordTo(point(points.get(i)));
      along[i] = along[i - 1] + 2 * StrictMath.asin(chord / 2) * distance();
    }
    return along;
  }

  int pieceCount() {
    if (!isPath()) {
      return 1;
    }
    double wanted = distancesAlong()[points.size() - 1] / (2 * radius);
    return (int) Math.min(Math.min(MOST_PIECES, MOST_PIECES_A_POINT * points.size()), wanted + 1);
  }

  /** The one disc of an outline that is no path. */
  Cap disc() {
    double length = distance();
    Vector3dc centre = points.get(0);
    return new Cap()
        .set(centre.x() / length, centre.y() / length, centre.z() / length, radius / length);
  }

  List<Piece> pieces(boolean withTracks) {
    if (!isPath()) {
      return List.of(new Piece(0, disc(), distance(), null));
    }
    List<Track.Point> line = new ArrayList<>(List.of(point(points.get(0))));
    for (int i = 1; i < points.size(); i++) {
      extend(line, point(points.get(i)));
    }
    double[] ends = new double[line.size()];
    for (int i = 1; i < ends.length; i++) {
      ends[i] = ends[i - 1] + line.get(i - 1).chordTo(line.get(i));
    }
    Track whole = Track.through(line, radius / distance());
    int count = pieceCount();
    double length = ends[ends.length - 1] / count;
    List<Piece> pieces = new ArrayList<>();
    int leg = 0;
    for (int index = 0; index < count; index++) {
      double along = (index + 0.5) * length;
      while (ends[leg + 1] < along) {
        leg++;
      }
      double part = (along - ends[leg]) / (ends[leg + 1] - ends[leg]);
      Track.Point middle = line.get(leg).partWayTo(line.get(leg + 1), part);
      Cap disc = whole.discAround(middle, length);
      pieces.add(new Piece(index, disc, middle.radius(), withTracks ? whole.near(disc) : null));
    }
    return pieces;
  }

  private static Region ball(Piece piece) {
    Cap disc = piece.disc();
    double distance = piece.distance();
    return Region.around(
        new Vector3d(disc.x * distance, disc.y * distance, disc.z * distance),
        disc.chord * distance);
  }

  private static void extend(List<Track.Point> line, Track.Point end) {
    Track.Point start = line.get(line.size() - 1);
    if (start.chordTo(end) > LONGEST_LEG) {
      extend(line, start.partWayTo(end, 0.5));
      extend(line, end);
    } else {
      line.add(end);
    }
  }

  private static Track.Point point(Vector3dc at) {
    return Track.Point.towards(at.x(), at.y(), at.z(), Checks.direction("point", at));
  }

  private static void checkPath(List<Vector3dc> points, double radius) {
    double distance = point(points.get(0)).radius();
    Checks.within("the metres that an edit reaches from its path", radius, LEAST, distance / 4);
    double length = 0;
    for (int i = 1; i < points.size(); i++) {
      double chord = point(points.get(i - 1)).chordTo(point(points.get(i)));
      String name = "the level distance between points " + (i - 1) + " and " + i + " of the path";
      length += Checks.within(name, chord * distance, LEAST, 1.5 * distance);
    }
    Checks.within("the path's length", length, 0, LONGEST * distance);
  }
}
