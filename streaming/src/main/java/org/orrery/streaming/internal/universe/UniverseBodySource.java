package org.orrery.streaming.internal.universe;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.spatial.BodySource;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.internal.universe.plan.Plans;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyPlan;

/** Shows the hierarchy a universe's bodies by their keys, whether or not they have nodes. */
final class UniverseBodySource implements BodySource {
  // A forecast between the stars asks again and again about hundreds of overlapping groups.
  private static final int MAX_CACHED_PLANS = 50_000;

  private static final double ROUNDING = 1e-11;

  private final Plans plans;
  private final String rootKey;
  private final Function<Address, Spatial> frames;
  private final Cache<Address, List<BodyPlan>> families =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(MAX_CACHED_PLANS)
          .weigher((Address parent, List<BodyPlan> family) -> 1 + family.size())
          .build();

  /** Takes what gives the frame at an address, making it if need be. */
  UniverseBodySource(Plans plans, String rootKey, Function<Address, Spatial> frames) {
    this.plans = plans;
    this.rootKey = rootKey;
    this.frames = frames;
  }

  @Override
  public @Nullable Spatial nodeFor(String key) {
    Address address = addressOf(key);
    return address == null || planAt(address) == null ? null : frames.apply(address);
  }

  @Override
  public boolean forEachChildNear(
      String key, Vector3dc centre, double radius, Time from, Time to, Visitor visitor) {
    Address address = addressOf(key);
    if (address == null) {
      return true;
    }
    List<BodyPlan> family = childrenAt(address);
    for (int index = 0; index < family.size(); index++) {
      BodyPlan plan = family.get(index);
      if (mayTouch(plan, centre, radius, from, to)) {
        String childKey = address.child(index).toString();
        if (!visitor.visit(
            childKey, parent -> BodyNodes.make(parent.hierarchy(), plan, parent, childKey))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether a body's reach may meet a ball in its parent's frame between two times. */
  private static boolean mayTouch(
      BodyPlan plan, Vector3dc centre, double radius, Time from, Time to) {
    double fromParent = Plans.length(centre);
    double touching = radius + plan.reach() + ROUNDING * (fromParent + plan.reachFromParent());
    Orbit orbit = plan.orbit();
    if (orbit != null
        && (fromParent < orbit.periapsis() - touching
            || fromParent > orbit.apoapsis() + touching)) {
      return false;
    }
    double halfSpan = to.secondsSince(from) / 2;
    Vector3d apart = plan.positionAt(from.plus(halfSpan), new Vector3d()).sub(centre);
    return Plans.length(apart) <= touching + Plans.topSpeed(plan) * halfSpan;
  }

  private @Nullable Address addressOf(String key) {
    if (key.equals(rootKey)) {
      return Address.ROOT;
    }
    Address address = BodyNodes.addressIn(key);
    return Address.ROOT.equals(address) ? null : address; // "/" is never the root's key.
  }

  private @Nullable BodyPlan planAt(Address address) {
    if (address.depth() == 0) {
      return plans.at(address);
    }
    List<BodyPlan> siblings = childrenAt(address.parent());
    return address.index() < siblings.size() ? siblings.get(address.index()) : null;
  }

  /** None if there is no such body. */
  private List<BodyPlan> childrenAt(Address address) {
    List<BodyPlan> family = families.getIfPresent(address);
    if (family == null) {
      BodyPlan plan = planAt(address);
      family = plan == null ? List.of() : plans.childrenOf(plan);
      families.put(address, family);
    }
    return family;
  }
}
