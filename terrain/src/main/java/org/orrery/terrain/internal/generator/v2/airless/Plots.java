package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.noise.Points.CAPACITY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.noise.Points;

/** A batch of places while their ground is laid down, the oldest shapes first. For one thread. */
final class Plots {
  /** The age of ground that nothing has renewed. */
  static final double ANCIENT = 1.3;

  /** Lays one site onto the first {@code count} of the plots that are listed. */
  interface Shape {
    void lay(Site site, Plots plots, int[] listed, int count);
  }

  final double[] x = new double[CAPACITY];
  final double[] y = new double[CAPACITY];
  final double[] z = new double[CAPACITY];
  int count;

  /** The metres between the vertices of the mesh that these are for. */
  double detail;

  /** Whether colours are wanted, and not just heights. */
  boolean coloured;

  /** Noises within about -1 and 1: planet-wide, of regions, and of every size, for colours. */
  final double[] swell = new double[CAPACITY];

  final float[] province = new float[CAPACITY];
  final float[] mottle = new float[CAPACITY];
  final Grain.Values grain = new Grain.Values();

  /** Metres, before the planet's ruggedness is applied. */
  final double[] height = new double[CAPACITY];

  /** How long ago the ground was last renewed, where 1 is the planet's age. */
  final double[] age = new double[CAPACITY];

  /** The same two before the class of shapes that is being laid. */
  final double[] heightBefore = new double[CAPACITY];

  final double[] ageBefore = new double[CAPACITY];

  /** How much of the ground is each of these, from 0 to 1. */
  final double[] ejecta = new double[CAPACITY];

  final double[] cliff = new double[CAPACITY];
  final double[] plain = new double[CAPACITY];
  final double[] stain = new double[CAPACITY];
  final double[] frost = new double[CAPACITY];

  /** Room for a shell's own steps. */
  final float[] relief = new float[CAPACITY];

  final double[] broken = new double[CAPACITY];
  final double[] whole = new double[CAPACITY];
  final Plates.Nearest plates = new Plates.Nearest();

  private final double[][] cleared = {height, ejecta, cliff, plain, stain, frost};
  private final PlotTree tree = new PlotTree(x, y, z);
  private final int[] listed = new int[CAPACITY];
  private final List<SiteFinder> finders = new ArrayList<>();
  private final Points home = new Points();

  /** Starts with bare ground at some of the directions, and returns them as a batch for noise. */
  Points start(Directions at, int first, int size) {
    count = size;
    home.start(size, 0);
    home.copy(at.x, at.y, at.z, first);
    moveHome();
    for (double[] values : cleared) {
      Arrays.fill(values, 0, size, 0);
    }
    Arrays.fill(age, 0, size, ANCIENT);
    return home;
  }

  /** Must follow any change to the directions. */
  void moved() {
    tree.build(count);
  }

  /** Puts the directions back as they started. */
  void moveHome() {
    System.arraycopy(home.x, 0, x, 0, count);
    System.arraycopy(home.y, 0, y, 0, count);
    System.arraycopy(home.z, 0, z, 0, count);
    moved();
  }

  /**
   * From 0 for a length of {@code from} steps of the mesh or fewer, to 1 for {@code to} or more.
   */
  double shown(double metres, double from, double to) {
    return metres >= to * detail ? 1 : ease(from, to, metres / detail);
  }

  /** Lays a class of sites, so that each plot gets those that reach it, oldest first. */
  void lay(Sites sites, Shape shape) {
    System.arraycopy(height, 0, heightBefore, 0, count);
    System.arraycopy(age, 0, ageBefore, 0, count);
    while (finders.size() <= sites.number()) {
      finders.add(new SiteFinder());
    }
    lay(sites, shape, finders.get(sites.number()), 0);
  }

  // Plots that are close together share one search for sites.
  private void lay(Sites sites, Shape shape, SiteFinder finder, int node) {
    PlotTree.Ball ball = tree.ball(node);
    if (SiteFinder.isWorthOneSearch(sites, ball.radius, ball.end - ball.first)) {
      int found = finder.find(sites, ball.x, ball.y, ball.z, ball.radius);
      for (int n = 0; n < found; n++) {
        Site site = finder.site(n);
        int reached = tree.list(site, node, listed);
        if (reached > 0) {
          shape.lay(site, this, listed, reached);
        }
      }
    } else if (ball.next > node + 1) {
      lay(sites, shape, finder, node + 1);
      lay(sites, shape, finder, tree.ball(node + 1).next);
    } else {
      for (int at = ball.first; at < ball.end; at++) {
        layOne(sites, shape, finder, tree.plot(at));
      }
    }
  }

  private void layOne(Sites sites, Shape shape, SiteFinder finder, int i) {
    listed[0] = i;
    for (int n = 0, found = finder.find(sites, x[i], y[i], z[i], 0); n < found; n++) {
      if (finder.site(n).reaches(x[i], y[i], z[i])) {
        shape.lay(finder.site(n), this, listed, 1);
      }
    }
  }
}
