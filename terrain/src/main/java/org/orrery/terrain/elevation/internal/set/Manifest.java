package org.orrery.terrain.elevation.internal.set;

import com.google.common.hash.Hashing;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/**
 * What a set holds: all that opening it reads. Its size follows the number of lattices, not of
 * tiles, and its hash names the set.
 *
 * @param layers in {@link GlobeLattice#ORDER}
 * @param indexHash SHA-256 of the {@link PackIndex}
 */
public record Manifest(List<Layer> layers, String indexHash) {
  public static final String FILE = "manifest";

  private static final PartFormat FORMAT = new PartFormat("DEMS", "elevation set", 1);

  /**
   * The data on one lattice.
   *
   * @param box holds every source
   * @param poles the heights of the north and the south pole at each level in turn, or NaN
   */
  public record Layer(GlobeLattice lattice, Box box, double low, double high, List<Float> poles) {}

  public byte[] toBytes() {
    PartWriter part = new PartWriter(FORMAT);
    part.writeString(indexHash);
    part.writeInt(layers.size());
    for (Layer layer : layers) {
      layer.lattice.write(part);
      layer.box.write(part);
      part.writeDouble(layer.low);
      part.writeDouble(layer.high);
      layer.poles.forEach(pole -> part.writeDouble(pole));
    }
    return bytesOf(part);
  }

  static Manifest read(byte[] bytes) throws IOException {
    return PartReader.read(new ByteArrayInputStream(bytes), FORMAT, Manifest::read);
  }

  public static byte[] bytesOf(PartWriter part) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      part.writeTo(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static String hashOf(byte[] bytes) {
    return Hashing.sha256().hashBytes(bytes).toString();
  }

  private static Manifest read(PartReader part) throws IOException {
    String indexHash = part.readString();
    List<Layer> layers = new ArrayList<>();
    int count = Checks.wholeWithin("layers", part.readCount(80), 1, Integer.MAX_VALUE);
    while (layers.size() < count) {
      GlobeLattice lattice = GlobeLattice.read(part);
      Box box = Box.read(part);
      double low = Checks.within("low", part.readDouble(), -Tile.HEIGHT_LIMIT, Tile.HEIGHT_LIMIT);
      double high = Checks.within("high", part.readDouble(), low, Tile.HEIGHT_LIMIT);
      List<Float> poles = new ArrayList<>();
      while (poles.size() < 2 * lattice.levels()) {
        double pole = part.readDouble();
        poles.add((float) (Double.isNaN(pole) ? pole : Checks.within("a pole", pole, low, high)));
      }
      layers.add(new Layer(lattice, box, low, high, poles));
    }
    return new Manifest(layers, indexHash);
  }
}
