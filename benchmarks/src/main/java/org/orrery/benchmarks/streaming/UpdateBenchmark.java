package org.orrery.benchmarks.streaming;

import java.util.HashMap;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.streaming.Streamer;

/**
 * One frame of a walk on Earth, with detail by screen error. The other side chooses afresh once a
 * metre. Neither builds meshes or measures bounds, which is work for other threads: both look the
 * bounds up in one table.
 */
@State(Scope.Thread)
public class UpdateBenchmark {
  private final Stroll stroll = new Stroll();
  private final Map<Long, ChunkBounds> known = new HashMap<>();
  private final ChunkTree tree =
      new WrappedTree(
          stroll.planet.chunks(),
          key -> known.computeIfAbsent(key, stroll.planet.chunks()::bounds));
  private final Streamer<String> streamer = stroll.streamer(tree);
  private final FreshChoice fresh =
      new FreshChoice(tree, Stroll.PIXELS, Stroll.LINES, Stroll.FIELD_OF_VIEW);
  private final Pose eye = new Pose();
  private int framesSinceChoice;
  private int chosen;

  public UpdateBenchmark() {
    stroll.path().forEach(place -> fresh.choose(place.x, place.y, place.z));
    int count = chooseAfresh();
    boolean same = count == streamer.activeCount();
    for (int i = 0; i < count; i++) {
      same &= streamer.isActive(fresh.chosen(i));
    }
    if (!same) {
      throw new IllegalStateException("the two sides chose different chunks");
    }
  }

  @Benchmark
  public int ours() {
    stroll.step();
    streamer.update();
    return streamer.activeCount();
  }

  @Benchmark
  public int other() {
    stroll.step();
    if (++framesSinceChoice == Stroll.FRAMES_A_METRE) {
      framesSinceChoice = 0;
      chosen = chooseAfresh();
    }
    return chosen;
  }

  @Benchmark
  public int idle() {
    streamer.update();
    return streamer.activeCount();
  }

  private int chooseAfresh() {
    stroll.camera.localPose(eye);
    return fresh.choose(eye.x(), eye.y(), eye.z());
  }
}
