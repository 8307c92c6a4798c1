package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Surface;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.GroundMaterial;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.height.TerrainRegistry;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;

/**
 * Whole samples, batches of queries, a game's layers and rules, and a planet as a body's surface.
 */
class SurfaceTest {
  private static final Biome ORE = Biome.of("ore", 0x803020).withMaterial(GroundMaterial.ROCK);
  private static final Feature VEINS = Feature.noise(3).wavelength(200).amplitude(1).build();

  @Test
  void aSampleAgreesWithTheSingleQueries() {
    Planet planet = Worlds.rough(2000).seaLevel(-3).build();
    SurfaceSample sample = SurfaceSample.create();
    Random random = new Random(1);
    for (int n = 0; n < 300; n++) {
      Vector3d up = Worlds.direction(random);
      planet.surfaceAt(up, sample);
      assertThat(sample.point(new Vector3d())).isEqualTo(planet.groundPoint(up, new Vector3d()));
      assertThat(sample.slope())
          .isCloseTo(planet.groundNormal(up, new Vector3d()).angle(up), within(1e-6));
      assertThat(sample.waterDepth()).isCloseTo(planet.waterDepth(up), within(1e-9));
      assertThat(sample.water()).isEqualTo(sample.waterDepth() > 0 ? Water.SEA : Water.NONE);
      assertThat(sample.biome()).isEqualTo(planet.biomeAt(up));
      assertThat(sample.blendWeight(sample.biome().material())).isEqualTo(1);
    }
  }

  @Test
  void aBatchGivesTheSingleQueriesBits() {
    Random random = new Random(2);
    for (int round = 0; round < 8; round++) {
      Planet planet = Worlds.any(random);
      double[] directions = random.doubles(3 * 203, -1, 1).toArray();
      double[] radii = planet.groundRadii(directions, new double[203]);
      for (int i = 0; i < radii.length; i++) {
        Vector3d up = new Vector3d(directions[3 * i], directions[3 * i + 1], directions[3 * i + 2]);
        assertThat(radii[i]).isEqualTo(planet.groundRadius(up));
      }
    }
  }

  @Test
  void aBatchSeesOneVersionOfTheEditsAndRefusesABadDirectionAtOnce() {
    Planet planet = Worlds.flat(5).build();
    List<Double> heights = new ArrayList<>();
    planet.forEachSurface(
        new double[] {1, 0, 0, 2, 0, 0},
        (sample, i) -> {
          heights.add(sample.heightAboveSea());
          planet.edits().raise(new Vector3d(1, 0, 0), 50, 10);
        });
    assertThat(heights).containsExactly(5.0, 5.0);

    double[] radii = new double[2];
    assertThatThrownBy(() -> planet.groundRadii(new double[] {1, 0, 0, 0, 0, 0}, radii))
        .hasMessageContaining("direction");
    assertThat(radii).containsOnly(0);
  }

  @Test
  void aGamesRulesSeeItsLayersAndTheNaturalBiome() throws IOException {
    Planet plain = Worlds.rough(2000).build();
    List<Biome> biomes = new ArrayList<>(plain.biomeRules().biomes());
    biomes.add(ORE);
    BiomeRules rules =
        BiomeRules.ofSamples("mines", biomes, at -> at.layer("ore") > 0.2 ? ORE : at.biome());
    byte[] saved = Worlds.bytes(plain.toBuilder().layer("ore", VEINS).biomeRules(rules).build());
    TerrainRegistry registry = TerrainRegistry.builder().biomes(rules).build();
    Planet planet = Planet.readFrom(new ByteArrayInputStream(saved), registry);
    Planet veins = Planet.builder(2000).add(VEINS).build();

    ChunkMesh mesh = planet.mesh(Icosphere.root(3));
    ChunkMesh natural = plain.mesh(mesh.key());
    Set<Boolean> seen = new HashSet<>();
    for (int v = 0; v < mesh.surfaceVertexCount(); v++) {
      Vector3d point = Worlds.vertex(mesh, v);
      boolean ore = veins.heightAt(point) > 0.2;
      seen.add(ore);
      assertThat(mesh.biome(v)).isEqualTo(ore ? ORE : natural.biome(v));
      assertThat(planet.biomeAt(point)).isEqualTo(ore ? ORE : plain.biomeAt(point));
    }
    assertThat(seen).hasSize(2);
    assertThatThrownBy(() -> planet.surfaceAt(mesh.origin(), SurfaceSample.create()).layer("magic"))
        .hasMessageContainingAll("magic", "ore");
  }

  @Test
  void aBodysSurfaceIsTheEditedGround() {
    Planet planet = Planet.earthLike(42);
    Surface surface = planet.surface();
    Vector3d spawn = planet.findSpawn(1).orElseThrow();
    assertThat(surface.highestRadiusNear(spawn, 30)).isBetween(spawn.length(), spawn.length() + 50);
    planet.edits().raise(spawn, 20, 100);

    Vector3d above = spawn.normalize(spawn.length() + 1000, new Vector3d());
    assertThat(surface.radiusAt(spawn)).isCloseTo(spawn.length() + 100, within(1.0));
    assertThat(surface.distanceAlong(above, spawn.negate(new Vector3d()), 2000))
        .isCloseTo(900, within(1.0));
    assertThat(surface.distanceAlong(above, spawn, 2000)).isInfinite();
    Random random = new Random(3);
    for (int n = 0; n < 300; n++) {
      double reach = Math.pow(1e6, random.nextDouble());
      Vector3d centre = Worlds.direction(random).mul(reach).add(spawn);
      assertThat(surface.highestRadiusNear(centre, reach))
          .isGreaterThanOrEqualTo(surface.radiusAt(spawn) - 1e-6)
          .isGreaterThanOrEqualTo(
              surface.radiusAt(Worlds.direction(random).mul(reach).add(centre)));
    }
  }
}
