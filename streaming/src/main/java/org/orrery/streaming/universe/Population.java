package org.orrery.streaming.universe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.core.internal.Failures;
import org.orrery.spatial.Body;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

/**
 * The bodies that exist now: makes their nodes, adopts those of a loaded world, and lets them go.
 */
final class Population {
  /*
   * A body stays while a viewer keeps it, it is open, it has a child, a viewer is on it, or it
   * holds the game's nodes. Whenever one of the first three stops being so, it joins `loose`. The
   * other two change without notice, so a body kept only by them stays there and is asked again in
   * each update. Bodies go leaves first, so each release is small and the work can be rationed.
   */

  // Two populations of one tree would each release what the other makes, without end. So each
  // hangs a node of this name under the root while it is open; being transient, it is never saved.
  private static final String OPEN = "Open universe";

  /** Bodies created or released since the listeners were last told, in that order. */
  final Deque<GeneratedBody> news = new ArrayDeque<>();

  final GeneratedBody root;

  /** Whether the game has removed a body that a viewer wants, since that was last mended. */
  boolean isDisturbed;

  private final SpatialHierarchy world;
  private final Plans plans;
  private final Spatial openMark;
  private final IdentityHashMap<Spatial, GeneratedBody> byFrame = new IdentityHashMap<>();
  private final Deque<GeneratedBody> loose = new ArrayDeque<>();
  private long look = 1;
  private int onlyPlanned;

  /** Changes nothing in the world if it refuses what it finds there. */
  Population(SpatialHierarchy world, Plans plans, String rootKey) {
    this.world = world;
    this.plans = plans;
    BodyPlan plan = plans.at(Address.ROOT);
    Spatial frame =
        world.roots().stream()
            .filter(node -> rootKey.equals(node.generatedKey()))
            .findFirst()
            .orElseGet(() -> makeFrame(plan, null, rootKey));
    if (frame.children().stream()
        .anyMatch(node -> node.isTransient() && node.name().equals(OPEN))) {
      throw new IllegalStateException(
          "this hierarchy already has an open universe of this seed and generator; close that one"
              + " first, or pass the hierarchy that was loaded with the save");
    }
    root = enter(new GeneratedBody(Address.ROOT, plan, null, frame));
    adoptUnder(root);
    openMark = world.create(OPEN, frame, new Pose());
    openMark.markTransient();
  }

  int size() {
    return byFrame.size();
  }

  /** What counts against the limit: bodies, and the children of open ones that are only plans. */
  int load() {
    return size() + onlyPlanned;
  }

  /** The body at an address, made with its ancestors if need be. Nothing is made for a bad one. */
  GeneratedBody reach(Address address) {
    GeneratedBody body = nearestTo(address);
    List<List<BodyPlan>> families = new ArrayList<>();
    BodyPlan plan = body.plan();
    for (int level = body.address().depth(); level < address.depth(); level++) {
      List<BodyPlan> family = plans.childrenOf(plan);
      plan = Plans.step(plan, family, address, level);
      families.add(family);
    }
    for (List<BodyPlan> family : families) {
      body = makeChild(body, family, address.step(body.address().depth()));
    }
    loosen(body);
    return body;
  }

  /** The deepest body that exists on the way to an address. */
  GeneratedBody nearestTo(Address address) {
    GeneratedBody body = root;
    for (int level = 0; level < address.depth(); level++) {
      GeneratedBody child = body.child(address.step(level));
      if (child == null) {
        break;
      }
      body = child;
    }
    return body;
  }

  @Nullable GeneratedBody around(Spatial node) {
    for (Spatial above = node; above != null; above = above.parent()) {
      GeneratedBody body = byFrame.get(above);
      if (body != null) {
        return body;
      }
    }
    return null;
  }

  /** Notes that one more viewer has a body open. If the generator throws, nothing has changed. */
  void watch(GeneratedBody body) {
    if (body.watchers == 0) {
      List<BodyPlan> family =
          body.hasAllChildren()
              ? body.children().stream().map(GeneratedBody::plan).toList()
              : plans.childrenOf(body.plan());
      learnFamily(body, family);
      body.family = family;
      onlyPlanned += family.size() - body.liveChildren;
    }
    body.watchers++;
  }

  void unwatch(GeneratedBody body) {
    if (--body.watchers == 0) {
      onlyPlanned -= body.family.size() - body.liveChildren;
      body.family = List.of();
      loosen(body);
    }
  }

  /** Makes a missing child of an open body. */
  GeneratedBody makeChild(GeneratedBody parent, int index) {
    return makeChild(parent, parent.family, index);
  }

  /** Takes away one viewer's wish for a body. */
  void letGo(GeneratedBody body) {
    body.keepers--;
    loosen(body);
  }

  /** Keeps the body that each viewer is on, and lets go of those they were on before. */
  void pin(List<Viewer> viewers) {
    look++;
    for (int i = 0; i < viewers.size(); i++) {
      GeneratedBody body = around(viewers.get(i).node());
      if (body != null) {
        body.pinnedIn = look;
      }
    }
  }

