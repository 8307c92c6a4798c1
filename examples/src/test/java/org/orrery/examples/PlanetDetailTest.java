package org.orrery.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.LatLon;
import org.orrery.core.Pose;
import org.orrery.core.Region;
import org.orrery.core.SpherePoints;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Budget;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.streaming.Volume;
import org.orrery.terrain.Planet;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.HeightFunction;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.testing.RealData;

/** How many of a planet's chunks a player needs, which of them, and in what order. */
class PlanetDetailTest {
  private static final double ASPECT = 16.0 / 9;
  private static final Detail ALL_ROUND = Detail.screenError(2, 1080, Math.toRadians(60));
  private static final Detail ZOOMED =
      Detail.screenError(2, 1080, Math.toRadians(5)).inView(ASPECT);

  private static final Planet EARTH = Planet.earthLike(42);
  private static final ChunkTree EARTH_CHUNKS = rememberingBounds(EARTH.chunks());

  private final Vector3d spawn = EARTH.findSpawn(1).orElseThrow();

  /** A camera at eye height on a planet, and what its streamer has loaded and shown. */
  private static final class Walker {
    final Planet planet;
    final Spatial ground = new SpatialHierarchy().createRoot("Ground");
    final Spatial camera = ground.hierarchy().create("Camera", ground, new Pose());
    final List<Long> loaded = new ArrayList<>();
    final Map<Long, Integer> loadsWhenShown = new HashMap<>();
    final List<Throwable> failures = new ArrayList<>();
    final Budget budget = Budget.ofChunks(Long.MAX_VALUE);
    final Streamer<Boolean> streamer;
    final Volume volume;

    Walker(Planet planet, Vector3d direction, Detail detail) {
      this.planet = planet;
      streamer =
          Streamer.builder(planet == EARTH ? EARTH_CHUNKS : planet.chunks(), loaded::add)
              .frame(ground)
              .executor(Runnable::run)
              .budget(budget)
              .onShown((key, any) -> loadsWhenShown.put(key, loaded.size()))
              .onFailed((key, cause) -> failures.add(cause))
              .build();
      volume = streamer.addVolume(camera, detail);
      standAt(direction, 1.7);
    }

    Walker standAt(Vector3d direction, double height) {
      Vector3d up = direction.normalize(new Vector3d());
      Quaterniond level = new Quaterniond().rotationTo(new Vector3d(0, 1, 0), up);
      camera.setLocalPose(Pose.of(up.mul(planet.groundRadius(up) + height), level));
      return this;
    }

    Walker turn(double radians) {
      camera.setLocalRotation(camera.localPose().rotation(new Quaterniond()).rotateY(radians));
      return this;
    }

    Walker settle() {
      for (int updates = 0; !streamer.isSettled(); updates++) {
        assertThat(updates).isLessThan(1000);
        streamer.update();
      }
      return this;
    }

    long activeAt(Vector3d point) {
      long key = planet.chunks().keyAt(point.x, point.y, point.z, planet.finestLevel());
      while (key != ChunkTree.NONE && !streamer.isActive(key)) {
        key = planet.chunks().parent(key);
      }
      return key;
    }

    double facesCovered() {
      double[] faces = {0};
      streamer.forEachActive((key, any) -> faces[0] += Math.pow(4, -Icosphere.level(key)));
      return faces[0];
    }
  }

  @Test
  void anEarthlikeSpawnNeedsFewChunks() {
    assertFewChunks(EARTH, spawn, 900);
  }

  @Test
  void anEarthlikePeakNeedsFewChunks() {
    assertFewChunks(EARTH, peak(), 2500);
  }

  @Test
  void aMoonNeedsFewChunks() {
    Planet moon = Planet.moonLike(42);
    assertFewChunks(moon, moon.findSpawn(1).orElseThrow(), 2000);
  }

  @Test
  void thePyreneesNeedFewChunks() throws IOException {
    ElevationMap map = ElevationMap.read(RealData.file("srtm/N42E001.hgt.zip"));
    Planet planet = Planet.builder(EARTH.radius()).add(Feature.elevation(map)).build();
    assertFewChunks(planet, LatLon.directionAtDegrees(42.62, 1.4, new Vector3d()), 3500);
  }

  @Test
  void aZoomedViewLoadsAtMostThreeTimesWhatLookingAllRoundDoesWithoutZoom() {
    for (Planet planet : List.of(EARTH, Planet.moonLike(42))) {
      Vector3d place = planet.findSpawn(1).orElseThrow();
      Walker zoomed = new Walker(planet, place, ZOOMED).settle();
      int allRound = new Walker(planet, place, ALL_ROUND).settle().loaded.size();

      assertThat(zoomed.volume.isReady()).isTrue();
      assertThat(zoomed.loaded.size()).isLessThanOrEqualTo(3 * allRound);
    }
  }

