package org.orrery.spatial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.events.Link;
import org.orrery.spatial.internal.events.StepObserver;
import org.orrery.spatial.internal.forecast.ClosestApproach;
import org.orrery.spatial.internal.forecast.Course;
import org.orrery.spatial.internal.forecast.Forecaster;
import org.orrery.spatial.internal.forecast.Sandbox;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.path.KeplerOrbit;
import org.orrery.spatial.internal.scene.Flight;

/**
 * Where a node will go: what {@link SpatialHierarchy#advanceTo} would do to it if it were tracked,
 * with its present thrust and drag and some planned burns. A node that is docked or carried goes
 * where its carrier does. Bodies are taken to stay on their present paths.
 *
 * <p>Making one only reads the hierarchy, and later changes do not affect it. It belongs to one
 * thread at a time. In a generated universe it sees bodies that have no node yet, and gives a
 * stand-in for each: a {@link Body} of another hierarchy, with the right name, settings and
 * {@linkplain Spatial#generatedKey key}.
 */
public final class Forecast {
  private final Spatial node;
  private final Course course;
  private final List<Leg> legs = new ArrayList<>();
  private final @Nullable Impact impact;

  private Forecast(Spatial node, Course course) {
    this.node = node;
    this.course = course;
    course.legs().forEach(leg -> legs.add(new Leg(leg)));
    StepObserver.Contact contact = course.contact();
    impact =
        contact == null
            ? null
            : new Impact(
                node,
                Objects.requireNonNull(legs.get(legs.size() - 1).body()),
                course.end(),
                contact.point(),
                contact.normal(),
                contact.velocity());
  }

  /**
   * The path in order of time, in at least one leg. Each burn and change of body starts another.
   */
  public List<Leg> legs() {
    return Collections.unmodifiableList(legs);
  }

  /** The impact that ends the path, if there is one. */
  public Optional<Impact> impact() {
    return Optional.ofNullable(impact);
  }

  /**
   * Where the forecast ends: at the time asked for, or at an impact. It also ends early after 4,096
   * crossings, or where one step could not {@linkplain Tracker#wasFollowedFully follow} the node.
   */
  public Time end() {
    return course.end();
  }

  /**
   * The node's position at a time within the forecast, in metres, in the frame of any node of its
   * tree as that will be then on its present path.
   */
  public Vector3d positionAt(Time time, Spatial frame, Vector3d dest) {
    return course.positionAt(time, Link.copyChain(node.hierarchy().scene, slotOf(frame)), dest);
  }

  /**
   * The moment within the forecast at which the node is nearest to another. That one is followed
   * through its own hand-overs if it is tracked, and otherwise along its present path.
   */
  public Approach closestApproach(Spatial other) {
    SpatialHierarchy world = node.hierarchy();
    int slot = slotOf(other);
    boolean isHandedOver = world.scene.tracker(Flight.outermostCarrier(world.scene, slot)) != null;
    Course theirs =
        isHandedOver && world.time().compareTo(end()) < 0
            ? forecaster(other, 1).run(List.of(), end())
            : Course.along(Link.copyChain(world.scene, slot), course.start(), end());
    ClosestApproach found = new ClosestApproach(course, theirs);
    return new Approach(found.time(), found.distance(), found.speed());
  }

  private int slotOf(Spatial other) {
    return node.hierarchy().slotOf(other);
  }

  // Forecasts that are compared number their stand-ins in different series.
  private static Forecaster forecaster(Spatial node, int series) {
    SpatialHierarchy copy = new SpatialHierarchy();
    Sandbox.Generator generator =
        (source, key, ball, from, to, visitor) ->
            ((BodySource) source)
                .forEachChildNear(
                    key,
                    ball.start,
                    ball.radius,
                    from,
                    to,
                    (child, create) ->
                        visitor.test(
                            child, parent -> copy.slotOf(create.apply(copy.node(parent)))));
    Sandbox sandbox =
        new Sandbox(node.hierarchy().scene, copy.scene, copy.clock, generator, series);
    return new Forecaster(sandbox, node.liveSlot());
  }

  /** Two nodes at their nearest. Immutable. */
  public static final class Approach {
    private final Time time;
    private final double distance;
    private final double speed;

    private Approach(Time time, double distance, double speed) {
      this.time = time;
      this.distance = distance;
      this.speed = speed;
    }

    /** The moment. */
    public Time time() {
      return time;
    }

    /** The distance between their origins, in metres. */
    public double distance() {
      return distance;
    }

    /** The speed of one relative to the other, in m/s. */
    public double speed() {
      return speed;
    }

    @Override
    public String toString() {
      return "Approach[" + distance + " m at " + speed + " m/s at " + time + "]";
    }
  }

  /** A part of the path that is about one body, with no burn in it. */
  public final class Leg {
    private final Course.Leg leg;

    private Leg(Course.Leg leg) {
      this.leg = leg;
    }

    /** The body whose sphere the node is in, or null if there is none. */
    public @Nullable Body body() {
      return (Body) leg.body();
    }

    /** What {@link Spatial#orbit} gives at the leg's start; null if that is no orbit. */
    public @Nullable Orbit orbit() {
      KeplerOrbit orbit = leg.orbit();
      return orbit == null ? null : Orbit.of(orbit);
    }

    /** When the leg starts. */
    public Time start() {
      return leg.start();
    }

    /** When the leg ends, and the next starts. */
    public Time end() {
      return leg.end();
    }

    /**
     * Points for drawing the leg as a line, from its start, closest together where it bends. They
     * are in metres in the body's non-spinning frame, or with no body in the root's. Of a closed
     * orbit, they cover at most one revolution.
     *
     * @param count from 2 to 100,000
     */
    public List<Vector3d> points(int count) {
      return course.points(leg, Checks.wholeWithin("count", count, 2, 100_000));
    }

    @Override
    public String toString() {
      return "Leg[" + body() + " from " + start() + " to " + end() + "]";
    }
  }

  /** Collects the burns of a forecast. Get one from {@link SpatialHierarchy#forecast}. */
  public static final class Builder {
    private final Spatial node;
    private final List<Forecaster.Burn> burns = new ArrayList<>();

    Builder(Spatial node) {
      this.node = node;
    }

    /**
     * Plans a burn, as {@link Spatial#burn(Vector3dc, Spatial)} would make it.
     *
     * @param time now or later; burns may be given in any order
     * @param deltaV in m/s along the non-spinning axes of the body that the node is then under, or
     *     with no body its parent's
     */
    public Builder burnAt(Time time, Vector3dc deltaV) {
      NodeStore.checkVelocity("delta-v", deltaV);
      burns.add(new Forecaster.Burn(notPast("the burn's time", time), new Vector3d(deltaV)));
      return this;
    }

    /**
     * Makes the forecast, from the hierarchy's time until another. The builder can be used again.
     */
    public Forecast until(Time end) {
      notPast("the end", end);
      burns.forEach(burn -> notPast("the burn's time", burn.time()));
      burns.sort(Comparator.comparing(Forecaster.Burn::time));
      return new Forecast(node, forecaster(node, 0).run(burns, end));
    }

    private Time notPast(String name, Time time) {
      Time now = node.hierarchy().time();
      if (time.compareTo(now) < 0) {
        throw Checks.bad(name, time, "the hierarchy's time, " + now + ", or later");
      }
      return time;
    }
  }
}
