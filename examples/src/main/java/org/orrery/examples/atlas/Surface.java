package org.orrery.examples.atlas;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.terrain.Planet;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.terrain.mesh.TriangleMesh;

/** The meshes that show an area: the whole planet's one, or the chunks and water of a region. */
public record Surface(Planet planet, Area area, List<TriangleMesh> meshes) {
  /** The angle along an edge of the icosahedron. */
  private static final double FACE_ANGLE = Math.atan(2);

  /**
   * Has {@code 2^detail} triangles along a face, or about twice that from a region's centre out.
   */
  public static Surface of(Planet planet, Area area, int detail) {
    if (!area.isLocal()) {
      return new Surface(planet, area, List.of(planet.distantMesh(detail)));
    }
    double chunkAngle = area.reach() * planet.resolution() / (2 << detail);
    long level = Math.round(Math.log(FACE_ANGLE / chunkAngle) / Math.log(2));
    List<TriangleMesh> meshes = new ArrayList<>();
    for (int face = 0; face < Icosphere.FACE_COUNT; face++) {
      collect(planet, area, Icosphere.root(face), Math.min(level, planet.finestLevel()), meshes);
    }
    return new Surface(planet, area, List.copyOf(meshes));
  }

  /** The frame on the ground in the middle of the area, with +Y up and -Z north. */
  Pose middle() {
    Vector3d up = area.centre();
    Vector3d north = new Vector3d(0, 1, 0).fma(-up.y, up);
    return Pose.of(
        planet.groundPoint(up, new Vector3d()),
        Rotations.lookingAlong(north, up, new Quaterniond()));
  }

  private static void collect(
      Planet planet, Area area, long key, long level, List<TriangleMesh> meshes) {
    Vector3d centre = Icosphere.centre(key, new Vector3d());
    if (Rotations.angleBetween(centre, area.centre())
        > area.reach() + Icosphere.boundingAngle(key)) {
      return;
    }
    if (Icosphere.level(key) < level) {
      for (int child = 0; child < 4; child++) {
        collect(planet, area, Icosphere.child(key, child), level, meshes);
      }
    } else if (area.isWithin(Icosphere.boundingAngle(key), centre)) {
      ChunkMesh chunk = planet.mesh(key);
      meshes.add(chunk);
      chunk.water().ifPresent(meshes::add);
    }
  }
}
