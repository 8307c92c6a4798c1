package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.hipparchus.geometry.euclidean.threed.Vector3D;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orekit.frames.FramesFactory;
import org.orekit.orbits.KeplerianOrbit;
import org.orekit.orbits.PositionAngleType;
import org.orekit.time.AbsoluteDate;
import org.orekit.utils.PVCoordinates;
import org.orrery.core.Rotations;
import org.orrery.core.Time;
import org.orrery.testing.RealData;

/** Orbits against two outside sources, both of which have +Z north. */
class OrbitReferenceTest {
  private static final double AU = 149_597_870_700.0;
  private static final double SUN = 1.32712440018e20;

  // How far JPL's approximate elements are from Horizons on these dates, in arc-seconds and au, to
  // the figures given. The test allows half a unit of the last figure on top.
  private static final Map<String, List<Double>> LIMITS =
      Map.of(
          "Mercury", List.of(16.45, 2.615e-5),
          "Venus", List.of(19.35, 7.065e-5),
          "EMB", List.of(11.25, 5.775e-5),
          "Mars", List.of(70.05, 5.045e-4),
          "Jupiter", List.of(275.55, 7.875e-3),
          "Saturn", List.of(544.95, 2.945e-2),
          "Uranus", List.of(106.55, 1.025e-2),
          "Neptune", List.of(46.75, 8.985e-3));

  @Test
  void allEightPlanetsAgreeWithHorizons() throws IOException {
    Map<String, Map<String, String>> elements = new HashMap<>();
    RealData.table("ephemeris/keplerian-elements-1800-2050.csv")
        .forEach(row -> elements.put(row.get("body"), row));
    List<Map<String, String>> rows = RealData.table("ephemeris/horizons-positions.csv");
    assertThat(rows).hasSize(60);
    for (Map<String, String> row : rows) {
      double days = number(row, "jd_tdb") - 2451545.0;
      // Start a day early, so that the orbit has to be followed as well as placed.
      Orbit orbit = planet(elements.get(row.get("body")), days);
      Vector3d ours = orbit.positionAt(Time.ofSeconds(days * 86400), new Vector3d()).div(AU);
      Vector3d theirs =
          yUp(
              new Vector3D(
                  number(row, "ecl_x_au"), number(row, "ecl_y_au"), number(row, "ecl_z_au")));
      List<Double> limits = LIMITS.get(row.get("body"));
      assertThat(Math.toDegrees(Rotations.angleBetween(ours, theirs)) * 3600)
          .as("%s", row)
          .isLessThan(limits.get(0));
      assertThat(ours.distance(theirs)).as("%s", row).isLessThan(limits.get(1));
    }
  }

  @Test
  void ellipsesAndHyperbolasAgreeWithOrekit() {
    Random random = new Random(4);
    for (int i = 0; i < 1000; i++) {
      Orbit ours = OrbitTest.randomOrbit(random);
      KeplerianOrbit theirs =
          new KeplerianOrbit(
              ours.semiMajorAxis(),
              ours.eccentricity(),
              ours.inclination(),
              ours.argumentOfPeriapsis(),
              ours.ascendingNode(),
              ours.meanAnomalyAt(Time.ZERO),
              PositionAngleType.MEAN,
              FramesFactory.getGCRF(),
              AbsoluteDate.ARBITRARY_EPOCH,
              ours.gravitationalParameter());
      double seconds = random.nextGaussian() * (i % 2 == 0 ? 20 : 2e4);
      PVCoordinates state = theirs.shiftedBy(seconds).getPVCoordinates();
      Time time = Time.ofSeconds(seconds);
      assertThat(ours.positionAt(time, new Vector3d()).distance(yUp(state.getPosition())))
          .isLessThan(1e-12 * state.getPosition().getNorm());
      assertThat(ours.velocityAt(time, new Vector3d()).distance(yUp(state.getVelocity())))
          .isLessThan(1e-12 * state.getVelocity().getNorm());
    }
  }

  private static Orbit planet(Map<String, String> row, double days) {
    ToDoubleFunction<String> now =
        name -> number(row, name) + number(row, name + "_per_cy") * days / 36525;
    ToDoubleFunction<String> angle = name -> Math.toRadians(now.applyAsDouble(name + "_deg"));
    double a = now.applyAsDouble("a_au") * AU;
    double perihelion = angle.applyAsDouble("long_peri");
    double aDay = Math.sqrt(SUN / (a * a * a)) * 86400;
    return Orbit.around(SUN)
        .semiMajorAxis(a)
        .eccentricity(now.applyAsDouble("e"))
        .inclination(angle.applyAsDouble("i"))
        .ascendingNode(angle.applyAsDouble("long_node"))
        .argumentOfPeriapsis(perihelion - angle.applyAsDouble("long_node"))
        .meanAnomaly(
            angle.applyAsDouble("mean_long") - perihelion - aDay,
            Time.ofSeconds((days - 1) * 86400))
        .build();
  }

  private static double number(Map<String, String> row, String name) {
    return Double.parseDouble(row.get(name));
  }

  private static Vector3d yUp(Vector3D zUp) {
    return new Vector3d(zUp.getX(), zUp.getZ(), -zUp.getY());
  }
}
