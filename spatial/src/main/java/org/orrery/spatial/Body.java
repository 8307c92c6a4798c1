package org.orrery.spatial;

import java.util.Objects;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.core.Surface;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.path.Air;
import org.orrery.spatial.internal.path.KeplerOrbit;
import org.orrery.spatial.internal.path.LinePath;
import org.orrery.spatial.internal.path.MotionLimits;
import org.orrery.spatial.internal.path.OrbitPath;
import org.orrery.spatial.internal.path.Path;
import org.orrery.spatial.internal.path.Spin;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.DefaultSphere;
import org.orrery.spatial.internal.scene.Scene;

/**
 * A star, planet or moon: a {@linkplain #frame frame} that does not spin, for what orbits it, and
 * under that a spinning {@linkplain #ground ground}, for what stands on it. It has gravity, a
 * sphere of influence and a ground altitude, which {@linkplain Tracker trackers} go by. These are
 * fixed; its two nodes move like any others, and it can be given a surface and air. Remove it by
 * removing its frame: see {@link SpatialHierarchy#removeSparingTracked} for the ships around it.
 */
public final class Body {
  /**
   * Two bodies that circle each other, and the body at their barycentre that has both their masses.
   */
  public record Pair(Body centre, Body first, Body second) {}

  final BodyState state;
  private final Spatial frame;
  private final Spatial ground;

  Body(SpatialHierarchy world, BodyState state) {
    this.state = state;
    frame = world.node(state.frame);
    ground = world.node(state.ground);
  }

  /** Starts a body. Its frame gets the name, and its ground the name followed by " ground". */
  public static Builder builder(String name) {
    return new Builder(Objects.requireNonNull(name, "name"));
  }

  /** The frame at the centre that does not spin: the parent for moons and orbiting ships. */
  public Spatial frame() {
    return frame;
  }

  /** The frame that turns with the surface, with +Y along the spin axis: the frame for terrain. */
  public Spatial ground() {
    return ground;
  }

  /** G times the mass, in m^3/s^2; 0 for no gravity. */
  public double gravitationalParameter() {
    return state.mu;
  }

  /** The radius of the surface, in metres. */
  public double radius() {
    return state.radius;
  }

  /** The distance from the centre, in metres, within which tracked nodes belong to this body. */
  public double sphereOfInfluence() {
    return state.sphere;
  }

  /**
   * Sets the ground that tracked nodes in this body's sphere hit, in the frame of {@link #ground};
   * null for none. It is not saved, so set it again after a load.
   */
  public void setSurface(@Nullable Surface surface) {
    liveScene().checkNotStepping();
    state.surface = surface;
  }

  /** What {@link #setSurface} last set, or null. */
  public @Nullable Surface surface() {
    return state.surface;
  }

  /**
   * Gives the body air that turns with its ground, and slows nodes that have {@linkplain
   * Spatial#setDrag drag}. It is saved.
   *
   * @param density at the body's radius, in kg/m^3: 1.225 on Earth, and 0 for no air
   * @param scaleHeight the metres over which the density falls by a factor of e: 8,500 on Earth
   * @throws IllegalStateException if the body has no radius
   */
  public void setAtmosphere(double density, double scaleHeight) {
    if (density > 0 && state.radius == 0) {
      throw new IllegalStateException(
          this + " has no radius for its air to start from; build it with radius(metres)");
    }
    liveScene()
        .keeper
        .setAir(state, density == 0 ? null : new Air(state.radius, density, scaleHeight));
  }

  /** The density of the air, in kg/m^3, so many metres above the radius; 0 where there is none. */
  public double airDensity(double altitude) {
    Air air = state.air;
    double distance = state.radius + Checks.finite("altitude", altitude);
    return air == null || distance >= air.top() ? 0 : air.densityAt(distance);
  }

  @Override
  public String toString() {
    return frame.toString();
  }

  /** The nearest body above a node. For a ground, that is its own. */
  static @Nullable Body around(Spatial node) {
    BodyState body = node.hierarchy().scene.bodyAround(node.liveSlot());
    return body == null ? null : (Body) body.handle;
  }

