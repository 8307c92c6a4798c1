package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.names;
import static org.orrery.spatial.Scenes.passages;

import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.orrery.spatial.Scenes.Seen;

class TriggerTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial space = world.createRoot("Space");

  @Test
  void aFarBallIsMissedAndANearOneIsHitAtItsSurface() {
    List<Seen> beside = passages(at("Beside", space, 1.5e11, 500, 0).addTrigger(100));
    List<Seen> grazed = passages(at("Grazed", space, 1.5e11, 99, 0).addTrigger(100));
    List<Seen> near = passages(at("Near", space, 10, 0, 0).addTrigger(1));
    launch(at("Ray", space, 0, 0, 0), Motion.COAST, 2, 0, 0).track();
    advance(world, 1e11, 1);
    assertThat(beside).isEmpty();
    assertThat(names(grazed)).containsExactly("enter Ray", "leave Ray");
    assertThat(2 * near.get(0).seconds()).isCloseTo(9, within(1e-9));
  }

  @Test
  void whatIsWhollyInsideEnters() {
    Trigger ball = space.addTrigger(10);
    Spatial small = at("Small", space, 2, 0, 0);
    small.track();
    small.addTrigger(1);
    world.advanceTo(world.time());
    assertThat(ball.contains(small)).isTrue();
    assertThat(small.triggers().get(0).contains(small)).isFalse();
  }

  @Test
  void aTriggerThatTheGameSweepsPastReportsAStillNode() {
    Spatial net = at("Net", space, -1e6, 0, 0);
    List<Seen> seen = passages(net.addTrigger(0.5));
    at("Fish", space, 0, 0.3, 0).track();
    at("Untracked", space, 0, 0, 0);
    net.translate(2e6, 0, 0);
    advance(world, 2e6, 1);
    assertThat(names(seen)).containsExactly("enter Fish", "leave Fish");
    assertThat(seen.get(0).seconds()).isCloseTo(1e6 - 0.4, within(1e-6));
  }

  @Test
  void everyRemovalGivesOneLeave() {
    List<BiConsumer<Trigger, Spatial>> removals =
        List.of(
            (trigger, ship) -> trigger.remove(),
            (trigger, ship) -> ship.track().remove(),
            (trigger, ship) -> world.remove(ship),
            (trigger, ship) -> world.remove(trigger.node()),
            (trigger, ship) -> world.remove(world.lowestCommonAncestor(ship, trigger.node())));
    for (BiConsumer<Trigger, Spatial> removal : removals) {
      Spatial yard = world.createRoot("Yard");
      Trigger trigger = at("Dock", yard, 0, 0, 0).addTrigger(10);
      Spatial ship = at("Ship", yard, 1, 0, 0);
      Tracker tracker = ship.track();
      List<Seen> seen = passages(trigger);
      advance(world, 1, 2);
      removal.accept(trigger, ship);
      assertThat(names(seen)).containsExactly("enter Ship", "leave Ship");
      assertThat(trigger.isRemoved() || tracker.isRemoved()).isTrue();
      assertThat(trigger.contains(ship)).isFalse();
      advance(world, 1, 2);
      assertThat(seen).hasSize(2);
    }
  }

  @Test
  void aListenerMayRemoveThingsOrThrow() {
    Trigger mine = at("Mine", space, 10, 0, 0).addTrigger(1);
    List<Seen> seen = passages(mine);
    mine.onEnter((node, time) -> world.remove(node));
    mine.onEnter(
        (node, time) -> {
          throw new ArithmeticException("boom");
        });
    Spatial first = launch(at("First", space, 1, 0, 0), Motion.COAST, 1, 0, 0);
    Spatial second = launch(at("Second", space, 0, 0, 0), Motion.COAST, 1, 0, 0);
    first.track();
    second.track();
    assertThatThrownBy(() -> advance(world, 9.5, 1)).hasMessage("boom");
    assertThat(Scenes.seconds(world.time())).isEqualTo(9.5);
    assertThat(names(seen))
        .containsExactly("enter First", "enter Second", "leave First", "leave Second");
    assertThat(first.isRemoved() && second.isRemoved()).isTrue();
  }
}
