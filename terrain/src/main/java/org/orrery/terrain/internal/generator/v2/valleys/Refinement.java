package org.orrery.terrain.internal.generator.v2.valleys;

import java.util.ArrayList;
import java.util.List;
import org.orrery.terrain.internal.generator.v2.globe.Globe;
import org.orrery.terrain.internal.generator.v2.shape.Octaves;

/**
 * Makes a tile's four children. Every reach is halved, and new valleys sprout between them. The
 * children overlap, so the halves that are made for one are kept for the others. Safe from any
 * thread.
 */
final class Refinement {
  private static final int CHAINS = 1024;

  private final Tile parent;
  private final Halves halves;
  private final Sprouts sprouts;

  Refinement(Tile parent, Globe globe, Octaves massifs, KnownSprouts known, long seed) {
    this.parent = parent;
    halves = new Halves(parent);
    sprouts = new Sprouts(parent, halves, globe, massifs, known, seed);
  }

  Tile child(TileArea area) {
    return new Tile(area, parent.relief, reachesOf(area));
  }

  private synchronized List<Reach> reachesOf(TileArea area) {
    Relief relief = parent.relief;
    double margin = Tile.margin(relief, area.level()) * parent.cell / 2;
    double wider = margin + Sprouts.LONGEST * parent.cell / 2;
    Outline outline = new Outline(area, relief);
    List<Reach> reaches = new ArrayList<>(1024);
    for (int index = 0; index < parent.reaches.size(); index++) {
      Reach whole = parent.reaches.get(index);
      if (outline.isNear(whole.from().at(), whole.to().at(), wider)) {
        halves.addTo(reaches, index);
      }
    }
    List<Reach> found = new ArrayList<>(512);
    TileArea.forEachCellNear(
        area.centre(relief),
        area.extent(relief) + wider,
        relief.cellsAcross << area.level(),
        (face, i, j) -> {
          Reach sprout = sprouts.in(face, i, j, outline, margin);
          if (sprout != null) {
            found.add(sprout);
          }
        });
    joinThoseAlongside(found, reaches);
    reaches.removeIf(reach -> !outline.isNear(reach.from().at(), reach.to().at(), margin));
    return reaches;
  }

  /** Of two new valleys that would run side by side to one node, the longer joins the shorter. */
  private void joinThoseAlongside(List<Reach> found, List<Reach> dest) {
    // A hash table of chains, each of the valleys whose feet share some bits of their names.
    int[] heads = new int[CHAINS];
    int[] next = new int[found.size()];
    for (int i = 0; i < next.length; i++) {
      int chain = chain(found.get(i));
      next[i] = heads[chain] - 1;
      heads[chain] = i + 1;
    }
    for (Reach sprout : found) {
      dest.add(joined(sprout, found, heads[chain(sprout)] - 1, next));
    }
  }

  private static int chain(Reach sprout) {
    return (int) sprout.to().id() & (CHAINS - 1);
  }

  private Reach joined(Reach own, List<Reach> found, int first, int[] next) {
    Reach beside = null;
    for (int i = first; i >= 0; i = next[i]) {
      Reach other = found.get(i);
      if (other.to().id() == own.to().id()
          && other.from().id() != own.from().id()
          && other.arrival().dot(own.arrival()) > Halves.ALONGSIDE
          && length(other) < length(own)
          && (beside == null || length(other) > length(beside))) {
        beside = other;
      }
    }
    return beside == null
        ? own
        : sprouts.lead(own.from(), joined(beside, found, first, next).from(), own.pool());
  }

  private static double length(Reach reach) {
    return reach.from().at().distance(reach.to().at());
  }
}
