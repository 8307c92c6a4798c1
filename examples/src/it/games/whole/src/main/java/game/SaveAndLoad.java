package game;

import java.io.IOException;
import java.nio.file.Path;
import org.orrery.streaming.store.WorldStore;
import org.orrery.terrain.Planet;
import org.orrery.terrain.height.Feature;

/** Reaches the parts that need other jars: FastNoiseLite and the SQLite driver. */
public final class SaveAndLoad {
  private SaveAndLoad() {}

  public static void main(String[] args) throws IOException {
    Planet planet = Planet.builder(10_000).add(Feature.fastNoiseLite(1337).build()).build();
    try (WorldStore store = WorldStore.open(Path.of("target", "game.orrery"), Runnable::run)) {
      store.put("planet", planet::writeTo);
      store.commit().join();
      Planet loaded = store.read("planet", Planet::readFrom);
      if (loaded.heightAtDegrees(10, 20) != planet.heightAtDegrees(10, 20)) {
        throw new AssertionError("the loaded planet has other ground");
      }
    }
  }
}
