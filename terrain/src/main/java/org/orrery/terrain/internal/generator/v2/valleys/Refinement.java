package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import java.util.ArrayList;
import java.util.List;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.shape.CubePoint;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * Makes one tile from its parent. Every reach is halved, and each cell that no valley passes gets a
 * new one: its head is set in the parent's hillside, and it runs down to a node nearby.
 */
final class Refinement {
  /** How many spacings long a new valley may be. */
  static final double LONGEST = 2.1;

  /** How many spacings from an older valley a new head must be. */
  private static final double CLEARANCE = 0.5;

  private final Tile parent;
  private final TileArea area;
  private final Relief relief;
  private final long seed;
  private final double cell;
  private final int across;
  private final double margin;
  private final Outline outline;
  private final Halves halves;
  private final Hillside hillside = new Hillside();
  private final List<Reach> reaches = new ArrayList<>(768);

  private Refinement(Tile parent, TileArea area, long seed) {
    this.parent = parent;
    this.area = area;
    this.seed = Seeds.derive(seed, area.level());
    relief = parent.relief;
    cell = parent.cell / 2;
    across = relief.cellsAcross << area.level();
    margin = Tile.margin(relief, area.level()) * cell;
    outline = new Outline(area, relief);
    halves = new Halves(parent);
  }

  static Tile refine(Tile parent, TileArea area, long seed) {
    return new Refinement(parent, area, seed).run();
  }

  private Tile run() {
    for (int index = 0; index < parent.reaches.size(); index++) {
      Reach whole = parent.reaches.get(index);
      if (outline.isNear(whole.from().at(), whole.to().at(), margin + LONGEST * cell)) {
        halves.of(index).forEach(this::keepIfNear);
      }
    }
    double around = area.extent(relief) + margin + LONGEST * cell;
    TileArea.forEachCellNear(area.centre(relief), around, across, this::sprout);
    return new Tile(area, relief, reaches);
  }

  private void keepIfNear(Reach reach) {
    if (outline.isNear(reach.from().at(), reach.to().at(), margin)) {
      reaches.add(reach);
    }
  }

  private void sprout(int face, int i, int j) {
    long id = Seeds.derive(seed, ((long) face << 56) + ((long) i << 28) + j);
    Vec at =
        CubePoint.direction(
            face,
            (i + 0.5 + 0.36 * Splitter.signed(id, 0)) / across,
            (j + 0.5 + 0.36 * Splitter.signed(id, 1)) / across);
    if (outline.isNear(at, at, margin + LONGEST * cell)) {
      double clearance = halves.gather(at.x(), at.y(), at.z(), LONGEST * cell);
      if (clearance >= CLEARANCE * cell) {
        keepIfNear(valleyFrom(id, at, clearance * relief.radius));
      }
    }
  }

  private double shallow(long id, Node to) {
    double spacing = relief.spacing(relief.gullyLevel);
    return to.shallow() + spacing * 0.25 * (1 + 0.6 * Splitter.signed(id, 5));
  }

  private Reach valleyFrom(long id, Vec at, double distance) {
    hillside.moveTo(parent, at.x(), at.y(), at.z());
    double spacing = cell * relief.radius;
    double steepness = Splitter.vary(hillside.steepness, id, spacing);
    double climb = relief.climb(area.level()) * steepness;
    double beyond = max(0, distance - hillside.plain);
    double height = hillside.floor + climb * beyond * (1 + 0.3 * Splitter.signed(id, 3));
    Reach joined = halves.outlet(at, height, LONGEST * cell);
    Reach beside = joined != null ? joined : parent.reaches.get(hillside.nearest);
    Node to = beside.from();
    double length = joined == null ? 0 : at.distance(to.at()) * relief.radius;
    if (joined == null || to.height() >= beside.pool().level()) {
      height = max(height, max(to.height(), beside.pool().level()) + (2e-4 + 0.1 * climb) * length);
    }
    double runoff = to.runoff();
    float outflow = (float) min(to.discharge(), 2.2 * runoff * spacing * length);
    float inflow = 0.4f * outflow;
    Node head =
        new Node(
            id,
            at,
            to.at().minus(at).unit(),
            height,
            (float) max(relief.plain(inflow, steepness), hillside.plain - distance),
            (float) (area.level() <= relief.finestLevel ? 0 : shallow(id, to)),
            (float) steepness,
            inflow,
            (float) runoff);
    return joined == null
        ? Reach.at(head, beside.pool())
        : new Reach(head, to, outflow, beside.pool());
  }
}
