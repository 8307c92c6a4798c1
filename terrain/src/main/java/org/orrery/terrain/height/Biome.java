package org.orrery.terrain.height;

import java.util.Objects;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.surface.Names;

/**
 * A kind of ground cover: a name and a colour. Immutable, and equal when both are. The constants
 * after {@link #SNOW} are those of planets with a climate.
 */
public final class Biome {
  /** Shores and the sea floor. */
  public static final Biome SAND = of("sand", 0xcdbb8c);

  /** Open green land. */
  public static final Biome GRASS = of("grass", 0x668a40).withMaterial(GroundMaterial.PLANTS);

  /** Ground too steep or too high for anything to cover. */
  public static final Biome ROCK = of("rock", 0x776e66).withMaterial(GroundMaterial.ROCK);

  /** Peaks and poles. */
  public static final Biome SNOW = of("snow", 0xf2f5f8).withMaterial(GroundMaterial.SNOW);

  /** Moss and low shrubs, too cold for trees. */
  public static final Biome TUNDRA = of("tundra", 0x8a8a68).withMaterial(GroundMaterial.PLANTS);

  /** Cold forest of conifers. */
  public static final Biome TAIGA = of("taiga", 0x39553a).withMaterial(GroundMaterial.PLANTS);

  /** Forest of mild lands. */
  public static final Biome FOREST = of("forest", 0x3f6b30).withMaterial(GroundMaterial.PLANTS);

  /** Hot, wet forest. */
  public static final Biome RAINFOREST =
      of("rainforest", 0x27592a).withMaterial(GroundMaterial.PLANTS);

  /** Hot grassland with scattered trees. */
  public static final Biome SAVANNA = of("savanna", 0x9c9a4e).withMaterial(GroundMaterial.PLANTS);

  /** Dry grassland. */
  public static final Biome STEPPE = of("steppe", 0xa39e6c).withMaterial(GroundMaterial.PLANTS);

  /** Warm, dry scrub. */
  public static final Biome SHRUBLAND =
      of("shrubland", 0x7d7f4a).withMaterial(GroundMaterial.PLANTS);

  /** Stony ground where little grows. */
  public static final Biome DESERT = of("desert", 0xb99a6e);

  /** Sand heaped by the wind. */
  public static final Biome DUNES = of("dunes", 0xdbb97c);

  /** Marsh beside rivers and lakes. */
  public static final Biome WETLAND = of("wetland", 0x4f6b45).withMaterial(GroundMaterial.PLANTS);

  /** Broken rock under cliffs. */
  public static final Biome SCREE = of("scree", 0x8f887e).withMaterial(GroundMaterial.ROCK);

  /** Ice caps, glaciers and the crust of icy worlds. */
  public static final Biome ICE = of("ice", 0xcfe3ee).withMaterial(GroundMaterial.SNOW);

  /** The dust of airless worlds. */
  public static final Biome REGOLITH = of("regolith", 0x8b8884);

  /** Bright debris around young craters. */
  public static final Biome EJECTA = of("ejecta", 0xc4c2bd);

  /** Dark lava. */
  public static final Biome BASALT = of("basalt", 0x4a4746).withMaterial(GroundMaterial.ROCK);

  private final String name;
  private final GroundMaterial material;
  private final int rgb;

  private Biome(String name, int rgb, GroundMaterial material) {
    this.material = material;
    this.name = name;
    this.rgb = rgb;
  }

  /** A biome with an sRGB colour written as {@code 0xRRGGBB}. */
  public static Biome of(String name, int rgb) {
    return new Biome(
        Names.check(name), Checks.wholeWithin("rgb", rgb, 0, 0xffffff), GroundMaterial.SOIL);
  }

  /** This biome, textured with another material than soil. The two are equal. */
  public Biome withMaterial(GroundMaterial material) {
    return new Biome(name, rgb, Objects.requireNonNull(material, "material"));
  }

  /** What gets all the blend weight where the biome alone decides it. */
  public GroundMaterial material() {
    return material;
  }

  /** What the biome is called. */
  public String name() {
    return name;
  }

  /** Its sRGB colour as {@code 0xRRGGBB}. */
  public int rgb() {
    return rgb;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Biome biome && name.equals(biome.name) && rgb == biome.rgb;
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + rgb;
  }

  @Override
  public String toString() {
    return name;
  }
}
