package org.orrery.terrain.internal.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.orrery.terrain.internal.cell.Cap;

class BrushTreeTest {
  private final Brush[][] lists = new Brush[BrushTree.MAX_DEPTH][];

  @Property(seed = "1", tries = 8)
  void aPointLooksAtFewBrushesBeyondThoseThatCoverIt(@ForAll long seed) {
    Random random = new Random(seed);
    double chord = Math.pow(1e-5, 1 + random.nextDouble() / 2);
    Vector3d site = near(new Vector3d(), 1, random);
    List<Brush> brushes = new ArrayList<>();
    for (int n = 1; n <= 5000; n++) {
      brushes.add(bell(n, near(site, 10 * chord, random), chord, -1));
    }
    BrushTree tree = BrushTree.EMPTY.holding(brushes);
    long looked = 0;
    long covering = 0;
    for (int n = 0; n < 100; n++) {
      Vector3d at = near(site, 10 * chord, random);
      for (int list = tree.listsAt(at.x, at.y, at.z, lists) - 1; list >= 0; list--) {
        looked += lists[list].length;
      }
      covering += brushes.stream().filter(brush -> brush.covers(at.x, at.y, at.z)).count();
    }
    assertThat(looked).isBetween(covering, 4 * covering);
  }

  @Property(seed = "2", tries = 20)
  void theIndexGivesTheBitsOfApplyingEveryBrushInTurn(@ForAll long seed) {
    Random random = new Random(seed);
    double spread = Math.pow(1e-9, random.nextDouble());
    // An axis lies on the borders between cubes at every depth.
    Vector3d site = random.nextBoolean() ? new Vector3d(0, 1, 0) : near(new Vector3d(), 1, random);
    List<Brush> brushes = new ArrayList<>();
    for (int n = 1; n <= 400; n++) {
      double chord = spread * Math.pow(0.05, random.nextDouble());
      brushes.add(bell(n, near(site, spread, random), chord, random.nextGaussian()));
    }
    Collections.shuffle(brushes, random);
    BrushTree tree = BrushTree.EMPTY;
    for (Brush brush : brushes) {
      tree = tree.toggle(brush, true);
    }
    for (int n = 0; n < 100; n++) {
      tree = tree.toggle(brushes.remove(n), false);
    }
    brushes.sort(Brush.IN_ORDER);
    assertThat(tree.shift.up()).isEqualTo(BrushTree.EMPTY.holding(brushes).shift.up());
    for (int n = 0; n < 200; n++) {
      Vector3d at = near(site, 2 * spread, random);
      double height = 0;
      for (Brush brush : brushes) {
        height = brush.covers(at.x, at.y, at.z) ? brush.apply(at.x, at.y, at.z, height) : height;
      }
      assertThat(new Covering().start(tree, at.x, at.y, at.z).applyAll(0)).isEqualTo(height);
      assertThat(height).isBetween(-tree.shift.down() - 1e-9, tree.shift.up() + 1e-9);
    }
  }

  private static Bell bell(long sequence, Vector3d at, double chord, double metres) {
    return new Bell(sequence, new Cap().set(at.x, at.y, at.z, chord), metres);
  }

  private static Vector3d near(Vector3d site, double side, Random random) {
    return new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble())
        .sub(0.5, 0.5, 0.5)
        .mul(side)
        .add(site)
        .normalize();
  }
}
