package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.globe.Globe;
import org.orrery.terrain.internal.generator.v2.globe.Pool;
import org.orrery.terrain.internal.generator.v2.globe.Stencil;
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

  private static final Comparator<Reach> BY_FOOT_AND_LENGTH =
      Comparator.comparingLong((Reach reach) -> reach.to().id())
          .thenComparingDouble(reach -> reach.from().at().distance(reach.to().at()));

  private final Tile parent;
  private final TileArea area;
  private final Globe globe;
  private final Stencil stencil = new Stencil();
  private final Relief relief;
  private final long seed;
  private final double cell;
  private final int across;
  private final double margin;
  private final Outline outline;
  private final Halves halves;
  private final Hillside hillside = new Hillside();
  private final List<Reach> sprouts = new ArrayList<>(512);
  private final List<Reach> reaches = new ArrayList<>(768);

  private Refinement(Tile parent, TileArea area, Globe globe, long seed) {
    this.globe = globe;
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

  static Tile refine(Tile parent, TileArea area, Globe globe, long seed) {
    return new Refinement(parent, area, globe, seed).run();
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
    joinThoseAlongside();
    return new Tile(area, relief, reaches);
  }

  /** Of two new valleys that would run side by side to one node, the longer joins the shorter. */
  private void joinThoseAlongside() {
    sprouts.sort(BY_FOOT_AND_LENGTH);
    Reach[] joined = sprouts.toArray(new Reach[0]);
    for (int i = 0; i < joined.length; i++) {
      Reach own = joined[i];
      for (int j = i - 1; j >= 0 && sprouts.get(j).to().id() == own.to().id(); j--) {
        if (sprouts.get(j).arrival().dot(own.arrival()) > Halves.ALONGSIDE) {
          joined[i] = lead(own.from(), joined[j].from(), own.pool());
          break;
        }
      }
      keepIfNear(joined[i]);
    }
  }

  /** The valley from a head to a node, with the head raised if it must be to drain there. */
  private Reach lead(Node head, Node to, Pool pool) {
    double length = head.at().distance(to.at()) * relief.radius;
    double least = (2e-4 + 0.02 * relief.climb(area.level()) * head.steepness()) * length;
    double height =
        to.height() < pool.level() ? head.height() : max(head.height(), to.height() + least);
    double shed = 2.2 * to.runoff() * relief.spacing(area.level()) * length;
    float outflow = (float) min(to.discharge(), shed);
    float inflow = 0.4f * outflow;
    float plain = (float) max(relief.plain(inflow, head.steepness()), head.plain());
    Vec heading = to.at().minus(head.at()).unit();
    Node from =
        new Node(
            head.id(),
            head.at(),
            heading,
            height,
            plain,
            head.shallow(),
            head.steepness(),
            inflow,
            to.runoff());
    return new Reach(from, to, heading, outflow, pool);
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
        sprouts.add(valleyFrom(id, at, clearance * relief.radius));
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
    double top = stencil.moveTo(globe.grid, at.x(), at.y(), at.z()).read(globe.tableTop);
    height = min(height, max(top, hillside.floor));
    Reach joined = halves.outlet(at, height, LONGEST * cell);
    Reach beside = joined != null ? joined : parent.reaches.get(hillside.nearest);
    Node to = beside.from();
    float shallow = area.level() <= relief.finestLevel ? 0 : (float) shallow(id, to);
    float plain = (float) max(0, hillside.plain - distance);
    // A head with no way down is kept as a hollow, so that no place is far from every valley.

    Node head =
        new Node(id, at, to.heading(), height, plain, shallow, (float) steepness, 0, to.runoff());
    return joined == null ? Reach.at(head, beside.pool()) : lead(head, to, beside.pool());
  }
}
