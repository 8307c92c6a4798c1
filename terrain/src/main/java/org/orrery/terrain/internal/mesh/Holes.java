package org.orrery.terrain.internal.mesh;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.edit.EditReader;
import org.orrery.terrain.internal.edit.EditSet;

/** Takes the triangles that holes remove out of a mesh. */
final class Holes {
  private final EditSet edits;
  private final EditReader reader;
  private final Directions at;
  private final boolean finest;

  /** Takes the directions of a mesh's surface vertices, and whether its triangles are finest. */
  Holes(EditSet edits, EditReader reader, Directions at, boolean finest) {
    this.edits = edits;
    this.reader = reader;
    this.at = at;
    this.finest = finest;
  }

  /** What is left of triangles that lie within a cap: the very same if no hole takes any. */
  Triangles cut(Triangles whole, Cap within, int vertexCount) {
    if (!reader.hasMarks(edits, within)) {
      return whole;
    }
    int[] all = whole.indices;
    int[] kept = new int[all.length];
    int count = 0;
    Set<Long> openEdges = new HashSet<>();
    for (int n = 0; n < whole.surfaceCount; n += 3) {
      if (isOpen(all[n], all[n + 1], all[n + 2])) {
        for (int corner = 0; corner < 3; corner++) {
          openEdges.add(edge(all[n + corner], all[n + (corner + 1) % 3]));
        }
      } else {
        System.arraycopy(all, n, kept, count, 3);
        count += 3;
      }
    }
    int surfaceCount = count;
    // A skirt is two triangles for each edge; the first starts and ends at the edge's vertices.
    for (int n = whole.surfaceCount; n < all.length; n += 6) {
      if (!openEdges.contains(edge(all[n], all[n + 2]))) {
        System.arraycopy(all, n, kept, count, 6);
        count += 6;
      }
    }
    return openEdges.isEmpty()
        ? whole
        : new Triangles(Arrays.copyOf(kept, count), surfaceCount, vertexCount);
  }

  // A coarse triangle goes only if it is wholly inside, so that a hole never grows with distance.
  private boolean isOpen(int a, int b, int c) {
    return finest
        ? reader.isOpen(
            edits,
            at.x[a] + at.x[b] + at.x[c],
            at.y[a] + at.y[b] + at.y[c],
            at.z[a] + at.z[b] + at.z[c])
        : isInHole(a) && isInHole(b) && isInHole(c);
  }

  private boolean isInHole(int vertex) {
    return reader.isInHole(edits, at.x[vertex], at.y[vertex], at.z[vertex]);
  }

  private static long edge(int one, int other) {
    return (long) Math.min(one, other) << 32 | Math.max(one, other);
  }
}
