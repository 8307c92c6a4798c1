package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.RADIUS;
import static org.orrery.spatial.Scenes.load;
import static org.orrery.spatial.Scenes.save;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Surface;
import org.orrery.core.Time;

/** Random public calls with wild values: each is refused whole, or leaves a world that works. */
class RandomCallsTest {
  private static final int CALLS = 60;

  @Property(tries = 60, seed = "31")
  void everySequenceOfCallsDoesBoundedWorkAndSaves(@ForAll long seed) throws IOException {
    Game game = new Game(seed);
    for (int call = 0; call < CALLS; call++) {
      byte[] before = save(game.world);
      try {
        game.changeSomething();
      } catch (IllegalArgumentException | IllegalStateException refusal) {
        assertThat(refusal).hasMessageContaining("; ");
        assertThat(save(game.world)).as("after %s", refusal).isEqualTo(before);
      }
      if (call % 6 == 5) {
        game.step();
      }
    }
    byte[] saved = save(game.world);
    assertThat(save(load(saved))).isEqualTo(saved);
  }

  private static final class Game {
    final SpatialHierarchy world = new SpatialHierarchy();
    private final Random random;
    private final List<Spatial> nodes = new ArrayList<>();
    private final Map<Trigger, Set<Spatial>> inside = new HashMap<>();

    Game(long seed) {
      random = new Random(seed);
      Body earth = Scenes.earth().createRoot(world);
      nodes.addAll(List.of(earth.frame(), earth.ground()));
      for (int i = 0; i < 3; i++) {
        nodes.add(world.create("Ship", earth.frame(), Pose.at(vector(7e6))));
        nodes.get(2 + i).track();
      }
    }

    void changeSomething() {
      nodes.removeIf(Spatial::isRemoved);
      Spatial node = nodes.get(random.nextInt(nodes.size()));
      Spatial other = nodes.get(random.nextInt(nodes.size()));
      Body body = node.body();
      switch (random.nextInt(20)) {
        case 0 -> nodes.add(world.create("Node", node, Pose.at(vector(1e3))));
        case 1 ->
            nodes.add(
                Body.builder("Moon")
                    .gravitationalParameter(size(1e12))
                    .radius(size(1e6))
                    .groundAltitude(size(1e4))
                    .spin(NORTH, size(1e-4))
                    .orbit(orbit())
                    .create(node)
                    .frame());
        case 2 -> node.setOrbit(orbit());
        case 3 -> node.setCoast(vector(7e6), vector(1e3), world.time());
        case 4 -> node.setSpin(vector(1), size(0.1));
        case 5 -> node.burn(vector(1e3), other);
        case 6 -> node.setThrust(vector(5));
        case 7 -> node.setDrag(size(0.01));
        case 8 -> node.setMotion(List.of(Motion.values()).get(random.nextInt(4)));
        case 9 -> node.setPoseRelativeTo(other, Pose.at(vector(1e5)));
        case 10 -> world.reparent(node, other);
        case 11 -> node.track().setHysteresis(random.nextInt(2) * random.nextDouble());
        case 12, 13 -> watch(node.addTrigger(size(1e6)));
        case 14 -> node.dock(other);
        case 15 -> node.undock(vector(1));
        case 16 -> world.removeSparingTracked(node);
        case 17 ->
            world
                .forecast(node)
                .burnAt(world.time(), vector(100))
                .until(world.time().plus(size(10) % 100))
                .legs()
                .get(0)
                .points(5);
        default -> {
          if (body != null) {
            Surface surface = Surface.sphere(size(RADIUS));
            body.setAtmosphere(size(1), size(8500));
            body.setSurface(surface);
          }
        }
      }
    }

    void step() {
      double seconds = List.of(0.0, 1 / 60.0, 1 / 60.0, -1.0, 100.0).get(random.nextInt(5));
      Time end = world.time().plus(seconds);
      long before = world.clock.positionsWorkedOut();
      int stopsAt = random.nextInt(3);
      FlightEvent stop = world.advanceUntil(end, event -> stopsAt == 0);
      assertThat(world.time()).isEqualTo(stop == null ? end : stop.time());
      assertThat(world.clock.positionsWorkedOut() - before).isLessThan(100_000L * world.size());
      inside.forEach(
          (trigger, held) ->
              nodes.forEach(
                  node -> assertThat(trigger.contains(node)).isEqualTo(held.contains(node))));
    }

    // Enters and leaves must alternate.
    private void watch(Trigger trigger) {
      Set<Spatial> held = new HashSet<>();
      inside.put(trigger, held);
      trigger.onEnter((node, time) -> assertThat(held.add(node)).isTrue());
      trigger.onLeave((node, time) -> assertThat(held.remove(node)).isTrue());
    }

    private Orbit orbit() {
      return Orbit.fromState(size(EARTH_MU), vector(1e7), vector(4e3), world.time());
    }

    private Vector3d vector(double usual) {
      return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
          .mul(size(usual));
    }

    // One value in four is off by up to fifteen powers of ten.
    private double size(double usual) {
      return usual
          * (random.nextInt(4) == 0
              ? Math.pow(10, 30 * random.nextDouble() - 15)
              : 0.5 + random.nextDouble());
    }
  }
}
