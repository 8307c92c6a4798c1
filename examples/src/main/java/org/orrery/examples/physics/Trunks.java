package org.orrery.examples.physics;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.CylinderCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.streaming.scene.SceneModel;

/** The bodies of trees. Lengths are in metres. */
public final class Trunks {
  private Trunks() {}

  /** A static trunk whose foot has a pose in the planet's frame. */
  public static SceneModel<PhysicsRigidBody> standing(Pose foot, double radius, double height) {
    // A scene's models have the planet's axes, so the tree's own turn goes inside the shape.
    Vector3d middle = foot.transformDirection(new Vector3d(0, height / 2, 0), new Vector3d());
    CompoundCollisionShape shape = new CompoundCollisionShape();
    shape.addChildShape(
        cylinder(radius, height), Bullet.floats(middle), Bullet.rotation(foot).toRotationMatrix());
    return new SceneModel<>(
        new PhysicsRigidBody(shape, 0), foot.translation(new Vector3d()), height);
  }

  /** A loose trunk along its node's Y, with the node at its middle. */
  public static PhysicsRigidBody falling(double radius, double height) {
    PhysicsRigidBody body = new PhysicsRigidBody(cylinder(radius, height), 600);
    body.setFriction(1);
    body.setDamping(0.1f, 0.2f);
    body.setRollingFriction(0.2f); // Branches keep a real one from rolling away.
    return body;
  }

  private static CollisionShape cylinder(double radius, double height) {
    return new CylinderCollisionShape((float) radius, (float) height, PhysicsSpace.AXIS_Y);
  }
}
