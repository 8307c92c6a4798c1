package org.orrery.streaming.internal.universe;

import com.google.common.collect.ImmutableList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Failures;
import org.orrery.spatial.Motion;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.internal.universe.plan.Plans;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyPlan;

/**
 * The bodies that exist now: makes their nodes, adopts those of a loaded world, and lets them go.
 */
final class Population {
  /*
   * A body stays while a viewer keeps it, it is open, it has a child, a viewer is on it, or it
   * holds the game's nodes. Whenever one of the first three stops being so, it becomes a candidate
   * for release. The other two change without notice, so a body kept only by them stays a candidate
   * and is asked again in each update. Bodies go leaves first, so each release is small and an
   * update can stop after any number of them.
   */

  /** Bodies created or released since the listeners were last told, in that order. */
  final Deque<LiveBody> news = new ArrayDeque<>();

  final LiveBody root;

  /** Whether the game has removed a body that a viewer wants, since that was last mended. */
  boolean lostWantedBody;

  private final SpatialHierarchy world;
  private final Plans plans;
  private final Function<LiveBody, Object> handles;
  private final IdentityHashMap<Spatial, LiveBody> byFrame = new IdentityHashMap<>();
  private final Deque<LiveBody> candidates = new ArrayDeque<>();
  private long pinRound = 1;
  private int onlyPlanned;

  /** Changes nothing in the world if it refuses what it finds there. */
  Population(
      SpatialHierarchy world, Plans plans, String rootKey, Function<LiveBody, Object> handles) {
    this.handles = handles;
    this.world = world;
    this.plans = plans;
    BodyPlan plan = plans.at(Address.ROOT);
    Spatial frame =
        world.roots().stream()
            .filter(node -> rootKey.equals(node.generatedKey()))
            .findFirst()
            .orElseGet(() -> BodyNodes.make(world, plan, null, rootKey));
    // Two populations of one tree would each release what the other makes, without end.
    if (frame.bodySource() != null) {
      throw new IllegalStateException(
          "this hierarchy already has an open universe of this seed and generator; close that one"
              + " first, or pass the hierarchy that was loaded with the save");
    }
    root = enter(new LiveBody(Address.ROOT, plan, null, frame));
    adoptUnder(root);
    frame.setBodySource(new UniverseBodySource(plans, rootKey, address -> reach(address).frame()));
  }

  int size() {
    return byFrame.size();
  }

  /** What counts against the limit: bodies, and the children of open ones that are only plans. */
  int load() {
    return size() + onlyPlanned;
  }

  /** The body at an address, made with its ancestors if need be. Nothing is made for a bad one. */
  LiveBody reach(Address address) {
    LiveBody body = deepestOnTheWayTo(address);
    List<List<BodyPlan>> families = new ArrayList<>();
    BodyPlan plan = body.plan();
    for (int level = body.address().depth(); level < address.depth(); level++) {
      List<BodyPlan> family = plans.childrenOf(plan);
      plan = Plans.step(plan, family, address, level);
      families.add(family);
    }
    for (List<BodyPlan> family : families) {
      body = makeChild(body, family, address.index(body.address().depth()));
    }
    offerForRelease(body);
    return body;
  }

  /** The deepest body that exists on the way to an address. */
  LiveBody deepestOnTheWayTo(Address address) {
    LiveBody body = root;
    for (int level = 0; level < address.depth(); level++) {
      LiveBody child = body.child(address.index(level));
      if (child == null) {
        break;
      }
      body = child;
    }
    return body;
  }

  @Nullable LiveBody around(Spatial node) {
    for (Spatial above = node; above != null; above = above.parent()) {
      LiveBody body = byFrame.get(above);
      if (body != null) {
        return body;
      }
    }
    return null;
  }

  /** Notes that one more viewer has a body open. If the generator throws, nothing has changed. */
  void addOpener(LiveBody body) {
    if (body.openers == 0) {
      List<BodyPlan> family =
          body.hasAllChildren()
              ? body.children().stream()
                  .map(LiveBody::plan)
                  .collect(ImmutableList.toImmutableList())
              : plans.childrenOf(body.plan());
      learnFamily(body, family);
      body.family = family;
      onlyPlanned += family.size() - body.liveChildren;
    }
    body.openers++;
  }

  void removeOpener(LiveBody body) {
    if (--body.openers == 0) {
      onlyPlanned -= body.family.size() - body.liveChildren;
      body.family = List.of();
      offerForRelease(body);
    }
  }

  /** Makes a missing child of an open body. */
  LiveBody makeChild(LiveBody parent, int index) {
    return makeChild(parent, parent.family, index);
  }

  /** Takes away one viewer's wish for a body. */
  void letGo(LiveBody body) {
    body.keepers--;
    offerForRelease(body);
  }

  /** Keeps the body that each viewer is on, and lets go of those they were on before. */
  void pin(List<ViewSphere> viewers) {
    pinRound++;
    for (int i = 0; i < viewers.size(); i++) {
      LiveBody body = around(viewers.get(i).node());
      if (body != null) {
        body.pinnedIn = pinRound;
      }
    }
  }

