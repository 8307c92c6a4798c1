package org.orrery.terrain.elevation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.core.LatLon;
import org.orrery.terrain.elevation.internal.bounds.EdgeBlend;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.grid.Grids;
import org.orrery.testing.Allocation;
import org.orrery.testing.GoldenHash;

class ElevationMapTest {
  private static final float VOID = Float.NaN;

  private final ElevationMap coarse =
      globe(4, 2).build(new float[] {0, 100, 200, 300, 5000, 5000, 5000, 5000});

  @Test
  void theSeamIsBilinearAndEachPoleHasOneHeight() {
    assertThat(coarse.heightAtDegrees(45, 180)).isCloseTo(150, within(1e-9));
    assertThat(coarse.heightAtDegrees(45, -180)).isCloseTo(150, within(1e-9));
    for (double longitude = -720; longitude <= 720; longitude += 37) {
      assertThat(coarse.heightAtDegrees(90, longitude)).isEqualTo(150);
      assertThat(coarse.heightAtDegrees(90 - 1e-9, longitude)).isCloseTo(150, within(1e-6));
      assertThat(coarse.heightAtDegrees(-90, longitude)).isEqualTo(5000);
    }
  }

  @Test
  void aMeridianStoredTwiceAndRowsOnThePolesAreJoined() {
    ElevationMap map =
        ElevationMap.builder()
            .size(3, 3)
            .centresDegrees(-90, 90, -180, 180)
            .build(new float[] {10, 30, 10, 4, 50, 6, 1, 1, 1});
    assertThat(map.isGlobal()).isTrue();
    assertThat(map.heightAtDegrees(0, 180)).isEqualTo(5).isEqualTo(map.heightAtDegrees(0, -180));
    assertThat(map.heightAtDegrees(90, 0)).isEqualTo(20).isEqualTo(map.heightAtDegrees(90, 123));
  }

  @Test
  void eastIsMinusZ() {
    Grid grid =
        Grids.of(
            ElevationMap.builder()
                .size(5, 2)
                .centresDegrees(-9, 9, -180, 180)
                .build(new float[] {0, 0, 0, 7, 0, 0, 0, 0, 7, 0}));
    assertThat(grid.heightAt(0, 0, -1)).isEqualTo(7);
    assertThat(grid.heightAt(0, 0, 1)).isZero();
  }

  @Property(seed = "4")
  void aDirectionGivesTheHeightOfItsPlace(
      @ForAll @Scale(9) @DoubleRange(min = -90, max = 90) double latitude,
      @ForAll @Scale(9) @DoubleRange(min = -360, max = 360) double longitude) {
    Vector3d up = LatLon.directionAtDegrees(latitude, longitude, new Vector3d());
    // The map climbs at most 56 m a degree, and the angles are good to about 1e-13 degrees.
    assertThat(Grids.of(coarse).heightAt(up.x, up.y, up.z))
        .isCloseTo(coarse.heightAtDegrees(latitude, longitude), within(2e-11));
  }

