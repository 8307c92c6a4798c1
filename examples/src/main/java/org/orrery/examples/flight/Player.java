package org.orrery.examples.flight;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.examples.physics.Car;
import org.orrery.examples.physics.PlanetPhysics;
import org.orrery.examples.physics.Walker;
import org.orrery.spatial.ChaseCamera;
import org.orrery.spatial.Spatial;

/** Turns the controls into flying, walking or driving, and keeps the camera with the player. */
final class Player {
  enum Mode {
    AUTOPILOT,
    FLYING,
    WALKING,
    DRIVING;

    boolean isAloft() {
      return this == AUTOPILOT || this == FLYING;
    }
  }

  private static final double LEAST_CLEARANCE = 1.5;
  private static final double EYE_ABOVE_MIDDLE = 0.8;

  private static final double WITHIN_REACH = 8;
  private static final double LANDING_HEIGHT = 30;

  final Controls controls = new Controls();
  final Car car;

  private final FlightWorld world;
  private final Spatial origin;
  private final Autopilot autopilot;
  private final Walker walker;
  private final ChaseCamera chase;
  private Mode mode = Mode.AUTOPILOT;
  private double autopilotSeconds;

  Player(FlightWorld world, Spatial origin) {
    this.world = world;
    this.origin = origin;
    autopilot = new Autopilot(world.earth(), Site.under(world.pad()));
    walker = new Walker(world.walker());
    car = new Car(world.car());
    Pose behind = Pose.of(new Vector3d(0, 2, 7), new Quaterniond().rotationX(-0.06));
    chase = ChaseCamera.following(car.node).offset(behind).rotationDelay(0.4).build();
  }

  Mode mode() {
    return mode;
  }

  /** Changes the mode, with the bodies that it needs starting at rest where their nodes are. */
  void setMode(Mode next, PlanetPhysics physics) {
    physics.remove(walker.node);
    if (next.isAloft()) {
      physics.remove(car.node);
    } else if (mode.isAloft()) {
      physics.add(car.node, car.body);
    }
    if (next == Mode.WALKING) {
      physics.add(walker.node, walker.body);
    }
    chase.snap();
    mode = next;
  }

  /** Puts the camera so many seconds into the glide from orbit. */
  void glideFrom(double seconds) {
    autopilotSeconds = seconds;
    world.camera().setPoseRelativeTo(world.earth().ground(), autopilot.poseAt(seconds));
  }

  /** Gets out of what the player is in, or into the nearer of the car and the lander. */
  void getInOrOut(PlanetPhysics physics) {
    if (mode == Mode.WALKING) {
      double toCar = Globe.position(car.node).distance(Globe.position(walker.node));
      double toLander = Globe.position(world.lander()).distance(Globe.position(walker.node));
      if (Math.min(toCar, toLander) < WITHIN_REACH) {
        setMode(toCar < toLander ? Mode.DRIVING : Mode.FLYING, physics);
      }
    } else if (mode == Mode.DRIVING) {
      stand(walker.node, car.node, -2.2, 0, Walker.HALF_HEIGHT + 0.1);
      setMode(Mode.WALKING, physics);
    } else if (world.clearance() < LANDING_HEIGHT) {
      stand(world.lander(), world.camera(), 0, 0, 0);
      stand(car.node, world.lander(), 6, 0, Car.RIDE_HEIGHT + 0.4);
      stand(walker.node, world.lander(), 0, 4, Walker.HALF_HEIGHT + 0.1);
      setMode(Mode.WALKING, physics);
    }
  }

  /** Call it in each tick, before physics. */
  void move(double seconds) {
    boolean driving = mode == Mode.DRIVING;
    car.control(driving ? controls.ahead : 0, driving ? -controls.right : 0);
    if (mode == Mode.AUTOPILOT) {
      glideFrom(autopilotSeconds + seconds);
    } else if (!driving) {
      look(seconds);
      if (mode == Mode.FLYING) {
        fly(seconds);
      } else {
        walk();
      }
    }
    controls.lookLeft = 0;
    controls.lookUp = 0;
  }

