package org.orrery.streaming.universe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.streaming.universe.Universes.first;
import static org.orrery.streaming.universe.Universes.settle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.HandOver;
import org.orrery.spatial.Motion;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.internal.universe.standard.ToyGenerator;
import org.orrery.testing.Allocation;

class UniverseTest {
  private static final BodyPlan MOON = BodyPlan.builder(BodyKind.MOON, "Moon", 3).radius(1).build();
  private static final BodyPlan PLANET =
      BodyPlan.builder(BodyKind.PLANET, "Planet", 2)
          .reach(1e9)
          .orbit(Orbit.around(1e20).semiMajorAxis(1e11).eccentricity(0.5).build())
          .build();

  private final SpatialHierarchy world = new SpatialHierarchy();

  private record OneStar(double reach, List<BodyPlan> planets) implements UniverseGenerator {
    @Override
    public String name() {
      return "one star";
    }

    @Override
    public BodyPlan root(long seed) {
      return BodyPlan.builder(BodyKind.STAR, "Star", seed).radius(7e8).reach(reach).build();
    }

    @Override
    public List<BodyPlan> children(BodyPlan parent) {
      return parent.kind() == BodyKind.STAR
          ? planets
          : parent.kind() == BodyKind.PLANET ? List.of(MOON) : List.of();
    }
  }

  @Test
  void aViewerBesideAPlanetAtApoapsisFindsBoth() {
    assertThat(PLANET.reachFromParent()).isCloseTo(1.51e11, within(1e-3));
    assertThat(new OneStar(0, List.of()).root(1).reach()).isEqualTo(7e8);
    Universe universe =
        Universe.builder(1).generator(new OneStar(1.51e11, List.of(PLANET))).build(world);
    world.advanceTo(Time.ofSeconds(PLANET.orbit().period() / 2));
    universe.addViewer(world.create("Eye", universe.root().frame(), Pose.at(-1.509e11, 0, 0)), 1);
    settle(universe);
    assertThat(universe.bodyCount()).isEqualTo(3);
  }

  @Test
  void aGeneratorThatBreaksItsContractIsNamed() {
    Universe tight =
        Universe.builder(1).generator(new OneStar(1.5e11, List.of(PLANET))).build(world);
    tight.addFocus(Address.ROOT, 0);
    assertThatIllegalStateException()
        .isThrownBy(tight::update)
        .withMessageContainingAll("one star", "Planet", "raise that reach");
    assertThat(tight.bodyCount()).isEqualTo(1);
    OneStar crowded = new OneStar(1e12, Collections.nCopies(4097, PLANET));
    assertThatIllegalStateException()
        .isThrownBy(
            () -> Universe.builder(2).generator(crowded).build(world).body(Address.parse("/0")))
        .withMessageContaining("4097");
  }

  @Test
  void aBodyMadeAgainIsWhereItWouldHaveBeen() {
    SpatialHierarchy steadyWorld = new SpatialHierarchy();
    Universe steady = Universe.builder(42).build(steadyWorld);
    Universe universe = Universe.builder(42).build(world);
    Address address = first(universe, BodyKind.MOON);
    GeneratedBody kept = steady.addFocus(address, 0).body();
    GeneratedBody dropped = universe.body(address);
    settle(universe);
    assertThat(dropped.isReleased()).isTrue();
    assertThat(universe.find(address)).isNull();
    for (int step = 1; step <= 10; step++) {
      steadyWorld.advanceTo(Time.ofSeconds(step * 1.1e9));
    }
    world.advanceTo(steadyWorld.time());
    GeneratedBody again = universe.body(address);
    assertThat(again.ground().localPose()).isEqualTo(kept.ground().localPose());
    for (; again != null; again = again.parent(), kept = kept.parent()) {
      assertThat(again.frame().localPose()).isEqualTo(kept.frame().localPose());
    }
  }