  private Scene liveScene() {
    frame.liveSlot();
    return frame.hierarchy().scene;
  }

  /** Collects a body's settings. By default it rests at its parent's origin, with no gravity. */
  public static final class Builder {
    private static final Vector3dc NORTH = new Vector3d(0, 1, 0);

    private final String name;
    private double mu;
    private double radius;
    private double sphere = Double.NaN;
    private double groundAltitude = Double.NaN;
    private final Pose pose = new Pose();
    private @Nullable Orbit orbit;
    private @Nullable LinePath line;
    private final Vector3d axis = new Vector3d(NORTH);
    private double spinRate;
    private double spinAngle;
    private Time spinEpoch = Time.ZERO;

    private Builder(String name) {
      this.name = name;
    }

    /** Sets G times the mass, in m^3/s^2: 0, or from 1e-30 to 1e60. */
    public Builder gravitationalParameter(double parameter) {
      mu = BodyState.checkParameter(parameter);
      return this;
    }

    /** Sets the radius of the surface, in metres, which the ground altitude is counted from. */
    public Builder radius(double metres) {
      radius = BodyState.checkLength("radius", metres);
      return this;
    }

    /** Sets the frame's pose in its parent. An orbit or a coast overrides the position. */
    public Builder pose(Pose pose) {
      NodeStore.checkTranslation(pose.x(), pose.y(), pose.z());
      this.pose.set(pose);
      return this;
    }

    /** Puts the body on an orbit about its parent, in place of any coast. */
    public Builder orbit(Orbit orbit) {
      this.orbit = Objects.requireNonNull(orbit, "orbit");
      line = null;
      return this;
    }

    /** Moves the body steadily through a position at a time, in place of any orbit. */
    public Builder coast(Vector3dc position, Vector3dc velocity, Time time) {
      line = LinePath.of(position, velocity, time);
      orbit = null;
      return this;
    }

    /**
     * Spins the ground about an axis in the body's frame, counter-clockwise seen from its tip. The
     * ground's +Y is tilted onto the axis by the shortest turn.
     */
    public Builder spin(Vector3dc axis, double radiansPerSecond) {
      double length = Checks.direction("spin axis", axis);
      spinRate = Checks.within("spin rate", radiansPerSecond, -1e30, 1e30);
      Vectors.scale(1 / length, axis, this.axis);
      return this;
    }

    /** Sets how far the ground has turned at a time. By default that is 0 at {@link Time#ZERO}. */
    public Builder spinAngle(double radians, Time time) {
      spinAngle = Checks.finite("spin angle", radians);
      spinEpoch = Objects.requireNonNull(time, "time");
      return this;
    }

    /**
     * Sets the sphere of influence's radius in metres; with 0, only the game moves nodes in or out.
     * The default is {@code a (m / M)^0.4}, with the orbit's semi-major axis and central mass, and
     * at least twice the radius plus ground altitude, if that is set. Without a closed orbit,
     * {@code a} is the present distance from the body above. With no mass above, it is infinite for
     * a body that has gravity. It is made smaller where it would crowd the other body: on an orbit
     * of eccentricity above 0.5, or for a body with over a twentieth of the central mass.
     */
    public Builder sphereOfInfluence(double metres) {
      sphere = BodyState.checkSphere(metres);
      return this;
    }

    /**
     * Sets the height above the radius, in metres, below which tracked nodes pass to the ground
     * frame, as long as they are in the sphere of influence. By default they never do, and one that
     * the game puts on the ground stays there until it leaves the sphere.
     */
    public Builder groundAltitude(double metres) {
      groundAltitude = BodyState.checkLength("ground altitude", metres);
      return this;
    }

    /**
     * Makes the body under a parent, which is usually another body's frame. It is put where it is
     * at the hierarchy's time, and where it goes does not depend on when it was made. The builder
     * can be used again.
     */
    public Body create(Spatial parent) {
      return complete(place(parent, orbit == null ? null : orbit.kepler), Double.NaN);
    }