  /** Call it in each tick, after physics. */
  void follow(double seconds) {
    if (mode == Mode.WALKING) {
      Vector3d middle = Globe.position(walker.node);
      carryCameraTo(middle.normalize(middle.length() + EYE_ABOVE_MIDDLE));
    } else if (mode == Mode.DRIVING) {
      chase.update(seconds);
      world.camera().setPoseRelativeTo(chase.node(), new Pose());
      carryCameraTo(aboveSurface(Globe.position(world.camera())));
    }
  }

  private void look(double seconds) {
    Vector3d up = Globe.position(world.camera()).normalize();
    Quaterniond facing = world.camera().localPose().rotation(new Quaterniond());
    double pitch = Math.PI / 2 - Rotations.angleBetween(Globe.forward(world.camera()), up);
    if (mode == Mode.WALKING) {
      // On foot one turns about the vertical, and cannot look past it.
      facing.premul(Rotations.about(up, controls.lookLeft, new Quaterniond()));
      facing.rotateX(Math.max(-1.4, Math.min(1.4, pitch + controls.lookUp)) - pitch);
    } else {
      facing.rotateY(controls.lookLeft).rotateX(controls.lookUp);
    }
    // Roll back to level, except when looking straight up or down, where level means nothing.
    Vector3d forward = facing.transform(new Vector3d(0, 0, -1));
    double levelling = Math.min(1, 8 * seconds) * Math.pow(1 - Math.pow(forward.dot(up), 2), 2);
    Quaterniond level = Rotations.lookingAlong(forward, up, new Quaterniond());
    world.camera().setLocalRotation(Rotations.slerp(facing, level, levelling, facing));
  }

  private void fly(double seconds) {
    Vector3d position = Globe.position(world.camera());
    Vector3d wish = new Vector3d(controls.right, 0, -controls.ahead);
    world.camera().localPose().transformDirection(wish, wish);
    wish.fma(controls.up, position.normalize(new Vector3d()));
    // A speed in proportion to height suits both a beach and the way to the moon.
    double speed = Math.max(5, 0.7 * world.clearance()) * (controls.hurry ? 5 : 1);
    carryCameraTo(aboveSurface(position.fma(speed * seconds, wish)));
  }

  private void walk() {
    Vector3d wish = new Vector3d(controls.right, 0, -controls.ahead);
    world.hierarchy().transformDirection(wish, world.camera(), origin, wish).y = 0;
    if (wish.lengthSquared() > 0) {
      wish.normalize(controls.hurry ? 8 : 3);
    }
    Vector3d middle = Globe.position(walker.node);
    double feet = middle.length() - Walker.HALF_HEIGHT - world.here().planet().groundRadius(middle);
    boolean swimming = middle.length() < world.here().surfaceRadius(middle) - 0.4;
    walker.walk(wish, swimming ? 1 : controls.up > 0 && feet < 0.2 ? 4.5 : 0);
  }

  private Vector3d aboveSurface(Vector3d point) {
    double lowest = world.here().surfaceRadius(point) + LEAST_CLEARANCE;
    return point.normalize(Math.min(1e12, Math.max(lowest, point.length())));
  }

  /** Moves the camera, and turns it with the planet's curve. */
  private void carryCameraTo(Vector3d position) {
    Quaterniond facing = world.camera().localPose().rotation(new Quaterniond());
    facing.premul(Rotations.between(Globe.position(world.camera()), position, new Quaterniond()));
    world.camera().setLocalPose(Pose.of(position, facing));
  }

  private void stand(Spatial node, Spatial beside, double right, double ahead, double height) {
    Vector3d at = beside.localPose().transformPoint(new Vector3d(right, 0, -ahead), new Vector3d());
    node.setLocalPose(world.here().standing(at, Globe.forward(beside), height));
  }
}
