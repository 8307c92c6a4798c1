package org.orrery.spatial;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Surface;

/** Each question against asking the live hierarchy about every node. */
class WhoIsNearTest {
  @Property(seed = "1", tries = 60)
  void neighboursAreFoundAcrossFramesAtAnyDistance(
      @ForAll long seed, @ForAll @IntRange(max = 27) int power) {
    RandomFrames frames = new RandomFrames(seed).grow(40, Math.pow(10, power));
    SpatialHierarchy world = frames.world;
    Spatial hub = frames.any();
    for (int i = 0; i < 100; i++) {
      frames.beside(hub, frames.any(), 100);
    }
    world.create("in another tree", world.createRoot("apart"), new Pose());
    Snapshot snapshot = world.snapshot();

    for (double radius : new double[] {0, 50, 120, Math.pow(10, power), Double.POSITIVE_INFINITY}) {
      Spatial centre = frames.any();
      List<Spatial> others = new ArrayList<>(frames.nodes);
      others.remove(centre);
      others.sort(
          comparingDouble(node -> snapshot.aRelativeToB(node, centre, new Pose()).distance()));
      List<Spatial> found = new ArrayList<>();
      snapshot.forEachWithin(
          centre,
          radius,
          (node, pose) -> {
            snapshot.forEachWithin(node, 1, (inner, innerPose) -> {});
            assertThat(pose).isEqualTo(snapshot.aRelativeToB(node, centre, new Pose()));
            found.add(node);
          });

      Set<Spatial> expected = new HashSet<>(others);
      expected.removeIf(node -> world.aRelativeToB(node, centre).distance() > radius);
      assertThat(new HashSet<>(found)).isEqualTo(expected).hasSize(found.size());
      assertThat(snapshot.nearest(centre, 5, node -> node.id() % 3 == 0))
          .isEqualTo(others.stream().filter(node -> node.id() % 3 == 0).limit(5).toList());
      assertThat(snapshot.nearest(centre, 1000, node -> true)).isEqualTo(others);
    }
  }

  @Property(seed = "2", tries = 60)
  void theFirstBodyAlongALineIsTheNearestThatItPierces(
      @ForAll long seed, @ForAll @IntRange(max = 24) int power) {
    RandomFrames frames = new RandomFrames(seed).grow(10, Math.pow(10, power));
    Spatial eye = frames.any();
    List<Body> bodies = new ArrayList<>();
    for (int i = 0; i < 80; i++) {
      Vector3d place = frames.vector(1e6);
      bodies.add(bodyAt(frames, eye, place, 0.1 * place.length()));
    }
    Snapshot snapshot = frames.world.snapshot();

    for (int i = 0; i < 30; i++) {
      Vector3d aim = frames.vector(1).normalize();
      double range = i % 2 == 0 ? Double.POSITIVE_INFINITY : 1e6;
      Optional<Body> first =
          bodies.stream()
              .filter(
                  body -> Double.isFinite(entry(body, eye, aim)) && entry(body, eye, aim) < range)
              .min(comparingDouble(body -> entry(body, eye, aim)));

      Optional<Snapshot.Hit> hit = snapshot.firstBodyAlong(eye, new Vector3d(aim).mul(3), range);

      assertThat(hit.map(Snapshot.Hit::body)).isEqualTo(first);
      hit.ifPresent(
          met -> assertThat(met.distance()).isCloseTo(entry(met.body(), eye, aim), within(1e-3)));
    }
  }

  @Property(seed = "3", tries = 25)
  void theShareOfAStarIsThatOfTheRaysThatReachIt(
      @ForAll long seed, @ForAll @IntRange(max = 24) int power) {
    RandomFrames frames = new RandomFrames(seed).grow(10, Math.pow(10, power));
    Random random = new Random(seed);
    Spatial eye = frames.any();
    Vector3d aim = frames.vector(1).normalize();
    double size = Math.pow(1e-4, random.nextDouble()) / 4;
    Body star = bodyAt(frames, eye, new Vector3d(aim).mul(1e11), 1e11 * Math.sin(size));
    List<Vector3d> centres = new ArrayList<>();
    List<Double> radii = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      double distance = i == 0 ? 3e11 : 1e8 * (1 + i);
      Vector3d place = frames.vector(size).add(aim).normalize(distance);
      double radius = 0.7 * size * distance * random.nextDouble();
      bodyAt(frames, eye, place, radius);
      if (i > 0) {
        centres.add(place);
        radii.add(radius);
      }
    }

