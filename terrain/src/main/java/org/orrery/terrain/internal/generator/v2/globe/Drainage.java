package org.orrery.terrain.internal.generator.v2.globe;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;

import java.util.Arrays;
import org.orrery.core.Seeds;

/** The great rivers: for each point of the grid, where its water goes, how much, and how high. */
final class Drainage {
  private static final double SECONDS_A_YEAR = 31_557_600;

  /** The metres by which a hollow must be deeper than its rim to hold a lake. */
  private static final double HOLLOW = 75;

  /** The cubic metres a second from which a river builds a delta. */
  private static final double DELTA = 2500;

  final int[] receiver;
  final float[] height;
  final float[] steepness;
  final float[] discharge;

  /** Cubic metres a second from each square metre. */
  final float[] runoff;

  final Pool[] pool;

  private final GlobeSettings settings;
  private final long seed;
  private final boolean[] carriesDelta;

  Drainage(
      GlobeSettings settings, Neighbours neighbours, Crust crust, Climate climate, boolean[] sea) {
    this.settings = settings;
    seed = Seeds.derive(settings.seed(), 3);
    int count = sea.length;
    float[] rough = crust.height().clone();
    runoff = new float[count];
    // A tiny planet has more water for each square metre, or it would have no streams.
    double plenty = Math.max(1, 4e6 / (settings.cellSize() * settings.cellSize()));
    for (int p = 0; p < count; p++) {
      // Roughness makes the streams on an even slope join, where they would run side by side.
      rough[p] += sea[p] ? 0 : (float) (Seeds.fraction(seed, p) * (35 + 0.1 * Math.abs(rough[p])));
      double rain = climate.rainfall()[p];
      double thirst = Globe.evaporation(climate.temperature()[p]);
      double left = rain * rain * rain / (rain * rain + thirst * thirst);
      double thawed = ease(-18, -9, climate.temperature()[p]);
      runoff[p] = (float) (0.7 * left * thawed * plenty / 1000 / SECONDS_A_YEAR);
    }
    boolean[] outlets = withClosedBasins(sea, rough, neighbours, climate);
    Flood flood = Flood.from(outlets, rough, neighbours, seed);
    receiver = flood.receiver();
    discharge = new float[count];
    float[] cells = new float[count];
    Arrays.fill(cells, 1);
    for (int p = 0; p < count; p++) {
      discharge[p] = (float) (runoff[p] * settings.cellSize() * settings.cellSize());
    }
    for (int i = flood.order().length - 1; i >= 0; i--) {
      int p = flood.order()[i];
      discharge[receiver[p]] += discharge[p];
      cells[receiver[p]] += cells[p];
    }
    height = new float[count];
    steepness = crust.steepness().clone();
    pool = new Pool[count];
    carriesDelta = new boolean[count];
    for (int p = 0; p < count; p++) {
      if (outlets[p]) {
        settleOutlet(p, sea[p], crust.height()[p], neighbours);
      }
    }
    for (int p = 0; p < count; p++) {
      if (sea[p] && discharge[p] > DELTA && steepness[p] < 0.35) {
        buildDelta(p, sea, neighbours);
      }
    }
    for (int p : flood.order()) {
      settle(p, crust.height()[p], flood.level()[p] - rough[p], cells[p]);
    }
  }

  /** The sea, and the bottom of each hollow that gets too little rain to overflow. */
  private boolean[] withClosedBasins(
      boolean[] sea, float[] rough, Neighbours neighbours, Climate climate) {
    boolean[] outlets = sea.clone();
    int lowest = 0;
    for (int p = 0; p < sea.length; p++) {
      boolean better = sea[p] == sea[lowest] ? rough[p] < rough[lowest] : sea[p];
      lowest = better ? p : lowest;
    }
    outlets[lowest] = true;
    float[] level = Flood.from(outlets, rough, neighbours, seed).level();
    boolean[] hollow = new boolean[sea.length];
    for (int p = 0; p < sea.length; p++) {
      hollow[p] = level[p] - rough[p] > 0.6 * HOLLOW;
    }
    for (int[] region : Flood.regions(hollow, neighbours)) {
      int bottom = region[0];
      double wetness = 0;
      for (int p : region) {
        bottom = rough[p] < rough[bottom] ? p : bottom;
        wetness += climate.rainfall()[p] / Globe.evaporation(climate.temperature()[p]);
      }
      outlets[bottom] |= wetness < 0.3 * region.length && level[bottom] - rough[bottom] > HOLLOW;
    }
    return outlets;
  }

