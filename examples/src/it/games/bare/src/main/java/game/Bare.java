package game;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.orrery.streaming.store.WorldStore;
import org.orrery.terrain.Planet;
import org.orrery.terrain.elevation.ElevationSet;

/** Works with no optional dependency, and is told which one a feature needs. */
public final class Bare {
  private Bare() {}

  public static void main(String[] args) throws IOException {
    Planet planet = Planet.earthLike(42);
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    planet.writeTo(save);
    Planet loaded = Planet.readFrom(new ByteArrayInputStream(save.toByteArray()));
    if (loaded.heightAtDegrees(10, 20) != planet.heightAtDegrees(10, 20)) {
      throw new AssertionError("the loaded planet has other ground");
    }

    expectToNeed(
        "org.xerial:sqlite-jdbc",
        () -> WorldStore.open(Path.of("target", "game.save"), Runnable::run));

    Path folder = Files.createTempDirectory(Path.of("target"), "projected");
    Path grid = folder.resolve("grid.asc");
    Files.writeString(
        grid, "ncols 2\nnrows 2\nxllcorner 500000\nyllcorner 5000000\ncellsize 30\n1 2\n3 4\n");
    Files.writeString(folder.resolve("grid.prj"), "PROJCS[\"UTM\",AUTHORITY[\"EPSG\",\"32631\"]]");
    expectToNeed(
        "org.locationtech.proj4j:proj4j",
        () -> {
          ElevationSet.baker().add(grid).bakeTo(folder.resolve("set"));
          return null;
        });
  }

  private static void expectToNeed(String artifact, Callable<?> feature) {
    try {
      feature.call();
    } catch (Exception e) {
      if (String.valueOf(e.getMessage()).contains(artifact)) {
        return;
      }
      throw new AssertionError("the refusal does not name " + artifact, e);
    }
    throw new AssertionError("it worked without " + artifact);
  }
}
