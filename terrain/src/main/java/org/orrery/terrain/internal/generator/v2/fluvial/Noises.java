package org.orrery.terrain.internal.generator.v2.fluvial;

import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Points;

/** A planet's noises at a batch of places. For one thread. */
final class Noises {
  private final double[] gullies = new double[Points.CAPACITY];
  private final double[] rills = new double[Points.CAPACITY];
  private final double[] swells = new double[Points.CAPACITY];
  private final double[] bumps = new double[Points.CAPACITY];
  private final double[] rock = new double[Points.CAPACITY];
  private final double[] region = new double[Points.CAPACITY];
  private final double[] patches = new double[Points.CAPACITY];
  private final double[] massifs = new double[Points.CAPACITY];
  private final double[] tufts = new double[Points.CAPACITY];
  private final double[] drifts = new double[Points.CAPACITY];

  /** Works out most noises, for a batch that the warp has placed. */
  void fillPlaced(Land land, double detail, boolean forCover, Batch batch) {
    land.swells.fillPlaced(detail, batch, swells);
    land.bumps.fillPlaced(detail, batch, bumps);
    land.rock.fillPlaced(detail, batch, rock);
    land.region.fillPlaced(detail, batch, region);
    land.drifts.fillPlaced(detail, batch, drifts);
    if (land.valleys.relief.levelFor(detail) < land.valleys.relief.finestLevel) {
      land.massifs.fillPlaced(detail, batch, massifs);
    }
    if (forCover) {
      land.patches.fillPlaced(detail, batch, patches);
      land.tufts.fillPlaced(detail, batch, tufts);
    }
  }

  /** Works out the rest, at places that were moved down their slopes. */
  void fillDownhill(Land land, Points stretched, double detail, Batch batch) {
    land.downhill.place(stretched, batch);
    land.gullies.fillPlaced(detail, batch, gullies);
    land.rills.fillPlaced(detail, batch, rills);
  }

  void read(int i, Spot dest) {
    dest.massif = massifs[i];
    dest.tuft = tufts[i];
    dest.drift = drifts[i];
    dest.gully = gullies[i];
    dest.rill = rills[i];
    dest.swell = swells[i];
    dest.grain = bumps[i];
    dest.rock = rock[i];
    dest.region = region[i];
    dest.patch = patches[i];
  }
}
