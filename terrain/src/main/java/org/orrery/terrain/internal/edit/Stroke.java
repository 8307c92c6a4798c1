package org.orrery.terrain.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3dc;
import org.orrery.core.Region;
import org.orrery.core.Seeds;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.cell.Cap;

/**
 * What an edit does and where, apart from its number and from any planet. Values that a tool does
 * not use are 0 or empty.
 *
 * @param metres how far to raise, lower or sink a trench; the height of a site or of a pond's
 *     water; or a painted layer's value
 * @param secondMetres the width of a road's or a trench's bank, or a pond's depth
 * @param name of the painted biome or layer
 * @param pointId of the removed scatter point
 */
public record Stroke(
    Tool tool, Outline outline, double metres, double secondMetres, String name, long pointId) {

  /** A pond changes the ground out to at least this many times the radius of its water. */
  private static final double POND_REACH = 1.5;

  private static final int LONGEST_NAME = 1024;

  /** The steepest that a road may rise for each metre on the level. */
  private static final double STEEPEST = 10;

  /** No corner of a triangle is farther from its middle than this part of the longest edge. */
  private static final double CORNER_REACH = 0.62;

  /** Refuses a stroke that makes no sense on any planet. */
  public Stroke {
    boolean signed = tool == Tool.FLATTEN || tool == Tool.POND;
    metres =
        tool == Tool.PAINT_LAYER
            ? Checks.within("the layer's value", metres, -Float.MAX_VALUE, Float.MAX_VALUE) + 0.0
            : Checks.within("metres", metres, signed ? -Outline.MOST : 0, Outline.MOST) + 0.0;
    if (tool.needsPath()) {
      Checks.wholeWithin("the path's points", outline.points().size(), 2, Outline.MOST_POINTS);
      Checks.within("the bank's width", secondMetres, Outline.LEAST, outline.radius());
      checkGrades(outline);
    } else if (outline.isPath() && !tool.isPaint()) {
      throw Checks.bad("the number of points to " + tool, outline.points().size(), "one");
    }
    if (!tool.hasStrength() && metres != 0) {
      throw Checks.bad("the metres of a " + tool, metres, "0");
    }
    double least = tool == Tool.POND ? Outline.LEAST : 0;
    secondMetres = Checks.within("depth", secondMetres, least, Outline.MOST) + 0.0;
    Checks.wholeWithin("the length of the name", name.length(), 0, LONGEST_NAME);
  }

  /** A stroke that needs no more than a place and a number. */
  public static Stroke of(Tool tool, Outline outline, double metres) {
    return new Stroke(tool, outline, metres, 0, "", 0);
  }

  /** A road or a trench, whose bed lies some depth under a path. */
  public static Stroke alongPath(
      Tool tool, List<Vector3dc> path, double width, double bank, double depth) {
    Checks.within("width", width, Outline.LEAST, Outline.MOST);
    Checks.within("bank", bank, Outline.LEAST, Outline.MOST);
    return new Stroke(tool, new Outline(path, width / 2 + bank), depth, bank, "", 0);
  }

  /** A pond whose bank is at least one triangle wide, so that no water shows through it. */
  public static Stroke pond(
      Vector3dc centre, double radius, double level, double depth, EditTarget planet) {
    Checks.within("a pond's radius", radius, Outline.LEAST, planet.radius() / POND_REACH);
    double bank = planet.spacing() * (planet.radius() + level);
    double reach = Math.max(POND_REACH * radius, (radius + bank) / Leveller.INNER_PART);
    return new Stroke(Tool.POND, new Outline(List.of(centre), reach), level, depth, "", 0);
  }

  /** The same stroke at another strength. */
  public Stroke withMetres(double newMetres) {
    if (!tool.hasStrength()) {
      throw Checks.bad("the edit's tool", tool, "an edit with metres or a value to change");
    }
    return new Stroke(tool, outline, newMetres, secondMetres, name, pointId);
  }

  /** Small balls in, under or over which lies all that this changes. */
  public List<Region> regions() {
    return tool.onlyMovesGround() ? List.of(outline.ball().surfaceOnly()) : outline.balls();
  }

  boolean hasPlaceOf(Stroke other) {
    return tool == other.tool && outline.equals(other.outline);
  }

  /** Refuses a stroke that is too large for a planet, or names what the planet lacks. */
  void check(EditTarget planet) {
    double radius = planet.radius();
    double most = radius / 2;
    Checks.within("an edit's radius", outline.radius(), Outline.LEAST, radius);
    switch (tool) {
      case RAISE, LOWER -> Checks.within("the metres to raise or lower by", metres, 0, most);
      case FLATTEN -> Checks.within("the height to flatten to", metres, -most, most);
      case ROAD, TRENCH -> {
        Checks.within("depth", metres, 0, most / 2);
        for (Vector3dc point : outline.points()) {
          Checks.within(
              "the distance from the planet's centre of a point of the path, which sets its height",
              Checks.direction("point", point),
              radius - most,
              radius + most);
        }
      }
      case POND -> {
        Checks.within("the pond's level", metres, -most, most);
        Checks.within("depth", secondMetres, Outline.LEAST, most / 2);
      }
      case PAINT_BIOME -> planet.biomeIndex(name);
      case PAINT_LAYER -> planet.checkLayer(name);
      default -> {
        // A hole or a removal has nothing more to check.
      }
    }
  }

  /** The brushes that carry this out on a planet for which it has been checked, in order. */
  List<Brush> brushes(long sequence, EditTarget planet) {
    List<Brush> brushes = new ArrayList<>();
    for (Outline.Piece piece : outline.pieces(true)) {
      brushes.add(brush(sequence, piece, planet));
      if (tool == Tool.POND) {
        brushes.add(new Mark(sequence, piece, this, 0));
      }
    }
    return List.copyOf(brushes);
  }

  /** A hash of every value, the same on every machine. */
  public long digest(long sequence) {
    long hash = Seeds.derive(Seeds.derive(sequence, StrokeCodec.code(tool)), pointId);
    for (Vector3dc point : outline.points()) {
      hash = mix(mix(mix(hash, point.x()), point.y()), point.z());
    }
    hash = mix(mix(mix(hash, outline.radius()), metres), secondMetres);
    return Seeds.derive(hash, name.hashCode());
  }

  private Brush brush(long sequence, Outline.Piece piece, EditTarget planet) {
    Cap disc = piece.disc();
    return switch (tool) {
      case RAISE -> new Bell(sequence, disc, metres);
      case LOWER -> new Bell(sequence, disc, -metres);
      case FLATTEN -> new Leveller.Site(sequence, disc, metres, planet.uneditedRange(disc));
      case POND -> {
        double inside = Leveller.INNER_PART - planet.spacing() / disc.chord;
        double shore = Math.max(1e-6, Math.min(1 / POND_REACH, inside));
        yield new Leveller.Bowl(
            sequence, disc, shore, metres, secondMetres, planet.uneditedRange(disc));
      }
      case ROAD, TRENCH ->
          new Leveller.Cutting(
              sequence,
              piece,
              Objects.requireNonNull(piece.track()),
              secondMetres / outline.distance(),
              planet.radius() + metres,
              tool == Tool.ROAD,
              planet.uneditedRange(disc));
      case HOLE -> {
        // However small it is, a hole opens the triangle that its centre is in.
        double chord = Math.max(disc.chord, CORNER_REACH * planet.spacing());
        Cap wide = new Cap().set(disc.x, disc.y, disc.z, chord);
        yield new Mark(sequence, new Outline.Piece(0, wide, piece.distance(), null), this, 0);
      }
      case PAINT_BIOME -> new Mark(sequence, piece, this, planet.biomeIndex(name));
      case PAINT_LAYER, REMOVE_SCATTER -> new Mark(sequence, piece, this, 0);
    };
  }

  private static void checkGrades(Outline path) {
    double[] along = path.distancesAlong();
    for (int i = 1; i < along.length; i++) {
      double rise =
          Checks.direction("point", path.points().get(i))
              - Checks.direction("point", path.points().get(i - 1));
      String name = "the grade between points " + (i - 1) + " and " + i + " of the path";
      Checks.within(name, rise / (along[i] - along[i - 1]), -STEEPEST, STEEPEST);
    }
  }

  private static long mix(long hash, double value) {
    return Seeds.derive(hash, Double.doubleToLongBits(value));
  }
}
