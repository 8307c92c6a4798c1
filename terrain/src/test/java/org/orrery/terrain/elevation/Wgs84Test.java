package org.orrery.terrain.elevation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.sf.geographiclib.Constants;
import net.sf.geographiclib.Geodesic;
import net.sf.geographiclib.GeodesicData;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against GeographicLib, whose Java edition has geodesics but no ECEF. */
class Wgs84Test {
  private static final double RADIUS = 6_371_000;

  private final Random random = new Random(84);

  @Test
  void aShortChordInEcefIsAsLongAsItsGeodesic() {
    for (int i = 0; i < 1000; i++) {
      GeodesicData line = randomLine(100);
      // A chord of 100 m is 1e-9 m shorter than its arc, and GeographicLib is good to 15 nm.
      assertThat(ecef(line.lat1, line.lon1, 0).distance(ecef(line.lat2, line.lon2, 0)))
          .isCloseTo(100, within(3e-8));
    }
  }

  @Test
  void ecefLiesOnTheEllipsoidWithHeightAlongItsNormal() {
    double polar = Constants.WGS84_a * (1 - Constants.WGS84_f);
    assertThat(ecef(90, 0, 0).distance(0, 0, polar)).isLessThan(1e-8);
    assertThat(ecef(0, 90, 0).distance(0, Constants.WGS84_a, 0)).isLessThan(1e-8);
    for (int i = 0; i < 1000; i++) {
      GeodesicData at = randomLine(0);
      Vector3d ground = ecef(at.lat1, at.lon1, 0);
      Vector3d scaled = new Vector3d(ground).div(Constants.WGS84_a, Constants.WGS84_a, polar);
      assertThat(scaled.length()).isCloseTo(1, within(2e-15));
      Vector3d normal = scaled.div(Constants.WGS84_a, Constants.WGS84_a, polar).normalize();
      assertThat(ecef(at.lat1, at.lon1, 9000).distance(normal.mul(9000).add(ground)))
          .isLessThan(1e-8);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-900_000, -430, 0, 8848, 2e7, 4e8})
  void ecefComesBackToItsDegrees(double height) {
    for (int i = 0; i < 300; i++) {
      GeodesicData at = randomLine(0);
      Vector3d back = ecef(at.lat1, at.lon1, height);
      Wgs84.degreesOfPoint(Wgs84.pointAtEcef(back, RADIUS, back), RADIUS, back);
      assertThat(Geodesic.WGS84.Inverse(at.lat1, at.lon1, back.x, back.y).s12).isLessThan(3e-8);
      assertThat(back.z).isCloseTo(height, within(16 * Math.ulp(RADIUS + Math.abs(height))));
    }
  }

  @Test
  void theSphereDistortsDistancesAsTheManualSays() {
    double worst = 0;
    for (int i = 0; i < 5000; i++) {
      GeodesicData line = randomLine(1000);
      Vector3d from = Wgs84.pointAtDegrees(line.lat1, line.lon1, 0, RADIUS, new Vector3d());
      Vector3d to = Wgs84.pointAtDegrees(line.lat2, line.lon2, 0, RADIUS, new Vector3d());
      worst = Math.max(worst, Math.abs(from.distance(to) / 1000 - 1));
    }
    assertThat(worst).isBetween(0.0055, 0.00562);
  }

  @Test
  void aPlaceThatIsNoneIsRefused() {
    Vector3d dest = new Vector3d();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Wgs84.pointAtDegrees(91, 0, 0, RADIUS, dest));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Wgs84.pointAtDegrees(0, 0, Double.NaN, RADIUS, dest));
    assertThatIllegalArgumentException()
        .as("kilometres for metres")
        .isThrownBy(() -> Wgs84.pointAtEcef(new Vector3d(6378, 0, 0), RADIUS, dest));
  }

  private GeodesicData randomLine(double length) {
    return Geodesic.WGS84.Direct(
        random.nextDouble(-90, 90), random.nextDouble(-180, 180), random.nextDouble(360), length);
  }

  private static Vector3d ecef(double latitude, double longitude, double height) {
    Vector3d point = Wgs84.pointAtDegrees(latitude, longitude, height, RADIUS, new Vector3d());
    return Wgs84.ecefOfPoint(point, RADIUS, point);
  }
}
