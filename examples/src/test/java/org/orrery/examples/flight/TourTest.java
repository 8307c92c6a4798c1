package org.orrery.examples.flight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.orrery.examples.flight.Globe.position;

import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.core.Pose;
import org.orrery.examples.flight.Player.Mode;
import org.orrery.examples.physics.Bullet;
import org.orrery.terrain.Planet;

/** The game without a window. */
class TourTest {
  @Test
  void theWholeGameIsPlayedSavedAndPlayedOnAsFarAsTheMoon(@TempDir Path folder) {
    assumeTrue(Bullet.load(), "Bullet has no build for this machine");
    Planet planet = Planet.temperate(42).build();
    Valley valley = Valley.find(planet, 42);
    Game played = new Game(FlightWorld.create(42, planet, valley.site()));
    SaveSlot slot = new SaveSlot(played, folder.resolve("tour.save"));
    played.glideFrom(Autopilot.SECONDS / 2);
    for (int tick = 0; tick * Game.TICK < Autopilot.SECONDS / 2; tick++) {
      played.loop.frame(Game.TICK);
      assertThat(played.world.clearance()).isGreaterThan(2);
    }
    assertThat(played.world.clearance()).isCloseTo(3, within(0.01));

    Tour tour = new Tour(slot, valley);
    while (!tour.isOver()) {
      tour.playLeg();
    }
    Game loaded = slot.game();
    FlightWorld world = loaded.world;
    assertThat(loaded).isNotSameAs(played);
    assertThat(loaded.player.mode()).isEqualTo(Mode.DRIVING);
    assertThat(position(world.car())).isEqualTo(position(played.world.car()));
    assertThat(position(world.car()).distance(position(world.pad()))).isGreaterThan(200);
    assertThat(world.earth().planet().edits().since(0)).as("three digs and a tree").hasSize(4);
    Vector3d log = position(loaded.logs.get(0).node());
    assertThat(log.length() - planet.groundRadius(log)).as("the log's height").isBetween(0.0, 1.5);

    loaded.glideFrom(0);
    loaded.player.setMode(Mode.FLYING, loaded.physics());
    Vector3d spot = world.moon().planet().findSpawn(1).orElseThrow();
    Pose hovering = world.moon().standing(spot, new Vector3d(0, 1, 0), 4);
    world.camera().setPoseRelativeTo(world.moon().ground(), hovering);
    loaded.keepToNearest();
    loaded.getInOrOut();
    tour.pause(5);
    assertThat(world.walker().parent()).isSameAs(world.moon().ground());
    assertThat(world.clearance()).as("eye height on the moon").isCloseTo(1.7, within(0.1));
    loaded.close();
  }
}
