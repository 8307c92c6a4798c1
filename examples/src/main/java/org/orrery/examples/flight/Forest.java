package org.orrery.examples.flight;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.core.Seeds;
import org.orrery.terrain.Planet;
import org.orrery.terrain.ScatterPoint;
import org.orrery.terrain.ScatterRule;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.icosphere.Icosphere;

/**
 * The planet's trees. They are scattered afresh wherever they are asked for. Safe from any thread.
 */
final class Forest {
  /** A tree, with its pose at the foot of its trunk. */
  record Tree(ScatterPoint point, Pose pose, double height, boolean conifer) {
    Vector3d foot() {
      return pose.translation(new Vector3d());
    }

    double trunkRadius() {
      return Props.TRUNK_RADIUS * height;
    }
  }

  private static final double TALLEST = 19;
  private static final double CLEARING = 16;
  private static final Map<Biome, Double> CONIFER_SHARES =
      Map.of(Biome.TAIGA, 0.95, Biome.FOREST, 0.35, Biome.GRASS, 0.2);
  private static final ScatterRule TREES =
      ScatterRule.builder(1, 9)
          .leastGap(5)
          .biome(Biome.RAINFOREST, 1)
          .biome(Biome.TAIGA, 0.9)
          .biome(Biome.FOREST, 0.9)
          .biome(Biome.WETLAND, 0.1)
          .biome(Biome.GRASS, 0.04)
          .biome(Biome.SHRUBLAND, 0.04)
          .biome(Biome.SAVANNA, 0.03)
          .slope(Math.toRadians(30), Math.toRadians(42))
          .build();

  private final Planet planet;
  private final Vector3dc pad;

  Forest(Planet planet, Vector3dc pad) {
    this.planet = planet;
    this.pad = pad;
  }

  /** The standing trees of a chunk. */
  List<Tree> in(long key) {
    return planet.scatter(key, TREES).stream()
        .filter(point -> point.position().distance(pad) > CLEARING)
        .map(Forest::tree)
        .toList();
  }

  /** The standing trees of the chunk at a point and of those beside it, to 15 m at least. */
  List<Tree> around(Vector3dc point) {
    Vector3d probe = new Vector3d();
    Set<Long> keys = new TreeSet<>();
    for (int i = 0; i < 27; i++) {
      probe.set(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1).mul(15).add(point);
      keys.add(Icosphere.keyAt(probe, planet.chunks().finestLevel() - 1));
    }
    return keys.stream().flatMap(key -> in(key).stream()).toList();
  }

  private static Tree tree(ScatterPoint point) {
    Quaterniond upright =
        Rotations.between(new Vector3d(0, 1, 0), point.position(), new Quaterniond())
            .rotateY(2 * Math.PI * Seeds.fraction(point.seed(), 0));
    return new Tree(
        point,
        Pose.of(point.position(), upright),
        TALLEST * (0.45 + 0.55 * Seeds.fraction(point.seed(), 1)),
        Seeds.fraction(point.seed(), 2) < CONIFER_SHARES.getOrDefault(point.biome(), 0.0));
  }
}