  @Test
  void aZoomedViewIsFineToItsEdgesHoweverItRolls() {
    double tangent = Math.tan(Math.toRadians(2.5));
    Walker viewer = new Walker(EARTH, spawn, ZOOMED).standAt(spawn, 3000);
    Quaterniond rotation = viewer.camera.localPose().rotation(new Quaterniond()).rotateX(-0.3);
    for (double roll : new double[] {0, 0.7, 0.9}) {
      viewer.camera.setLocalRotation(rotation.rotateZ(roll));
      Pose eye = viewer.settle().camera.localPose();
      for (int pixel = 0; pixel < 7 * 7; pixel++) {
        double across = ASPECT * tangent * (pixel % 7 - 3) / 3;
        Vector3d ray = new Vector3d(across, tangent * (Math.floor(pixel / 7.0) - 3) / 3, -1);
        Vector3d seen = firstGround(eye, eye.transformDirection(ray, ray).normalize());
        double error = EARTH_CHUNKS.bounds(viewer.activeAt(seen)).geometricError();
        double metres = seen.distance(eye.x(), eye.y(), eye.z());
        assertThat(error / metres * 540 / tangent).as("pixels").isLessThanOrEqualTo(2);
      }
    }
  }

  @Test
  void groundOnScreenAndAboveTheHorizonIsAsFineAsWhenLookingAllRound() {
    for (double height : new double[] {1.7, 10_000, 400_000}) {
      Walker allRound = new Walker(EARTH, spawn, ALL_ROUND).standAt(spawn, height).settle();
      Walker viewer = new Walker(EARTH, spawn, ALL_ROUND.inView(ASPECT)).standAt(spawn, height);
      Pose eye = viewer.turn(1).settle().camera.localPose();
      int hits = 0;
      for (int pixel = 0; pixel < 11 * 21; pixel++) {
        double across = ASPECT * (pixel % 11 - 5) / 5;
        double down = Math.pow(Math.floor(pixel / 11.0) / 20, 2);
        Vector3d ray = new Vector3d(across, -down, -1 / Math.tan(Math.PI / 6));
        Vector3d seen = firstGround(eye, eye.transformDirection(ray, ray).normalize());
        if (seen != null) {
          hits++;
          assertThat(viewer.activeAt(seen)).isEqualTo(allRound.activeAt(seen));
        }
      }
      assertThat(hits).isGreaterThan(20);
    }
  }

  @Test
  void groundBeyondTheHorizonIsCoarseThoughItIsStraightAhead() {
    Detail detail = ALL_ROUND.andFacePixels(24);
    Walker walker = new Walker(EARTH, spawn, detail.inView(ASPECT)).settle();
    Vector3d far = new Vector3d(0, 0, -2e6);
    long inView = walker.activeAt(walker.camera.localPose().transformPoint(far, far));
    walker.volume.setDetail(detail);

    assertThat(Icosphere.level(inView)).isLessThan(Icosphere.level(walker.settle().activeAt(far)));
  }

  @Test
  void turningRoundKeepsThePlanetCoveredAndLoadsNothingTwice() {
    Walker walker = new Walker(EARTH, spawn, ALL_ROUND.inView(ASPECT)).settle();
    for (int frame = 0; frame < 120; frame++) {
      walker.turn(frame % 60 < 30 ? 0.2 : -0.2).streamer.update();
      assertThat(walker.facesCovered()).isEqualTo(20);
    }
    assertThat(walker.settle().loaded).doesNotHaveDuplicates();
  }

  @Test
  void theGroundUnderfootIsFinalWithin200LoadsOfAStartOrATeleport() {
    Vector3d peak = peak();
    for (boolean withCollider : new boolean[] {false, true}) {
      Walker walker = new Walker(EARTH, spawn, ALL_ROUND);
      if (withCollider) {
        walker.streamer.addVolume(walker.camera, Detail.finest(30));
      }
      for (Vector3d place : List.of(spawn, peak)) {
        walker.loaded.clear();
        long underfoot = walker.standAt(place, 1.7).settle().activeAt(place);
        assertThat(walker.loadsWhenShown.get(underfoot)).isBetween(1, 200);
      }
    }
  }

  @Test
  void aShortBudgetLeavesAPlayerInOrbitMoreThanTheRoots() {
    Walker walker = new Walker(EARTH, peak(), ALL_ROUND);
    Vector3d above = new Vector3d(spawn).normalize(EARTH.radius() + 400_000);
    walker.streamer.addVolume(
        walker.ground.hierarchy().create("Ship", walker.ground, Pose.at(above)), ALL_ROUND);
    walker.budget.setLimit(1000);
    walker.settle();

    assertThat(walker.streamer.shortfall()).isPositive();
    assertThat(Icosphere.level(walker.activeAt(spawn))).isGreaterThanOrEqualTo(2);
  }

  @Test
  void flyingOverABaseKeepsItsChunks() {
    Walker flyer = new Walker(EARTH, spawn, Detail.level(15, 300).alongGround(10_000)).settle();
    Set<Long> base = Set.copyOf(flyer.loaded);
    for (double height : new double[] {400, 9000}) {
      flyer.standAt(spawn, height).settle();
      assertThat(base).isNotEmpty().allMatch(flyer.streamer::isActive);
      assertThat(flyer.loaded).hasSameSizeAs(base);
    }
    assertThat(flyer.standAt(spawn, 20_000).settle().streamer.residentCount()).isZero();
  }

