package org.orrery.terrain.elevation;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3d;
import org.orrery.core.LatLon;

/** Writes grids of made-up heights and adds them to a bake. */
public final class MadeUpGround {
  private final Path folder;
  private final ElevationSet.Baker baker = ElevationSet.baker();
  private int files;

  public MadeUpGround(Path folder) {
    this.folder = folder;
  }

  /** Smooth hills over the whole globe, with rough detail. Takes a latitude and a longitude. */
  public static double hills(double latitude, double longitude) {
    Vector3d at =
        LatLon.directionAtDegrees(Math.max(-90, Math.min(90, latitude)), longitude, new Vector3d());
    return 1500
        + 900 * Math.sin(7 * at.x + 3 * at.y)
        + 200 * Math.sin(900 * at.z + 500 * at.x) * Math.cos(1100 * at.y);
  }

  /** Adds a raw grid by its south-west sample, its step in degrees and its size. */
  public MadeUpGround add(
      double south, double west, double step, int columns, int rows, DoubleBinaryOperator heights)
      throws IOException {
    double north = south + (rows - 1) * step;
    ByteBuffer bytes = ByteBuffer.allocate(4 * columns * rows);
    for (int i = 0; i < columns * rows; i++) {
      int row = i / columns;
      bytes.putFloat((float) heights.applyAsDouble(north - row * step, west + i % columns * step));
    }
    baker.add(
        Files.write(folder.resolve(files++ + ".raw"), bytes.array()),
        ElevationMap.builder()
            .size(columns, rows)
            .encoding(SampleEncoding.FLOAT32_BIG_ENDIAN)
            .centresDegrees(south, Math.min(90, north), west, west + (columns - 1) * step));
    return this;
  }

  public ElevationSet bake() throws IOException {
    baker.bakeTo(folder.resolve("made.dem"));
    return ElevationSet.open(folder.resolve("made.dem"));
  }
}
