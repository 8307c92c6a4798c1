package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;

class SwappedFollowTest {
  @Test
  void anOriginThatFollowsThePlanetFromThePlayerLogsAWarning() {
    SpatialHierarchy world = new SpatialHierarchy();
    Body earth =
        Body.builder("Earth")
            .gravitationalParameter(4e14)
            .radius(6e6)
            .spin(new Vector3d(0, 1, 0), 7e-5)
            .createRoot(world);
    Spatial player = world.create("Player", earth.ground(), Pose.at(6e6, 0, 0));
    Spatial ship = world.create("Ship", earth.frame(), Pose.at(7e6, 0, 0));
    FloatingOrigin origin = new FloatingOrigin(earth.ground());
    List<String> warnings = new ArrayList<>();
    Logger logger = Logger.getLogger(FloatingOrigin.class.getName());
    logger.setFilter(record -> !warnings.add(record.getMessage()));
    try {
      origin.followUpright(earth.ground(), player, 100);
      origin.follow(earth.ground(), ship, 100);
      origin.followCoasting(earth.frame(), ship, 100);
      origin.follow(ship, player, 100);
      assertThat(warnings).isEmpty();

      origin.follow(player, earth.ground(), 100);
      origin.followUpright(ship, earth.ground(), 100);
      origin.followCoasting(ship, earth.frame(), 100);
      assertThat(warnings).hasSize(3).allMatch(text -> text.contains("wrong way round"));
    } finally {
      logger.setFilter(null);
    }
  }
}
