package org.orrery.streaming.internal.universe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Makes room at the limit on bodies, by closing the remotest open body for all its viewers. */
final class Eviction {
  private final Population population;
  private final ToDoubleFunction<OpenBody> remoteness;
  private final List<OpenBody> openBodies = new ArrayList<>();

  Eviction(Population population, ToDoubleFunction<OpenBody> remoteness) {
    this.population = population;
    this.remoteness = remoteness;
  }

  /** Closes the remotest body with no open child, if it is beyond a remoteness, and says if so. */
  boolean closeRemotestBeyond(double least, List<ViewSphere> viewers) {
    try {
      for (int i = 0; i < viewers.size(); i++) {
        gatherInside(viewers.get(i).top);
      }
      LiveBody remotest = null;
      double most = least;
      for (int i = 0; i < openBodies.size(); i++) {
        OpenBody open = openBodies.get(i);
        double own = open.inner.isEmpty() ? remoteness.applyAsDouble(open) : 0;
        open.body.remoteness = Math.min(open.body.remoteness, own);
      }
      for (int i = 0; i < openBodies.size(); i++) {
        if (openBodies.get(i).body.remoteness > most) {
          remotest = openBodies.get(i).body;
          most = remotest.remoteness;
        }
      }
      for (int i = 0; i < openBodies.size(); i++) {
        if (openBodies.get(i).body == remotest) {
          openBodies.get(i).close(population);
        }
      }
      return remotest != null;
    } finally {
      openBodies.clear();
    }
  }

  private void gatherInside(OpenBody outer) {
    for (int i = 0; i < outer.inner.size(); i++) {
      OpenBody open = outer.inner.get(i);
      open.body.remoteness = Double.POSITIVE_INFINITY;
      openBodies.add(open);
      gatherInside(open);
    }
  }
}
