package org.orrery.streaming.internal.universe.standard;

import java.util.List;
import org.orrery.streaming.universe.BodyPlan;
import org.orrery.streaming.universe.UniverseGenerator;

/** The generator that ships. Saves depend on every number in it and in the classes it calls. */
public final class StandardGenerator implements UniverseGenerator {
  /*
   * Each group scatters a few dozen smaller groups inside itself, so matter is clumped at every
   * scale and no grid shows. A group's reach is its own radius plus the greatest reach that a child
   * could have, which is known without making one.
   * To generate anything differently, add a generator with another name and leave this one alone.
   */

  @Override
  public String name() {
    return "orrery-standard-1";
  }

  @Override
  public BodyPlan root(long seed) {
    return Clusters.universe(seed);
  }

  @Override
  public List<BodyPlan> children(BodyPlan parent) {
    return switch (parent.kind()) {
      case UNIVERSE, CLUSTER -> Clusters.childrenOf(parent);
      case GALAXY -> Galaxies.sectorsOf(parent);
      case SECTOR -> Cloud.childrenOf(parent);
      case STAR -> Worlds.planetsOf(parent);
      case PLANET -> Worlds.moonsOf(parent);
      case MOON, OTHER -> List.of();
    };
  }

  /** What this generator attached to one of its own plans. */
  static <T> T dataOf(BodyPlan plan, Class<T> type) {
    Object data = plan.data();
    if (data == null || !type.isInstance(data)) {
      throw new IllegalArgumentException(
          plan + " is not from the standard generator; pass it only groups that it made");
    }
    return type.cast(data);
  }
}
