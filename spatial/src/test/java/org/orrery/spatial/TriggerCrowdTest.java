package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.position;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;

/** The indexes of triggers, against nothing but distances. */
class TriggerCrowdTest {
  @Property(tries = 4, seed = "21")
  void restingAndMovingTriggersHoldExactlyWhatIsInThem(@ForAll long seed) {
    Random random = new Random(seed);
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial space = world.createRoot("Space");
    List<Spatial> frames = new ArrayList<>(List.of(space));
    for (int i = 0; i < 5; i++) {
      Body rock =
          Body.builder("Rock")
              .sphereOfInfluence(60)
              .groundAltitude(25)
              .spin(NORTH, 0.1 * i)
              .coast(point(random, 80), point(random, 1), Time.ZERO)
              .create(space);
      frames.add(world.create("Camp", rock.ground(), Pose.at(point(random, 10))));
    }
    List<Spatial> ships = new ArrayList<>();
    List<Trigger> triggers = new ArrayList<>();
    for (int i = 0; i < 80; i++) {
      Spatial ship = at("Ship", space, 0, 0, 0);
      ship.setCoast(point(random, 80), point(random, 2), Time.ZERO);
      ship.track();
      ships.add(ship);
      triggers.add(ship.addTrigger(15));
    }
    for (int i = 0; i < 300; i++) {
      triggers.add(
          world.create("Mine", frames.get(i % 6), Pose.at(point(random, 40))).addTrigger(12));
    }
    for (int step = 0; step < 40; step++) {
      Trigger chosen = triggers.get(80 + random.nextInt(triggers.size() - 80));
      switch (random.nextInt(6)) {
        case 0 -> chosen.node().setLocalPose(Pose.at(point(random, 40)));
        case 1 -> frames.get(1 + random.nextInt(5)).translate(9, 0, 0);
        case 2 -> world.reparent(chosen.node(), ships.get(random.nextInt(80)));
        case 3 -> launch(chosen.node(), Motion.COAST, 1, 1, 0);
        case 4 -> world.remove(triggers.remove(triggers.indexOf(chosen)).node());
        default ->
            triggers.add(world.create("New", space, Pose.at(point(random, 40))).addTrigger(20));
      }
      advance(world, 3 * random.nextDouble() - 0.5, 1);
      for (Trigger trigger : triggers) {
        for (Spatial ship : ships) {
          double share = position(ship, trigger.node()).length() / trigger.radius();
          boolean isIn = share < 1 && !trigger.node().isWithin(ship);
          if (Math.abs(share - 1) > 1e-5 && trigger.contains(ship) != isIn) {
            assertThat(trigger.contains(ship)).as("step %s, share %s", step, share).isEqualTo(isIn);
          }
        }
      }
    }
  }

  @Test
  void oneLongStepThroughAnOrbitingCrowdFindsWhatShortOnesDo() {
    assertThat(passagesInCrowd(1)).hasSizeGreaterThan(50).isEqualTo(passagesInCrowd(100));
  }

  private static List<String> passagesInCrowd(int steps) {
    Random random = new Random(4);
    SpatialHierarchy world = new SpatialHierarchy();
    Body earth = Scenes.earth().createRoot(world);
    List<String> seen = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      Spatial ship =
          world.create("Ship", earth.frame(), Pose.at(point(random, 300).add(7e6, 0, 0)));
      launch(ship, Motion.ORBIT, random.nextGaussian(), random.nextGaussian(), 7546).track();
      ship.addTrigger(40)
          .onEnter((node, time) -> seen.add(node + " in " + ship))
          .onLeave((node, time) -> seen.add(node + " out " + ship));
    }
    advance(world, 200, steps);
    Collections.sort(seen);
    return seen;
  }

  private static Vector3d point(Random random, double size) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .mul(size);
  }
}
