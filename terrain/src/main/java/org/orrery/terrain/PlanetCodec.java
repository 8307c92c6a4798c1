package org.orrery.terrain;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.height.TerrainRegistry;
import org.orrery.terrain.internal.codec.FeatureCodec;
import org.orrery.terrain.internal.codec.Registry;
import org.orrery.terrain.internal.ground.Settings;

/** A planet as bytes, laid out as docs/format/planet.md says. */
final class PlanetCodec {
  private static final PartFormat FORMAT = new PartFormat("PLNT", "planet", 2);

  private PlanetCodec() {}

  static void write(Settings settings, Edits edits, OutputStream out) throws IOException {
    PartWriter part = new PartWriter(FORMAT);
    part.writeDouble(settings.radius());
    part.writeBoolean(settings.hasSea());
    if (settings.hasSea()) {
      part.writeDouble(settings.seaLevel());
    }
    part.writeInt(settings.seaRgb());
    part.writeInt(settings.resolution());
    part.writeInt(settings.finestLevel());
    part.writeBoolean(settings.levelIsChosen());
    part.writeInt(settings.cachedHeights());
    FeatureCodec.write(part, settings.feature());
    FeatureCodec.writeBiomes(part, settings.biomes());
    part.writeInt(settings.layers().size());
    settings
        .layers()
        .forEach(
            (name, values) -> {
              part.writeString(name);
              FeatureCodec.write(part, values);
            });
    edits.write(part);
    part.writeTo(out);
  }

  static Planet read(InputStream in, TerrainRegistry registry) throws IOException {
    // Checked first, or the caller's mistake would be reported as damage to the save.
    Registry known = Registry.of(registry);
    return PartReader.read(in, FORMAT, part -> decode(part, known));
  }

  private static Planet decode(PartReader part, TerrainRegistry registry) throws IOException {
    PlanetBuilder builder = Planet.builder(part.readDouble());
    if (part.readBoolean()) {
      builder.seaLevel(part.readDouble());
    }
    builder.seaRgb(part.readInt()).resolution(part.readInt());
    int level = part.readInt();
    if ((part.version() > 1 && part.readBoolean()) || level != builder.automaticLevel()) {
      builder.finestLevel(level);
    }
    builder
        .cachedHeights(part.readInt())
        .add(FeatureCodec.read(part, registry))
        .biomeRules(FeatureCodec.readBiomes(part, registry));
    for (int left = part.version() > 1 ? part.readCount(Integer.BYTES) : 0; left > 0; left--) {
      builder.layer(part.readString(), FeatureCodec.read(part, registry));
    }
    Planet planet = builder.build();
    planet.edits().read(part);
    return planet;
  }
}
