package org.orrery.terrain.icosphere;

import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.cell.Triangulation;

/**
 * A closed mesh of the unit sphere, with one triangle for each cell of a level in the order of
 * their keys. Its arrays belong to the caller.
 */
public final class IcosphereMesh {
  private final float[] positions;
  private final int[] indices;

  IcosphereMesh(Triangulation sphere) {
    Directions directions = sphere.directions();
    positions = new float[3 * sphere.vertexCount()];
    for (int vertex = 0; vertex < sphere.vertexCount(); vertex++) {
      positions[3 * vertex] = (float) directions.x[vertex];
      positions[3 * vertex + 1] = (float) directions.y[vertex];
      positions[3 * vertex + 2] = (float) directions.z[vertex];
    }
    indices = sphere.triangles();
  }

  /** How many vertices there are; none stands twice. */
  public int vertexCount() {
    return positions.length / 3;
  }

  /** The x, y and z of each vertex, which are also its normal. Not copied. */
  public float[] positions() {
    return positions;
  }

  /** Three vertices for each triangle, counter-clockwise from outside. Not copied. */
  public int[] indices() {
    return indices;
  }
}
