package org.orrery.streaming.internal.universe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.internal.universe.plan.NearestSearch;
import org.orrery.streaming.internal.universe.plan.Plans;
import org.orrery.streaming.universe.Address;

/** One open universe in a hierarchy: its viewers, and the steps of an update. */
public final class LiveUniverse {
  private final SpatialHierarchy world;
  private final Settings settings;
  private final Plans plans;
  private final Population population;
  private final BodySelector selector;
  private final Announcer announcer = new Announcer();
  private final List<ViewSphere> viewers = new ArrayList<>();
  private final Consumer<Spatial> removalListener;
  private boolean busy;
  private boolean closed;

  /** Takes what makes each body's {@linkplain LiveBody#handle handle}. */
  public LiveUniverse(
      SpatialHierarchy world, Settings settings, Function<LiveBody, Object> handles) {
    this.world = world;
    this.settings = settings;
    plans = new Plans(settings.generator(), settings.seed());
    population = new Population(world, plans, settings.rootKey(), handles);
    selector = new BodySelector(world, population, settings);
    removalListener = population::forget;
    world.addRemovalListener(removalListener);
  }

  public Plans plans() {
    return plans;
  }

  public LiveBody root() {
    return population.root;
  }

  /** The body at an address, made with its ancestors if need be. */
  public LiveBody reach(Address address) {
    checkOpen();
    return population.reach(address);
  }

  public @Nullable LiveBody find(Address address) {
    LiveBody body = population.deepestOnTheWayTo(address);
    return !body.released && body.address().depth() == address.depth() ? body : null;
  }

  public @Nullable LiveBody around(Spatial node) {
    return population.around(node);
  }

  public int bodyCount() {
    return population.size();
  }

  public int shortfall() {
    return selector.shortfall();
  }

  /** A search outwards from where a node is now. */
  public NearestSearch searchFrom(Spatial node) {
    checkInside(node);
    Vector3d origin = new Vector3d();
    return new NearestSearch(
        plans,
        world.time(),
        address -> {
          LiveBody body = find(address);
          return body == null
              ? null
              : world.transformPoint(origin, node, body.frame(), new Vector3d());
        });
  }

  public ViewSphere addViewer(Spatial node, double radius) {
    checkInside(node);
    ViewSphere viewer = new ViewSphere(root(), node, radius);
    viewers.add(viewer);
    return viewer;
  }

  public void onCreated(Consumer<LiveBody> listener) {
    announcer.onCreated.add(listener);
  }

  public void onReleased(Consumer<LiveBody> listener) {
    announcer.onReleased.add(listener);
  }

  public <T> void forEachVisible(ViewSphere viewer, ViewSphere.Visitor<T> visitor, T context) {
    boolean wasBusy = busy;
    busy = true;
    try {
      viewer.visitInside(viewer.top, visitor, context);
    } finally {
      busy = wasBusy;
    }
  }

  public void update() {
    checkOpen();
    if (Math.abs(world.time().secondsSince(Time.ZERO)) > Plans.SPAN_SECONDS) {
      throw new IllegalStateException(
          "the time is " + world.time() + "; keep a universe within 3.15576e15 s of zero");
    }
    enter();
    try {
      dropEndedViewers();
      population.pin(viewers);
      selector.update(viewers);
      announcer.tell(population.news, population.sweep(settings.maxBodiesPerUpdate()));
    } finally {
      busy = false;
    }
  }

  public boolean isSettled() {
    if (closed || root().released) {
      return true;
    }
    for (int i = 0; i < viewers.size(); i++) {
      if (viewers.get(i).isRemoved()) {
        return false;
      }
    }
    population.pin(viewers);
    return population.news.isEmpty() && selector.isSettled(viewers) && !population.hasUnwanted();
  }

  public void close() {
    if (closed) {
      return;
    }
    enter();
    closed = true;
    try {
      viewers.forEach(ViewSphere::remove);
      viewers.clear();
      announcer.tell(population.news, population.clear());
    } finally {
      world.removeRemovalListener(removalListener);
      busy = false;
    }
  }

  private void dropEndedViewers() {
    for (int i = viewers.size() - 1; i >= 0; i--) {
      if (viewers.get(i).isRemoved()) {
        viewers.remove(i).top.close(population);
      }
    }
  }

  private void enter() {
    if (busy) {
      throw new IllegalStateException(
          "a listener or visitor cannot update or close its universe; do so after it returns");
    }
    busy = true;
  }

  private void checkInside(Spatial node) {
    checkOpen();
    if (!world.areConnected(node, root().frame())) {
      throw Checks.bad("node", node + ", outside this universe", "one under root().frame()");
    }
  }

  private void checkOpen() {
    if (closed || root().released) {
      throw new IllegalStateException("the universe is closed or its root removed; build another");
    }
  }
}
