package org.orrery.streaming.universe;

import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Orbit;
import org.orrery.streaming.internal.universe.plan.Plans;

/**
 * All that a generator says about one body, whether or not the body exists now. Metres, seconds and
 * radians. The frames of all bodies have the same axes. Immutable and safe from any thread.
 */
public final class BodyPlan {
  private static final double MAX_REACH = 1e28;

  private final BodyKind kind;
  private final String name;
  private final long seed;
  private final String type;
  private final double radius;
  private final double reach;
  private final double gravitationalParameter;
  private final double sphereOfInfluence;
  private final double groundAltitude;
  private final double luminosity;
  private final double temperature;
  private final @Nullable Orbit orbit;
  private final Vector3dc position;
  private final Vector3dc velocity;
  private final Vector3dc axis;
  private final double spinRate;
  private final @Nullable Object data;

  private BodyPlan(Builder builder) {
    kind = builder.kind;
    name = builder.name;
    seed = builder.seed;
    type = builder.type;
    radius = builder.radius;
    reach = Math.max(builder.reach, Math.max(builder.radius, builder.sphereOfInfluence));
    gravitationalParameter = builder.gravitationalParameter;
    sphereOfInfluence = builder.sphereOfInfluence;
    groundAltitude = builder.groundAltitude;
    luminosity = builder.luminosity;
    temperature = builder.temperature;
    orbit = builder.orbit;
    position = builder.position;
    velocity = builder.velocity;
    axis = builder.axis;
    spinRate = builder.spinRate;
    data = builder.data;
  }

  /**
   * Starts a plan, for a game's own generator.
   *
   * @param seed usually {@code Seeds.derive(parent.seed(), index)}
   */
  public static Builder builder(BodyKind kind, String name, long seed) {
    return new Builder(kind, name, seed);
  }

  /** What the body is. */
  public BodyKind kind() {
    return kind;
  }

  /** The generator's word for the sort of body within its kind, such as "spiral"; may be empty. */
  public String type() {
    return type;
  }

  /** A name to show players. It need not be unique, as the address is. */
  public String name() {
    return name;
  }

  /** The body's own seed, to hand to terrain and to derive its children from. */
  public long seed() {
    return seed;
  }

  /** The radius of the surface, to hand to terrain; for a group, roughly how large it looks. */
  public double radius() {
    return radius;
  }

  /**
   * The radius about the body's centre that holds it, its sphere of influence and all descendants,
   * throughout {@link Universe#SPAN_SECONDS}.
   */
  public double reach() {
    return reach;
  }

  /** The reach that the parent needs to hold this body, wherever its motion takes it. */
  public double reachFromParent() {
    return reach
        + (orbit != null
            ? orbit.apoapsis()
            : Plans.length(position) + Plans.length(velocity) * Universe.SPAN_SECONDS);
  }

  /** G times the mass that pulls on ships, in m^3/s^2; 0 where they coast. */
  public double gravitationalParameter() {
    return gravitationalParameter;
  }

  /** The radius within which tracked ships belong to this body; 0 if they never do. */
  public double sphereOfInfluence() {
    return sphereOfInfluence;
  }

  /** The height over the radius below which tracked ships pass to the ground frame; 0 for never. */
  public double groundAltitude() {
    return groundAltitude;
  }

  /** The light given off, in watts; for a group, an estimate for all that is in it. */
  public double luminosity() {
    return luminosity;
  }

  /** In kelvin: the surface's temperature, or for a group that of its light's colour. */
  public double temperature() {
    return temperature;
  }

  /** The orbit about the parent, or null if the body coasts or rests. */
  public @Nullable Orbit orbit() {
    return orbit;
  }

  /** Where the body is at a time, in its parent's frame. Allocates nothing. */
  public Vector3d positionAt(Time time, Vector3d dest) {
    if (orbit != null) {
      return orbit.positionAt(time, dest);
    }
    double seconds = time.secondsSince(Time.ZERO);
    return dest.set(velocity.x() * seconds, velocity.y() * seconds, velocity.z() * seconds)
        .add(position);
  }

  /** The body's velocity at a time, in m/s in its parent's frame. */
  public Vector3d velocityAt(Time time, Vector3d dest) {
    return orbit != null ? orbit.velocityAt(time, dest) : dest.set(velocity);
  }

  /** The unit vector that the body spins about: a planet's north, or the normal of a disc. */
  public Vector3d axis(Vector3d dest) {
    return dest.set(axis);
  }

  /** How fast the ground frame turns about the axis, in rad/s. */
  public double spinRate() {
    return spinRate;
  }

  /** What the generator attached for its own use, or null. */
  public @Nullable Object data() {
    return data;
  }

