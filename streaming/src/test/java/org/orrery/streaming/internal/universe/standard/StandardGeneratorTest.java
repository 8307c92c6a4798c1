package org.orrery.streaming.internal.universe.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.core.Time;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;
import org.orrery.streaming.universe.GeneratedBody;
import org.orrery.streaming.universe.Universe;
import org.orrery.streaming.universe.UniverseGenerator;
import org.orrery.testing.GoldenHash;

class StandardGeneratorTest {
  private static final UniverseGenerator STANDARD = UniverseGenerator.standard();
  private static final Address GALAXY = Address.parse("/1/2/3/4/5/6/7");
  private static final Time LATER = Time.ofSeconds(1e14);

  @Test
  void reachCoversEveryChildThroughoutTheSpan() {
    Set<String> types = new TreeSet<>();
    Random random = new Random(7);
    Vector3d place = new Vector3d();
    for (int seed = 0; seed < 100; seed++) {
      BodyPlan plan = STANDARD.root(seed);
      for (List<BodyPlan> children = STANDARD.children(plan); !children.isEmpty(); ) {
        double farthest = 0;
        for (BodyPlan child : children) {
          for (double share : new double[] {-1, 1, random.nextDouble()}) {
            child.positionAt(Time.ofSeconds(share * Universe.SPAN_SECONDS), place);
            farthest = Math.max(farthest, place.length() + child.reach());
          }
          farthest = Math.max(farthest, child.reachFromParent());
          types.add(child.type());
        }
        assertThat(farthest).as("%s", plan).isLessThanOrEqualTo(plan.reach());
        plan = children.get(random.nextInt(children.size()));
        children = STANDARD.children(plan);
      }
    }
    assertThat(String.join(",", types))
        .isEqualTo(
            ",barred spiral,barren,blue star,desert,elliptical,gas giant,ice giant,icy,irregular,"
                + "orange dwarf,red dwarf,red giant,spiral,temperate,white dwarf,white star,yellow dwarf");
  }

  @Test
  void thereAreOverATrillionGalaxiesOfMillionsOfStars() {
    Random random = new Random(3);
    for (int seed = 0; seed < 30; seed++) {
      // A product of the fan-outs on one random way down is an unbiased estimate of the count.
      double count = 1;
      for (BodyPlan plan = STANDARD.root(seed); plan.kind() != BodyKind.STAR; ) {
        List<BodyPlan> children = STANDARD.children(plan);
        assertThat(children).hasSizeBetween(24, 640);
        count *= children.size();
        plan = children.get(random.nextInt(children.size()));
        if (plan.kind() == BodyKind.GALAXY) {
          assertThat(count).isGreaterThan(1e12);
          count = 1;
        }
      }
      assertThat(count).isGreaterThan(8e6);
    }
  }

  @Test
  void galaxiesRecedeByHubblesLaw() {
    SpatialHierarchy world = new SpatialHierarchy();
    Universe universe = Universe.builder(1).build(world);
    GeneratedBody home = universe.body(GALAXY);
    for (String other : List.of("/1/2/3/4/5/6/8", "/1/2/3/9/9/9/9", "/9/9/9/9/9/9/9")) {
      GeneratedBody far = universe.body(Address.parse(other));
      Vector3d away = world.aRelativeToB(far.frame(), home.frame()).translation(new Vector3d());
      Vector3d velocity = far.frame().velocityRelativeTo(home.frame(), new Vector3d());
      assertThat(velocity.dot(away) / away.lengthSquared()).isCloseTo(2.27e-18, within(1e-27));
    }
  }

  @Test
  void moonsOfATinyPlanetStayInsideItsStableRadius() {
    int moons = 0;
    for (int seed = 0; seed < 1000; seed++) {
      BodyPlan light =
          BodyPlan.builder(BodyKind.PLANET, "Light", seed)
              .radius(6e5)
              .gravitationalParameter(3e10)
              .sphereOfInfluence(1e8) // Too generous, so that only the stable radius can limit.
              .orbit(Orbit.around(1e22).semiMajorAxis(1e11).build())
              .build();
      assertThat(Worlds.stableRadius(light)).isCloseTo(1e7, within(1.0));
      for (BodyPlan moon : STANDARD.children(light)) {
        assertThat(moon.reachFromParent()).isLessThan(1e7);
        moons++;
      }
    }
    assertThat(moons).isGreaterThan(20);
  }

  @Test
  void noSphereHoldsItsParentLeavesItsParentsOrMeetsASiblings() {
    int moons = 0;
    for (int seed = 0; seed < 1000; seed++) {
      BodyPlan star = Stars.star(seed, 1).build();
      for (BodyPlan planet : wellSpacedChildrenOf(star)) {
        assertThat(planet.radius()).isBetween(1.8e6, 8e7);
        for (BodyPlan moon : wellSpacedChildrenOf(planet)) {
          assertThat(moon.orbit().apoapsis()).isLessThan(Worlds.stableRadius(planet));
          assertThat(moon.spinRate() * moon.orbit().period()).isCloseTo(2 * Math.PI, within(1e-9));
          moons++;
        }
      }
    }
    assertThat(moons).isGreaterThan(3000);
  }

