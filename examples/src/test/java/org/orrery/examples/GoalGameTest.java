package org.orrery.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.examples.goal.Level;

class GoalGameTest {
  @Test
  void aSavedLevelIsWonInANewProcessAndItsSiteIsStillLevel(@TempDir Path folder) throws Exception {
    assertThat(GoalGame.buildAndPlayInNewProcess(folder)).isZero();
    assertThat(folder.resolve("pictures/end.png")).isNotEmptyFile();

    Level loaded = Level.load(folder.resolve("level.orrery"));
    Vector3d onSite =
        loaded.goal().localPose().transformPoint(new Vector3d(15, 0, 0), new Vector3d());
    assertThat(Math.abs(loaded.planet().groundRadius(onSite) - onSite.length())).isLessThan(1e-3);
    assertThat(loaded.player().localPose()).isEqualTo(Level.build(42).player().localPose());
  }
}
