package org.orrery.streaming.universe;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.internal.universe.LiveUniverse;
import org.orrery.streaming.internal.universe.Settings;
import org.orrery.streaming.internal.universe.plan.Plans;

/**
 * A tree of moving bodies, from clusters of galaxies down to moons, that follows from a seed. Only
 * the bodies near a {@link Viewer}, or under which the game has hung a node, exist in the
 * hierarchy; the rest are made when wanted, the same each time.
 *
 * <p>It writes to its hierarchy, so use it on that hierarchy's writing thread. {@link #plan},
 * {@link #childPlans} and {@link #search} make no nodes and are safe from any thread.
 */
public final class Universe implements AutoCloseable {
  /** How far the clock may be from {@link Time#ZERO}, either way: 100 million years. */
  public static final double SPAN_SECONDS = Plans.SPAN_SECONDS;

  private final Settings settings;
  private final LiveUniverse live;

  private Universe(SpatialHierarchy world, Settings settings) {
    this.settings = settings;
    live = new LiveUniverse(world, settings, GeneratedBody::new);
  }

  /** Starts a universe. */
  public static Builder builder(long seed) {
    return new Builder(seed);
  }

  /**
   * Reads what {@link #writeTo} wrote, and no byte more, and builds that universe in a hierarchy.
   * Bodies that were saved with the hierarchy are taken over, not made again.
   *
   * @param generators the game's own, one of which is picked by name; the standard one is known
   * @throws IOException if the bytes are damaged, or the generator is unknown or no longer makes
   *     the bodies that the hierarchy has; the hierarchy is then as it was
   */
  public static Universe readFrom(
      InputStream in, SpatialHierarchy world, UniverseGenerator... generators) throws IOException {
    Settings settings = Settings.readFrom(in, List.of(generators));
    try {
      return new Universe(world, settings);
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new IOException("the saved universe cannot be restored: " + e.getMessage(), e);
    }
  }

  /**
   * Writes the seed, the generator's name and the settings, which never change, and leaves the
   * stream open. Bodies that hold the game's nodes are saved with the hierarchy.
   */
  public void writeTo(OutputStream out) throws IOException {
    settings.writeTo(out);
  }

  /** The seed that everything follows from. */
  public long seed() {
    return settings.seed();
  }

  /** The body that holds all others. Its frame is a root of the hierarchy. */
  public GeneratedBody root() {
    return GeneratedBody.of(live.root());
  }

  /** What is at an address. It generates each level on the way, which takes a few milliseconds. */
  public BodyPlan plan(Address address) {
    return live.plans().at(address);
  }

  /** A body's children by index, whether or not any of them exists now. */
  public List<BodyPlan> childPlans(BodyPlan parent) {
    return live.plans().childrenOf(parent);
  }

  /**
   * Looks under an address for a body that passes a test, such as a planet to start on. It gives up
   * after about 100,000 bodies.
   *
   * @param seed picks the way down; the same seed finds the same body
   */
  public Optional<Address> search(Address within, long seed, Predicate<BodyPlan> wanted) {
    return live.plans().search(within, seed, wanted);
  }

  /**
   * The bodies that pass a test and whose centres are nearest to a node now, nearest first, whether
   * or not they have nodes. It makes none and changes nothing. It plans every body whose reach
   * comes closer than the last one found, so it is for a map or a scan, not for every frame.
   *
   * @param node any node under this universe's root
   * @param radius how far to look, in metres
   * @param count how many to find at most
   * @throws IllegalStateException if the answer needs over 500,000 plans
   */
  public List<NearBody> nearest(
      Spatial node, double radius, int count, Predicate<BodyPlan> wanted) {
    return nearest(node, radius, count, wanted, plan -> true);
  }

  /**
   * As {@link #nearest(Spatial, double, int, Predicate)}, but looks among the children of only
   * those bodies that pass a second test. A search for galaxies needs this to skip their stars.
   */
  public List<NearBody> nearest(
      Spatial node,
      double radius,
      int count,
      Predicate<BodyPlan> wanted,
      Predicate<BodyPlan> lookInside) {
    Checks.within("radius", radius, 0, Double.POSITIVE_INFINITY);
    Checks.wholeWithin("count", count, 0, Integer.MAX_VALUE);
    return live.searchFrom(node).find(radius, count, wanted, lookInside).stream()
        .map(NearBody::new)
        .collect(ImmutableList.toImmutableList());
  }

  /**
   * The body at an address, created at once with its ancestors if need be, whatever the limits. The
   * next update releases it again unless a viewer wants it or a game's node hangs under it.
   */
  public GeneratedBody body(Address address) {
    return GeneratedBody.of(live.reach(address));
  }

