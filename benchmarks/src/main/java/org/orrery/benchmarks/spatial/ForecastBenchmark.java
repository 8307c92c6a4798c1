package org.orrery.benchmarks.spatial;

import java.util.Random;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.Forecast;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

/** A forecast of a trip past the Moon, among 5,000 other tracked ships and alone. */
@State(Scope.Thread)
public class ForecastBenchmark {
  private static final double EARTH_MU = 3.986004418e14;

  private final Spatial crowded = traveller(5_000);
  private final Spatial alone = traveller(0);

  @Benchmark
  public Forecast ours() {
    return forecast(crowded);
  }

  @Benchmark
  public Forecast other() {
    return forecast(alone);
  }

  private static Forecast forecast(Spatial ship) {
    Forecast ahead =
        ship.hierarchy()
            .forecast(ship)
            .burnAt(Time.ZERO, new Vector3d(0, 0, -3_040))
            .until(Time.ofSeconds(10 * 86_400));
    if (ahead.legs().size() < 3) {
      throw new IllegalStateException("the trip misses the Moon: " + ahead.legs());
    }
    return ahead;
  }

  private static Spatial traveller(int others) {
    SpatialHierarchy world = new SpatialHierarchy();
    Body earth = Body.builder("Earth").gravitationalParameter(EARTH_MU).createRoot(world);
    Body.builder("Moon")
        .gravitationalParameter(4.905e12)
        .orbit(Orbit.around(EARTH_MU).periapsis(3.844e8).meanAnomaly(2.2, Time.ZERO).build())
        .create(earth.frame());
    Random random = new Random(1);
    for (int i = 0; i < others; i++) {
      ship(earth, random.nextDouble(7e6, 4e7), random.nextDouble(6));
    }
    return ship(earth, 7e6, 0);
  }

  private static Spatial ship(Body earth, double radius, double anomaly) {
    Spatial ship = earth.frame().hierarchy().create("Ship", earth.frame(), new Pose());
    ship.setOrbit(Orbit.around(EARTH_MU).periapsis(radius).meanAnomaly(anomaly, Time.ZERO).build());
    ship.track();
    return ship;
  }
}
