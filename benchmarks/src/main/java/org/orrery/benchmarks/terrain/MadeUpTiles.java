package org.orrery.benchmarks.terrain;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/** Folders of SRTM tiles of 3 arc-seconds, from 10 N 10 E. All hold the same made-up mountains. */
final class MadeUpTiles {
  static final int SOUTH = 10;
  static final int WEST = 10;

  private static final int CELLS = 1200;

  private MadeUpTiles() {}

  /** Links where it can, so that a thousand tiles take the disk space of one. */
  static Path write(Path folder, int across, int down) throws IOException {
    Files.createDirectories(folder);
    Path first = Files.write(folder.resolve(name(0, 0)), tile());
    for (int i = 1; i < across * down; i++) {
      Path file = folder.resolve(name(i / across, i % across));
      try {
        Files.createLink(file, first);
      } catch (UnsupportedOperationException | IOException e) {
        Files.copy(first, file);
      }
    }
    return folder;
  }

  private static String name(int row, int column) {
    return String.format(Locale.ROOT, "N%02dE%03d.hgt", SOUTH + row, WEST + column);
  }

  /** Waves that fit a whole number of times into a tile, so that neighbours meet. */
  private static byte[] tile() {
    Random random = new Random(1);
    double[] sines = new double[CELLS];
    for (int i = 0; i < CELLS; i++) {
      sines[i] = Math.sin(2 * Math.PI * i / CELLS);
    }
    double[] heights = new double[(CELLS + 1) * (CELLS + 1)];
    for (int wave = 0; wave < 64; wave++) {
      double frequency = 2 * Math.pow(2, wave / 8.0);
      double heading = random.nextDouble(2 * Math.PI);
      int east = Math.floorMod(Math.round(frequency * Math.cos(heading)), CELLS);
      int south = Math.floorMod(Math.round(frequency * Math.sin(heading)), CELLS);
      int phase = random.nextInt(CELLS);
      double amplitude = Math.min(90, 1400 / Math.pow(frequency, 1.1));
      for (int i = 0; i < heights.length; i++) {
        int turn = phase + east * (i % (CELLS + 1)) + south * (i / (CELLS + 1));
        heights[i] += amplitude * sines[turn % CELLS];
      }
    }
    ByteBuffer bytes = ByteBuffer.allocate(2 * heights.length);
    for (double height : heights) {
      bytes.putShort((short) Math.round(1600 + height));
    }
    return bytes.array();
  }
}