  /** Releases up to a number of unwanted bodies, and returns what any listener threw meanwhile. */
  @Nullable Throwable sweep(int most) {
    Throwable failure = null;
    int left = most;
    // `kept` counts bodies in a row that were only put back; a full round of them is the end.
    for (int kept = 0; left > 0 && kept < candidates.size(); ) {
      LiveBody body = candidates.remove();
      if (!isUnusedLeaf(body)) {
        body.isReleaseCandidate = false;
      } else if (isHeld(body)) {
        candidates.add(body);
        kept++;
      } else {
        left--;
        kept = 0;
        forget(body.frame());
        failure = Failures.attempt(() -> world.remove(body.frame()), failure);
      }
    }
    return failure;
  }

  boolean hasUnwanted() {
    boolean found = false;
    // A full round, as an iterator would allocate.
    for (int left = candidates.size(); left > 0; left--) {
      LiveBody body = candidates.remove();
      candidates.add(body);
      found = found || (isUnusedLeaf(body) && !isHeld(body));
    }
    return found;
  }

  /** Notes that a node is gone, whoever removed it. */
  void forget(Spatial node) {
    LiveBody body = byFrame.remove(node);
    if (body == null) {
      return;
    }
    body.released = true;
    news.add(body);
    lostWantedBody |= body.keepers > 0 || body.openers > 0;
    LiveBody parent = body.parent();
    if (parent != null) {
      parent.children[body.address().index()] = null;
      parent.liveChildren--;
      onlyPlanned += parent.openers > 0 ? 1 : 0;
      offerForRelease(parent);
    }
  }

  /**
   * Releases every body, and returns what any listener threw meanwhile. The nodes of bodies that
   * hold the game's own stay in the hierarchy.
   */
  @Nullable Throwable clear() {
    List<Spatial> frames = new ArrayList<>();
    leavesFirst(root, body -> frames.add(body.frame()));
    if (!root.frame().isRemoved()) {
      root.frame().setBodySource(null);
    }
    Throwable failure = null;
    for (Spatial frame : frames) {
      forget(frame);
      if (!frame.isRemoved() && !frame.holdsGameNodes()) {
        failure = Failures.attempt(() -> world.remove(frame), failure);
      }
    }
    candidates.clear();
    return failure;
  }

  private static void leavesFirst(LiveBody body, Consumer<LiveBody> action) {
    body.children().forEach(child -> leavesFirst(child, action));
    action.accept(body);
  }

  private static boolean isUnusedLeaf(LiveBody body) {
    return !body.released
        && body.openers == 0
        && body.keepers == 0
        && body.liveChildren == 0
        && body.parent() != null;
  }

  private boolean isHeld(LiveBody body) {
    return body.pinnedIn == pinRound || body.frame().holdsGameNodes();
  }

  private void offerForRelease(LiveBody body) {
    if (!body.isReleaseCandidate && isUnusedLeaf(body)) {
      body.isReleaseCandidate = true;
      candidates.add(body);
    }
  }

  /** Takes over the saved nodes of a body's descendants, and leaves those of the game alone. */
  private void adoptUnder(LiveBody parent) {
    List<BodyPlan> family = null;
    Map<Integer, Spatial> strangers = new HashMap<>();
    for (Spatial node : parent.frame().children()) {
      Address address = BodyNodes.addressIn(node.generatedKey());
      if (address == null || address.depth() == 0 || !address.parent().equals(parent.address())) {
        continue;
      }
      family = family != null ? family : plans.childrenOf(parent.plan());
      int index = address.index();
      if (index < family.size()
          && parent.child(index) == null
          && family.get(index).name().equals(node.name())) {
        learnFamily(parent, family);
        adoptUnder(enter(new LiveBody(address, family.get(index), parent, node)));
      } else if (plans.mayHaveChanged() && node.motion() != Motion.NONE) {
        strangers.put(index, node); // Every body has a motion, so this may once have been one.
      }
    }
    strangers.forEach(
        (index, node) -> {
          if (parent.child(index) == null) {
            throw new IllegalStateException(
                String.format(
                    "the world has %s at %s, which is not what the generator makes there; pass the"
                        + " generator that made this world",
                    node, node.generatedKey()));
          }
        });
    offerForRelease(parent);
  }

  private LiveBody makeChild(LiveBody parent, List<BodyPlan> family, int index) {
    learnFamily(parent, family);
    Address address = parent.address().child(index);
    BodyPlan plan = family.get(index);
    Spatial frame = BodyNodes.make(world, plan, parent.frame(), address.toString());
    return enter(new LiveBody(address, plan, parent, frame));
  }

  private static void learnFamily(LiveBody parent, List<BodyPlan> family) {
    if (!parent.childrenKnown) {
      parent.children = new LiveBody[family.size()];
      parent.childrenKnown = true;
    } else if (parent.children.length != family.size()) {
      throw new IllegalStateException(
          String.format(
              "the generator gave %s first %s children and then %s; make it depend on the seed alone",
              parent, parent.children.length, family.size()));
    }
  }

  private LiveBody enter(LiveBody body) {
    LiveBody parent = body.parent();
    if (parent != null) {
      parent.children[body.address().index()] = body;
      parent.liveChildren++;
      onlyPlanned -= parent.openers > 0 ? 1 : 0;
    }
    body.makeHandle(handles);
    byFrame.put(body.frame(), body);
    news.add(body);
    return body;
  }
}
