package org.orrery.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class LatLonTest {
  @Test
  void eastIsMinusZAndEastCrossNorthIsUp() {
    assertThat(at(0, 90)).isEqualTo(new Vector3d(0, 0, -1));
    Vector3d up = at(30, 40);
    Vector3d east = at(30, 40.001).sub(up);
    Vector3d north = at(30.001, 40).sub(up);
    assertThat(east.cross(north).normalize().distance(up)).isLessThan(1e-4);
  }

  @Test
  void aPoleIsOnePointAndTheSeamOneLine() {
    assertThat(at(90, 123)).isEqualTo(new Vector3d(0, 1, 0));
    assertThat(LatLon.longitudeDegrees(at(-90, 123))).isZero();
    assertThat(at(45, 180)).isEqualTo(at(45, -180));
  }

  @Property(seed = "6")
  void directionsAgreeWithPlainTrigonometryAndComeBack(
      @ForAll @DoubleRange(min = -89.99, max = 89.99) double latitude,
      @ForAll @DoubleRange(min = -179.99, max = 179.99) double longitude) {
    double lat = Math.toRadians(latitude);
    double lon = Math.toRadians(longitude);
    Vector3d direction = at(latitude, longitude);
    assertThat(
            direction.distance(
                Math.cos(lat) * Math.cos(lon), Math.sin(lat), -Math.cos(lat) * Math.sin(lon)))
        .isLessThan(1e-15);
    assertThat(LatLon.latitudeDegrees(direction)).isCloseTo(latitude, within(1e-13));
    assertThat(LatLon.longitudeDegrees(direction)).isCloseTo(longitude, within(1e-13));
  }

  @Test
  void aLatitudeBeyondThePoleIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> at(91, 0)).withMessageContaining("91");
  }

  private static Vector3d at(double latitude, double longitude) {
    return LatLon.directionAtDegrees(latitude, longitude, new Vector3d());
  }
}
