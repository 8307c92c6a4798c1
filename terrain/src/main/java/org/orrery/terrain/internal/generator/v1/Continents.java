package org.orrery.terrain.internal.generator.v1;

import org.orrery.core.Seeds;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.internal.field.Levelled;
import org.orrery.terrain.internal.field.Node;

/** The shapes behind {@link Feature#continents}, which the Earth-like preset builds on. */
public final class Continents {
  private Continents() {}

  /** How far inland a place is: 0 on the coast, about 0.5 deep inland and -0.8 in mid-ocean. */
  public static Feature inland(long seed, double wavelength, double seaShare) {
    Feature coasts =
        Feature.noise(Seeds.derive(seed, 2))
            .wavelength(wavelength / 8)
            .amplitude(0.125)
            .octaves(7)
            .gain(0.54)
            .build();
    return new Levelled(Node.of(outline(seed, wavelength).plus(coasts)), seaShare);
  }

  /** The same without bays and capes. Masks made from it add far less to a mesh's error. */
  static Feature broadlyInland(long seed, double wavelength, double seaShare) {
    return new Levelled(Node.of(outline(seed, wavelength)), seaShare);
  }

  // Only the broad outline is warped, since a warp raises the error bound of all that it bends.
  private static Feature outline(long seed, double wavelength) {
    return Feature.noise(Seeds.derive(seed, 0))
        .wavelength(wavelength)
        .octaves(3)
        .gain(0.42)
        .build()
        .warp(
            Feature.noise(Seeds.derive(seed, 1))
                .wavelength(wavelength / 2)
                .amplitude(wavelength / 40));
  }

  /** Heights from the abyssal plains, up the continental slope and over the shelf, to the land. */
  public static Feature heights(Feature inland, double height, double depth) {
    return inland.curve(
        -0.9,
        -depth,
        -0.42,
        -0.8 * depth,
        -0.22,
        -0.45 * depth,
        -0.05,
        -0.025 * depth,
        0,
        0,
        0.15,
        0.25 * height,
        0.6,
        height);
  }
}
