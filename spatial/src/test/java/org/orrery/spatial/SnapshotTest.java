package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.testing.Allocation;

class SnapshotTest {
  @Property(seed = "1", tries = 200)
  void branchesThatPartAndMeetAgainKeepThePromise(
      @ForAll long seed,
      @ForAll @IntRange(max = 27) int power,
      @ForAll @IntRange(max = 27) int forkPower,
      @ForAll @DoubleRange(min = 0, max = 1) double gapPower,
      @ForAll @IntRange(max = 14) int left) {
    RandomFrames frames = new RandomFrames(seed);
    double size = Math.pow(10, power);
    Spatial fork = frames.chain(frames.root, 2, Math.pow(10, forkPower));
    Spatial a = frames.chain(fork, left, size);
    Spatial b = frames.beside(a, frames.chain(fork, 14 - left, size), Math.pow(size, gapPower));
    Snapshot snapshot = frames.world.snapshot();

    assertPromise(snapshot, a, b);
    assertPromise(snapshot, frames.any(), frames.any());
  }

  @Property(seed = "2", tries = 10)
  void deepTreesWithParentsNewerThanTheirChildrenKeepThePromise(
      @ForAll long seed, @ForAll @IntRange(max = 27) int power) {
    RandomFrames frames = new RandomFrames(seed);
    Spatial first = frames.add(frames.root, 10);
    Spatial end = frames.chain(first, 60, Math.pow(10, power));
    frames.world.reparent(first, frames.chain(frames.root, 90, Math.pow(10, power)));
    Spatial beside = frames.beside(end, frames.root, 10);
    Snapshot snapshot = frames.world.snapshot();

    assertPromise(snapshot, end, beside);
    assertPromise(snapshot, first, end);
  }

  @Example
  void readersSeeOneMomentWhileTheWriterGoesOn() {
    RandomFrames frames = new RandomFrames(3).grow(300, 1e9);
    SpatialHierarchy world = frames.world;
    List<Spatial> nodes = List.copyOf(frames.nodes);
    List<String> expected = answers(world.snapshot(), nodes);
    Snapshot shared = world.snapshot();
    List<CompletableFuture<List<String>>> readers = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      readers.add(
          CompletableFuture.supplyAsync(
              () -> answers(shared, nodes), job -> new Thread(job).start()));
    }

    for (int i = nodes.size() - 1; i > 0; i--) {
      nodes.get(i - 1).translate(1e6, 0, 0);
      world.remove(nodes.get(i));
      world.create("takes the slot", frames.root, Pose.at(i, 0, 0));
    }

    readers.forEach(reader -> assertThat(reader.join()).isEqualTo(expected));
    assertThat(answers(shared, nodes)).isEqualTo(expected);
  }

  @Example
  void itHoldsTheTimeAndRefusesOtherNodes() {
    RandomFrames frames = new RandomFrames(4).grow(10, 1e3);
    SpatialHierarchy world = frames.world;
    Spatial node = frames.nodes.get(10);
    Spatial apart = world.createRoot("apart");
    world.advanceTo(Time.ofSeconds(5));
    Snapshot snapshot = world.snapshot();
    world.advanceTo(Time.ofSeconds(6));
    world.remove(node);
    Spatial later = world.create("later", frames.root, new Pose());

    assertThat(snapshot.time()).isEqualTo(Time.ofSeconds(5));
    assertThat(snapshot.contains(node)).isTrue();
    for (Spatial absent : List.of(later, new SpatialHierarchy().createRoot("foreign"))) {
      assertThat(snapshot.contains(absent)).isFalse();
      assertThatIllegalArgumentException()
          .isThrownBy(() -> snapshot.aRelativeToB(absent, frames.root, new Pose()))
          .withMessageContaining("not in this snapshot");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> snapshot.aRelativeToB(apart, frames.root, new Pose()))
        .withMessageContaining("unconnected");
  }

  @Example
  void aRefilledSnapshotAnswersAsANewOneDoes() {
    // The two have made equally many changes. So far out, a pair's answer needs the tree itself.
    List<RandomFrames> both =
        List.of(new RandomFrames(7).grow(20, 1e26), new RandomFrames(8).grow(20, 1e26));
    Snapshot refilled = both.get(1).world.snapshot();
    for (int round = 0; round < 12; round++) {
      RandomFrames frames = both.get(round / 6);
      List<Spatial> nodes = frames.nodes;
      switch (round % 6) {
        case 1 -> nodes.get(3).translate(1e25, 0, 0);
        case 2 -> nodes.add(frames.world.create("new", nodes.get(9), Pose.at(1e25, 0, 0)));
        case 3 -> frames.world.reparent(nodes.get(nodes.size() - 1), frames.root);
        case 4 -> frames.world.remove(nodes.remove(nodes.size() - 1));
        default -> {}
      }
      assertThat(answers(frames.world.snapshot(refilled), nodes))
          .isEqualTo(answers(frames.world.snapshot(), nodes));
    }
  }

  @Example
  void refillingAndAskingAllocateNothing() {
    RandomFrames frames = new RandomFrames(5).grow(200, 1e26);
    Body star = Body.builder("star").radius(1e9).create(frames.any());
    Spatial a = frames.any();
    Spatial b = frames.any();
    Snapshot snapshot = new RandomFrames(6).grow(500, 10).world.snapshot();
    Pose pose = new Pose();

    long bytes =
        Allocation.bytes(
            () -> {
              a.translate(1, 0, 0);
              frames.world.snapshot(snapshot).aRelativeToB(a, b, pose);
              snapshot.forEachWithin(a, 1e20, (node, seen) -> {});
              snapshot.visibleShareOf(star, b);
            });

    assertThat(bytes).isZero();
    assertPromise(snapshot, a, b);
  }

  private static List<String> answers(Snapshot snapshot, List<Spatial> nodes) {
    List<String> answers = new ArrayList<>();
    for (Spatial node : nodes) {
      answers.add(snapshot.aRelativeToB(node, nodes.get(7), new Pose()).toString());
      snapshot.forEachWithin(node, 1e4, (other, pose) -> answers.add(other + " " + pose.x()));
    }
    return answers;
  }

  private static void assertPromise(Snapshot snapshot, Spatial a, Spatial b) {
    Pose actual = snapshot.aRelativeToB(a, b, new Pose());
    ExactPose exact = ExactPose.relative(a, b);
    assertThat(exact.distanceTo(actual)).isLessThanOrEqualTo(exact.allowance(a, b));
    assertThat(exact.angleTo(ExactPose.of(actual))).isLessThan(1e-14 * ExactPose.growth(a, b));
  }
}
