package org.orrery.benchmarks.terrain;

import java.util.Arrays;
import java.util.Random;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.terrain.Planet;
import org.orrery.terrain.RayHit;

/** Ground queries and rays on an Earth-like planet's land. */
@State(Scope.Thread)
public class GroundBenchmark {
  private static final int PLACES = 64;

  @Param("32768")
  public int cachedHeights;

  private final Vector3d[] eyes = new Vector3d[PLACES];
  private final Vector3d[] aheads = new Vector3d[PLACES];
  private final Vector3d from = new Vector3d();
  private final Vector3d direction = new Vector3d();
  private final RayHit hit = new RayHit();
  private Planet planet = Planet.earthLike(42);
  private long next;

  @Setup
  public void setUp() {
    NoisePath.require(true);
    planet = planet.toBuilder().cachedHeights(cachedHeights).build();
    Random random = new Random(3);
    for (int i = 0; i < PLACES; i++) {
      Vector3d spawn = planet.findSpawn(i, 0, 1).orElseThrow();
      eyes[i] = spawn.normalize(spawn.length() + 1.7);
    }
    Arrays.setAll(aheads, i -> ChunkBenchmark.direction(random).cross(eyes[i]).normalize());
  }

  /** One player at 1.5 m/s, asking 60 times a second. */
  @Benchmark
  public double walking() {
    return planet.groundRadius(from.set(eyes[0]).fma(0.025 * (double) next++, aheads[0]));
  }

  /** Each query is in another place, never seen before. */
  @Benchmark
  public double anywhere() {
    return planet.groundRadius(newPlace());
  }

  /** From eye height to the ground about 10 m ahead. */
  @Benchmark
  public boolean shortRay() {
    return ray(1.7, 0.17);
  }

  /** From 1 km up to the ground about 10 km ahead. */
  @Benchmark
  public boolean longRay() {
    return ray(1000, 0.1);
  }

  private boolean ray(double height, double dip) {
    Vector3d ahead = aheads[(int) (next % PLACES)];
    newPlace().normalize(planet.groundRadius(from) + height);
    from.normalize(-dip, direction).add(ahead);
    return planet.raycast(from, direction, Double.POSITIVE_INFINITY, hit);
  }

  private Vector3d newPlace() {
    int place = (int) (next % PLACES);
    return from.set(eyes[place]).fma((double) next++, aheads[place]);
  }
}
