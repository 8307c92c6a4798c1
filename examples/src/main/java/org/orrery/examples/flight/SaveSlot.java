package org.orrery.examples.flight;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.orrery.streaming.store.WorldStore;

/** The game being played, and the file that it is saved in. A load replaces the whole game. */
final class SaveSlot {
  private final Path file;
  private Game game;

  SaveSlot(Game game, Path file) {
    this.game = game;
    this.file = file;
  }

  Game game() {
    return game;
  }

  void save() throws IOException {
    try (WorldStore store = WorldStore.open(file, Runnable::run)) {
      game.putInto(store);
      store.commit().join();
    }
  }

  void load() throws IOException {
    if (!Files.exists(file)) {
      throw new NoSuchFileException(file.toString(), null, "nothing has been saved yet");
    }
    try (WorldStore store = WorldStore.open(file, Runnable::run)) {
      Game loaded = Game.readFrom(store);
      game.close();
      game = loaded;
    }
  }
}