  @Test
  void aShipFallsFromBetweenTheStarsToAStarAndLandsOnAMoon() {
    Universe universe = Universe.builder(42).build(world);
    Address moon = first(universe, BodyKind.MOON);
    GeneratedBody star = universe.body(moon.parent().parent());
    double sphere = star.plan().sphereOfInfluence();
    Spatial ship = world.create("Ship", star.frame(), Pose.at(3 * sphere, 1e12, 0));
    ship.setVelocityRelativeTo(star.frame(), new Vector3d(-1e7, 0, 0));
    ship.setMotion(Motion.ORBIT);
    ship.track();
    universe.addViewer(ship, 1e16);
    settle(universe);
    world.advanceTo(world.time());
    assertThat(universe.bodyAround(ship).plan().kind()).isEqualTo(BodyKind.GALAXY);
    world.advanceTo(world.time().plus(2.5 * sphere / 1e7));
    assertThat(universe.bodyAround(ship)).isSameAs(star);

    settle(universe);
    GeneratedBody target = universe.find(moon);
    ship.setPoseRelativeTo(target.frame(), Pose.at(target.plan().radius() + 40_000, 0, 0));
    ship.setVelocityRelativeTo(target.frame(), new Vector3d(-200, 0, 0));
    world.advanceTo(world.time().plus(100));
    assertThat(ship.parent()).isSameAs(target.ground());
  }

  @Test
  void aSparseViewerSeesTheSameBodiesWithATenthOfThem() {
    Universe universe = Universe.builder(45).hysteresis(0).build(world);
    Address planet = first(universe, BodyKind.PLANET);
    Focus focus = universe.addFocus(planet, 3e16);
    focus.setLeastAngle(0.1);
    settle(universe);
    int all = universe.bodyCount();
    Map<Address, Boolean> seen = visible(focus);

    focus.setSparse(true);
    settle(universe);
    assertThat(visible(focus)).isEqualTo(seen);
    assertThat(universe.bodyCount()).isLessThan(all / 10);
    GeneratedBody star = universe.find(planet.parent());
    assertThat(star.children()).hasSameSizeAs(universe.childPlans(star.plan()));
    assertThat(Allocation.bytes(universe::update)).isZero();

    focus.setSparse(false);
    settle(universe);
    assertThat(universe.bodyCount()).isEqualTo(all);
  }

  @Test
  void aSparseViewerMeetsAStarThatItHadLeftOut() {
    Universe universe = Universe.builder(42).build(world);
    Address address = first(universe, BodyKind.STAR);
    GeneratedBody star = universe.body(address);
    double sphere = star.plan().sphereOfInfluence();
    Spatial ship = world.create("Ship", star.frame(), Pose.at(5 * sphere, 1e12, 0));
    ship.setVelocityRelativeTo(star.frame(), new Vector3d(-1e7, 0, 0));
    world.reparent(ship, star.frame().parent());
    ship.setMotion(Motion.ORBIT);
    List<HandOver> entries = new ArrayList<>();
    ship.track().onHandOver(entries::add);
    universe.addViewer(ship, sphere).setSparse(true); // More than the way flown in a step.
    settle(universe);
    assertThat(universe.find(address)).isNull();
    for (int step = 0; step < 5; step++) {
      world.advanceTo(world.time().plus(0.9 * sphere / 1e7));
      universe.update();
    }
    assertThat(universe.bodyAround(ship).address()).isEqualTo(address);
    double due = (5 * sphere - Math.sqrt(sphere * sphere - 1e24)) / 1e7;
    assertThat(entries.get(entries.size() - 1).time().secondsSince(Time.ZERO))
        .isCloseTo(due, within(1e-6 * due));
  }

  @Test
  void childrenThatAreOnlyPlansCountAgainstTheLimit() {
    Universe universe = Universe.builder(42).maxBodies(3000).build(world);
    universe.addFocus(first(universe, BodyKind.MOON), 1e17).setSparse(true);
    settle(universe);
    assertThat(universe.shortfall()).isPositive();
    assertThat(universe.bodyCount()).isLessThan(1000);
  }

  @Test
  void aBodyIsNotReleasedUnderTheGamesNodesButIsUnderScaffolding() {
    Universe universe = Universe.builder(42).build(world);
    int nodesAtFirst = world.size();
    GeneratedBody moon = universe.body(first(universe, BodyKind.MOON));
    Spatial chunk = world.create("Chunk", moon.ground(), new Pose());
    chunk.markTransient();
    Spatial base = world.create("Base", chunk, new Pose());
    settle(universe);
    assertThat(universe.bodyCount()).isEqualTo(moon.address().depth() + 1);
    world.remove(base);
    settle(universe);
    assertThat(world.size()).isEqualTo(nodesAtFirst);
  }