  @Test
  @Tag("golden")
  void sameSeedSameUniverseInAnyOrderOnAnyThread() throws Exception {
    List<String> golden = List.of("a062381b72408ccc", "a04215b6b7091eed", "31010c2e91b0b8eb");
    List<Address> sectors = List.of(GALAXY.child(0), GALAXY.child(300), GALAXY.child(639));
    Universe universe = Universe.builder(42).build(new SpatialHierarchy());
    assertThat(sectors.stream().map(sector -> hash(universe, sector))).isEqualTo(golden);

    Universe other = Universe.builder(42).build(new SpatialHierarchy());
    List<Callable<String>> visits = new ArrayList<>();
    for (int sector : new int[] {2, 0, 1, 0}) {
      visits.add(() -> hash(other, sectors.get(sector)));
    }
    ExecutorService threads = Executors.newFixedThreadPool(4);
    List<Future<String>> hashes = threads.invokeAll(visits);
    threads.shutdown();
    assertThat(List.of(hashes.get(1).get(), hashes.get(2).get(), hashes.get(0).get()))
        .isEqualTo(golden);
  }

  /** Covers every form of galaxy and type of star and world, which three sectors do not. */
  @Test
  @Tag("golden")
  void whatASeedGeneratesNeverChanges() {
    GoldenHash hash = new GoldenHash();
    Random random = new Random(9);
    for (int seed = 0; seed < 16; seed++) {
      for (List<BodyPlan> family = List.of(STANDARD.root(seed)); !family.isEmpty(); ) {
        family.forEach(plan -> add(plan, hash));
        family = STANDARD.children(family.get(random.nextInt(family.size())));
      }
    }
    for (int seed = 0; seed < 300; seed++) {
      addAll(Stars.star(seed, 1).build(), hash);
    }
    assertThat(hash.hex()).isEqualTo("eacdaade44088287");
  }

  @Test
  void seedZeroAndNeighbouringSectorsGiveNoCopies() {
    Universe universe = Universe.builder(0).build(new SpatialHierarchy());
    Set<Long> seeds = new HashSet<>();
    Set<Double> distances = new HashSet<>();
    Set<String> names = new HashSet<>();
    for (String path : List.of("/0/0/0", "/1/0/0", "/0/1/0", "/0/0/1", "/639/0/0")) {
      BodyPlan sector = universe.plan(Address.parse("/0/0/0/0/0/0/0" + path));
      assertThat(universe.childPlans(sector)).hasSizeGreaterThanOrEqualTo(24);
      for (BodyPlan child : universe.childPlans(sector)) {
        assertThat(seeds.add(child.seed())).isTrue();
        assertThat(distances.add(child.orbit().periapsis())).isTrue();
        names.add(child.name());
      }
    }
    assertThat(names).hasSizeGreaterThan(seeds.size() * 9 / 10);
  }

  private static List<BodyPlan> wellSpacedChildrenOf(BodyPlan parent) {
    List<BodyPlan> children = STANDARD.children(parent);
    double clear = parent.radius();
    for (BodyPlan child : children) {
      Orbit orbit = child.orbit();
      assertThat(orbit.gravitationalParameter()).isEqualTo(parent.gravitationalParameter());
      assertThat(orbit.periapsis() - child.sphereOfInfluence()).isGreaterThan(clear);
      clear = orbit.apoapsis() + child.sphereOfInfluence();
    }
    assertThat(clear).isLessThan(parent.sphereOfInfluence());
    return children;
  }

  private static String hash(Universe universe, Address sector) {
    BodyPlan plan = universe.plan(sector);
    GoldenHash hash = new GoldenHash();
    while (universe.childPlans(plan).get(0).kind() == BodyKind.SECTOR) {
      add(plan, hash);
      plan = universe.childPlans(plan).get(0);
    }
    addAll(plan, hash);
    return hash.hex();
  }

  private static void addAll(BodyPlan plan, GoldenHash hash) {
    add(plan, hash);
    STANDARD.children(plan).forEach(child -> addAll(child, hash));
  }

  private static void add(BodyPlan plan, GoldenHash hash) {
    Vector3d place = plan.positionAt(LATER, new Vector3d());
    Vector3d axis = plan.axis(new Vector3d());
    hash.addText(plan.toString()).addLong(plan.seed());
    hash.addDoubles(place.x, place.y, place.z, axis.x, axis.y, axis.z, plan.spinRate());
    hash.addDoubles(plan.radius(), plan.reach(), plan.sphereOfInfluence(), plan.groundAltitude());
    hash.addDoubles(plan.gravitationalParameter(), plan.luminosity(), plan.temperature());
  }
}
