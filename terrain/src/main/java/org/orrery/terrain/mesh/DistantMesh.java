package org.orrery.terrain.mesh;

/**
 * A whole planet as one closed mesh about its centre, to draw instead of chunks from afar. Ground
 * under water is lifted to sea level, and its colours show the sea; all are opaque.
 */
public interface DistantMesh extends TriangleMesh {
  /** The most, in metres, that this mesh can be from the finest land and sea. */
  double geometricError();

  /**
   * The distance from the planet's centre, in metres, beyond which this mesh is wrong by no more
   * than some pixels.
   *
   * @param screenHeight in pixels
   * @param fieldOfView vertical, in radians
   */
  double standInDistance(double pixels, int screenHeight, double fieldOfView);
}