  @Test
  void aHeightFunctionThatFailsAtTheFarPoleIsReportedAndTheRestIsShown() {
    HeightFunction broken = (x, y, z) -> y < -0.99 ? Double.NaN : 100 * Math.sin(500 * x);
    Planet planet =
        Planet.builder(100_000).add(Feature.function(broken).range(-100, 100).build()).build();
    Vector3d north = new Vector3d(0.1, 1, 0);
    Walker walker = new Walker(planet, north, ALL_ROUND);
    Volume collider = walker.streamer.addVolume(walker.camera, Detail.finest(30));
    walker.settle();

    assertThat(walker.failures).isNotEmpty();
    assertThat(walker.streamer.failedCount()).isPositive();
    assertThat(Icosphere.level(walker.activeAt(north))).isEqualTo(planet.finestLevel());
    assertThat(collider.isReady()).isTrue();
  }

  @Test
  void theGroundIsNeverSampledOnTheUpdatingThread() {
    Set<Thread> samplers = ConcurrentHashMap.newKeySet();
    HeightFunction hills =
        (x, y, z) -> {
          samplers.add(Thread.currentThread());
          return Math.sin(500 * x);
        };
    Planet planet =
        Planet.builder(10_000).add(Feature.function(hills).range(-1, 1).build()).build();
    Vector3d site = new Vector3d(0, 10_002, 0);
    Region region = planet.edits().raise(site, 10, 2).region();
    Spatial ground = new SpatialHierarchy().createRoot("Ground");
    ExecutorService pool = Executors.newSingleThreadExecutor();
    samplers.clear();
    try (Streamer<Long> streamer =
        Streamer.<Long>builder(planet.chunks(), key -> key).frame(ground).executor(pool).build()) {
      Spatial camera = ground.hierarchy().create("Camera", ground, Pose.at(site));
      streamer.addVolume(camera, ALL_ROUND.inView(ASPECT));
      for (int round = 0; round < 2; round++) {
        for (streamer.invalidate(region); !streamer.isSettled(); LockSupport.parkNanos(1_000_000)) {
          streamer.update();
        }
      }
    } finally {
      pool.shutdown();
    }
    assertThat(samplers).isNotEmpty().doesNotContain(Thread.currentThread());
  }

  @Test
  void aSmallEditRebuildsFewOfTheChunksAboveIt() {
    Planet edited = Planet.earthLike(42);
    Walker walker = new Walker(edited, spawn, ALL_ROUND).settle();
    walker.loaded.clear();
    walker.streamer.invalidate(edited.edits().raise(spawn, 2, 0.01).region());
    walker.settle();

    assertThat(walker.loaded).contains(walker.activeAt(spawn));
    assertThat(walker.loaded).allMatch(key -> Icosphere.level(key) > 8);
  }

  private static void assertFewChunks(Planet planet, Vector3d place, int most) {
    Walker walker = new Walker(planet, place, ALL_ROUND).settle();
    int allRound = walker.streamer.activeCount();
    assertThat(allRound).isLessThanOrEqualTo(most);

    walker.volume.setDetail(ALL_ROUND.inView(ASPECT));
    for (int quarter = 0; quarter < 4; quarter++) {
      walker.turn(Math.PI / 2).settle();
      assertThat(walker.streamer.activeCount()).isLessThanOrEqualTo(allRound * 55 / 100);
      assertThat(walker.facesCovered()).isEqualTo(20);
    }
  }

  /** Measuring errors is most of these tests' work, so they share the results. */
  private static ChunkTree rememberingBounds(ChunkTree tree) {
    Map<Long, ChunkBounds> known = new HashMap<>();
    InvocationHandler handler =
        (proxy, method, arguments) ->
            method.getName().equals("bounds")
                ? known.computeIfAbsent((Long) arguments[0], tree::bounds)
                : method.invoke(tree, arguments);
    Class<?>[] types = {ChunkTree.class};
    return (ChunkTree) Proxy.newProxyInstance(ChunkTree.class.getClassLoader(), types, handler);
  }

  /** Where a ray first goes under the ground or the sea, to within a millionth; null if never. */
  private Vector3d firstGround(Pose eye, Vector3d ray) {
    double step = 0.05;
    for (double metres = 1; metres < 3e6; metres *= 1 + step) {
      Vector3d at = eye.translation(new Vector3d()).fma(metres, ray);
      Vector3d up = at.normalize(new Vector3d());
      if (at.length() < EARTH.radius() + Math.max(EARTH.heightAt(up), 0)) {
        if (step < 1e-6) {
          return at;
        }
        metres /= 1 + step;
        step /= 4;
      }
    }
    return null;
  }

  private Vector3d peak() {
    SpherePoints points = SpherePoints.of(20_000);
    Vector3d highest = new Vector3d(spawn).normalize();
    double height = 0;
    for (int i = 0; i < 20_000; i++) {
      Vector3d direction = points.direction(i, new Vector3d());
      if (EARTH.heightAt(direction) > height) {
        height = EARTH.heightAt(direction);
        highest = direction;
      }
    }
    return highest;
  }
}
