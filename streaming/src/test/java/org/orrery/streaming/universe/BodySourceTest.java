package org.orrery.streaming.universe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.BodySource;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.internal.universe.standard.ToyGenerator;

/** What an open universe shows its hierarchy, for forecasts and mirrors. */
class BodySourceTest {
  @Property(seed = "3", tries = 200)
  void everyChildThatTouchesABallIsOfferedAndMovesAsItsNodeDoes(@ForAll long seed) {
    Random random = new Random(seed);
    SpatialHierarchy world = new SpatialHierarchy();
    Universe universe = Universe.builder(seed).generator(new ToyGenerator()).build(world);
    Address parent = random.nextBoolean() ? Address.ROOT : Address.parse("/1");
    String key = universe.body(parent).frame().generatedKey();
    double size = universe.plan(parent).reach() / 3;
    Vector3d centre =
        new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).mul(size);
    double radius = size * random.nextDouble();
    Time from = Time.ofSeconds(100 * random.nextGaussian());
    double span = Math.pow(4 * random.nextDouble(), 3);
    Spatial scratch = new SpatialHierarchy().createRoot("Scratch");
    Map<String, Spatial> offered = new HashMap<>();
    int nodes = world.size();

    sourceOf(universe)
        .forEachChildNear(
            key,
            centre,
            radius,
            from,
            from.plus(span),
            (child, create) -> offered.put(child, create.apply(scratch)) == null);

    assertThat(world.size()).isEqualTo(nodes);
    List<BodyPlan> children = universe.childPlans(universe.plan(parent));
    for (int step = 0; step <= 50; step++) {
      world.advanceTo(from.plus(span * step / 50));
      scratch.hierarchy().advanceTo(world.time());
      for (int index = 0; index < children.size(); index++) {
        Pose real = universe.body(parent.child(index)).frame().localPose();
        Spatial copy = offered.get(parent.child(index).toString());
        if (copy == null) {
          assertThat(real.translation(new Vector3d()).distance(centre))
              .isGreaterThan(radius + children.get(index).reach());
        } else {
          assertThat(copy.localPose()).isEqualTo(real);
        }
      }
    }
  }

  @Test
  void aKeyGivesItsBodyOnlyWhileTheUniverseIsOpen() {
    SpatialHierarchy world = new SpatialHierarchy();
    Universe universe = Universe.builder(1).build(world);
    Spatial root = universe.root().frame();
    BodySource source = sourceOf(universe);
    for (String key : List.of("/", "/512", "/1/99/0", "/stations/7", "")) {
      assertThat(source.nodeFor(key)).as(key).isNull();
    }
    assertThat(root.children()).as("only its ground").hasSize(1);
    assertThat(source.nodeFor(root.generatedKey())).isSameAs(root);
    Spatial frame = source.nodeFor("/1/2/3");
    assertThat(frame).isSameAs(universe.find(Address.parse("/1/2/3")).frame());
    world.create("Ship", frame, new Pose());
    universe.close();
    assertThat(root.bodySource()).isNull();
  }

  @Test
  void aLastingTriggerKeepsItsBodyAndIsSaved() throws IOException {
    SpatialHierarchy world = new SpatialHierarchy();
    Universe universe = Universe.builder(1).build(world);
    Address moon = Universes.first(universe, BodyKind.MOON);
    universe.body(moon).ground().addTrigger(5e6).setLasting(true);
    Universes.settle(universe);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.writeTo(out);
    universe.writeTo(out);

    InputStream in = new ByteArrayInputStream(out.toByteArray());
    Universe loaded = Universe.readFrom(in, SpatialHierarchy.readFrom(in));
    Universes.settle(loaded);
    assertThat(loaded.find(moon).ground().triggers()).hasSize(1);
    loaded.find(moon).ground().triggers().get(0).remove();
    Universes.settle(loaded);
    assertThat(loaded.bodyCount()).isOne();
  }

  private static BodySource sourceOf(Universe universe) {
    return universe.root().frame().bodySource();
  }
}
