package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.testing.Allocation;
import org.orrery.testing.GoldenHash;

class HierarchyTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial a = world.createRoot("A");
  private final Spatial b = world.create("B", a, Pose.at(1, 0, 0));
  private final Spatial c = world.create("C", b, Pose.at(0, 2, 0));

  @Test
  void cyclesAreRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.reparent(a, c))
        .withMessageContainingAll("\"A\"", "\"C\"", "cycle");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.reparent(a, a))
        .withMessageContaining("\"A\"");
    assertThat(world.aRelativeToB(c, a)).isEqualTo(Pose.at(1, 2, 0));
    assertThat(world.roots()).containsExactly(a);
  }

  @Test
  void aDeepChainNeedsNoStack() {
    Spatial first = world.create("link", a, Pose.at(0.25, 0, 0));
    Spatial last = first;
    for (int i = 1; i < 100_000; i++) {
      last = world.create("link", last, Pose.at(0.25, 0, 0));
    }
    assertThat(world.aRelativeToB(last, a)).isEqualTo(Pose.at(25_000, 0, 0));
    assertThat(world.aRelativeToB(a, last)).isEqualTo(Pose.at(-25_000, 0, 0));
    assertThat(last.velocityRelativeTo(a, new Vector3d()).length()).isZero();

    FloatingOrigin origin = new FloatingOrigin(last);
    float[] floats = new float[7 * origin.indexLimit()];
    origin.writeAll(PoseBuffer.ofTranslationsAndQuaternions(floats));
    assertThat(floats[7 * origin.indexOf(a)]).isEqualTo(-25_000f);

    world.reparent(first, c);
    assertThat(last.depth()).isEqualTo(100_002);
    world.remove(first);
    assertThat(world.size()).isEqualTo(3);
    assertThat(last.isRemoved()).isTrue();
  }

  @Test
  void badValuesAreRefusedAndTheOldOnesStay() {
    List<Runnable> calls =
        List.of(
            () -> c.setLocalPose(Pose.at(Double.NaN, 0, 0)),
            () -> c.setLocalPose(Pose.at(1e31, 0, 0)),
            () -> c.setLocalTranslation(Double.NaN, 0, 0),
            () -> c.translate(0, Double.POSITIVE_INFINITY, 0),
            () -> c.translate(0, Double.MAX_VALUE, 0),
            () -> c.setLocalRotation(new Quaterniond(0, 0, 0, 0)),
            () -> c.setPoseRelativeTo(a, Pose.at(1e305, 0, 0)),
            () -> b.setPoseRelativeTo(c, new Pose()),
            () -> c.setVelocityRelativeTo(b, new Vector3d(Double.POSITIVE_INFINITY, 0, 0)),
            () -> c.setVelocityRelativeTo(a, new Vector3d(Double.NaN, 0, 0)),
            () -> c.setVelocityRelativeTo(c, new Vector3d(1, 0, 0)),
            () -> c.setAngularVelocityRelativeTo(a, new Vector3d(Double.NaN, 0, 0)),
            () -> world.transformPoint(new Vector3d(Double.NaN), a, c, new Vector3d()),
            () -> world.create("too far", a, Pose.at(0, 0, -1e31)));
    for (Runnable call : calls) {
      assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining("; pass ");
      assertThat(world.aRelativeToB(c, a)).isEqualTo(Pose.at(1, 2, 0));
      assertThat(c.velocityRelativeTo(a, new Vector3d()).length()).isZero();
      assertThat(world.size()).isEqualTo(3);
    }
  }

  @Test
  void strangersAndRemovedNodesAreRefused() {
    Spatial island = world.createRoot("Island");
    Spatial foreign = new SpatialHierarchy().createRoot("Foreign");
    assertThat(world.areConnected(c, island)).isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.aRelativeToB(c, island))
        .withMessageContainingAll("\"C\"", "\"Island\"", "unconnected");
    assertThatIllegalArgumentException().isThrownBy(() -> world.reparent(island, c));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.aRelativeToB(foreign, a))
        .withMessageContaining("another hierarchy");

    world.remove(b);
    world.create("takes a freed slot", a, new Pose());
    assertThatIllegalStateException()
        .isThrownBy(() -> world.aRelativeToB(c, a))
        .withMessageContainingAll("\"C\"", "removed");
    assertThatIllegalStateException().isThrownBy(b::localPose);
  }

  @Test
  void theGamesIdsAreNegativeAndAssignedOnesAreNeverReused() {
    Spatial mirror = world.createWithId(-7, "mirror", a, new Pose());
    assertThat(world.get(-7)).isSameAs(mirror);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.createWithId(-7, "twin", a, new Pose()));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.createWithId(99, "positive", a, new Pose()));

    world.remove(c);
    assertThat(world.find(c.id())).isNull();
    assertThatIllegalArgumentException().isThrownBy(() -> world.get(c.id()));
    assertThat(world.createRoot("new").id()).isGreaterThan(c.id());
  }

  @Test
  void removalListenersHearOfChildrenFirstEvenIfOneFails() {
    List<Spatial> heard = new ArrayList<>();
    world.addRemovalListener(
        node -> {
          throw new IllegalStateException("failed on " + node.name());
        });
    world.addRemovalListener(heard::add);

    assertThatIllegalStateException().isThrownBy(() -> world.remove(b)).withMessage("failed on C");
    assertThat(heard).containsExactly(c, b);
    assertThat(a.children()).isEmpty();
  }

  @Test
  void randomEditsMatchAMapOfChildLists() {
    Random random = new Random(5);
    List<Spatial> live = new ArrayList<>(List.of(a, b, c));
    Map<Spatial, List<Spatial>> children = new HashMap<>();
    live.forEach(node -> children.put(node, new ArrayList<>(node.children())));
    for (int step = 0; step < 3000; step++) {
      Spatial node = live.get(random.nextInt(live.size()));
      Spatial other = live.get(random.nextInt(live.size()));
      int choice = random.nextInt(10);
      if (choice < 6 || node == a) {
        Spatial made = world.createWithId(-1 - (random.nextLong() >>> 1), "n", node, new Pose());
        children.get(node).add(made);
        children.put(made, new ArrayList<>());
        live.add(made);
      } else if (choice < 7 && step % 3 == 0) {
        children.get(node.parent()).remove(node);
        List<Spatial> gone = subtree(node, children);
        world.remove(node);
        live.removeAll(gone);
        gone.forEach(each -> assertThat(world.find(each.id())).isNull());
      } else if (other != node.parent() && !subtree(node, children).contains(other)) {
        children.get(node.parent()).remove(node);
        children.get(other).add(node);
        world.reparent(node, other);
      }
    }
    assertThat(world.size()).isEqualTo(live.size()).isGreaterThan(100);
    for (Spatial node : live) {
      assertThat(world.get(node.id())).isSameAs(node);
      assertThat(node.children()).isEqualTo(children.get(node));
      assertThat(node.depth()).isEqualTo(node == a ? 0 : node.parent().depth() + 1);
    }
  }

  @Test
  void queriesAndMovesAllocateNothing() {
    RandomFrames frames = new RandomFrames(1);
    Spatial here = frames.chain(frames.root, 4, 1e20);
    Spatial there = frames.chain(frames.root, 4, 1e20);
    Spatial near = frames.beside(here, there, 10);
    Pose pose = new Pose();
    Vector3d vector = new Vector3d();
    Runnable work =
        () -> {
          frames.world.aRelativeToB(here, there, pose);
          frames.world.aRelativeToB(near, here, pose);
          frames.world.transformPoint(vector.zero(), near, here, vector);
          frames.world.transformDirection(vector, near, here, vector);
          near.setPoseRelativeTo(here, pose);
          near.setVelocityRelativeTo(here, near.velocityRelativeTo(here, vector));
          near.setAngularVelocityRelativeTo(here, near.angularVelocityRelativeTo(here, vector));
          near.translate(0.001, 0, 0);
          frames.world.reparent(near, near.parent() == here ? there : here);
        };
    assertThat(Allocation.bytes(work)).isZero();
  }

  @Test
  void readersOnManyThreadsAgreeWithOne() {
    RandomFrames frames = new RandomFrames(2).grow(50, 1e20);
    Spatial eye = frames.any();
    List<Spatial> near =
        IntStream.range(0, 50).mapToObj(i -> frames.beside(eye, frames.any(), 9)).toList();
    List<String> expected =
        near.stream().map(node -> hash(new GoldenHash(), node, eye).hex()).toList();

    assertThat(
            IntStream.range(0, 10_000)
                .parallel()
                .filter(
                    i ->
                        !hash(new GoldenHash(), near.get(i % 50), eye)
                            .hex()
                            .equals(expected.get(i % 50))))
        .isEmpty();
  }

  @Test
  @Tag("golden")
  void posesAndVelocitiesIgnoreTheHostsFlags() {
    RandomFrames frames = new RandomFrames(42).grow(60, 1e17);
    GoldenHash hash = new GoldenHash();
    for (int i = 0; i < 60; i++) {
      Spatial eye = frames.any();
      Spatial other = frames.any();
      Spatial node = frames.beside(eye, frames.any(), 100);
      node.setVelocityRelativeTo(eye, frames.vector(5));
      hash(hash, node, eye);
      frames.world.reparent(node, other);
      hash(hash, node, frames.any());
    }
    assertThat(hash.hex()).isEqualTo("2f182339061d3f91");
  }

  private static GoldenHash hash(GoldenHash hash, Spatial node, Spatial frame) {
    Pose p = node.hierarchy().aRelativeToB(node, frame);
    Vector3d v = node.velocityRelativeTo(frame, new Vector3d());
    Vector3d w = node.angularVelocityRelativeTo(frame, new Vector3d());
    return hash.addDoubles(p.x(), p.y(), p.z(), p.qx(), p.qy(), p.qz(), p.qw())
        .addDoubles(v.x, v.y, v.z, w.x, w.y, w.z);
  }

  private static List<Spatial> subtree(Spatial top, Map<Spatial, List<Spatial>> children) {
    List<Spatial> found = new ArrayList<>(List.of(top));
    for (int i = 0; i < found.size(); i++) {
      found.addAll(children.get(found.get(i)));
    }
    return found;
  }
}
