package org.orrery.terrain;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.elevation.internal.set.TileSet;
import org.orrery.terrain.elevation.internal.set.TileSets;
import org.orrery.terrain.height.TerrainRegistry;
import org.orrery.terrain.internal.codec.FeatureCodec;
import org.orrery.terrain.internal.codec.Registry;
import org.orrery.terrain.internal.generator.overlay.WorldPlan;
import org.orrery.terrain.internal.generator.v2.Recipe;
import org.orrery.terrain.internal.generator.v2.Style;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.surface.GeneratedBiomes;

/** A planet as bytes, laid out as docs/format/planet.md says. */
final class PlanetCodec {
  private static final PartFormat FORMAT = new PartFormat("PLNT", "planet", 2);

  private static final int NEWEST_GENERATOR = 2;

  /** A save holds a style's place in this list, so it may only grow at its end. */
  private static final List<Style> STYLES =
      List.of(Style.TEMPERATE, Style.DESERT, Style.BARREN, Style.ICY);

  private PlanetCodec() {}

  static void write(Settings settings, Edits edits, OutputStream out) throws IOException {
    PartWriter part = new PartWriter(FORMAT);
    WorldPlan plan = settings.plan();
    part.writeInt(plan == null ? 1 : 2);
    part.writeDouble(settings.radius());
    if (plan != null) {
      writePlan(plan, part);
    } else {
      part.writeBoolean(settings.hasSea());
      if (settings.hasSea()) {
        part.writeDouble(settings.seaLevel());
      }
    }
    part.writeInt(settings.seaRgb());
    part.writeInt(settings.resolution());
    part.writeInt(settings.finestLevel());
    part.writeBoolean(settings.levelIsChosen());
    part.writeInt(settings.cachedHeights());
    FeatureCodec.write(part, settings.feature());
    boolean generated = settings.biomes() instanceof GeneratedBiomes;
    part.writeBoolean(generated);
    if (!generated) {
      FeatureCodec.writeBiomes(part, settings.biomes());
    }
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

  private static Planet decode(PartReader part, Registry registry) throws IOException {
    PlanetBuilder builder = readGround(part, registry);
    builder.seaRgb(part.readInt()).resolution(part.readInt());
    int level = part.readInt();
    if ((part.version() > 1 && part.readBoolean()) || level != builder.automaticLevel()) {
      builder.finestLevel(level);
    }
    builder.cachedHeights(part.readInt()).add(FeatureCodec.read(part, registry));
    if (part.version() == 1 || !part.readBoolean()) {
      builder.biomeRules(FeatureCodec.readBiomes(part, registry));
    }
    for (int left = part.version() > 1 ? part.readCount(Integer.BYTES) : 0; left > 0; left--) {
      builder.layer(part.readString(), FeatureCodec.read(part, registry));
    }
    Planet planet = builder.build();
    planet.edits().read(part);
    return planet;
  }

  private static void writePlan(WorldPlan plan, PartWriter part) {
    Recipe recipe = plan.recipe();
    part.writeByte(STYLES.indexOf(recipe.style()));
    part.writeLong(recipe.seed());
    part.writeDouble(recipe.seaShare());
    part.writeDouble(recipe.ruggedness());
    TileSet elevation = plan.elevation();
    part.writeBoolean(elevation != null);
    if (elevation != null) {
      TileSets.write(elevation, part);
    }
  }

  private static PlanetBuilder readGround(PartReader part, Registry registry) throws IOException {
    int generator = part.version() == 1 ? 1 : part.readInt();
    if (generator > NEWEST_GENERATOR) {
      throw FeatureCodec.tooNew(generator, NEWEST_GENERATOR);
    }
    double radius = part.readDouble();
    if (Checks.wholeWithin("the generator version", generator, 1, NEWEST_GENERATOR) == 1) {
      PlanetBuilder builder = Planet.builder(radius);
      return part.readBoolean() ? builder.seaLevel(part.readDouble()) : builder;
    }
    Style style =
        STYLES.get(Checks.wholeWithin("the style", part.readByte(), 0, STYLES.size() - 1));
    PlanetBuilder builder =
        new PlanetBuilder(style, part.readLong(), radius, part.readDouble())
            .ruggedness(part.readDouble());
    return part.readBoolean() ? builder.elevation(TileSets.read(part, registry.sets())) : builder;
  }
}
