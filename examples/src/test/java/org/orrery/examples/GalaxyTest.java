package org.orrery.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.orrery.examples.galaxy.Dive;
import org.orrery.examples.galaxy.Photographer;
import org.orrery.examples.render.Picture;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;
import org.orrery.terrain.Planet;
import org.orrery.testing.GoldenHash;

class GalaxyTest {
  @Test
  void whatIsResidentReturnsToItsStartingCount() {
    Dive dive = new Dive(42);
    dive.lookAt(Address.ROOT);
    String census = dive.census();
    int nodes = dive.nodeCount();
    new Photographer(dive, 0).land(dive.findMoon());
    assertThat(dive.census()).contains("STAR", "MOON");
    dive.lookAt(Address.ROOT);
    assertThat(dive.census()).isEqualTo(census);
    assertThat(dive.nodeCount()).isEqualTo(nodes);
  }

  @Test
  void aGalaxyIsDrawnBrightInTheMiddleOfADarkSky() {
    Dive dive = new Dive(42);
    Address galaxy = dive.findMoon();
    while (dive.plan(galaxy).kind() != BodyKind.GALAXY) {
      galaxy = galaxy.parent();
    }
    dive.lookAt(galaxy);
    Picture picture = new Photographer(dive, 1000).take();
    assertThat(picture.rgb(picture.width() / 2, picture.height() / 2) >> 16).isGreaterThan(200);
    assertThat(picture.rgb(5, 5) >> 16).isLessThan(40);
  }

  @Test
  void aGeneratedMoonHasTheSameHeightsEveryTime() {
    Stream<String> hashes = Stream.of(42, 42, 42, 42).parallel().map(GalaxyTest::hashOfHeights);
    assertThat(hashes).containsOnly("2f422904f57f5c59");
  }

  private static String hashOfHeights(long seed) {
    Dive dive = new Dive(seed);
    BodyPlan plan = dive.plan(dive.findMoon());
    Planet moon = Planet.moonLike(plan.seed(), plan.radius());
    GoldenHash hash = new GoldenHash();
    for (int latitude = -80; latitude <= 80; latitude += 4) {
      hash.addDoubles(moon.heightAtDegrees(latitude, 2 * latitude));
    }
    return hash.hex();
  }
}
