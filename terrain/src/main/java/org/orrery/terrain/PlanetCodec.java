package org.orrery.terrain;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.height.TerrainRegistry;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.height.FeatureCodec;
import org.orrery.terrain.internal.height.Registry;

/** A planet as bytes, laid out as docs/format/planet.md says. */
final class PlanetCodec {
  private static final PartFormat FORMAT = new PartFormat("PLNT", "planet", 1);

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
    part.writeInt(settings.cachedHeights());
    FeatureCodec.write(part, settings.feature());
    FeatureCodec.writeBiomes(part, settings.biomes());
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
    Planet planet =
        builder
            .seaRgb(part.readInt())
            .resolution(part.readInt())
            .finestLevel(part.readInt())
            .cachedHeights(part.readInt())
            .add(FeatureCodec.read(part, registry))
            .biomeRules(FeatureCodec.readBiomes(part, registry))
            .build();
    planet.edits().read(part);
    return planet;
  }
}
