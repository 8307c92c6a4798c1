package org.orrery.terrain.elevation.internal.grid;

import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Heights on a lattice, continuous across the seam and the poles. Immutable, for any thread. */
public final class Grid {
  /** The file that a grid came from, and how it was read. */
  public record Source(String path, GridOptions options) {}

  private final SampleLattice lattice;
  private final float[] heights;
  private final BitSet voids;
  private final @Nullable Source source;
  private final double northPole;
  private final double southPole;
  private final int lowestIndex;
  private final int highestIndex;
  private volatile @Nullable String hash;

  /** Takes over an array of metres in which NaN marks the voids. */
  public Grid(SampleLattice lattice, float[] heights, @Nullable Source source) {
    this.lattice = lattice;
    this.heights = heights;
    this.source = source;
    this.voids = VoidFill.fill(lattice, heights);
    joinRepeatedMeridian();
    this.northPole = poleHeight(0, lattice.reachesNorthPole() && lattice.northGap() == 0);
    this.southPole =
        poleHeight(lattice.rows() - 1, lattice.reachesSouthPole() && lattice.southGap() == 0);
    int lowest = voids.nextClearBit(0);
    int highest = lowest;
    for (int i = lowest; i < heights.length; i++) {
      if (heights[i] < heights[lowest] && !voids.get(i)) {
        lowest = i;
      } else if (heights[i] > heights[highest] && !voids.get(i)) {
        highest = i;
      }
    }
    this.lowestIndex = lowest;
    this.highestIndex = highest;
  }

  public SampleLattice lattice() {
    return lattice;
  }

  public boolean isGlobal() {
    return lattice.reachesNorthPole() && lattice.reachesSouthPole();
  }

  /** Radians from one row to the next: the size of the finest detail that the grid holds. */
  public double cellAngle() {
    return Math.toRadians(lattice.rowStep());
  }

  public double min() {
    return heights[lowestIndex];
  }

  public double max() {
    return heights[highestIndex];
  }

  public int lowestIndex() {
    return lowestIndex;
  }

  public int highestIndex() {
    return highestIndex;
  }

  public int voidCount() {
    return voids.cardinality();
  }

  /** A sample's height, or NaN if it was filled. */
  public float measured(int index) {
    return voids.get(index) ? Float.NaN : heights[index];
  }

  /** The height along a unit vector. Off the grid, that of its edge. Allocates nothing. */
  public double heightAt(double x, double y, double z) {
    return heightAtDegrees(MapAngles.latitude(x, y, z), MapAngles.longitude(x, z));
  }

  /** The height at a place. Off the grid, that of its edge. Allocates nothing. */
  public double heightAtDegrees(double latitude, double longitude) {
    double column = lattice.column(longitude);
    if (!lattice.wraps()) {
      column = Math.max(0, Math.min(lattice.columns() - 1, column));
    }
    double floor = Math.floor(column);
    int west = lattice.storedColumn((int) floor);
    int east = lattice.storedColumn((int) floor + 1);
    double eastward = column - floor;
    double row = lattice.row(latitude);
    int last = lattice.rows() - 1;
    if (row <= 0) {
      double edge = along(0, west, east, eastward);
      return lattice.reachesNorthPole()
          ? polar(northPole, edge, 90 - latitude, lattice.northGap())
          : edge;
    }
    if (row >= last) {
      double edge = along(last, west, east, eastward);
      return lattice.reachesSouthPole()
          ? polar(southPole, edge, 90 + latitude, lattice.southGap())
          : edge;
    }
    int north = (int) row;
    double upper = along(north, west, east, eastward);
    return upper + (row - north) * (along(north + 1, west, east, eastward) - upper);
  }

  /** SHA-256 of the lattice and the heights: equal hashes mean equal ground. */
  public String hash() {
    String known = hash;
    if (known == null) {
      known = computeHash();
      hash = known;
    }
    return known;
  }

  /** Writes every height as a big-endian float, through one small buffer. */
  public void writeHeights(OutputStream out) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(1 << 16);
    for (int done = 0, count; done < heights.length; done += count) {
      count = Math.min(bytes.capacity() / Float.BYTES, heights.length - done);
      bytes.asFloatBuffer().put(heights, done, count);
      out.write(bytes.array(), 0, count * Float.BYTES);
    }
  }

  public @Nullable Source source() {
    return source;
  }

  /** The grid's own array, voids filled. Not to be written to. */
  public float[] heights() {
    return heights;
  }

  /** The sample that stands for any column and row, on the grid or off it. */
  public float at(int column, int row) {
    return heights[lattice.storedRow(row) * lattice.columns() + lattice.storedColumn(column)];
  }

  public double northPole() {
    return northPole;
  }

  public double southPole() {
    return southPole;
  }

  private double along(int row, int west, int east, double eastward) {
    int start = row * lattice.columns();
    double first = heights[start + west];
    return first + eastward * (heights[start + east] - first);
  }

  private double polar(double pole, double edge, double degreesFromPole, double gap) {
    return gap == 0 ? pole : pole + degreesFromPole / (gap * lattice.rowStep()) * (edge - pole);
  }

  private void joinRepeatedMeridian() {
    int repeat = lattice.distinctColumns();
    if (repeat < lattice.columns()) {
      for (int start = 0; start < heights.length; start += lattice.columns()) {
        // A measurement outweighs a filled void.
        float first = heights[voids.get(start) ? start + repeat : start];
        float second = voids.get(start + repeat) ? first : heights[start + repeat];
        heights[start] = (first + second) / 2;
        heights[start + repeat] = heights[start];
      }
    }
  }

  private double poleHeight(int row, boolean rowIsThePole) {
    int start = row * lattice.columns();
    double sum = 0;
    for (int column = 0; column < lattice.distinctColumns(); column++) {
      sum += heights[start + column];
    }
    float mean = (float) (sum / lattice.distinctColumns());
    if (rowIsThePole) {
      Arrays.fill(heights, start, start + lattice.columns(), mean);
    }
    return mean;
  }

  private String computeHash() {
    Hasher hasher = Hashing.sha256().newHasher();
    hasher.putBytes(lattice.toBytes());
    try {
      writeHeights(Funnels.asOutputStream(hasher));
    } catch (IOException e) {
      throw new AssertionError("a hasher cannot fail to be written", e);
    }
    return hasher.hash().toString();
  }
}
