package org.orrery.benchmarks.spatial;

import java.util.Random;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.core.Pose;
import org.orrery.spatial.Motion;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

/** One tick of a hierarchy's clock, for each of 10,000 nodes with a motion. */
@State(Scope.Thread)
public class ClockBenchmark {
  private static final int NODES = 10_000;

  @Param("ORBIT")
  public Motion motion = Motion.ORBIT;

  private final SpatialHierarchy world = new SpatialHierarchy();

  @Setup
  public void build() {
    Random random = new Random(1);
    Spatial planet = world.createRoot("planet");
    for (int i = 0; i < NODES; i++) {
      Spatial node = world.create("node", planet, new Pose());
      node.setOrbit(
          Orbit.around(3.986004418e14)
              .periapsis(random.nextDouble(7e6, 4e7))
              .eccentricity(random.nextDouble(0.8))
              .inclination(random.nextDouble(3))
              .meanAnomaly(random.nextDouble(6), world.time())
              .build());
      node.setMotion(motion);
      if (motion == Motion.SPIN) {
        node.setSpin(new Vector3d(0.2, 1, 0), random.nextDouble(1));
      }
    }
  }

  @Benchmark
  @OperationsPerInvocation(NODES)
  public SpatialHierarchy advance() {
    world.advanceTo(world.time().plus(1 / 60.0));
    return world;
  }
}
