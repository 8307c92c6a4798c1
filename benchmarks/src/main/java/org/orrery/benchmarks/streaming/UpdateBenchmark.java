package org.orrery.benchmarks.streaming;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.orrery.core.Pose;
import org.orrery.streaming.Streamer;

/** One frame of a walk on Earth, with detail by screen error. Neither side builds meshes. */
@State(Scope.Thread)
public class UpdateBenchmark {
  private final Stroll stroll = new Stroll();
  private final Streamer<String> streamer = stroll.streamer();
  private final FreshChoice fresh =
      new FreshChoice(stroll.planet.chunks(), Stroll.PIXELS, Stroll.LINES, Stroll.FIELD_OF_VIEW);
  private final Pose eye = new Pose();

  public UpdateBenchmark() {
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
    return chooseAfresh();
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
