package org.orrery.terrain.height;

import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.height.Registry;

/** A kind of ground cover: a name and a colour. Immutable, and equal when both are. */
public final class Biome {
  /** Shores and the sea floor. */
  public static final Biome SAND = of("sand", 0xcdbb8c);

  /** Open green land. */
  public static final Biome GRASS = of("grass", 0x668a40);

  /** Ground too steep or too high for anything to cover. */
  public static final Biome ROCK = of("rock", 0x776e66);

  /** Peaks and poles. */
  public static final Biome SNOW = of("snow", 0xf2f5f8);

  private final String name;
  private final int rgb;

  private Biome(String name, int rgb) {
    this.name = name;
    this.rgb = rgb;
  }

  /** A biome with an sRGB colour written as {@code 0xRRGGBB}. */
  public static Biome of(String name, int rgb) {
    return new Biome(Registry.checkName(name), Checks.wholeWithin("rgb", rgb, 0, 0xffffff));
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
