package org.orrery.examples.render;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Rotations;
import org.orrery.core.Seeds;
import org.orrery.terrain.Planet;
import org.orrery.terrain.ScatterPoint;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.GroundMaterial;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.icosphere.Icosphere;

/** Draws the trees, bushes and rocks that are in view on a planet. */
final class GroundCover {
  /** Beyond a species' range a coarser chunk gives a share of its points, out to so many ranges. */
  private static final double THINNED_RANGES = 5;

  /** Nothing stands nearer the camera than so many of its own heights. */
  private static final double CLEARING = 2.2;

  /** A picture of fewer rows than this shows less, so the ranges shrink with it. */
  private static final double FULL_RANGE_ROWS = 480;

  private final double rangeShare;
  private final Planet planet;
  private final Renderer renderer;
  private final Matrix4d toCamera;
  private final Vector3d eye;

  private GroundCover(Planet planet, Renderer renderer, Matrix4d toCamera, int rows) {
    rangeShare = Math.min(1, rows / FULL_RANGE_ROWS);
    this.planet = planet;
    this.renderer = renderer;
    this.toCamera = toCamera;
    eye = toCamera.invertAffine(new Matrix4d()).getTranslation(new Vector3d());
  }

  /** Draws them with a matrix that takes the planet's frame into the camera's. */
  static void draw(Planet planet, Renderer renderer, Matrix4d toCamera, int rows) {
    GroundCover cover = new GroundCover(planet, renderer, toCamera, rows);
    if (cover.eye.length() > planet.radius() + planet.highest()) {
      return;
    }
    SurfaceSample below = planet.surfaceAt(cover.eye, SurfaceSample.create());
    int rockRgb =
        below.blendWeight(GroundMaterial.PLANTS) > 0.2 ? Biome.SCREE.rgb() : below.biome().rgb();
    for (Species species : Species.all(rockRgb)) {
      for (int face = 0; face < Icosphere.FACE_COUNT; face++) {
        cover.visit(species, Icosphere.root(face));
      }
    }
  }

  private void visit(Species species, long key) {
    Vector3d centre = Icosphere.centre(key, new Vector3d());
    double size = Icosphere.boundingAngle(key) * planet.radius();
    double range = rangeShare * species.range();
    double farthest = THINNED_RANGES * range;
    if (Rotations.angleBetween(centre, eye) * planet.radius() - size > farthest) {
      return;
    }
    int levelsShort = species.rule().completeLevel(planet) - Icosphere.level(key);
    if (size < farthest || levelsShort <= 0) {
      Vector3d seen = toCamera.transformPosition(planet.groundPoint(centre, centre));
      double distance = seen.length() - size;
      if (distance > farthest || !renderer.canSee(seen, 1.5 * size + species.most())) {
        return;
      }
      if (levelsShort <= 0 || distance > Math.scalb(range, levelsShort - 1)) {
        planet.scatter(key, species.rule()).forEach(point -> place(species, point));
        return;
      }
    }
    for (int child = 0; child < 4; child++) {
      visit(species, Icosphere.child(key, child));
    }
  }

  private void place(Species species, ScatterPoint point) {
    double grown = Seeds.fraction(point.seed(), 0);
    double height = species.least() + (species.most() - species.least()) * grown * grown;
    if (point.position().distance(eye) < CLEARING * height) {
      return;
    }
    Quaterniond upright =
        Rotations.between(
                new Vector3d(0, 1, 0),
                point.position().normalize(new Vector3d()),
                new Quaterniond())
            .rotateY(2 * Math.PI * Seeds.fraction(point.seed(), 1));
    renderer.draw(
        species.models().get(Math.floorMod(point.seed(), species.models().size())),
        new Matrix4d(toCamera).translate(point.position()).rotate(upright).scale(height));
  }
}
