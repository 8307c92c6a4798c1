package org.orrery.examples.physics;

import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import org.joml.Vector3dc;
import org.orrery.spatial.Spatial;

/** A person on foot: a capsule that never tips over, with its node at the middle. */
public final class Walker {
  public static final double HALF_HEIGHT = 0.9;

  public final Spatial node;
  public final PhysicsRigidBody body =
      new PhysicsRigidBody(new CapsuleCollisionShape(0.3f, 1.2f), 80);

  public Walker(Spatial node) {
    this.node = node;
    body.setAngularFactor(Vector3f.ZERO);
    body.setEnableSleep(false);
  }

  /**
   * Walks at a level velocity along the axes of an upright origin. A lift above 0 is the least
   * speed upwards, for a jump or a swim.
   */
  public void walk(Vector3dc velocity, double lift) {
    float rise = body.getLinearVelocity(null).y;
    rise = lift > 0 ? Math.max(rise, (float) lift) : rise;
    body.setLinearVelocity(new Vector3f((float) velocity.x(), rise, (float) velocity.z()));
    // Friction holds a standing walker on a slope, but would catch a moving one on every trunk.
    body.setFriction(velocity.lengthSquared() == 0 ? 2 : 0);
  }
}
