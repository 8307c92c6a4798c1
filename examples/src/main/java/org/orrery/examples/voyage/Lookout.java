package org.orrery.examples.voyage;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.orrery.core.LatLon;
import org.orrery.terrain.Planet;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.SurfaceSample;

/** Finds a place to start from: a meadow that faces west, to peaks that the morning sun lights. */
final class Lookout {
  private static final int MESH_LEVEL = 5;
  private static final int RANGES = 30;
  private static final double HIGHEST_START = 2_600;
  private static final double[] FOREGROUND = {10, 30, 100, 300};
  private static final double[] SKYLINE = {1_500, 3_000, 5_000};
  private static final double WEST = 270;

  private final Planet planet;
  private final SurfaceSample sample = SurfaceSample.create();

  private Lookout(Planet planet) {
    this.planet = planet;
  }

  private record Candidate(Waypoint at, double score) {}

  static Waypoint find(Planet planet) {
    return new Lookout(planet).search();
  }

  private Waypoint search() {
    // The distant mesh shows the ranges for far less than it costs to ask for so many heights.
    float[] vertices = planet.distantMesh(MESH_LEVEL).positions();
    Comparator<Candidate> byScore = Comparator.comparingDouble(Candidate::score);
    return IntStream.range(0, vertices.length / 3)
        .mapToObj(i -> new Vector3d(vertices[3 * i], vertices[3 * i + 1], vertices[3 * i + 2]))
        .filter(at -> Math.abs(at.y) < 0.7 * planet.radius())
        .filter(at -> at.length() < planet.radius() + HIGHEST_START)
        .map(at -> new Candidate(facingWest(at), at.length()))
        .sorted(byScore.reversed())
        .limit(RANGES)
        .flatMap(range -> IntStream.range(0, 24).mapToObj(step -> behind(range, 250.0 * step)))
        .max(byScore)
        .orElseThrow()
        .at();
  }

  // Scores how steeply the skyline rises above whatever is in the way, and prefers level meadows.
  private Candidate behind(Candidate range, double metres) {
    Waypoint at = range.at().ahead(planet, -metres);
    planet.surfaceAt(at.pointAhead(planet, 0), sample);
    if (sample.waterDepth() > 0 || sample.slope() > 0.3) {
      return new Candidate(at, -10);
    }
    double meadow = sample.biome().equals(Biome.GRASS) ? 0.4 : 0;
    double view = Math.min(0.35, steepestRise(at, SKYLINE)) - steepestRise(at, FOREGROUND);
    return new Candidate(at, view + meadow - sample.slope());
  }

  private double steepestRise(Waypoint at, double[] distances) {
    double feet = groundAhead(at, 0);
    double steepest = 0;
    for (double distance : distances) {
      steepest = Math.max(steepest, (groundAhead(at, distance) - feet) / distance);
    }
    return steepest;
  }

  private double groundAhead(Waypoint at, double metres) {
    return planet.heightAt(at.pointAhead(planet, metres));
  }

  private static Waypoint facingWest(Vector3d up) {
    return new Waypoint(LatLon.latitudeDegrees(up), LatLon.longitudeDegrees(up), WEST, 0);
  }
}
