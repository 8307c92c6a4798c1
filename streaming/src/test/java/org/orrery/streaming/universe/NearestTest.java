package org.orrery.streaming.universe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.internal.universe.standard.ToyGenerator;

class NearestTest {
  private record Measured(Address address, Vector3d offset) {}

  @Property(seed = "9", tries = 60)
  void theNearestAreThoseThatMeasuringEveryNodeFinds(@ForAll long seed) {
    Random random = new Random(seed);
    SpatialHierarchy world = new SpatialHierarchy();
    Universe universe = Universe.builder(seed).generator(new ToyGenerator()).build(world);
    world.advanceTo(Time.ofSeconds(100 * random.nextGaussian()));
    Spatial ship =
        world.create(
            "Ship",
            universe.body(Address.parse("/1/0")).frame(),
            Pose.at(200 * random.nextGaussian(), 30, 200 * random.nextGaussian()));
    double radius = 700 * random.nextDouble();
    int count = random.nextInt(40);
    Predicate<BodyPlan> wanted = plan -> plan.seed() % 3 != 0;
    int nodes = world.size();

    List<NearBody> found = universe.nearest(ship, radius, count, wanted);

    assertThat(world.size()).isEqualTo(nodes);
    universe.addViewer(ship, 1e4);
    Universes.settle(universe);
    List<Measured> expected =
        Universes.live(universe).stream()
            .filter(address -> wanted.test(universe.plan(address)))
            .map(address -> new Measured(address, offset(universe.find(address), ship)))
            .filter(body -> body.offset().length() <= radius)
            .sorted(Comparator.comparingDouble(body -> body.offset().length()))
            .limit(count)
            .toList();
    assertThat(found).hasSameSizeAs(expected);
    for (int i = 0; i < found.size(); i++) {
      assertThat(found.get(i).address()).isEqualTo(expected.get(i).address());
      assertThat(found.get(i).offset(new Vector3d()).distance(expected.get(i).offset()))
          .isLessThan(1e-6);
    }
  }

  @Test
  void theNearestStarsAreThoseThatAViewerSeesAndGalaxiesAreFoundBySkippingStars() {
    SpatialHierarchy world = new SpatialHierarchy();
    Universe universe = Universe.builder(42).build(world);
    GeneratedBody moon = universe.body(Universes.first(universe, BodyKind.MOON));
    Spatial ship = world.create("Ship", moon.frame(), Pose.at(1e7, 0, 0));
    assertThat(universe.nearest(ship, 1e9, 1, plan -> true).get(0).distance())
        .isCloseTo(1e7, within(1e-6));

    List<NearBody> stars =
        universe.nearest(ship, Double.POSITIVE_INFINITY, 8, plan -> plan.kind() == BodyKind.STAR);
    List<NearBody> galaxies =
        universe.nearest(
            ship,
            1e26,
            3,
            plan -> plan.kind() == BodyKind.GALAXY,
            plan -> plan.kind() != BodyKind.GALAXY);

    assertThat(moon.address().isWithin(galaxies.get(0).address())).isTrue();
    assertThat(galaxies).hasSize(3);
    double radius = 1.000001 * stars.get(7).distance();
    Viewer viewer = universe.addViewer(ship, radius);
    viewer.setSparse(true);
    Universes.settle(universe);
    Map<Double, Address> seen = new TreeMap<>();
    viewer.forEachVisible(
        (body, pose, opened) -> {
          if (body.plan().kind() == BodyKind.STAR && pose.distance() <= radius) {
            seen.put(pose.distance(), body.address());
          }
        });
    assertThat(stars).extracting(NearBody::address).containsExactlyElementsOf(seen.values());
  }

  @Test
  void aSearchThatCannotEndIsRefusedWithItsRemedy() {
    SpatialHierarchy world = new SpatialHierarchy();
    Universe universe = Universe.builder(42).build(world);
    Spatial root = universe.root().frame();
    assertThatIllegalStateException()
        .isThrownBy(() -> universe.nearest(root, 1e27, 1, plan -> false))
        .withMessageContaining("smaller radius");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> universe.nearest(root, Double.NaN, 1, plan -> true));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> universe.nearest(world.createRoot("Other"), 1, 1, plan -> true));
  }

  private static Vector3d offset(GeneratedBody body, Spatial ship) {
    return ship.hierarchy().aRelativeToB(body.frame(), ship).translation(new Vector3d());
  }
}
