package org.orrery.spatial;

import java.io.IOException;
import java.util.Objects;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/**
 * A star, planet or moon: a {@linkplain #frame frame} that does not spin, for what orbits it, and
 * under that a spinning {@linkplain #ground ground}, for what stands on it. It has gravity, a
 * sphere of influence and a ground altitude, which {@linkplain Tracker trackers} go by. These are
 * fixed; its two nodes move like any others. Remove it by removing its frame.
 */
public final class Body {
  /** The bodies that have this one as the nearest above them. */
  final LiveList<Body> inner = newList();

  /** The distance from the centre below which a tracked node is on the ground; 0 for never. */
  final double groundRadius;

  @Nullable Body outer;

  private final Spatial frame;
  private final Spatial ground;
  private final double gravitationalParameter;
  private final double radius;
  private final double sphereOfInfluence;

  private Body(
      Spatial frame, Spatial ground, double mu, double radius, double sphere, double groundRadius) {
    this.frame = frame;
    this.ground = ground;
    this.gravitationalParameter = mu;
    this.radius = radius;
    this.sphereOfInfluence = sphere;
    this.groundRadius = groundRadius;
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
    return gravitationalParameter;
  }

  /** The radius of the surface, in metres. */
  public double radius() {
    return radius;
  }

  /** The distance from the centre, in metres, within which tracked nodes belong to this body. */
  public double sphereOfInfluence() {
    return sphereOfInfluence;
  }

  @Override
  public String toString() {
    return frame.toString();
  }

  static LiveList<Body> newList() {
    return new LiveList<>(body -> body.frame.isRemoved());
  }

  /** The nearest body above a node. For a ground, that is its own. */
  static @Nullable Body around(Spatial node) {
    Spatial parent = node.parent();
    return parent == null ? null : anchorAt(parent).body();
  }

  /** The nearest frame or ground of a body at or above a node, or else its root. */
  static Spatial anchorAt(Spatial node) {
    Spatial anchor = node;
    for (Spatial above = node; above != null; above = above.parent()) {
      anchor = above;
      if (above.body() != null) {
        break;
      }
    }
    return anchor;
  }

  /** The distance beyond which a tracked node leaves the ground or the frame; may be infinite. */
  double ceiling(boolean onGround) {
    if (onGround && groundRadius > 0) {
      return groundRadius;
    }
    return sphereOfInfluence > 0 && frame.parent() != null
        ? sphereOfInfluence
        : Double.POSITIVE_INFINITY;
  }

  void claimNodes() {
    frame.roles().body = this;
    ground.roles().body = this;
  }

  boolean isSmallerThan(Body other) {
    return sphereOfInfluence != other.sphereOfInfluence
        ? sphereOfInfluence < other.sphereOfInfluence
        : frame.id() < other.frame.id();
  }

  void write(PartWriter out) {
    out.writeDouble(gravitationalParameter);
    out.writeDouble(radius);
    out.writeDouble(sphereOfInfluence);
    out.writeDouble(groundRadius);
  }

  static Body read(PartReader in, Spatial frame, Spatial ground) throws IOException {
    return new Body(
        frame,
        ground,
        checkParameter(in.readDouble()),
        checkLength("radius", in.readDouble()),
        checkSphere(in.readDouble()),
        Checks.nonNegative("ground radius", in.readDouble()));
  }

  private static double checkParameter(double mu) {
    return mu == 0 ? 0 : Orbit.checkParameter(mu);
  }

  private static double checkLength(String name, double metres) {
    return Checks.within(name, metres, 0, NodeStore.MAX_COORDINATE);
  }

