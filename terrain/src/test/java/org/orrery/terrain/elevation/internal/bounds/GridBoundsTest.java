package org.orrery.terrain.elevation.internal.bounds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.core.LatLon;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.SampleEncoding;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.grid.Grids;
import org.orrery.testing.RealData;

/** Bounds against a search with random triangles. */
class GridBoundsTest {
  private static final int CAPS = 80;
  private static final int TRIANGLES = 150;

  private interface Bounder {
    LocalBounds bound(
        double x, double y, double z, double radius, double spacing, LocalBounds dest);
  }

  private final Random random = new Random(7);

  static Stream<Arguments> maps() {
    Random noise = new Random(1);
    IntBinaryOperator[] shapes = {
      (column, row) -> noise.nextInt(1000),
      (column, row) -> column % 17 == 3 && row % 13 == 0 ? 1000 : 0,
      (column, row) -> (column + row / 3) / 20 % 2 * 1000,
      (column, row) -> (column + row) % 2 * 1000,
      (column, row) -> column * row,
      (column, row) ->
          (column - 40) * (column - 40) + (row - 25) * (row - 25) + (column > row ? 30 : 0)
    };
    return Arrays.stream(shapes)
        .flatMap(
            shape ->
                Stream.of(
                    map(ElevationMap.builder().edgesDegrees(-90, 90, 0, 360), 96, 48, shape),
                    map(ElevationMap.builder().centresDegrees(-90, 90, -180, 180), 73, 61, shape),
                    map(ElevationMap.builder().edgesDegrees(60, 90, -180, 180), 90, 30, shape),
                    map(ElevationMap.builder().edgesDegrees(-70, 50, 20, 345), 70, 50, shape),
                    map(ElevationMap.builder().edgesDegrees(69, 70, 179.5, 180.5), 100, 80, shape)))
        .map(Arguments::of);
  }

  @ParameterizedTest
  @MethodSource("maps")
  void boundsAreNeverTooSmall(ElevationMap map) {
    Grid grid = Grids.of(map);
    EdgeBlend blend = new EdgeBlend(grid, 0.1);
    search(map, at -> grid.heightAt(at.x, at.y, at.z), new GridBounds(grid)::bound, false);
    search(map, at -> blend.weightAt(at.x, at.y, at.z), blend::bound, true);
  }

  @Test
  void boundsAreTightOnRealGround() throws IOException {
    ElevationMap mars =
        ElevationMap.builder()
            .size(1440, 720)
            .encoding(SampleEncoding.INT16_BIG_ENDIAN)
            .edgesDegrees(-90, 90, 0, 360)
            .read(RealData.file("mars/megt90n000cb.img"));
    for (ElevationMap map :
        new ElevationMap[] {mars, ElevationMap.read(RealData.file("srtm/N42E001.hgt.zip"))}) {
      Grid grid = Grids.of(map);
      double excess =
          search(map, at -> grid.heightAt(at.x, at.y, at.z), new GridBounds(grid)::bound, false);
      assertThat(excess).as("the median of bound over deviation found").isLessThan(6);
    }
  }

  /** Checks caps of every size, and returns the median of the bound over the deviation found. */
  private double search(
      ElevationMap map, ToDoubleFunction<Vector3d> function, Bounder bounder, boolean offMap) {
    double cell = Grids.of(map).cellAngle();
    double[] excess = new double[CAPS];
    for (int cap = 0; cap < CAPS; cap++) {
      double latitude = random.nextDouble(map.southDegrees(), map.northDegrees());
      double longitude = random.nextDouble(map.westDegrees(), map.eastDegrees());
      Vector3d centre =
          LatLon.directionAtDegrees(
              cap % 10 == 0 ? map.northDegrees() : latitude, longitude, new Vector3d());
      double spacing = Math.min(0.5, cell * Math.pow(2, random.nextDouble(-8, 5)));
      double radius = Math.min(1, spacing * random.nextDouble(2, 20));
      LocalBounds bounds =
          bounder.bound(centre.x, centre.y, centre.z, radius, spacing, new LocalBounds());
      double[] found = {0, 0, 0};
      for (int triangle = 0; triangle < TRIANGLES; triangle++) {
        Vector3d middle =
            near(centre, (radius - spacing) * Math.sqrt(random.nextDouble()), random.nextDouble(7));
        if (offMap || holds(map, middle, spacing)) {
          measure(function, middle, spacing, bounds, found);
        }
      }
      String where =
          "cap "
              + cap
              + " at "
              + LatLon.latitudeDegrees(centre)
              + ", "
              + longitude
              + ", cells "
              + spacing / cell
              + " in "
              + radius / cell;
      assertThat(found[0]).as("outside the range, %s", where).isLessThanOrEqualTo(1e-9);
      assertThat(found[1])
          .as("change over an edge, %s", where)
          .isLessThanOrEqualTo(bounds.slope * spacing + 1e-9);
      assertThat(found[2]).as("deviation, %s", where).isLessThanOrEqualTo(bounds.deviation + 1e-9);
      excess[cap] = bounds.deviation / found[2];
    }
    Arrays.sort(excess);
    return excess[CAPS / 2];
  }

  private void measure(
      ToDoubleFunction<Vector3d> function,
      Vector3d middle,
      double spacing,
      LocalBounds bounds,
      double[] found) {
    double turn = random.nextDouble(7);
    Vector3d[] corners = new Vector3d[3];
    double[] heights = new double[3];
    for (int i = 0; i < 3; i++) {
      corners[i] = near(middle, spacing / Math.sqrt(3), turn + i * 2 * Math.PI / 3);
      heights[i] = function.applyAsDouble(corners[i]);
      found[0] = Math.max(found[0], Math.max(bounds.min - heights[i], heights[i] - bounds.max));
    }
    found[1] = Math.max(found[1], Math.abs(heights[0] - heights[1]));
    for (int probe = 0; probe < 4; probe++) {
      double a = random.nextDouble();
      double b = probe == 0 ? 1 - a : random.nextDouble() * (1 - a);
      Vector3d at = new Vector3d().fma(a, corners[0]).fma(b, corners[1]).fma(1 - a - b, corners[2]);
      double flat = a * heights[0] + b * heights[1] + (1 - a - b) * heights[2];
      found[2] = Math.max(found[2], Math.abs(function.applyAsDouble(at.normalize()) - flat));
    }
  }

  private static boolean holds(ElevationMap map, Vector3d middle, double spacing) {
    return IntStream.range(0, 6)
        .mapToObj(side -> near(middle, 0.7 * spacing, side * Math.PI / 3))
        .allMatch(at -> map.coversDegrees(LatLon.latitudeDegrees(at), LatLon.longitudeDegrees(at)));
  }

  private static Vector3d near(Vector3d from, double angle, double bearing) {
    Vector3d side = new Vector3d(0.36, 0.48, 0.8).cross(from).normalize();
    Vector3d ahead = from.cross(side, new Vector3d());
    return new Vector3d(from)
        .mul(Math.cos(angle))
        .fma(Math.sin(angle) * Math.cos(bearing), side)
        .fma(Math.sin(angle) * Math.sin(bearing), ahead);
  }

  private static ElevationMap map(
      ElevationMap.Builder place, int columns, int rows, IntBinaryOperator shape) {
    float[] samples = new float[columns * rows];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = shape.applyAsInt(i % columns, i / columns);
    }
    return place.size(columns, rows).build(samples);
  }
}
