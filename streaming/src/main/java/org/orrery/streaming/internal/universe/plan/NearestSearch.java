package org.orrery.streaming.internal.universe.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyPlan;

/** Finds the bodies nearest to a point, by always looking into the reach that comes closest. */
public final class NearestSearch {
  private static final int MAX_PLANS = 500_000;

  // A reach may fall short by 1e-12 of itself, and a distance is about as good.
  private static final double ROUNDING = 4e-12;

  /** Says where the point is, more exactly than adding up plans could. */
  @FunctionalInterface
  public interface Locator {
    /** The point in a body's frame; null if that body has no node, as the root always has. */
    @Nullable Vector3dc pointIn(Address address);
  }

  /** A body, with the point in its frame. */
  public record Found(Address address, BodyPlan plan, Vector3dc point) {
    public double distance() {
      return Plans.length(point);
    }
  }

  /** A body that matches, or one to look into, with the least distance that it can give. */
  private record Candidate(Found body, boolean matches, boolean hasNode, double least) {}

  private final Plans plans;
  private final Time time;
  private final Locator locator;

  public NearestSearch(Plans plans, Time time, Locator locator) {
    this.plans = plans;
    this.time = time;
    this.locator = locator;
  }

  public List<Found> find(
      double radius, int count, Predicate<BodyPlan> wanted, Predicate<BodyPlan> lookInside) {
    PriorityQueue<Candidate> queue =
        new PriorityQueue<>(Comparator.comparingDouble(Candidate::least));
    Vector3dc inRoot = Objects.requireNonNull(locator.pointIn(Address.ROOT));
    Found root = new Found(Address.ROOT, plans.at(Address.ROOT), inRoot);
    queue.add(new Candidate(root, false, true, leastDistance(root)));
    List<Found> found = new ArrayList<>();
    int planned = 0;
    while (found.size() < count && !queue.isEmpty() && queue.element().least() <= radius) {
      Candidate next = queue.remove();
      Found body = next.body();
      if (next.matches()) {
        found.add(body);
        continue;
      }
      if (body.distance() <= radius && wanted.test(body.plan())) {
        queue.add(new Candidate(body, true, next.hasNode(), body.distance()));
      }
      if (lookInside.test(body.plan())) {
        planned += addChildren(next, radius, queue);
      }
      if (planned > MAX_PLANS) {
        throw new IllegalStateException(
            String.format(
                "only %s of the %s nearest bodies were found among %s, out to %s m; pass a smaller"
                    + " radius, or a lookInside test that skips what cannot hold a match",
                found.size(), count, MAX_PLANS, Math.max(0, next.least())));
      }
    }
    return found;
  }

  /** Queues the children whose reach comes within the radius, and returns how many there were. */
  private int addChildren(Candidate parent, double radius, PriorityQueue<Candidate> queue) {
    List<BodyPlan> children = plans.childrenOf(parent.body().plan());
    for (int index = 0; index < children.size(); index++) {
      BodyPlan plan = children.get(index);
      Address address = parent.body().address().child(index);
      Vector3dc exact = parent.hasNode() ? locator.pointIn(address) : null;
      Vector3dc point =
          exact != null
              ? exact
              : plan.positionAt(time, new Vector3d()).negate().add(parent.body().point());
      Found child = new Found(address, plan, point);
      double least = leastDistance(child);
      if (least <= radius) {
        queue.add(new Candidate(child, false, exact != null, least));
      }
    }
    return children.size();
  }

  private static double leastDistance(Found body) {
    return body.distance() * (1 - ROUNDING) - body.plan().reach() * (1 + ROUNDING);
  }
}
