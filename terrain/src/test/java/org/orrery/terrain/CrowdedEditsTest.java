package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.Worlds.EARTH;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.testing.GoldenHash;

/** Thousands of edits in one place, as a player who digs leaves behind. */
class CrowdedEditsTest {
  private static final Vector3d SITE = new Vector3d(EARTH, 1000, 2000);

  /** The hash is what generator 1 gave when it was first released, skirts and all. */
  @Test
  @Tag("golden")
  void aPitOfManyBrushesIsPinned() {
    Planet planet = Planet.earthLike(42);
    Random random = new Random(1);
    for (int n = 0; n < 1500; n++) {
      Vector3d at = inSquare(20, random);
      double radius = n % 10 == 0 ? 40 * random.nextDouble() + 0.01 : 2;
      if (n % 97 == 0) {
        planet.edits().flatten(at, radius, planet.heightAt(at));
      } else if (n % 7 == 0) {
        planet.edits().raise(at, radius, 0.1);
      } else {
        planet.edits().lower(at, radius, 0.25);
      }
    }
    GoldenHash hash = new GoldenHash();
    for (int level = 0; level <= planet.finestLevel(); level++) {
      ChunkMesh mesh = planet.mesh(Icosphere.keyAt(SITE, level));
      hash.addFloats(mesh.positions()).addFloats(mesh.normals());
      hash.addDoubles(planet.heightAt(inSquare(30, random)));
    }
    assertThat(hash.hex()).isEqualTo("1663e22628043a7a");
  }

  @Test
  void theErrorAndTheBoundsFollowThePit() {
    Planet planet = Worlds.flat(0).build();
    Random random = new Random(2);
    for (int n = 0; n < 10_000; n++) {
      planet.edits().lower(inSquare(20, random), 2, 0.25);
    }
    double depth = 0;
    for (int n = 0; n < 2000; n++) {
      depth = Math.max(depth, -planet.heightAt(inSquare(20, random)));
    }
    assertThat(depth).isBetween(25.0, 35.0);
    assertThat(-planet.lowest()).isBetween(depth, 2.5 * depth);
    for (int level = 8; level < planet.finestLevel(); level++) {
      assertThat(planet.chunks().bounds(Icosphere.keyAt(SITE, level)).geometricError())
          .as("level %s", level)
          .isBetween(level < 13 ? 0.9 * depth : 0.1, 2.5 * depth);
    }
  }

  @Test
  void manyWideBrushesNeedNoMoreDetailThanTheHillThatTheyMake() {
    Planet planet = Worlds.flat(0).build();
    Random random = new Random(3);
    for (int n = 0; n < 200; n++) {
      planet.edits().raise(inSquare(500, random), 1000, 0.5);
    }
    // Triangles of 16 m miss a 100 m bell of that radius by under 4 cm.
    assertThat(planet.chunks().bounds(Icosphere.keyAt(SITE, 14)).geometricError()).isLessThan(0.1);
  }

  @Property(seed = "8", tries = 12)
  void boundsHoldGroundUnderCrowdsOfEveryTool(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.rough(3000).resolution(8).build();
    Vector3d site = Worlds.direction(random).mul(3000);
    boolean bellsOnly = random.nextBoolean();
    for (int left = 1 << random.nextInt(9); left > 0; left--) {
      if (bellsOnly) {
        Vector3d at = Worlds.direction(random).mul(20).add(site);
        planet.edits().raise(at, 40 * Math.pow(0.05, random.nextDouble()), 0.2);
      } else {
        AnyEdit.make(planet, site, 30, random);
      }
    }
    for (int n = 0; n < 300; n++) {
      Vector3d at = Worlds.direction(random).mul(40 * random.nextDouble()).add(site);
      Vector3d point = planet.groundPoint(at, new Vector3d());
      assertThat(planet.heightAt(at)).isBetween(planet.lowest(), planet.highest());
      long key = Icosphere.keyAt(at, planet.finestLevel() - random.nextInt(5));
      assertThat(planet.chunks().bounds(key).distanceTo(point.x, point.y, point.z))
          .isLessThan(1e-6);
    }
  }

  @Property(seed = "10", tries = 25)
  void theErrorIsAboutTheDistanceFromTheMeshToTheEditedGround(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Planet.builder(3000).resolution(8).build();
    Vector3d site = Worlds.direction(random).mul(3000);
    for (int left = 1 << random.nextInt(7); left > 0; left--) {
      AnyEdit.make(planet, site, 60, random);
    }
    planet.edits().since(0).stream()
        .filter(edit -> edit.tool() == Edit.Tool.HOLE)
        .forEach(planet.edits()::remove);
    for (Edit edit : planet.edits().since(planet.edits().lastSequence() - 4)) {
      long key = Icosphere.keyAt(edit.path().get(0), planet.finestLevel() - 1 - random.nextInt(5));
      List<Vector3d[]> triangles = Worlds.triangles(planet.mesh(key));
      double error = planet.chunks().bounds(key).geometricError();
      for (int n = 0; n < 100; n++) {
        Vector3d at = Worlds.direction(random).mul(edit.radius()).add(edit.path().get(0));
        if (Icosphere.keyAt(at, Icosphere.level(key)) == key) {
          assertThat(Worlds.radius(triangles, at))
              .isCloseTo(planet.groundRadius(at), within(1.1 * error));
        }
      }
    }
  }

  private static Vector3d inSquare(double side, Random random) {
    double y = side * (random.nextDouble() - 0.5);
    double z = side * (random.nextDouble() - 0.5);
    return new Vector3d(SITE.x, SITE.y + y, SITE.z + z);
  }
}
