package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.Worlds.EARTH;
import static org.orrery.terrain.Worlds.vertex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;

class EditsTest {
  private static final Vector3d SITE = new Vector3d(EARTH, 0, 0);

  @Test
  void eachKindChangesTheGroundWithinItsRadiusAlone() {
    Planet planet = Worlds.rough(EARTH).build();
    Vector3d outside = new Vector3d(EARTH, 50.01, 0);
    double before = planet.heightAt(SITE);
    double beside = planet.heightAt(outside);
    planet.edits().raise(SITE, 50, 10);
    assertThat(planet.heightAt(SITE)).isEqualTo(before + 10);
    planet.edits().lower(SITE, 50, 3);
    assertThat(planet.heightAt(SITE)).isCloseTo(before + 7, within(1e-12));
    planet.edits().flatten(SITE, 50, 25);
    assertThat(planet.heightAt(new Vector3d(EARTH, 37, 0))).isEqualTo(25);
    assertThat(planet.groundRadius(new Vector3d(EARTH, 9, 30))).isCloseTo(EARTH + 25, within(1e-6));
    assertThat(planet.heightAt(outside)).isEqualTo(beside);
    planet.edits().since(0).forEach(planet.edits()::remove);
    assertThat(planet.heightAt(SITE)).isEqualTo(before);
    assertThat(planet.edits().raise(SITE, 1, 1).sequence()).isEqualTo(4);
  }

  @Test
  void anEditOnACornerReachesAllFiveChunksAtEveryLevel() {
    Planet planet = Worlds.flat(0).build();
    Vector3d corner = Icosphere.corner(Icosphere.root(0), 0, new Vector3d());
    Region region = planet.edits().raise(corner, 50, 10).region();
    Vector3d top = new Vector3d(corner).mul(EARTH + 10);
    for (int face = 0; face < 5; face++) {
      long key = Icosphere.root(face);
      assertThat(Icosphere.corner(key, 0, new Vector3d())).isEqualTo(corner);
      for (int level = 0; level <= planet.finestLevel(); level++, key = Icosphere.child(key, 0)) {
        ChunkMesh mesh = planet.mesh(key);
        assertThat(planet.chunks().isAffectedBy(key, region)).isTrue();
        assertThat(planet.chunks().bounds(key).distanceTo(top.x, top.y, top.z)).isLessThan(1e-6);
        assertThat(vertex(mesh, 0).distance(top)).isLessThan(ChunkMeshTest.rounding(mesh));
        ChunkMeshTest.checkBorder(planet, key, 0);
      }
    }
    assertThat(planet.chunks().isAffectedBy(Icosphere.root(5), region)).isFalse();
  }

  @Property(seed = "1", tries = 30)
  void aChunkThatIsNotAffectedKeepsItsBitsAndSoDoItsChildren(@ForAll long seed) {
    Random random = new Random(seed);
    Planet before = Worlds.rough(3000).resolution(4 << random.nextInt(2)).build();
    Planet after = before.toBuilder().build();
    ChunkTree tree = after.chunks();
    Vector3d site = Icosphere.corner(Worlds.key(random, random.nextInt(9)), 1, new Vector3d());
    Region region =
        random.nextBoolean()
            ? Worlds.edit(after, site, 100, random).region()
            : after.edits().lower(site, 5, 5).region();
    int unaffected = 0;
    for (int n = 0; n < 150; n++) {
      int level = random.nextInt(tree.finestLevel() + 1);
      Vector3d near = Worlds.direction(random).mul(Math.pow(0.002, random.nextDouble())).add(site);
      long key = Icosphere.keyAt(near, level);
      if (tree.isAffectedBy(key, region)) {
        assertThat(level == 0 || tree.isAffectedBy(tree.parent(key), region)).isTrue();
      } else {
        unaffected++;
        assertThat(after.mesh(key).positions()).isEqualTo(before.mesh(key).positions());
        assertThat(after.mesh(key).normals()).isEqualTo(before.mesh(key).normals());
      }
    }
    assertThat(unaffected).isGreaterThan(10);
  }

  @Test
  void diggingOutACoarseVertexRebuildsTheSkirtsThatMustReachItsEdge() {
    Planet planet = Planet.builder(3000).resolution(4).build();
    long key = Icosphere.child(Icosphere.child(Icosphere.child(Icosphere.root(0), 0), 0), 0);
    while (Icosphere.level(key) < planet.finestLevel()) {
      key = Icosphere.child(key, 1);
    }
    Vector3d corner = Icosphere.corner(Icosphere.root(0), 0, new Vector3d());
    assertThat(planet.chunks().isAffectedBy(key, planet.edits().lower(corner, 50, 40).region()))
        .isTrue();
    ChunkMeshTest.checkSkirts(planet, key, new Random(1));
  }

  @Property(seed = "2", tries = 40)
  void boundsAndErrorsHoldEditedGround(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Planet.builder(3000).resolution(8).build();
    Vector3d site = Worlds.direction(random);
    for (int left = 1 << random.nextInt(8); left > 0; left--) {
      Worlds.edit(planet, site, 60, random);
    }
    for (Edit edit : planet.edits().since(planet.edits().lastSequence() - 3)) {
      Vector3d near = Worlds.direction(random).mul(edit.radius()).add(edit.centre(site));
      long key = Icosphere.keyAt(near, planet.finestLevel() - random.nextInt(5));
      ChunkTreeTest.checkBounds(planet, key, random);
    }
  }

