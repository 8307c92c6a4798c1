package org.orrery.examples.atlas;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.examples.render.Air;
import org.orrery.examples.render.Finish;
import org.orrery.examples.render.Picture;
import org.orrery.examples.render.Renderer;
import org.orrery.examples.render.Scenery;
import org.orrery.terrain.mesh.TriangleMesh;

/** A planet seen from space, or a region of it seen at a slant from the south. */
public final class GlobePicture {
  private static final double FIELD_OF_VIEW = Math.toRadians(30);

  private GlobePicture() {}

  public static Picture draw(Surface surface, Preset preset, int pixels) {
    double radius = surface.planet().radius();
    boolean local = surface.area().isLocal();
    Vector3d eye =
        local
            ? new Vector3d(0, 1.5, 2.3).mul(surface.area().reach() * radius)
            : new Vector3d(0, 3.3, -1.1).mul(radius);
    Vector3d target = new Vector3d(0, local ? -0.1 * eye.y : -radius, 0);
    Quaterniond facing =
        Rotations.lookingAlong(target.sub(eye), new Vector3d(0, 0, -1), new Quaterniond());
    Pose planetInView =
        surface.middle().compose(Pose.of(eye, facing), new Pose()).invert(new Pose());

    Renderer renderer = new Renderer(pixels, pixels * 3 / 4, FIELD_OF_VIEW);
    for (TriangleMesh mesh : surface.meshes()) {
      renderer.draw(
          Scenery.of(mesh, Finish.MATTE), planetInView.compose(Pose.at(mesh.origin()), new Pose()));
    }
    Vector3d centre = planetInView.translation(new Vector3d());
    if (local) {
      return renderer.shade(new Vector3d(-0.75, 0.55, 0.25).normalize(), null);
    }
    Air.Kind air = preset.air();
    return renderer.shade(
        new Vector3d(-0.6, 0.3, 0.74), air == null ? null : air.around(centre, radius));
  }
}
