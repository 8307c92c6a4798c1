package org.orrery.streaming.internal.universe.plan;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Seeds;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Orbit;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyPlan;
import org.orrery.streaming.universe.UniverseGenerator;

/**
 * A generator and a seed, held to the generator's contract. Keeps no state, so any thread will do.
 */
public final class Plans {
  /** Reaches hold while the clock is within this many seconds of zero. */
  public static final double SPAN_SECONDS = 3.15576e15;

  private static final int MAX_CHILDREN = 4096;
  private static final int SEARCH_LIMIT = 100_000;

  private record Found(Address address, BodyPlan plan) {}

  private final UniverseGenerator generator;
  private final BodyPlan root;

  public Plans(UniverseGenerator generator, long seed) {
    this.generator = generator;
    root = generator.root(seed);
    if (root.reachFromParent() != root.reach()) {
      throw broken("gave the root a position or a motion; it has no parent to move about");
    }
  }

  public BodyPlan at(Address address) {
    BodyPlan plan = root;
    for (int level = 0; level < address.depth(); level++) {
      plan = step(plan, childrenOf(plan), address, level);
    }
    return plan;
  }

  /** The child that an address goes on to from a level. */
  public static BodyPlan step(
      BodyPlan parent, List<BodyPlan> children, Address address, int level) {
    if (address.index(level) >= children.size()) {
      String why =
          String.format(", but %s at depth %s has %s children", parent, level, children.size());
      throw Checks.bad("address", address + why, "one that exists");
    }
    return children.get(address.index(level));
  }

  public List<BodyPlan> childrenOf(BodyPlan parent) {
    List<BodyPlan> children = List.copyOf(generator.children(parent));
    if (children.size() > MAX_CHILDREN) {
      throw broken(
          String.format(
              "gave %s %s children; group them, 4096 at most to a body", parent, children.size()));
    }
    for (BodyPlan child : children) {
      // An orbit's apoapsis is rounded, so a reach that is right on paper may miss by a few ulps.
      if (!(child.reachFromParent() <= parent.reach() * (1 + 1e-12))) {
        throw broken(
            String.format(
                "lets %s get %s m from %s, whose reach is %s m; raise that reach",
                child, child.reachFromParent(), parent, parent.reach()));
      }
    }
    return children;
  }

  /** Depth first, since breadth first would never get down to a star. */
  public Optional<Address> search(Address within, long seed, Predicate<BodyPlan> wanted) {
    Deque<Found> stack = new ArrayDeque<>();
    stack.push(new Found(within, at(within)));
    int tried = 0;
    while (!stack.isEmpty() && tried < SEARCH_LIMIT) {
      Found parent = stack.pop();
      List<BodyPlan> children = childrenOf(parent.plan());
      int first = (int) (Seeds.fraction(seed, tried) * children.size());
      for (int step = 0; step < children.size(); step++) {
        int index = (first + step) % children.size();
        Found child = new Found(parent.address().child(index), children.get(index));
        if (wanted.test(child.plan())) {
          return Optional.of(child.address());
        }
        stack.push(child);
      }
      tried += children.size();
    }
    return Optional.empty();
  }

  /** Whether a save may have come from other rules under the same name, unlike the standard's. */
  public boolean mayHaveChanged() {
    return !generator.getClass().equals(UniverseGenerator.standard().getClass());
  }

  /** A body's greatest speed relative to its parent. */
  public static double topSpeed(BodyPlan plan) {
    Orbit orbit = plan.orbit();
    if (orbit == null) {
      return length(plan.velocityAt(Time.ZERO, new Vector3d()));
    }
    return Math.sqrt(
        orbit.gravitationalParameter() * (1 + orbit.eccentricity()) / orbit.periapsis());
  }

  /** Not JOML's, whose bits follow the host's flags. */
  public static double length(Vector3dc v) {
    return Math.sqrt(v.x() * v.x() + v.y() * v.y() + v.z() * v.z());
  }

  private IllegalStateException broken(String how) {
    return new IllegalStateException("the generator \"" + generator.name() + "\" " + how);
  }
}