    /**
     * Makes this body as the barycentre of two others that circle each other, such as a binary
     * star. It gets their summed gravity, so that a ship far from both circles the pair, and a ship
     * near either is handed to it. The two builders' own orbits, coasts and positions are not used.
     *
     * @param relative the second body's orbit as seen from the first, {@linkplain Orbit#around
     *     around} the sum of their gravitational parameters
     */
    public Pair createPair(Spatial parent, Builder first, Builder second, Orbit relative) {
      double sum = first.mu + second.mu;
      if (first.mu == 0
          || second.mu == 0
          || !(Math.abs(relative.gravitationalParameter() / sum - 1) < 1e-6)) {
        throw Checks.bad(
            "the orbit's gravitational parameter",
            relative.gravitationalParameter(),
            "an orbit around " + first.mu + " + " + second.mu + ", both above 0");
      }
      KeplerOrbit ofFirst = relative.kepler.scaled(-second.mu / sum);
      KeplerOrbit ofSecond = relative.kepler.scaled(first.mu / sum);
      MotionLimits.checkReaches(
          new OrbitPath(relative.kepler), parent.hierarchy().time(), name, new NodeState());
      double own = mu;
      Body centre;
      try {
        mu = BodyState.checkParameter(sum);
        centre = create(parent);
      } finally {
        mu = own;
      }
      double gap = relative.periapsis();
      return new Pair(
          centre,
          first.complete(
              first.place(centre.frame, ofFirst), DefaultSphere.ofPair(first.mu, second.mu, gap)),
          second.complete(
              second.place(centre.frame, ofSecond),
              DefaultSphere.ofPair(second.mu, first.mu, gap)));
    }

    /** Makes the body as the root of a new tree, where it can spin but not orbit or coast. */
    public Body createRoot(SpatialHierarchy world) {
      if (orbit != null || line != null) {
        throw new IllegalStateException(
            "a root has nothing to move relative to; call create(parent) for \"" + name + "\"");
      }
      return complete(world.createRoot(name), Double.NaN);
    }

    private Spatial place(Spatial parent, @Nullable KeplerOrbit kepler) {
      SpatialHierarchy world = parent.hierarchy();
      Path path = kepler != null ? new OrbitPath(kepler) : line;
      if (path != null) {
        MotionLimits.checkReaches(path, world.time(), name, new NodeState());
      }
      Spatial frame = world.create(name, parent, pose);
      if (kepler != null) {
        world.scene.keeper.setOrbit(frame.slot, kepler);
      } else if (line != null) {
        world.scene.keeper.setCoast(frame.slot, line.copy());
      }
      return frame;
    }

    // The natural sphere is NaN unless the body is one of a pair.
    private Body complete(Spatial frame, double naturalSphere) {
      SpatialHierarchy world = frame.hierarchy();
      Pose tilt = new Pose().setRotation(Rotations.between(NORTH, axis, new Quaterniond()));
      NodeState turned = new NodeState();
      turned.turn.setRotation(Rotations.about(NORTH, spinAngle, new Quaterniond()));
      tilt.compose(turned.turn, turned.turn);
      Spatial ground = world.create(name + " ground", frame, turned.turn);
      if (spinRate != 0) {
        Vectors.scale(spinRate, axis, turned.angularVelocity);
        world.scene.keeper.setSpin(ground.slot, new Spin().refit(turned, spinEpoch));
      }
      double low = Double.isNaN(groundAltitude) ? 0 : radius + groundAltitude;
      double reach = sphere;
      if (Double.isNaN(reach)) {
        double natural =
            Double.isNaN(naturalSphere)
                ? DefaultSphere.of(
                    world.scene, frame.slot, mu, radius, world.scene.orbitOf(frame.slot))
                : naturalSphere;
        reach = Math.max(natural, 2 * low);
      }
      BodyState.Settings settings =
          new BodyState.Settings(mu, radius, reach, reach > 0 ? Math.min(low, reach) : low);
      BodyState body = new BodyState(world.scene, frame.slot, ground.slot, settings);
      world.scene.participants.addBody(body);
      return (Body) body.handle;
    }
  }
}
