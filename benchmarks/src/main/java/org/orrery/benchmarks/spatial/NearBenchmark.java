package org.orrery.benchmarks.spatial;

import java.util.function.BiConsumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.core.Pose;
import org.orrery.spatial.Snapshot;
import org.orrery.spatial.Spatial;

/**
 * Indexes 10,000 ships in a cube of 16 km, and finds those within 1 km of each, about ten. Both
 * sides sum the squared distances; ours also gives each neighbour's pose in the ship's frame.
 */
@State(Scope.Thread)
public class NearBenchmark {
  private static final int SHIPS = 10_000;
  private static final double RADIUS = 1000;

  private final Scene scene = new Scene(1);
  private final Spatial[] ships = new Spatial[SHIPS];
  private final double[] positions = new double[3 * SHIPS];
  private final HashGrid grid = new HashGrid(SHIPS, RADIUS);
  private final Snapshot snapshot = scene.world.snapshot();
  private double sum;
  private final BiConsumer<Spatial, Pose> addSquare = this::addSquare;

  @Setup
  public void buildAndCheck() {
    for (int i = 0; i < SHIPS; i++) {
      Pose pose = scene.pose(8000);
      pose.setTranslation(pose.x() + 10_000, pose.y(), pose.z()); // The root is no neighbour.
      ships[i] = scene.world.create("ship", scene.nodes[0], pose);
      positions[3 * i] = pose.x();
      positions[3 * i + 1] = pose.y();
      positions[3 * i + 2] = pose.z();
    }
    Scene.checkAgreement("The grid's sum of squares", other() - ours(), 1);
    System.gc();
  }

  @Benchmark
  public double ours() {
    scene.world.snapshot(snapshot);
    sum = 0;
    for (Spatial ship : ships) {
      snapshot.forEachWithin(ship, RADIUS, addSquare);
    }
    return sum;
  }

  @Benchmark
  public double other() {
    grid.fill(positions);
    double total = 0;
    for (int i = 0; i < SHIPS; i++) {
      total +=
          grid.sumOfSquaresAround(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]);
    }
    return total;
  }

  private void addSquare(Spatial ship, Pose pose) {
    sum += pose.x() * pose.x() + pose.y() * pose.y() + pose.z() * pose.z();
  }
}