    // A sunflower of rays, each standing for the same solid angle.
    int rays = 40_000;
    int clear = 0;
    Vector3d side = new Vector3d(aim).cross(frames.vector(1)).normalize();
    for (int i = 0; i < rays; i++) {
      double off = 2 * Math.asin(Math.sin(size / 2) * Math.sqrt((i + 0.5) / rays));
      Vector3d ray = new Vector3d(side).rotateAxis(i * 2.399963229728653, aim.x, aim.y, aim.z);
      ray.mul(Math.sin(off)).fma(Math.cos(off), aim);
      boolean isClear = true;
      for (int k = 0; k < centres.size(); k++) {
        isClear &= new Vector3d(ray).cross(centres.get(k)).length() > radii.get(k);
      }
      clear += isClear ? 1 : 0;
    }

    // About root n rays lie on an edge, and their errors mostly cancel.
    assertThat(frames.world.snapshot().visibleShareOf(star, eye))
        .isCloseTo((double) clear / rays, within(1e-3));
  }

  @Example
  void dayNightSunsetAndAnAnnularEclipse() {
    SpatialHierarchy world = new SpatialHierarchy();
    Body galaxy = Body.builder("Galaxy").radius(3e20).createRoot(world);
    Body sun = Body.builder("Sun").radius(7e8).pose(Pose.at(2.5e20, 0, 0)).create(galaxy.frame());
    Body earth = Body.builder("Earth").radius(6e6).pose(Pose.at(1.5e11, 0, 0)).create(sun.frame());
    Spatial noon = world.create("noon", earth.ground(), Pose.at(-6e6 + 400, 0, 0));
    Spatial midnight = world.create("midnight", earth.ground(), Pose.at(6e6, 0, 0));
    Spatial dusk = world.create("dusk", earth.ground(), Pose.at(-240, 6e6 - 1, 0));
    Snapshot clear = world.snapshot();
    Body.builder("Moon").radius(7e5).pose(Pose.at(-3e8, 0, 0)).create(earth.frame());

    assertThat(clear.visibleShareOf(sun, noon)).isEqualTo(1);
    assertThat(clear.visibleShareOf(sun, earth.frame())).isEqualTo(1);
    assertThat(clear.visibleShareOf(sun, midnight)).isZero();
    assertThat(clear.visibleShareOf(sun, dusk)).isCloseTo(0.5, within(1e-4));
    assertThat(world.snapshot().visibleShareOf(sun, earth.frame())).isCloseTo(0.75, within(1e-4));
    Vector3d sunward = new Vector3d(-1, 0, 0);
    assertThat(clear.firstBodyAlong(noon, sunward, 1e12).map(Snapshot.Hit::body)).contains(sun);
    assertThat(clear.firstBodyAlong(midnight, sunward, 1e12)).contains(new Snapshot.Hit(earth, 0));
  }

  @Example
  void aLineMeetsABodysSurfaceInPlaceOfItsRadius() {
    SpatialHierarchy world = new SpatialHierarchy();
    Body earth = Body.builder("Earth").radius(6e6).spin(new Vector3d(1, 1, 0), 1).createRoot(world);
    earth.setSurface(Surface.sphere(6e6 - 500));
    Spatial high = world.create("high", earth.frame(), Pose.at(0, 0, 7e6));
    Spatial low = world.create("low", earth.frame(), Pose.at(0, 0, 6e6 - 400));
    Spatial landed = world.create("landed", earth.frame(), Pose.at(0, 0, 6e6 - 500));
    Snapshot snapshot = world.snapshot();
    Vector3d down = new Vector3d(0, 0, -1);

    assertThat(snapshot.firstBodyAlong(high, down, 1e7).orElseThrow().distance())
        .isCloseTo(1e6 + 500, within(1e-6));
    assertThat(snapshot.firstBodyAlong(low, down, 1e7).orElseThrow().distance())
        .isCloseTo(100, within(1e-6));
    assertThat(snapshot.firstBodyAlong(low, down, 99)).isEmpty();
    assertThat(snapshot.firstBodyAlong(landed, down, 1)).contains(new Snapshot.Hit(earth, 0));
    assertThat(snapshot.firstBodyAlong(landed, new Vector3d(1, 0, 0.1), 1e7)).isEmpty();
  }

  private static Body bodyAt(RandomFrames frames, Spatial eye, Vector3d place, double radius) {
    Body body = Body.builder("body").radius(radius).create(frames.any());
    body.frame().setPoseRelativeTo(eye, Pose.at(place));
    return body;
  }

  private static double entry(Body body, Spatial eye, Vector3d aim) {
    Vector3d centre = eye.hierarchy().aRelativeToB(body.frame(), eye).translation(new Vector3d());
    double along = centre.dot(aim);
    double square = along * along - centre.lengthSquared() + body.radius() * body.radius();
    return along > 0 && square >= 0 ? along - Math.sqrt(square) : Double.POSITIVE_INFINITY;
  }
}
