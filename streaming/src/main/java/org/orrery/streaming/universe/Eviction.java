package org.orrery.streaming.universe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Makes room at the limit on bodies, by closing the remotest open body for all its viewers. */
final class Eviction {
  private final Population population;
  private final ToDoubleFunction<Watch> remoteness;
  private final List<Watch> watches = new ArrayList<>();

  Eviction(Population population, ToDoubleFunction<Watch> remoteness) {
    this.population = population;
    this.remoteness = remoteness;
  }

  /** Closes the remotest body with no open child, if it is beyond a remoteness, and says if so. */
  boolean closeRemotestBeyond(double least, List<Viewer> viewers) {
    try {
      for (int i = 0; i < viewers.size(); i++) {
        gatherInside(viewers.get(i).top);
      }
      GeneratedBody remotest = null;
      double most = least;
      for (int i = 0; i < watches.size(); i++) {
        Watch watch = watches.get(i);
        double own = watch.inner.isEmpty() ? remoteness.applyAsDouble(watch) : 0;
        watch.body.remoteness = Math.min(watch.body.remoteness, own);
      }
      for (int i = 0; i < watches.size(); i++) {
        if (watches.get(i).body.remoteness > most) {
          remotest = watches.get(i).body;
          most = remotest.remoteness;
        }
      }
      for (int i = 0; i < watches.size(); i++) {
        if (watches.get(i).body == remotest) {
          watches.get(i).close(population);
        }
      }
      return remotest != null;
    } finally {
      watches.clear();
    }
  }

  private void gatherInside(Watch outer) {
    for (int i = 0; i < outer.inner.size(); i++) {
      Watch watch = outer.inner.get(i);
      watch.body.remoteness = Double.POSITIVE_INFINITY;
      watches.add(watch);
      gatherInside(watch);
    }
  }
}