  private static double checkSphere(double metres) {
    return Checks.within("sphere of influence", metres, 0, Double.POSITIVE_INFINITY);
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
    private final Vector3d linePosition = new Vector3d();
    private final Vector3d lineVelocity = new Vector3d();
    private @Nullable Time lineEpoch;
    private final Vector3d axis = new Vector3d(NORTH);
    private double spinRate;
    private double spinAngle;
    private Time spinEpoch = Time.ZERO;

    private Builder(String name) {
      this.name = name;
    }

    /** Sets G times the mass, in m^3/s^2: 0, or from 1e-30 to 1e60. */
    public Builder gravitationalParameter(double parameter) {
      mu = checkParameter(parameter);
      return this;
    }

    /** Sets the radius of the surface, in metres, which the ground altitude is counted from. */
    public Builder radius(double metres) {
      radius = checkLength("radius", metres);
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
      lineEpoch = null;
      return this;
    }

    /** Moves the body steadily through a position at a time, in place of any orbit. */
    public Builder coast(Vector3dc position, Vector3dc velocity, Time time) {
      NodeStore.checkTranslation(position.x(), position.y(), position.z());
      NodeStore.checkVelocity("velocity", velocity);
      lineEpoch = Objects.requireNonNull(time, "time");
      linePosition.set(position);
      lineVelocity.set(velocity);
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
     * a body that has gravity.
     */
    public Builder sphereOfInfluence(double metres) {
      sphere = checkSphere(metres);
      return this;
    }

    /**
     * Sets the height above the radius, in metres, below which tracked nodes pass to the ground
     * frame, as long as they are in the sphere of influence. By default they never do, and one that
     * the game puts on the ground stays there until it leaves the sphere.
     */
    public Builder groundAltitude(double metres) {
      groundAltitude = checkLength("ground altitude", metres);
      return this;
    }

    /**
     * Makes the body under a parent, which is usually another body's frame. It is put where it is
     * at the hierarchy's time, and where it goes does not depend on when it was made. The builder
     * can be used again.
     */
    public Body create(Spatial parent) {
      SpatialHierarchy world = parent.hierarchy();
      Trajectory trajectory = new Trajectory();
      if (orbit != null) {
        trajectory.setOrbit(orbit);
      } else if (lineEpoch != null) {
        trajectory.setLine(linePosition, lineVelocity, lineEpoch);
      }
      trajectory.checkReaches(world.time(), name, new NodeState());
      Spatial frame = world.create(name, parent, pose);
      if (orbit != null) {
        frame.setOrbit(orbit);
      } else if (lineEpoch != null) {
        frame.setCoast(linePosition, lineVelocity, lineEpoch);
      }
      return complete(frame);
    }

    /** Makes the body as the root of a new tree, where it can spin but not orbit or coast. */
    public Body createRoot(SpatialHierarchy world) {
      if (orbit != null || lineEpoch != null) {
        throw new IllegalStateException(
            "a root has nothing to move relative to; call create(parent) for \"" + name + "\"");
      }
      return complete(world.createRoot(name));
    }

    private Body complete(Spatial frame) {
      SpatialHierarchy world = frame.hierarchy();
      Pose tilt = new Pose().setRotation(Rotations.between(NORTH, axis, new Quaterniond()));
      NodeState turned = new NodeState();
      turned.turn.setRotation(Rotations.about(NORTH, spinAngle, new Quaterniond()));
      tilt.compose(turned.turn, turned.turn);
      Spatial ground = world.create(name + " ground", frame, turned.turn);
      if (spinRate != 0) {
        Vectors.scale(spinRate, axis, turned.angularVelocity);
        Trajectory spin = new Trajectory().fitTurn(turned, spinEpoch);
        world.clock.step.place(world.participants.drive(ground, Motion.SPIN, spin), world.time());
      }
      double low = Double.isNaN(groundAltitude) ? 0 : radius + groundAltitude;
      double reach = Double.isNaN(sphere) ? Math.max(naturalSphere(frame), 2 * low) : sphere;
      Body body =
          new Body(frame, ground, mu, radius, reach, reach > 0 ? Math.min(low, reach) : low);
      world.participants.addBody(body);
      return body;
    }

    private double naturalSphere(Spatial frame) {
      Body outer = around(frame);
      if (orbit != null) {
        double a = orbit.semiMajorAxis();
        double distance = a > 0 && Double.isFinite(a) ? a : frame.localPose().distance();
        return distance * StrictMath.pow(mu / orbit.gravitationalParameter(), 0.4);
      }
      if (outer == null || outer.gravitationalParameter == 0) {
        return mu == 0 && frame.parent() != null ? 0 : Double.POSITIVE_INFINITY;
      }
      double distance = frame.hierarchy().aRelativeToB(frame, outer.frame).distance();
      return distance * StrictMath.pow(mu / outer.gravitationalParameter, 0.4);
    }
  }
}