  @Test
  void aRegionalMapCrossesTheDateLineAndRefusesOtherPlaces() {
    ElevationMap map =
        ElevationMap.builder()
            .size(2, 2)
            .edgesDegrees(-20, -16, 178, 182)
            .scale(2)
            .offset(-1)
            .build(new float[] {1, 2, 3, 8});
    assertThat(map.heightAtDegrees(-18, -180)).isEqualTo(6);
    assertThat(map.heightAtDegrees(-19, -179)).isEqualTo(15);
    assertThat(map.heightAtDegrees(-16, 178)).isEqualTo(1);
    assertThat(map.highestPoint()).hasToString("15 m at 19.000 S 181.000 E");
    assertThat(map.coversDegrees(-18, -177.9)).isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> map.heightAtDegrees(0, 180))
        .withMessageContainingAll("latitude 0.0", "coversDegrees");
  }

  @Test
  void aRegionalMapWeighsNothingAtItsEdgeAndEverythingInside() {
    EdgeBlend blend =
        new EdgeBlend(
            Grids.of(
                ElevationMap.builder().size(1, 1).edgesDegrees(0, 10, 0, 10).build(new float[1])),
            0.1);
    double[] weights =
        Arrays.stream(new double[] {-170, -1, 0, 0.5, 1, 5, 9.5, 10})
            .mapToObj(longitude -> LatLon.directionAtDegrees(5, longitude, new Vector3d()))
            .mapToDouble(up -> blend.weightAt(up.x, up.y, up.z))
            .toArray();
    assertThat(weights).containsExactly(new double[] {0, 0, 0, 0.5, 1, 1, 0.5, 0}, within(1e-12));
  }

  @Test
  void voidsAreFilledWithinTheRangeOfTheirRimAndWithoutACliff() {
    float[] samples = new float[21 * 5];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = i % 21 == 0 ? 100 : i % 21 == 20 ? 200 : VOID;
    }
    ElevationMap map =
        ElevationMap.builder().size(21, 5).centresDegrees(0, 4, 0, 20).build(samples);
    assertThat(map.voidCount()).isEqualTo(95);
    assertThat(map.sample(1, 0)).isNaN();
    for (int column = 0; column < 20; column++) {
      assertThat(map.heightAtDegrees(2, column + 1) - map.heightAtDegrees(2, column))
          .isBetween(0.0, 15.0);
    }
  }

  @Test
  void theArrayIsCopied() {
    float[] samples = {1, 1};
    ElevationMap map = globe(2, 1).build(samples);
    samples[0] = 9;
    assertThat(map.sample(0, 0)).isEqualTo(1);
  }

  @Test
  void badLayoutsNameTheValueAndTheRemedy() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> globe(4, 2).build(new float[7]))
        .withMessageContainingAll("7", "8", "4 x 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> globe(1, 1).build(new float[] {VOID}))
        .withMessageContaining("every sample is a void");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> globe(1, 1).build(new float[] {-3e38f}))
        .withMessageContaining("voidValue");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> globe(1, 1).edgesDegrees(5, 4, 0, 1))
        .withMessageContaining("north");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> globe(1, 1).edgesDegrees(0, 1, 170, -170))
        .withMessageContaining("east");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> globe(1, 1).scale(0))
        .withMessageContaining("scale");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> globe(0, 1))
        .withMessageContaining("columns is 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> coarse.heightAtDegrees(91, 0))
        .withMessageContaining("91");
    assertThatIllegalStateException()
        .isThrownBy(() -> ElevationMap.builder().size(1, 1).build(new float[1]))
        .withMessageContaining("edgesDegrees");
  }

  @Test
  void samplingAllocatesNothing() {
    Grid grid = Grids.of(coarse);
    double[] sum = {0};
    assertThat(
            Allocation.bytes(
                () -> sum[0] += coarse.heightAtDegrees(10, 20) + grid.heightAt(0.6, 0.48, 0.64)))
        .isZero();
  }

  @Test
  @Tag("golden")
  void heightsAndFilledVoidsKeepTheirBits() {
    Random random = new Random(3);
    float[] samples = new float[40 * 20];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = i % 40 < 9 || random.nextInt(5) == 0 ? VOID : random.nextInt(9000);
    }
    Grid grid = Grids.of(globe(40, 20).scale(0.3).build(samples));
    GoldenHash hash = new GoldenHash().addText(grid.hash());
    for (int i = 0; i < 1000; i++) {
      Vector3d up =
          LatLon.directionAtDegrees(
              180 * random.nextDouble() - 90, 360 * random.nextDouble(), new Vector3d());
      hash.addDoubles(grid.heightAt(up.x, up.y, up.z));
    }
    assertThat(hash.hex()).isEqualTo("74eaf632a386248f");
  }

  private static ElevationMap.Builder globe(int columns, int rows) {
    return ElevationMap.builder().size(columns, rows).edgesDegrees(-90, 90, -180, 180);
  }
}
