package org.orrery.examples.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.LatLon;
import org.orrery.examples.render.Air;
import org.orrery.examples.render.Picture;
import org.orrery.terrain.Planet;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.SurfaceSample;

/** Many views on one picture, with no labels, so that they can be judged as a player would. */
public final class ContactSheet {
  private static final int SPAWNS = 12;
  private static final int SEARCHED = 120;
  private static final double RELIEF_METRES = 1_500;

  /** A planet, and the area of it in which to look for mountains. */
  public record Range(Planet planet, Area area) {}

  private ContactSheet() {}

  /** What a player first sees at the spawns of seeds 1 to 12, row by row. */
  public static Picture spawns(Planet planet, Air.@Nullable Kind air, int pixels) {
    List<Picture> views = new ArrayList<>();
    for (int seed = 1; seed <= SPAWNS; seed++) {
      planet
          .findSpawn(seed)
          .ifPresent(
              at -> views.add(Viewpoint.onFoot(planet, at).photograph(planet, air, pixels / 3)));
    }
    return tile(views, 3, pixels / 3);
  }

  /** A column for each range: its most rugged part from 2 km above, and on foot below that. */
  public static Picture mountains(List<Range> ranges, Air.@Nullable Kind air, int pixels) {
    int width = Math.max(4, pixels / ranges.size());
    // A slanting view would run off the edge of a small map, so then all look straight down.
    boolean small =
        ranges.stream().anyMatch(each -> each.area().reach() * each.planet().radius() < 10_000);
    List<Picture> above = new ArrayList<>();
    List<Picture> onFoot = new ArrayList<>();
    for (Range range : ranges) {
      Planet planet = range.planet();
      Viewpoint view = Viewpoint.onFoot(planet, standingPlace(planet, mostRugged(range)));
      double height = Math.min(2_000, 0.2 * planet.radius());
      above.add(view.raised(height, small ? -90 : -32).photograph(planet, air, width));
      onFoot.add(view.raised(view.height(), 6).photograph(planet, air, width));
    }
    above.addAll(onFoot);
    return tile(above, ranges.size(), width);
  }

  // Only the middle of an area is searched, so that the views stay on measured ground.
  private static Vector3d mostRugged(Range range) {
    Area area = range.area();
    double spread = area.isLocal() ? 0.15 : 0.5;
    SplittableRandom random = new SplittableRandom(1);
    Vector3d best = area.centre();
    double most = 0;
    for (int i = 0; i < SEARCHED; i++) {
      double north = 0.5 + 0.6 * random.nextDouble(-spread, spread);
      double east = 0.5 + random.nextDouble(-spread, spread);
      Vector3d at =
          LatLon.directionAtDegrees(
              area.south() + north * (area.north() - area.south()),
              area.west() + east * (area.east() - area.west()),
              new Vector3d());
      double relief = range.planet().waterDepth(at) > 0 ? 0 : relief(range.planet(), at);
      if (relief > most) {
        most = relief;
        best = at;
      }
    }
    return best;
  }

  private static double relief(Planet planet, Vector3dc at) {
    DoubleSummaryStatistics heights =
        around(planet, at, RELIEF_METRES, 6).mapToDouble(planet::heightAt).summaryStatistics();
    return heights.getMax() - heights.getMin();
  }

  /** Level, dry ground close by, and clear of trees if there is any such. */
  private static Vector3d standingPlace(Planet planet, Vector3dc near) {
    SurfaceSample sample = SurfaceSample.create();
    return around(planet, near, 500, 40)
        .min(
            Comparator.comparingDouble(
                at -> {
                  planet.surfaceAt(at, sample);
                  boolean wooded =
                      Set.of(Biome.FOREST, Biome.TAIGA, Biome.RAINFOREST).contains(sample.biome());
                  return sample.slope() + (sample.waterDepth() > 0 ? 2 : 0) + (wooded ? 0.4 : 0);
                }))
        .orElseThrow();
  }

  /** Directions on a spiral that fills a disc. */
  private static Stream<Vector3d> around(Planet planet, Vector3dc at, double metres, int count) {
    Vector3d east = new Vector3d(0, 1, 0).cross(at).normalize(metres / planet.radius());
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            i ->
                east.rotateAxis(2.4 * i, at.x(), at.y(), at.z(), new Vector3d())
                    .mul(Math.sqrt((double) i / count))
                    .add(at)
                    .normalize());
  }

  private static Picture tile(List<Picture> views, int columns, int width) {
    int height = width * 9 / 16;
    int rows = Math.max(1, (views.size() + columns - 1) / columns);
    Picture sheet = new Picture(columns * width, rows * height);
    for (int i = 0; i < views.size(); i++) {
      sheet.add(i % columns * width, i / columns * height, views.get(i));
    }
    return sheet;
  }
}
