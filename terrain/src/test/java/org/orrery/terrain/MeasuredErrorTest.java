package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.LatLon;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.ElevationPoint;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.HeightFunction;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.testing.RealData;

/** The chunks that a walker needs at 2 px, 1080 lines and 60 degrees, and how wrong they are. */
class MeasuredErrorTest {
  private static final double PIXELS_PER_RADIAN = 1080 / (2 * Math.tan(Math.toRadians(30)));
  private static final int CHUNKS_CHECKED = 120;
  private static final int POINTS_CHECKED = 100;

  @Test
  void anEarthNeedsFewChunksAtASpawnAndOnAPeak() {
    Planet planet = Planet.earthLike(42);
    check(planet, planet.findSpawn(1).orElseThrow(), 900);
    check(planet, Worlds.peak(planet), 2500);
  }

  @Test
  void aMoonsCratersNeedFewChunks() {
    Planet planet = Planet.moonLike(42);
    check(planet, planet.findSpawn(1).orElseThrow(), 2000);
  }

  @Test
  void thePyreneesNeedFewChunks() throws IOException {
    ElevationMap map = ElevationMap.read(RealData.file("srtm/N42E001.hgt.zip"));
    Planet planet = Planet.builder(Worlds.EARTH).add(Feature.elevation(map)).build();
    check(planet, LatLon.directionAtDegrees(42.62, 1.4, new Vector3d()), 3500);
  }

  @Test
  void editedGroundIsAsTrue() {
    Planet planet = Planet.earthLike(42);
    Vector3d spawn = planet.findSpawn(1).orElseThrow();
    Random random = new Random(2);
    for (int n = 0; n < 30; n++) {
      Worlds.edit(planet, spawn, 1000, random);
    }
    check(planet, spawn, 2500);
  }

  @Test
  void aFunctionWithOnlyARangeNeedsFewChunks() {
    HeightFunction hills = (x, y, z) -> 300 * Math.sin(3000 * x) * Math.sin(2000 * y + 900 * z);
    Feature feature = Feature.function(hills).range(-5000, 5000).build();
    check(Planet.builder(Worlds.EARTH).add(feature).build(), new Vector3d(0.3, 0.8, -0.5), 1500);
  }

  @Test
  void aSpikeThatNoVertexTouchesStillCounts() {
    float[] samples = new float[512 * 512];
    samples[512 * 200 + 300] = 400;
    ElevationMap map =
        ElevationMap.builder().size(512, 512).edgesDegrees(0, 0.1, 0, 0.1).build(samples);
    ElevationPoint top = map.highestPoint();
    double latitude = top.latitudeDegrees();
    double longitude = top.longitudeDegrees();
    Vector3d at = LatLon.directionAtDegrees(latitude, longitude, new Vector3d());
    Feature tower = Feature.spotAtDegrees(latitude, longitude, 20).times(400);
    Planet raised = Planet.builder(Worlds.EARTH).build();
    raised.edits().raise(at, 20, 400);
    for (Planet planet :
        List.of(
            Planet.builder(Worlds.EARTH).add(Feature.elevation(map)).build(),
            Planet.builder(Worlds.EARTH).add(tower).build(),
            raised)) {
      for (int level = 6; level < 16; level++) {
        long key = Icosphere.keyAt(at, level);
        double miss =
            planet.groundRadius(at) - Worlds.radius(Worlds.triangles(planet.mesh(key)), at);
        // Half the error keeps a chunk that is asked for at 2 px within 4.
        assertThat(planet.chunks().bounds(key).geometricError())
            .as("level %s", level)
            .isGreaterThan(miss / 2);
      }
    }
  }

  @Test
  void aFlatShoreCountsAsError() {
    PlanetBuilder flats =
        Planet.builder(Worlds.EARTH)
            .add(Feature.noise(1).wavelength(500).amplitude(0.5).octaves(6).build());
    long key = Icosphere.keyAt(0.3, 0.8, -0.5, 12);
    double dry = flats.build().chunks().bounds(key).geometricError();
    assertThat(flats.seaLevel(0).build().chunks().bounds(key).geometricError())
        .isGreaterThan(3 * dry);
  }

  @Test
  void gentleBumpsCountForTheirLighting() {
    Planet planet =
        Planet.builder(Worlds.EARTH)
            .add(Feature.noise(1).wavelength(500).amplitude(5).build())
            .build();
    long key = Icosphere.keyAt(0.3, 0.8, -0.5, 12);
    double miss = 0;
    for (Vector3d[] corners : Worlds.triangles(planet.mesh(key))) {
      Vector3d middle = new Vector3d(corners[0]).add(corners[1]).add(corners[2]).div(3);
      miss = Math.max(miss, Math.abs(middle.length() - planet.groundRadius(middle)));
    }
    assertThat(planet.chunks().bounds(key).geometricError() / miss).isBetween(1.6, 2.5);
  }

  /** Checks the count, and some of the chunks against the ground itself. */
  static void check(Planet planet, Vector3d place, int mostChunks) {
    Vector3d eye = place.normalize(planet.groundRadius(place) + 1.7, new Vector3d());
    List<Long> shown = new ArrayList<>();
    for (int face = 0; face < Icosphere.FACE_COUNT; face++) {
      choose(planet.chunks(), Icosphere.root(face), eye, shown);
    }
    assertThat(shown.size()).isLessThanOrEqualTo(mostChunks);
    Random random = new Random(1);
    Collections.shuffle(shown, random);
    double[] pixels =
        shown.stream()
            .limit(CHUNKS_CHECKED)
            .mapToDouble(key -> pixelsWrong(planet, key, eye, random))
            .sorted()
            .toArray();
    assertThat(pixels[pixels.length * 99 / 100]).isLessThanOrEqualTo(2.2);
    assertThat(pixels[pixels.length - 1]).isLessThanOrEqualTo(4);
  }

  private static double pixelsWrong(Planet planet, long key, Vector3d eye, Random random) {
    List<Vector3d[]> triangles = Worlds.triangles(planet.mesh(key));
    double worst = 0;
    for (int n = 0; n < POINTS_CHECKED; n++) {
      Vector3d[] corners = triangles.get(random.nextInt(triangles.size()));
      Vector3d point =
          new Vector3d(corners[0])
              .lerp(corners[1], random.nextDouble())
              .lerp(corners[2], 1 - Math.sqrt(random.nextDouble()));
      double miss = Math.abs(point.length() - planet.groundRadius(point));
      worst = Math.max(worst, miss * PIXELS_PER_RADIAN / point.distance(eye));
    }
    return worst;
  }

  private static void choose(ChunkTree tree, long key, Vector3d eye, List<Long> shown) {
    ChunkBounds bounds = tree.bounds(key);
    if (bounds.geometricError() * PIXELS_PER_RADIAN <= 2 * bounds.distanceTo(eye.x, eye.y, eye.z)) {
      shown.add(key);
      return;
    }
    for (int index = 0; index < tree.childCount(key); index++) {
      choose(tree, tree.child(key, index), eye, shown);
    }
  }
}