  @Test
  void theFocusStepsAboutAndListsWhatItSees() {
    Universe universe = Universe.builder(42).build(world);
    Address star = first(universe, BodyKind.PLANET).parent();
    Focus focus = universe.addFocus(star, 1e14);
    settle(universe);
    List<BodyPlan> planets = universe.childPlans(focus.body().plan());
    List<GeneratedBody> seen = new ArrayList<>();
    focus.forEachVisible(
        (body, pose, opened) -> {
          if (body.plan().kind() == BodyKind.PLANET) {
            Vector3d expected = body.plan().positionAt(Time.ZERO, new Vector3d());
            assertThat(pose.translation(new Vector3d())).isEqualTo(expected);
            seen.add(body);
          }
        });
    assertThat(seen).hasSameSizeAs(planets);
    focus.moveToChild(0);
    focus.moveToSibling(-1);
    assertThat(focus.body().address()).isEqualTo(star.child(planets.size() - 1));
    focus.moveToParent();
    assertThatIllegalArgumentException().isThrownBy(() -> focus.moveToChild(99));
    assertThat(focus.body().address()).isEqualTo(star);
    focus.moveTo(Address.ROOT);
    assertThatIllegalStateException().isThrownBy(focus::moveToParent);
  }

  @Test
  void anIdleUpdateAllocatesNothing() {
    Universe universe = Universe.builder(42).maxBodies(3000).build(world);
    Focus focus = universe.addFocus(first(universe, BodyKind.MOON), 0);
    world.create("Base", universe.body(Address.parse("/9/9/9")).frame(), new Pose());
    Viewer.Visitor visitor = (body, pose, opened) -> {};
    for (double radius : new double[] {0, 1e28}) { // The second is far over the limit.
      focus.setRadius(radius);
      settle(universe);
      assertThat(Allocation.bytes(universe::update)).isZero();
    }
    assertThat(universe.shortfall()).isPositive();
    focus.setRadius(1e9);
    settle(universe);
    assertThat(Allocation.bytes(() -> focus.forEachVisible(visitor))).isZero();
  }

  @Test
  void aListenerThatThrowsOrReentersCorruptsNothing() {
    Universe universe = Universe.builder(1).generator(new ToyGenerator()).build(world);
    List<GeneratedBody> heard = new ArrayList<>();
    universe.onCreated(body -> universe.update());
    universe.onCreated(heard::add);
    universe.addFocus(Address.ROOT, 0);
    assertThatIllegalStateException()
        .isThrownBy(universe::update)
        .withMessageContaining("listener");
    assertThat(heard).hasSize(universe.bodyCount());
    assertThat(universe.isSettled()).isTrue();
  }

  @Test
  void badInputIsRefusedAndChangesNothing() {
    Universe universe = Universe.builder(1).build(world);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> universe.body(Address.parse("/1/2/3/99")))
        .withMessageContainingAll("/1/2/3/99", "depth 3");
    assertThat(universe.bodyCount()).isEqualTo(1);
    for (String text : List.of("", "1/2", "/1/", "/-1", "/01", "/9999999999", "/0".repeat(65))) {
      assertThatIllegalArgumentException().isThrownBy(() -> Address.parse(text));
    }
    Spatial stranger = world.createRoot("Elsewhere");
    assertThatIllegalArgumentException().isThrownBy(() -> universe.addViewer(stranger, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> universe.addFocus(Address.ROOT, -1));
    BodyPlan.Builder plan = BodyPlan.builder(BodyKind.STAR, "Star", 1);
    assertThatIllegalStateException().isThrownBy(plan::build);
    assertThatIllegalStateException().isThrownBy(plan.radius(1).gravitationalParameter(1)::build);
    Orbit escape = Orbit.around(1).periapsis(1).eccentricity(2).build();
    assertThatIllegalArgumentException().isThrownBy(() -> plan.orbit(escape));
    world.advanceTo(Time.ofSeconds(4e15));
    assertThatIllegalStateException().isThrownBy(universe::update).withMessageContaining("time");
    universe.close();
    universe.close();
    assertThatIllegalStateException().isThrownBy(() -> universe.body(Address.ROOT));
  }

  private static Map<Address, Boolean> visible(Viewer viewer) {
    Map<Address, Boolean> seen = new HashMap<>();
    viewer.forEachVisible((body, pose, opened) -> seen.put(body.address(), opened));
    return seen;
  }
}
