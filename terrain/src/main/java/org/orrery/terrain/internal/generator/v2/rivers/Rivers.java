package org.orrery.terrain.internal.generator.v2.rivers;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.v2.globe.Pool;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.generator.v2.shape.Warp;
import org.orrery.terrain.internal.generator.v2.valleys.ChannelCut;
import org.orrery.terrain.internal.generator.v2.valleys.Course;
import org.orrery.terrain.internal.generator.v2.valleys.Node;
import org.orrery.terrain.internal.generator.v2.valleys.Reach;
import org.orrery.terrain.internal.generator.v2.valleys.Relief;
import org.orrery.terrain.internal.generator.v2.valleys.Tile;
import org.orrery.terrain.internal.generator.v2.valleys.TileArea;
import org.orrery.terrain.internal.generator.v2.valleys.TileCursor;
import org.orrery.terrain.internal.generator.v2.valleys.Valleys;

/** Finds the streams of the finest valleys, and follows them. Safe from any thread. */
public final class Rivers {
  /** A stream counts as a river from this many cubic metres a second, when it is 1.5 m wide. */
  private static final double LEAST_RIVER = Reach.LEAST_STREAM + 0.0625;

  final Relief relief;
  private final Valleys valleys;
  private final Warp warp;
  private final Scratch scratch = new Scratch();

  private record Candidate(TileArea area, double distance) {}

  public Rivers(Valleys valleys, Warp warp) {
    this.valleys = valleys;
    this.warp = warp;
    relief = valleys.relief;
  }

  /** The nearest river to a unit direction, if it is within so many metres. */
  public @Nullable RiverSpot nearest(Vec direction, double metres) {
    Vec target;
    synchronized (scratch) {
      target = warp.apply(direction, scratch);
    }
    PriorityQueue<Candidate> open =
        new PriorityQueue<>(Comparator.comparingDouble(Candidate::distance));
    TileArea.roots(relief).forEach(area -> open.add(candidate(area, target)));
    double least = (metres + relief.spacing(relief.finestLevel)) / relief.radius;
    Reach best = null;
    double bestShare = 0;
    for (Candidate next = open.poll(); next != null && next.distance < least; next = open.poll()) {
      Tile tile = valleys.tile(next.area);
      if (next.area.level() < relief.finestLevel) {
        for (TileArea child : next.area.children(relief)) {
          if (mayHoldRiver(tile, child)) {
            open.add(candidate(child, target));
          }
        }
        continue;
      }
      for (Reach reach : tile.reaches) {
        if (reach.hasLength() && reach.from().discharge() >= LEAST_RIVER && isAbovePool(reach)) {
          double share =
              Math.min(end(reach), target.shareAlong(reach.from().at(), reach.to().at()));
          double distance = reach.from().at().towards(reach.to().at(), share).distance(target);
          if (distance < least) {
            least = distance;
            best = reach;
            bestShare = share;
          }
        }
      }
    }
    RiverSpot spot =
        best == null ? null : spot(best, bestShare, Double.POSITIVE_INFINITY, new TileCursor());
    return spot != null && spot.direction().distance(direction) * relief.radius <= metres
        ? spot
        : null;
  }

  private Candidate candidate(TileArea area, Vec target) {
    return new Candidate(area, area.centre(relief).distance(target) - area.extent(relief));
  }

  // A new valley never carries more than the one that it joins, nor more than its own area sheds.
  private boolean mayHoldRiver(Tile tile, TileArea child) {
    Vec centre = child.centre(relief);
    double spacing = relief.spacing(tile.area.level());
    double near = child.extent(relief) + 3.5 * spacing / relief.radius;
    for (Reach reach : tile.reaches) {
      Node from = reach.from();
      if (reach.outflow() >= LEAST_RIVER && from.at().distance(centre) < near) {
        boolean sheds = 1.5 * from.runoff() * spacing * spacing >= LEAST_RIVER;
        double rise = sheds ? relief.greatestRise(tile.area.level(), from.steepness()) : 0;
        if (from.height() + rise > reach.pool().level()) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isAbovePool(Reach reach) {
    return reach.from().height() > reach.pool().level();
  }

  /** The share of a reach at which its river meets the sea or a closed lake, or else 1. */
  private static double end(Reach reach) {
    double level = reach.pool().level();
    if (reach.pool().kind() == Pool.Kind.OPEN_LAKE || reach.to().height() >= level) {
      return 1;
    }
    double above = reach.from().height() - level;
    // A hair short of the shore, so that rounding leaves the last spot on the river.
    return above <= 0 ? 0 : above / (reach.from().height() - reach.to().height()) * (1 - 1e-9);
  }

  double length(Reach reach) {
    return reach.from().at().distance(reach.to().at()) * relief.radius;
  }

  @Nullable RiverSpot follow(Reach start, double startShare, double level, double metres) {
    TileCursor cursor = new TileCursor();
    Reach reach = start;
    double share = startShare;
    double left = metres;
    while (true) {
      double end = end(reach);
      double ahead = (end - share) * length(reach);
      if (left < ahead) {
        return spot(reach, share + left / length(reach), level, cursor);
      }
      left -= ahead;
      Reach next = end < 1 ? null : leaving(reach.to(), cursor);
      if (next == null || end(next) == 0) {
        return reach.equals(start) && end <= startShare ? null : spot(reach, end, level, cursor);
      }
      reach = next;
      share = 0;
    }
  }

  /** The main reach out of a node. */
  private @Nullable Reach leaving(Node node, TileCursor cursor) {
    Vec at = node.at();
    for (Reach reach : cursor.tileAt(valleys, relief.finestLevel, at.x(), at.y(), at.z()).reaches) {
      if (reach.from().id() == node.id() && reach.hasLength()) {
        return reach;
      }
    }
    return null;
  }

  private RiverSpot spot(Reach reach, double share, double highest, TileCursor cursor) {
    Vec[] line = Course.of(reach, relief);
    double along = share * (line.length - 1);
    int piece = (int) min(along, line.length - 2);
    Vec at = line[piece].towards(line[piece + 1], along - piece);
    Vec direction;
    synchronized (scratch) {
      direction = warp.undo(at, scratch);
    }
    // A stream that runs within a greater one, short of their junction, is already at its level.
    ChannelCut cut = new ChannelCut();
    cut.cut(
        cursor.tileAt(valleys, relief.finestLevel, at.x(), at.y(), at.z()),
        at.x(),
        at.y(),
        at.z(),
        0,
        1,
        0);
    double level = min(highest, min(reach.levelAt(share), cut.spill));
    return new RiverSpot(
        this, reach, share, level, direction, line[piece + 1].minus(line[piece]).unit());
  }
}
