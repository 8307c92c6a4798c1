package org.orrery.examples.physics;

import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.objects.PhysicsVehicle;
import com.jme3.math.Vector3f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.spatial.Spatial;

/** A four-wheel-drive car on Bullet's ray-cast wheels. It drives along its node's -Z. */
public final class Car {
  public static final float WHEEL_RADIUS = 0.45f;

  /** Metres from the ground up to the node, at rest. */
  public static final double RIDE_HEIGHT = 0.6;

  private static final float KILOGRAMS = 1400;
  private static final float NEWTONS_A_WHEEL = 2600;
  private static final float SUSPENSION_LENGTH = 0.45f;
  private static final double TOP_SPEED = 35;

  public final Spatial node;
  public final PhysicsVehicle body;

  public Car(Spatial node) {
    this.node = node;
    // The box sits above the centre of mass, which keeps the car from rolling over.
    CompoundCollisionShape shape = new CompoundCollisionShape();
    shape.addChildShape(new BoxCollisionShape(0.9f, 0.4f, 1.8f), 0, 0.45f, 0);
    body = new PhysicsVehicle(shape, KILOGRAMS);
    body.setEnableSleep(false);
    body.setAngularDamping(0.4f);
    body.setSuspensionStiffness(24);
    body.setSuspensionCompression(3);
    body.setSuspensionDamping(4.5f);
    body.setMaxSuspensionForce(40_000);
    body.setFrictionSlip(2);
    for (int wheel = 0; wheel < 4; wheel++) {
      Vector3f mount = new Vector3f(wheel % 2 == 0 ? -1 : 1, 0.2f, wheel < 2 ? -1.35f : 1.35f);
      body.addWheel(
          mount,
          new Vector3f(0, -1, 0),
          new Vector3f(1, 0, 0),
          SUSPENSION_LENGTH,
          WHEEL_RADIUS,
          wheel < 2);
      body.setRollInfluence(wheel, 0.1f);
    }
  }

  /** Sets the controls, each from -1 to 1: forwards and to the left. With no throttle it brakes. */
  public void control(double throttle, double steering) {
    if (!body.isInWorld()) {
      return; // Bullet makes the wheels only when the car joins a space.
    }
    double speed = speed();
    body.accelerate((float) (NEWTONS_A_WHEEL * throttle * Math.max(0, 1 - speed / TOP_SPEED)));
    body.brake(throttle == 0 ? 40 : 0);
    body.steer((float) (steering * 0.6 / (1 + speed / 10)));
  }

  /** Heads for a point in the frame of the node's parent, at about a speed. */
  public void headFor(Vector3dc point, double metresASecond) {
    Vector3d seen = node.localPose().inverseTransformPoint(point, new Vector3d());
    double turn = Math.max(-1, Math.min(1, 2 * Math.atan2(-seen.x, -seen.z)));
    control(speed() < metresASecond ? 1 : 0, turn);
  }

  /** In metres a second. */
  public double speed() {
    return body.getLinearVelocity(null).length();
  }
}
