package org.orrery.examples.voyage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.orrery.terrain.Planet;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.ElevationPoint;
import org.orrery.terrain.elevation.SampleEncoding;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.Feature;

/** The destination, and a line that says where its ground came from. */
public record Mars(Planet planet, String summary) {
  static final double OLYMPUS_LATITUDE = 18.4;
  static final double OLYMPUS_LONGITUDE = 226.2;
  static final double DETAIL_AMPLITUDE = 350;

  private static final double MAP_RADIUS = 3_396_000;
  private static final long SEED = 4;

  /** A desert planet, with a shield volcano where the real planet has Olympus Mons. */
  public static Mars generated() {
    Feature volcano =
        Feature.spotAtDegrees(OLYMPUS_LATITUDE, OLYMPUS_LONGITUDE, 340_000)
            .curve(0, 0, 0.15, 300, 0.25, 6_000, 0.96, 21_000, 0.985, 18_500)
            .warp(Feature.noise(SEED).wavelength(300_000).amplitude(25_000).octaves(4));
    return new Mars(
        Planet.desert(SEED).add(volcano).build(),
        "Mars              generated; -Dmars=<megt90n000cb.img> lands on the measured one");
  }

  /** The MOLA map at four samples a degree, with noise for what is smaller than its 15 km cells. */
  public static Mars measured(Path file) throws IOException {
    ElevationMap map =
        ElevationMap.builder()
            .size(1440, 720)
            .encoding(SampleEncoding.INT16_BIG_ENDIAN)
            .edgesDegrees(-90, 90, 0, 360)
            .read(file);
    Planet planet =
        Planet.builder(MAP_RADIUS)
            .add(Feature.elevation(map))
            .add(
                Feature.noise(SEED)
                    .wavelength(15_000)
                    .amplitude(DETAIL_AMPLITUDE)
                    .octaves(13)
                    .build())
            .biomeRules(BiomeRules.marsLike(MAP_RADIUS))
            .build();
    ElevationPoint top = map.highestPoint();
    return new Mars(
        planet,
        String.format(
            Locale.ROOT,
            "Mars              measured; its highest point is %,.0f m at %.3f N %.3f E",
            top.height(),
            top.latitudeDegrees(),
            (top.longitudeDegrees() + 360) % 360));
  }
}