  private void settleOutlet(int p, boolean isSea, double crust, Neighbours neighbours) {
    double scale = settings.heightScale();
    if (isSea) {
      // Finer valleys lift the ground between these, so a steep coast starts deeper.
      height[p] = (float) ((Math.min(crust, -12) - 900 * steepness[p]) * scale);
      pool[p] = Pool.SEA;
      // Valleys run on under the sea, or the sea floor would be a field of dimples.
      int other = neighbours.get(p, (int) (Seeds.fraction(~seed, p) * neighbours.count(p)));
      if (other < p && pool[other] != null && pool[other].equals(Pool.SEA)) {
        receiver[p] = other;
      }
    } else {
      height[p] = (float) (crust * scale);
      double depth = (3 + Math.min(25, Math.sqrt(discharge[p]))) * scale;
      pool[p] = new Pool(Pool.Kind.CLOSED_LAKE, (float) (height[p] + depth));
      steepness[p] *= 0.3f;
    }
  }

  /** A great river fills the shallows at its mouth, and runs on over the new land. */
  private void buildDelta(int p, boolean[] sea, Neighbours neighbours) {
    int beyond = p;
    for (int n = 0; n < neighbours.count(p); n++) {
      int other = neighbours.get(p, n);
      beyond =
          sea[other] && discharge[other] < DELTA && height[other] < height[beyond] ? other : beyond;
    }
    if (beyond != p && !carriesDelta[p]) {
      height[p] = (float) (1.9 * settings.heightScale());
      height[beyond] = (float) (-1.5 * settings.heightScale());
      steepness[p] = 0.004f;
      steepness[beyond] = 0.004f;
      receiver[p] = beyond;
      receiver[beyond] = beyond;
      discharge[beyond] += discharge[p];
      carriesDelta[beyond] = true;
      for (int n = 0; n < neighbours.count(p); n++) {
        int other = neighbours.get(p, n);
        receiver[other] = sea[other] && receiver[other] == p ? other : receiver[other];
      }
    }
  }

  /** Sets a point as near to the crust as its river's slope allows, or sinks it in a lake. */
  private void settle(int p, double crust, double hollow, double cells) {
    double scale = settings.heightScale();
    int below = receiver[p];
    pool[p] = pool[below];
    double base = Math.max(height[below], pool[p].level());
    boolean inLake = pool[p].kind() == Pool.Kind.OPEN_LAKE && height[below] < pool[p].level();
    boolean dammed = height[below] > pool[p].level() + 8 * scale;
    boolean deep = hollow > HOLLOW && hollow < 2.2 * HOLLOW && Seeds.fraction(seed, ~p) < 0.6;
    if (deep && (inLake || dammed) && runoff[p] > 3e-9) {
      pool[p] = inLake ? pool[p] : new Pool(Pool.Kind.OPEN_LAKE, base);
      height[p] = (float) (base - 0.6 * hollow * scale);
      return;
    }
    // Slope falls with the area drained, so a great river lies low and cuts a gorge in high land.
    double most = 2600 * StrictMath.pow(cells, -0.75) + 2;
    double least = 2 + 30 / Math.sqrt(cells);
    height[p] = (float) clamp(crust * scale, base + least * scale, base + most * scale);
    steepness[p] += (float) clamp((crust - height[p] / scale) / 1800, 0, 0.6);
  }
}
