package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * A step of a bake. It reads and writes only files, names them by text so that it can be sent to
 * another machine, and may safely be run twice.
 */
interface BakeTask extends Runnable, Serializable {
  void perform() throws IOException;

  @Override
  default void run() {
    try {
      perform();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String textOf(Path path) {
    return path.toUri().toString();
  }

  static Path pathOf(String text) {
    return Paths.get(URI.create(text));
  }
}