  @Override
  public String toString() {
    return name + " (" + (type.isEmpty() ? "" : type + ", ") + kind + ")";
  }

  /** Collects a plan. It needs a radius or a reach; all else defaults to none, or to rest. */
  public static final class Builder {
    private final BodyKind kind;
    private final String name;
    private final long seed;
    private String type = "";
    private double radius;
    private double reach;
    private double gravitationalParameter;
    private double sphereOfInfluence;
    private double groundAltitude;
    private double luminosity;
    private double temperature;
    private @Nullable Orbit orbit;
    private Vector3dc position = new Vector3d();
    private Vector3dc velocity = position;
    private Vector3dc axis = new Vector3d(0, 1, 0);
    private double spinRate;
    private @Nullable Object data;

    private Builder(BodyKind kind, String name, long seed) {
      this.kind = Objects.requireNonNull(kind, "kind");
      this.name = Objects.requireNonNull(name, "name");
      this.seed = seed;
    }

    /** Sets the sort of body within its kind. */
    public Builder type(String type) {
      this.type = Objects.requireNonNull(type, "type");
      return this;
    }

    /** Sets the radius in metres. */
    public Builder radius(double metres) {
      radius = Checks.within("radius", metres, 0, MAX_REACH);
      return this;
    }

    /**
     * Sets the reach, up to 1e28 m. It is never less than the radius or the sphere of influence.
     */
    public Builder reach(double metres) {
      reach = Checks.within("reach", metres, 0, MAX_REACH);
      return this;
    }

    /** Sets G times the mass, in m^3/s^2. A body with mass needs a sphere of influence. */
    public Builder gravitationalParameter(double parameter) {
      gravitationalParameter = parameter == 0 ? 0 : Checks.within("G M", parameter, 1e-30, 1e60);
      return this;
    }

    /** Sets the sphere of influence in metres. Without one, the body is only a moving frame. */
    public Builder sphereOfInfluence(double metres) {
      sphereOfInfluence = Checks.within("sphere of influence", metres, 0, MAX_REACH);
      return this;
    }

    /** Sets the height in metres below which tracked ships pass to the ground frame. */
    public Builder groundAltitude(double metres) {
      groundAltitude = Checks.within("ground altitude", metres, 0, MAX_REACH);
      return this;
    }

    /** Sets the light given off, in watts. */
    public Builder luminosity(double watts) {
      luminosity = Checks.nonNegative("luminosity", watts);
      return this;
    }

    /** Sets the temperature in kelvin. */
    public Builder temperature(double kelvin) {
      temperature = Checks.nonNegative("temperature", kelvin);
      return this;
    }

    /** Puts the body on a closed orbit about its parent, in place of any other motion. */
    public Builder orbit(Orbit orbit) {
      if (!(orbit.periapsis() > 0 && orbit.apoapsis() <= MAX_REACH)) {
        throw Checks.bad("orbit", orbit, "a circle or an ellipse, which a reach can cover");
      }
      this.orbit = orbit;
      return this;
    }

    /**
     * Puts the body on a straight line in its parent's frame, in place of any other motion.
     *
     * @param position at {@link Time#ZERO}
     * @param velocity in m/s; zero keeps it at rest
     */
    public Builder coast(Vector3dc position, Vector3dc velocity) {
      Checks.finite("position", position);
      Checks.finite("velocity", velocity);
      this.position = new Vector3d(position);
      this.velocity = new Vector3d(velocity);
      orbit = null;
      return this;
    }

    /** Sets the axis, of any length, and how fast the ground frame turns about it. */
    public Builder spin(Vector3dc axis, double radiansPerSecond) {
      double length = Checks.direction("axis", axis);
      spinRate = Checks.within("spin rate", radiansPerSecond, -1e30, 1e30);
      this.axis = new Vector3d(axis.x() / length, axis.y() / length, axis.z() / length);
      return this;
    }

    /** Attaches an immutable value for the generator or the game to read back. It is not saved. */
    public Builder data(Object data) {
      this.data = data;
      return this;
    }

    /** Makes the plan. The builder can be used again. */
    public BodyPlan build() {
      BodyPlan plan = new BodyPlan(this);
      if (plan.reach == 0) {
        throw new IllegalStateException(name + " has no size; set its radius or its reach");
      }
      if (sphereOfInfluence <= radius && (sphereOfInfluence > 0 || gravitationalParameter > 0)) {
        throw new IllegalStateException(
            String.format(
                "%s has a sphere of influence of %s m; set one above its radius of %s m",
                name, sphereOfInfluence, radius));
      }
      return plan;
    }
  }
}
