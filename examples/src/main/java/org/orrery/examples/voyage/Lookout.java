package org.orrery.examples.voyage;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.orrery.core.LatLon;
import org.orrery.core.SpherePoints;
import org.orrery.terrain.Planet;

/** Finds a place to start from: a meadow that faces west, to peaks that the morning sun lights. */
final class Lookout {
  private static final int SEARCHED_POINTS = 60_000;
  private static final int PEAKS = 150;
  private static final double[] FOREGROUND = {10, 30, 100, 300, 700, 1_500};
  private static final double WEST = 270;

  private final Planet planet;

  private Lookout(Planet planet) {
    this.planet = planet;
  }

  private record Candidate(Waypoint at, double score) {}

  static Waypoint find(Planet planet) {
    return new Lookout(planet).search();
  }

  private Waypoint search() {
    SpherePoints points = SpherePoints.of(SEARCHED_POINTS);
    Comparator<Candidate> byScore = Comparator.comparingDouble(Candidate::score);
    return IntStream.range(0, SEARCHED_POINTS)
        .mapToObj(index -> points.direction(index, new Vector3d()))
        .filter(up -> Math.abs(up.y) < 0.7)
        .map(up -> new Candidate(facingWest(up), planet.heightAt(up)))
        .sorted(byScore.reversed())
        .limit(PEAKS)
        .flatMap(peak -> IntStream.range(10, 40).mapToObj(step -> behind(peak, 400.0 * step)))
        .max(byScore)
        .orElseThrow()
        .at();
  }

  // Scores how steeply the peak rises above whatever is in the way, and prefers low, level ground.
  private Candidate behind(Candidate peak, double metres) {
    Waypoint at = peak.at().ahead(planet, -metres);
    double feet = groundAhead(at, 0);
    double inTheWay = 0;
    for (double distance : FOREGROUND) {
      inTheWay = Math.max(inTheWay, (groundAhead(at, distance) - feet) / distance);
    }
    double slope = Math.abs(groundAhead(at, -8) - feet) / 8;
    return new Candidate(at, (peak.score() - feet) / metres - inTheWay - slope - feet / 10_000);
  }

  private double groundAhead(Waypoint at, double metres) {
    return planet.heightAt(at.pointAhead(planet, metres));
  }

  private static Waypoint facingWest(Vector3d up) {
    return new Waypoint(LatLon.latitudeDegrees(up), LatLon.longitudeDegrees(up), WEST, 0);
  }
}