  @Property(seed = "3", tries = 10)
  void theSameSetGivesTheSameBitsWhateverCameAndWent(@ForAll long seed) {
    Random random = new Random(seed);
    Planet server = Worlds.rough(3000).build();
    Vector3d site = Worlds.direction(random);
    List<Edit> made = new ArrayList<>();
    for (int n = 0; n < 300; n++) {
      made.add(Worlds.edit(server, site, 100, random));
    }
    Collections.shuffle(made, random);
    made.subList(0, 150).forEach(server.edits()::remove);
    Planet client = server.toBuilder().build();
    made.subList(150, 300).forEach(client.edits()::add);
    assertThat(client.edits().since(0)).isEqualTo(server.edits().since(0));
    for (int level = 0; level <= server.finestLevel(); level++) {
      long key = Icosphere.keyAt(site, level);
      assertThat(client.mesh(key).positions()).isEqualTo(server.mesh(key).positions());
    }
    Planet plain = server.toBuilder().build();
    for (int n = 0; n < 100; n++) {
      Vector3d at = Worlds.direction(random).mul(0.04).add(site).normalize();
      assertThat(server.heightAt(at))
          .isCloseTo(oneByOne(server.edits().since(0), at, plain.heightAt(at)), within(1e-8));
    }
  }

  @Test
  void editsAreListedByRegionAndByNumber() {
    Planet planet = Worlds.flat(0).build();
    List<Edit> row = new ArrayList<>();
    for (int n = 0; n < 100; n++) {
      row.add(planet.edits().raise(new Vector3d(EARTH, 100 * n, 0), 10, 1));
    }
    assertThat(planet.edits().touching(Region.around(new Vector3d(EARTH + 900, 5000, 0), 195)))
        .isEqualTo(row.subList(48, 53));
    assertThat(planet.edits().touching(Region.around(new Vector3d(), 1))).isEqualTo(row);
    assertThat(planet.edits().since(97)).isEqualTo(row.subList(97, 100));
    assertThat(planet.edits().add(row.get(5))).isFalse();
    assertThat(planet.edits().remove(row.get(5))).isTrue();
    assertThat(planet.edits().remove(row.get(5))).isFalse();
    assertThat(planet.edits().size()).isEqualTo(99);
  }

  @Test
  void manyEditsApartDoNotAddUpToALargeError() {
    Planet planet = Worlds.flat(0).build();
    Random random = new Random(1);
    for (int n = 0; n < 5000; n++) {
      planet.edits().raise(Worlds.direction(random).mul(1e5).add(SITE), 10, 1);
    }
    assertThat(planet.highest()).isBetween(1.0, 10.0);
    assertThat(planet.chunks().bounds(Icosphere.keyAt(SITE, 6)).geometricError()).isLessThan(12);
  }

  @Test
  void aMeshSeesAnEditWhollyOrNotAtAll() {
    Planet planet = Planet.builder(1000).build();
    long key = Icosphere.keyAt(SITE, 3);
    float[] without = planet.mesh(key).positions();
    Edit edit = planet.edits().raise(SITE, 500, 10);
    float[] with = planet.mesh(key).positions();
    AtomicBoolean done = new AtomicBoolean();
    CompletableFuture<Void> editing =
        CompletableFuture.runAsync(
            () -> {
              while (!done.get()) {
                planet.edits().remove(edit);
                planet.edits().add(edit);
              }
            });
    int mixed = 0;
    for (int n = 0; n < 500; n++) {
      float[] seen = planet.mesh(key).positions();
      mixed += Arrays.equals(seen, with) || Arrays.equals(seen, without) ? 0 : 1;
    }
    done.set(true);
    editing.join();
    assertThat(mixed).isZero();
  }

  @Test
  void diggingNeverReachesTheCentre() {
    Planet planet = Planet.builder(100).build();
    for (int n = 0; n < 5; n++) {
      planet.edits().lower(SITE, 20, 50);
    }
    assertThat(planet.heightAt(SITE)).isEqualTo(-90);
    assertThat(planet.groundRadius(SITE)).isPositive();
  }

  @Test
  void badEditsAreRefusedAndChangeNothing() {
    Planet planet = Planet.builder(1000).build();
    Edits edits = planet.edits();
    Edit first = edits.raise(SITE, 5, 1);
    Edit rival = Planet.builder(1000).build().edits().lower(SITE, 5, 1);
    List<Runnable> calls =
        List.of(
            () -> edits.raise(new Vector3d(), 5, 1),
            () -> edits.raise(SITE, 0, 1),
            () -> edits.raise(SITE, 1001, 1),
            () -> edits.lower(SITE, 5, -1),
            () -> edits.flatten(SITE, 5, Double.NaN),
            () -> edits.flatten(SITE, 5, 1000),
            () -> edits.add(rival));
    calls.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call::run));
    assertThat(edits.remove(rival)).isFalse();
    assertThat(edits.since(0)).containsExactly(first);
    assertThat(edits.lastSequence()).isEqualTo(1);
  }

  // The documented shapes, applied to a height with no index.
  private static double oneByOne(List<Edit> edits, Vector3d direction, double unedited) {
    double height = unedited;
    for (Edit edit : edits) {
      Vector3d centre = edit.centre(new Vector3d());
      double out = new Vector3d(direction).mul(centre.length()).distance(centre) / edit.radius();
      double bell = Math.pow(Math.max(0, 1 - out * out), 2);
      double rim = Math.max(0, Math.min(1, 4 * out - 3));
      height +=
          switch (edit.kind()) {
            case RAISE -> edit.metres() * bell;
            case LOWER -> -edit.metres() * bell;
            case FLATTEN -> (edit.metres() - height) * (1 - rim * rim * (3 - 2 * rim));
          };
    }
    return height;
  }
}
