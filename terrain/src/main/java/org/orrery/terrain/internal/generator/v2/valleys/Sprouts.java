package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.globe.Globe;
import org.orrery.terrain.internal.generator.v2.globe.Pool;
import org.orrery.terrain.internal.generator.v2.globe.Stencil;
import org.orrery.terrain.internal.generator.v2.shape.CubePoint;
import org.orrery.terrain.internal.generator.v2.shape.Octaves;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * The new valleys of the level under a tile. Each cell that no valley passes gets one: its head is
 * set in the tile's hillside, and it runs down to a node nearby. For one thread at a time.
 */
final class Sprouts {
  /** How many spacings long a new valley may be. */
  static final double LONGEST = 2.1;

  /** How many spacings from an older valley a new head must be. */
  private static final double CLEARANCE = 0.5;

  private final Tile parent;
  private final Halves halves;
  private final Globe globe;
  private final Octaves massifs;
  private final Stencil stencil = new Stencil();
  private final Probe probe;
  private final Relief relief;
  private final int level;
  private final long seed;
  private final double cell;
  private final KnownSprouts known;

  Sprouts(Tile parent, Halves halves, Globe globe, Octaves massifs, KnownSprouts known, long seed) {
    this.parent = parent;
    this.halves = halves;
    this.globe = globe;
    this.massifs = massifs;
    this.known = known;
    relief = parent.relief;
    level = parent.area.level() + 1;
    this.seed = Seeds.derive(seed, level);
    cell = parent.cell / 2;
    probe = new Probe(parent);
  }

  /** The valley of a cell, if it has one that might come within a margin of an outline. */
  @Nullable Reach in(int face, int i, int j, Outline outline, double margin) {
    long id = Seeds.derive(seed, ((long) face << 56) + ((long) i << 28) + j);
    double chord = margin + LONGEST * cell;
    int slot = KnownSprouts.slot(level, i, j);
    if (known.isEmpty(slot, id)) {
      return null;
    }
    Reach remembered = known.valley(slot, id);
    if (remembered != null) {
      return outline.isNear(remembered.from().at(), chord) ? remembered : null;
    }
    int across = relief.cellsAcross << level;
    Vec at =
        CubePoint.direction(
            face,
            (i + 0.5 + 0.36 * Splitter.signed(id, 0)) / across,
            (j + 0.5 + 0.36 * Splitter.signed(id, 1)) / across);
    if (!outline.isNear(at, chord)) {
      return null;
    }
    double clearance = halves.gather(probe.moveTo(at), at, CLEARANCE * cell, LONGEST * cell);
    Reach sprout =
        clearance < CLEARANCE * cell ? null : valleyFrom(id, at, clearance * relief.radius);
    // Past the corners, the parent may lack a valley that would change this one.
    if (outline.isSurelyNear(at, chord)) {
      known.put(slot, id, sprout);
    }
    return sprout;
  }

  private Reach valleyFrom(long id, Vec at, double distance) {
    Hillside hillside = probe.hillside();
    double spacing = cell * relief.radius;
    double steepness = Splitter.vary(hillside.steepness, id, spacing);
    double massif = Relief.massif(massifs.at(at.x(), at.y(), at.z(), 1));
    double climb = relief.climb(level) * steepness * massif;
    double beyond = max(0, distance - hillside.plain);
    double height = hillside.floor + climb * beyond * (1 + 0.3 * Splitter.signed(id, 3));
    double top = stencil.moveTo(globe.grid, at.x(), at.y(), at.z()).read(globe.tableTop);
    height = min(height, max(top, hillside.floor));
    Reach joined = halves.outlet(at, height, LONGEST * cell);
    Reach beside = joined != null ? joined : parent.reaches.get(hillside.nearest);
    Node to = beside.from();
    float shallow = level <= relief.finestLevel ? 0 : (float) shallow(id, to);
    float plain = (float) max(0, hillside.plain - distance);
    // A head with no way down is kept as a hollow, so that no place is far from every valley.
    Node head =
        new Node(id, at, to.heading(), height, plain, shallow, (float) steepness, 0, to.runoff());
    return joined == null ? Reach.at(head, beside.pool()) : lead(head, to, beside.pool());
  }

  private double shallow(long id, Node to) {
    double spacing = relief.spacing(relief.gullyLevel);
    return to.shallow() + spacing * 0.17 * (1 + 0.8 * Splitter.signed(id, 5));
  }

  /** The valley from a head to a node, with the head raised if it must be to drain there. */
  Reach lead(Node head, Node to, Pool pool) {
    double length = head.at().distance(to.at()) * relief.radius;
    double least = (2e-4 + 0.02 * relief.climb(level) * head.steepness()) * length;
    double height =
        to.height() < pool.level() ? head.height() : max(head.height(), to.height() + least);
    double shed = 2.2 * to.runoff() * relief.spacing(level) * length;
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
}
