package org.orrery.terrain.internal.cell;

import java.util.Arrays;
import org.orrery.core.internal.Checks;

/** The cells of one level that are near a cap, as triangles in key order with shared vertices. */
public final class Triangulation {
  /** The whole of level 9 has 2.6 million vertices and takes about 200 MB to make. */
  private static final int MAX_WHOLE_LEVEL = 9;

  private Directions directions = new Directions(Icosahedron.VERTICES);
  private int[] triangles = new int[3 * Keys.FACES];
  private int vertexCount = Icosahedron.VERTICES;

  private Triangulation() {
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      directions.setVertex(vertex, vertex);
    }
    for (int i = 0; i < triangles.length; i++) {
      triangles[i] = Icosahedron.vertex(i / 3, i);
    }
  }

  /** Every cell of a level. */
  public static Triangulation whole(int level) {
    Checks.wholeWithin("level", level, 0, MAX_WHOLE_LEVEL);
    Triangulation sphere = new Triangulation();
    for (int step = 0; step < level; step++) {
      sphere.split(sphere.triangles.length / 2);
    }
    return sphere;
  }

  /** Every cell of a level that touches a cap, and some that are within an edge's length of it. */
  public static Triangulation near(Cap cap, int level) {
    Triangulation part = new Triangulation();
    for (int step = 0; step < level; step++) {
      part.split(part.triangles.length);
      part.keepNear(cap);
    }
    return part;
  }

  public Directions directions() {
    return directions;
  }

  public int[] triangles() {
    return triangles;
  }

  public int vertexCount() {
    return vertexCount;
  }

  private void split(int mostEdges) {
    Directions more = new Directions(vertexCount + mostEdges);
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      more.copy(vertex, directions, vertex);
    }
    directions = more;
    int[] edges = new int[2 * VertexLattice.RING * vertexCount];
    int[] finer = new int[4 * triangles.length];
    for (int n = 0; n < triangles.length; n += 3) {
      int a = triangles[n];
      int b = triangles[n + 1];
      int c = triangles[n + 2];
      int ab = middle(a, b, edges);
      int bc = middle(b, c, edges);
      int ca = middle(c, a, edges);
      int[] children = {a, ab, ca, ab, b, bc, ca, bc, c, bc, ca, ab};
      System.arraycopy(children, 0, finer, 4 * n, children.length);
    }
    triangles = finer;
  }

  // An edge is listed under its lower vertex as the higher one, which is never 0, and its middle.
  private int middle(int one, int other, int[] edges) {
    int higher = Math.max(one, other);
    int entry = 2 * VertexLattice.RING * Math.min(one, other);
    while (edges[entry] != 0 && edges[entry] != higher) {
      entry += 2;
    }
    if (edges[entry] == 0) {
      edges[entry] = higher;
      edges[entry + 1] = vertexCount;
      directions.setBetween(vertexCount++, one, other);
    }
    return edges[entry + 1];
  }

  private void keepNear(Cap cap) {
    Directions kept = new Directions(vertexCount);
    int[] renumbered = new int[vertexCount];
    Arrays.fill(renumbered, -1);
    vertexCount = 0;
    int length = 0;
    for (int n = 0; n < triangles.length; n += 3) {
      int a = triangles[n];
      double reach =
          Math.max(
              directions.distance(a, triangles[n + 1]), directions.distance(a, triangles[n + 2]));
      if (!cap.touches(directions.x[a], directions.y[a], directions.z[a], reach + Cap.ROUNDING)) {
        continue;
      }
      for (int corner = 0; corner < 3; corner++) {
        int vertex = triangles[n + corner];
        if (renumbered[vertex] < 0) {
          renumbered[vertex] = vertexCount;
          kept.copy(vertexCount++, directions, vertex);
        }
        triangles[length++] = renumbered[vertex];
      }
    }
    directions = kept;
    triangles = Arrays.copyOf(triangles, length);
  }
}
