package org.orrery.terrain.internal.generator.v2;

import java.util.ArrayList;
import java.util.List;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.surface.Samples;

/** Samples one landscape, a place at a time. */
final class Survey {
  static final double EARTH = 6_371_000;
  static final Survey TEMPERATE = new Survey(new Recipe(Style.TEMPERATE, 42, EARTH, 1, 0.68));

  final Landscape landscape;
  final double radius;
  final Scratch scratch = new Scratch();
  private final Directions one = new Directions(1);

  Survey(Recipe recipe) {
    landscape = Landscapes.of(recipe);
    radius = recipe.radius();
  }

  Samples at(Vec direction, double detail) {
    Samples samples = new Samples(1, 0);
    one.set(0, direction.x(), direction.y(), direction.z());
    landscape.sample(one, 1, detail, samples, scratch);
    return samples;
  }

  double height(Vec direction) {
    return at(direction, 0).height[0];
  }

  Vec moved(Vec from, double east, double north) {
    Vec eastward = new Vec(from.z(), 0, -from.x()).unit();
    return from.plus(eastward, east / radius).plus(from.cross(eastward), north / radius).unit();
  }

  /** Seeded places on dry land. */
  List<Vec> land(int count) {
    List<Vec> places = new ArrayList<>();
    for (int seed = 0; places.size() < count; seed++) {
      Vec place = Vec.random(seed);
      if (!at(place, radius / 100).isWet(0)) {
        places.add(place);
      }
    }
    return places;
  }

  /** A square of samples, row by row. */
  Samples patch(Vec centre, int side, double spacing, double detail) {
    Directions directions = new Directions(side * side);
    for (int i = 0; i < side * side; i++) {
      int row = i / side;
      Vec at = moved(centre, (i % side - 0.5 * side) * spacing, (row - 0.5 * side) * spacing);
      directions.set(i, at.x(), at.y(), at.z());
    }
    Samples samples = new Samples(side * side, 0);
    landscape.sample(directions, side * side, detail, samples, scratch);
    return samples;
  }
}
