package org.orrery.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.edit.EditReader;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.query.Probe;
import org.orrery.terrain.internal.scatter.Gaps;
import org.orrery.terrain.internal.scatter.Plots;
import org.orrery.terrain.internal.surface.Sample;

/** Puts the seeded points of one chunk on the ground, and leaves out those that do not belong. */
final class Scatter {
  private static final int CHANCE = 5;

  private final Ground ground;
  private final Probe probe;
  private final Plots plots;
  private final @Nullable ScatterRule rule;
  private final Sample sample = new Sample();
  private final Vector3d direction = new Vector3d();

  /** For all the points of a seed and a spacing. */
  Scatter(Ground ground, Probe probe, long seed, double spacing) {
    this(ground, probe, plots(ground.settings(), seed, spacing, 1), null);
  }

  /** For the points that a rule keeps. */
  Scatter(Ground ground, Probe probe, ScatterRule rule) {
    this(ground, probe, plotsFor(ground.settings(), rule), rule);
  }

  private Scatter(Ground ground, Probe probe, Plots plots, @Nullable ScatterRule rule) {
    this.ground = ground;
    this.probe = probe;
    this.plots = plots;
    this.rule = rule;
  }

  List<ScatterPoint> within(long chunk) {
    List<ScatterPoint> points = new ArrayList<>();
    Gaps gaps = new Gaps(plots, rule == null ? 0 : rule.gap / ground.settings().radius());
    plots.forEachIn(
        chunk,
        point -> {
          if (gaps.stands(point) && moveTo(point) && suitsTheRule(point)) {
            points.add(new ScatterPoint(point, probe));
          }
        });
    return Collections.unmodifiableList(points);
  }

  static Plots plotsFor(Settings settings, ScatterRule rule) {
    return plots(settings, rule.seed, rule.spacing, Gaps.triesForEach(rule.gap / rule.spacing));
  }

  private static Plots plots(Settings settings, long seed, double spacing, double tries) {
    double radius = settings.radius();
    int deepest = Math.min(Keys.MAX_LEVEL, settings.finestLevel() + Plots.LEVELS);
    double least = radius * Math.sqrt(Plots.FACE_AREA * tries) / (1 << deepest);
    Checks.within("spacing", spacing, least, radius);
    return new Plots(seed, (spacing / radius) * (spacing / radius) / tries, deepest);
  }

  // False if the point has been removed, or has no ground under it.
  private boolean moveTo(Plots.Point point) {
    probe.moveTo(ground, direction.set(point.x(), point.y(), point.z()));
    direction.mul(1 / Checks.direction("direction", direction));
    EditReader edits = probe.sampler().edits();
    return !probe.isHole()
        && !edits.isRemoved(ground.edits(), point.seed(), direction.x, direction.y, direction.z);
  }

  private boolean suitsTheRule(Plots.Point point) {
    EditReader edits = probe.sampler().edits();
    return rule == null
        || (!edits.isOnRoad(ground.edits(), direction.x, direction.y, direction.z)
            && rule.keeps(probe.surface(sample), Seeds.fraction(point.seed(), CHANCE)));
  }
}
