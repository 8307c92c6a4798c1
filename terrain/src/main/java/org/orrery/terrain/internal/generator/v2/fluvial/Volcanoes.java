package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;

import java.util.ArrayList;
import java.util.List;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.globe.GlobeSettings;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** The shield volcanoes of a planet with no rain, where they dam no river. Immutable. */
final class Volcanoes {
  /** Metres from foot to summit, on a planet of Earth's size. */
  static final double TALLEST = 11_000;

  private record Volcano(Vec centre, double chord, double height) {}

  private final Volcano[] all;
  private final double radius;

  Volcanoes(GlobeSettings settings) {
    radius = settings.radius();
    long seed = Seeds.derive(settings.seed(), 20);
    int provinces = settings.rain() > 0 || settings.seaShare() > 0 ? 0 : 3 + (int) (seed & 3);
    List<Volcano> found = new ArrayList<>();
    for (int number = 0; number < 5 * provinces; number++) {
      long own = Seeds.derive(seed, number);
      Vec province = Vec.random(Seeds.derive(~seed, number / 5));
      double size = 0.12 + 0.88 * Seeds.fraction(own, -1) * Math.sqrt(Seeds.fraction(own, -2));
      double height = TALLEST * size * settings.heightScale();
      Volcano volcano =
          new Volcano(
              province.plus(Vec.random(own), 0.22).unit(),
              Math.min(0.2, height * (10 + 45 * Seeds.fraction(own, -3)) / radius),
              height * Math.min(1, settings.ruggedness()));
      if (found.stream().allMatch(other -> !touches(other, volcano.centre, volcano.chord))) {
        found.add(volcano);
      }
    }
    all = found.toArray(new Volcano[0]);
  }

  private static boolean touches(Volcano volcano, Vec centre, double chord) {
    return volcano.centre.distance(centre) < volcano.chord + chord;
  }

  /** The metres by which a volcano lifts a spot. */
  double raise(Spot spot) {
    double lobes = spot.region;
    spot.lava = 0;
    for (Volcano volcano : all) {
      double dx = spot.x - volcano.centre.x();
      double dy = spot.y - volcano.centre.y();
      double dz = spot.z - volcano.centre.z();
      double squared = (dx * dx + dy * dy + dz * dz) / (volcano.chord * volcano.chord);
      if (squared < 1) {
        double out = Math.sqrt(squared);
        double flank = (1 - out) * (1 - out) / (1 - 0.55 * out);
        double caldera = ease(0.11, 0.08, out * (1 + 0.1 * lobes));
        spot.lava = ease(0.85, 0.55, out + 0.1 * lobes) * (1 - 0.6 * caldera);
        return volcano.height * (flank + (0.72 - flank) * caldera);
      }
    }
    return 0;
  }

  /** The most that a volcano strays from triangles of some spacing, within a cap. */
  double deviation(double x, double y, double z, double reach, double spacing) {
    double most = 0;
    for (Volcano volcano : all) {
      if (touches(volcano, new Vec(x, y, z), reach / radius)) {
        double share = spacing / (volcano.chord * radius);
        most = max(most, volcano.height * Math.min(1, Math.min(6 * share, 300 * share * share)));
      }
    }
    return most;
  }
}
