package org.orrery.streaming.internal.universe;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.streaming.universe.UniverseGenerator;

/** All that a universe saves. */
public record Settings(
    UniverseGenerator generator,
    long seed,
    double hysteresis,
    int maxBodies,
    int maxBodiesPerUpdate) {
  private static final PartFormat FORMAT = new PartFormat("UNIV", "universe", 1);

  public static double checkHysteresis(double fraction) {
    return Checks.within("hysteresis", fraction, 0, 10);
  }

  public static int checkCount(String name, int bodies) {
    return Checks.wholeWithin(name, bodies, 1, Integer.MAX_VALUE);
  }

  public static Settings readFrom(InputStream in, List<UniverseGenerator> own) throws IOException {
    return PartReader.read(
        in,
        FORMAT,
        part ->
            new Settings(
                named(part.readString(), own),
                part.readLong(),
                checkHysteresis(part.readDouble()),
                checkCount("maxBodies", part.readInt()),
                checkCount("maxBodiesPerUpdate", part.readInt())));
  }

  public void writeTo(OutputStream out) throws IOException {
    PartWriter part = new PartWriter(FORMAT);
    part.writeString(generator.name());
    part.writeLong(seed);
    part.writeDouble(hysteresis);
    part.writeInt(maxBodies);
    part.writeInt(maxBodiesPerUpdate);
    part.writeTo(out);
  }

  /** What the root's node is known by in a saved hierarchy. */
  String rootKey() {
    return "universe " + seed + " " + generator.name();
  }

  private static UniverseGenerator named(String name, List<UniverseGenerator> own)
      throws IOException {
    List<UniverseGenerator> known = new ArrayList<>(own);
    known.add(UniverseGenerator.standard());
    for (UniverseGenerator generator : known) {
      if (generator.name().equals(name)) {
        return generator;
      }
    }
    throw new IOException(
        String.format(
            "the saved universe needs the generator \"%s\", which is not among %s; pass it to readFrom",
            name,
            known.stream().map(UniverseGenerator::name).collect(ImmutableList.toImmutableList())));
  }
}
