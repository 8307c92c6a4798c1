package org.orrery.examples.spark;

import java.io.IOException;
import java.nio.file.Path;
import org.orrery.terrain.elevation.ElevationSet;

/** The command line that both bakes take: files or folders, and then the set to write. */
final class BakeArguments {
  private BakeArguments() {}

  /** Runs the bake, and returns the status to exit with. */
  static int bake(ElevationSet.Baker baker, String[] args) {
    if (args.length < 2) {
      System.err.println("Pass one or more elevation files or folders, and then the set to write.");
      return 2;
    }
    for (int i = 0; i < args.length - 1; i++) {
      baker.add(Path.of(args[i]));
    }
    Path folder = Path.of(args[args.length - 1]);
    try {
      baker.bakeTo(folder);
      try (ElevationSet set = ElevationSet.open(folder)) {
        System.out.println("Baked " + set + " with the content hash " + set.contentHash());
      }
      return 0;
    } catch (IOException e) {
      System.err.println(e.getMessage());
      return 1;
    }
  }
}