  /** The body at an address if it exists now, or else null. */
  public @Nullable GeneratedBody find(Address address) {
    return GeneratedBody.orNull(live.find(address));
  }

  /** The nearest body at or above a node, such as the moon that a ship is on; null if none. */
  public @Nullable GeneratedBody bodyAround(Spatial node) {
    return GeneratedBody.orNull(live.around(node));
  }

  /** How many bodies exist now, the root included. */
  public int bodyCount() {
    return live.bodyCount();
  }

  /** How many bodies in sight the last update left closed because of {@link Builder#maxBodies}. */
  public int shortfall() {
    return live.shortfall();
  }

  /**
   * Adds a visibility sphere that goes where a node goes.
   *
   * @param node any node under this universe's root
   * @param radius in metres; for more than a few hundred light years, also set a {@linkplain
   *     Viewer#setLeastAngle least angle}
   */
  public Viewer addViewer(Spatial node, double radius) {
    return new Viewer(live, node, radius);
  }

  /** Adds a visibility sphere of a radius in metres about a body, which is created at once. */
  public Focus addFocus(Address address, double radius) {
    Viewer.checkRadius(radius);
    return new Focus(live, live.reach(address), radius);
  }

  /**
   * Adds a listener for bodies that have come to exist, parents first. Listeners run only at the
   * end of {@link #update} and {@link #close}, so add them before the first update to hear of all.
   * If one throws, the rest are still served and the exception is then passed on.
   */
  public Universe onCreated(Consumer<? super GeneratedBody> listener) {
    Objects.requireNonNull(listener, "listener");
    live.onCreated(body -> listener.accept(GeneratedBody.of(body)));
    return this;
  }

  /** Adds a listener for released bodies, children first. Their nodes are already removed. */
  public Universe onReleased(Consumer<? super GeneratedBody> listener) {
    Objects.requireNonNull(listener, "listener");
    live.onReleased(body -> listener.accept(GeneratedBody.of(body)));
    return this;
  }

  /**
   * Creates and releases bodies for where viewers are now, nearest first and within the limits.
   * Call it once a frame, after advancing the hierarchy. With nothing to do it allocates nothing.
   */
  public void update() {
    live.update();
  }

  /** Whether an update would have nothing to do, with everything where it is now. */
  public boolean isSettled() {
    return live.isSettled();
  }

  /**
   * Ends all viewers and releases all bodies. Those that hold the game's nodes keep their own in
   * the hierarchy, for a later universe of the same seed to take over. Closing again does nothing.
   */
  @Override
  public void close() {
    live.close();
  }

  /** Collects a universe's settings, all of which are saved with it. */
  public static final class Builder {
    private final long seed;
    private UniverseGenerator generator = UniverseGenerator.standard();
    private double hysteresis = 0.1;
    private int maxBodies = 100_000;
    private int maxBodiesPerUpdate = 256;

    private Builder(long seed) {
      this.seed = seed;
    }

    /** Sets the generator; by default {@link UniverseGenerator#standard}. */
    public Builder generator(UniverseGenerator generator) {
      this.generator = Objects.requireNonNull(generator, "generator");
      return this;
    }

    /**
     * Sets how much further than where it opened a body stays open, as a fraction; 0.1 by default.
     */
    public Builder hysteresis(double fraction) {
      hysteresis = Settings.checkHysteresis(fraction);
      return this;
    }

    /**
     * Sets how many bodies may exist before no more are opened; 100,000 by default. Those nearest
     * for their size are kept. The last one opened may pass the limit by its number of children.
     * Children that a {@linkplain Viewer#setSparse sparse} viewer leaves out count too, because
     * their plans are kept.
     */
    public Builder maxBodies(int bodies) {
      maxBodies = Settings.checkCount("maxBodies", bodies);
      return this;
    }

    /**
     * Sets how many bodies one update may create, and how many it may release; 256 by default. A
     * body's children are planned together and each counts, made or not, so the last one opened may
     * pass it.
     */
    public Builder maxBodiesPerUpdate(int bodies) {
      maxBodiesPerUpdate = Settings.checkCount("maxBodiesPerUpdate", bodies);
      return this;
    }

    /**
     * Makes the universe as a new tree of a hierarchy, or takes over the tree that one of the same
     * seed and generator left there. That one must be closed, or have been saved with the
     * hierarchy.
     *
     * @throws IllegalStateException if that one is still open in this hierarchy
     */
    public Universe build(SpatialHierarchy world) {
      return new Universe(
          world, new Settings(generator, seed, hysteresis, maxBodies, maxBodiesPerUpdate));
    }
  }
}