  /** Releases up to a number of unwanted bodies, and returns what any listener threw meanwhile. */
  @Nullable Throwable sweep(int most) {
    Throwable failure = null;
    int left = most;
    // `kept` counts bodies in a row that were only put back; a full round of them is the end.
    for (int kept = 0; left > 0 && kept < loose.size(); ) {
      GeneratedBody body = loose.remove();
      if (!isUnwatchedLeaf(body)) {
        body.loose = false;
      } else if (isHeld(body)) {
        loose.add(body);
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
    for (int left = loose.size(); left > 0; left--) {
      GeneratedBody body = loose.remove();
      loose.add(body);
      found = found || (isUnwatchedLeaf(body) && !isHeld(body));
    }
    return found;
  }

  /** Notes that a node is gone, whoever removed it. */
  void forget(Spatial node) {
    GeneratedBody body = byFrame.remove(node);
    if (body == null) {
      return;
    }
    body.released = true;
    news.add(body);
    isDisturbed |= body.keepers > 0 || body.watchers > 0;
    GeneratedBody parent = body.parent();
    if (parent != null) {
      parent.children[body.address().index()] = null;
      parent.liveChildren--;
      onlyPlanned += parent.watchers > 0 ? 1 : 0;
      loosen(parent);
    }
  }

  /**
   * Releases every body, and returns what any listener threw meanwhile. The nodes of bodies that
   * hold the game's own stay in the hierarchy.
   */
  @Nullable Throwable clear() {
    List<Spatial> frames = new ArrayList<>();
    leavesFirst(root, body -> frames.add(body.frame()));
    Throwable failure =
        openMark.isRemoved() ? null : Failures.attempt(() -> world.remove(openMark), null);
    for (Spatial frame : frames) {
      forget(frame);
      if (!frame.isRemoved() && !frame.holdsGameNodes()) {
        failure = Failures.attempt(() -> world.remove(frame), failure);
      }
    }
    loose.clear();
    return failure;
  }

  private static void leavesFirst(GeneratedBody body, Consumer<GeneratedBody> action) {
    body.children().forEach(child -> leavesFirst(child, action));
    action.accept(body);
  }

  private static boolean isUnwatchedLeaf(GeneratedBody body) {
    return !body.released
        && body.watchers == 0
        && body.keepers == 0
        && body.liveChildren == 0
        && body.parent() != null;
  }

  private boolean isHeld(GeneratedBody body) {
    return body.pinnedIn == look || body.frame().holdsGameNodes();
  }

  private void loosen(GeneratedBody body) {
    if (!body.loose && isUnwatchedLeaf(body)) {
      body.loose = true;
      loose.add(body);
    }
  }

  private void adoptUnder(GeneratedBody parent) {
    List<BodyPlan> family = null;
    for (Spatial node : parent.frame().children()) {
      String key = node.generatedKey();
      if (key == null || !key.startsWith("/")) { // The game's own, or another generator's.
        continue;
      }
      family = family != null ? family : plans.childrenOf(parent.plan());
      Address address = Address.parse(key);
      int index = address.depth() == 0 ? Integer.MAX_VALUE : address.index();
      if (index >= family.size()
          || !address.parent().equals(parent.address())
          || parent.child(index) != null
          || !family.get(index).name().equals(node.name())) {
        throw new IllegalStateException(
            "the world has %s at %s, which is not what the generator makes there; pass the"
                    .formatted(node, key)
                + " generator that made this world");
      }
      learnFamily(parent, family);
      adoptUnder(enter(new GeneratedBody(address, family.get(index), parent, node)));
    }
    loosen(parent);
  }

  private GeneratedBody makeChild(GeneratedBody parent, List<BodyPlan> family, int index) {
    learnFamily(parent, family);
    Address address = parent.address().child(index);
    BodyPlan plan = family.get(index);
    Spatial frame = makeFrame(plan, parent.frame(), address.toString());
    return enter(new GeneratedBody(address, plan, parent, frame));
  }

  private static void learnFamily(GeneratedBody parent, List<BodyPlan> family) {
    if (!parent.childrenKnown) {
      parent.children = new GeneratedBody[family.size()];
      parent.childrenKnown = true;
    } else if (parent.children.length != family.size()) {
      throw new IllegalStateException(
          "the generator gave %s first %s children and then %s; make it depend on the seed alone"
              .formatted(parent, parent.children.length, family.size()));
    }
  }

  private GeneratedBody enter(GeneratedBody body) {
    GeneratedBody parent = body.parent();
    if (parent != null) {
      parent.children[body.address().index()] = body;
      parent.liveChildren++;
      onlyPlanned -= parent.watchers > 0 ? 1 : 0;
    }
    byFrame.put(body.frame(), body);
    news.add(body);
    return body;
  }

  private Spatial makeFrame(BodyPlan plan, @Nullable Spatial parent, String key) {
    Spatial frame;
    if (plan.sphereOfInfluence() > 0) {
      Body.Builder body =
          Body.builder(plan.name())
              .gravitationalParameter(plan.gravitationalParameter())
              .radius(plan.radius())
              .sphereOfInfluence(plan.sphereOfInfluence())
              .spin(plan.axis(new Vector3d()), plan.spinRate());
      if (plan.groundAltitude() > 0) {
        body.groundAltitude(plan.groundAltitude());
      }
      frame = (parent == null ? body.createRoot(world) : body.create(parent)).frame();
    } else {
      frame =
          parent == null
              ? world.createRoot(plan.name())
              : world.create(plan.name(), parent, new Pose());
    }
    Orbit orbit = plan.orbit();
    if (orbit != null) {
      frame.setOrbit(orbit);
    } else if (parent != null) {
      frame.setCoast(plan.position(), plan.velocity(), Time.ZERO);
    }
    frame.markGenerated(key);
    return frame;
  }
}
