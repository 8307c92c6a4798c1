package org.orrery.terrain.internal.generator.v2.valleys;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.globe.Globe;
import org.orrery.terrain.internal.generator.v2.shape.Octaves;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * A planet's valleys at every level. A tile is a pure function of the globe and its area, so the
 * bounded cache of them changes no result. Safe from any thread.
 */
public final class Valleys {
  /** About 45 MB. */
  private static final int CACHED_REACHES = 140_000;

  /** About 5 MB. */
  private static final int KEPT_REFINEMENTS = 32;

  public final Globe globe;
  public final Relief relief;
  private final long seed;
  private final Cache<TileArea, Tile> tiles =
      CacheBuilder.newBuilder()
          .concurrencyLevel(2)
          .maximumWeight(CACHED_REACHES)
          .weigher((TileArea area, Tile tile) -> tile.reaches.size())
          .build();

  /** For the tiles whose children were made last. */
  private final LoadingCache<Tile, Refinement> refinements;

  /** {@code massifs} is a noise of one octave that raises some parts of a range above others. */
  public Valleys(Globe globe, Relief relief, Octaves massifs, long seed) {
    this.globe = globe;
    this.relief = relief;
    this.seed = seed;
    KnownSprouts known = new KnownSprouts();
    refinements =
        CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(KEPT_REFINEMENTS)
            .build(CacheLoader.from(parent -> new Refinement(parent, globe, massifs, known, seed)));
  }

  public Tile tile(TileArea area) {
    Tile tile = tiles.getIfPresent(area);
    if (tile == null) {
      tile =
          area.level() == 0
              ? root(area)
              : refinements.getUnchecked(tile(area.parent())).child(area);
      tiles.put(area, tile);
    }
    return tile;
  }

  private Tile root(TileArea area) {
    Vec centre = area.centre(relief);
    double cell = relief.spacing(0) / relief.radius;
    double margin = Tile.margin(relief, 0) * cell;
    BitSet points = new BitSet(globe.grid.count());
    TileArea.forEachCellNear(
        centre,
        area.extent(relief) + margin + 2.2 * cell,
        relief.cellsAcross,
        (face, i, j) -> {
          for (int corner = 0; corner < 4; corner++) {
            points.set(globe.grid.point(face, i + corner / 2, j + corner % 2));
          }
        });
    Outline outline = new Outline(area, relief);
    List<Reach> reaches = new ArrayList<>();
    for (int point = points.nextSetBit(0); point >= 0; point = points.nextSetBit(point + 1)) {
      if (outline.isNear(globe.place(point), globe.place(globe.receiver(point)), margin)) {
        Node from = node(point);
        Node to = node(globe.receiver(point));
        float outflow = (float) Math.min(to.discharge(), from.discharge() + shed(point));
        // A main stream turns a little towards its next reach, and a tributary comes straight in.
        Vec arrival = from.heading().plus(to.heading(), outflow > 0.5 * to.discharge() ? 0.4 : 0);
        reaches.add(new Reach(from, to, arrival.unit(), outflow, globe.pool(point)));
      }
    }
    return new Tile(area, relief, reaches);
  }

  /** The cubic metres a second that run off a point's own cell. */
  private double shed(int point) {
    return globe.runoff(point) * relief.spacing(0) * relief.spacing(0);
  }

  private Node node(int point) {
    Vec at = globe.place(point);
    int below = globe.receiver(point);
    double steepness = Math.min(Relief.STEEPEST, globe.steepness(point));
    // A point at the head of a valley has only part of its own cell above it.
    double discharge = globe.discharge(point) - (below == point ? 0 : 0.6 * shed(point));
    return new Node(
        Seeds.derive(~seed, point),
        at,
        globe.place(below).minus(at).unit(),
        globe.height(point),
        (float) relief.plain(discharge, steepness),
        0,
        (float) steepness,
        (float) discharge,
        (float) globe.runoff(point));
  }
}
