package org.orrery.examples.physics;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.system.NativeLibraryLoader;
import com.jme3.util.BufferUtils;
import java.util.Arrays;
import java.util.logging.Level;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.streaming.scene.SceneEngine;
import org.orrery.streaming.scene.SceneModel;
import org.orrery.terrain.mesh.TriangleMesh;

/** Puts a scene's colliders into a Bullet space, and converts between the two libraries' values. */
public record Bullet(PhysicsSpace space) implements SceneEngine<PhysicsRigidBody> {
  /** Loads the native library, and says whether there is one for this machine. */
  public static boolean load() {
    try {
      NativeLibraryLoader.loadNativeLibrary("bulletjme", true);
      PhysicsRigidBody.logger2.setLevel(Level.WARNING); // It would announce every body.
      NativeLibrary.setStartupMessageEnabled(false);
      return true;
    } catch (UnsatisfiedLinkError | UnsupportedOperationException e) {
      return false;
    }
  }

  /** A static body of a mesh's surface, without its skirts. Safe on a worker thread. */
  static SceneModel<PhysicsRigidBody> collider(TriangleMesh mesh) {
    IndexedMesh triangles =
        new IndexedMesh(
            BufferUtils.createFloatBuffer(mesh.positions()),
            BufferUtils.createIntBuffer(Arrays.copyOf(mesh.indices(), mesh.surfaceIndexCount())));
    MeshCollisionShape shape = new MeshCollisionShape(true, triangles);
    // The margin rounds off each triangle's edges. At the default 4 cm, crates rock on those.
    shape.setMargin(0.001f);
    PhysicsRigidBody body = new PhysicsRigidBody(shape, 0);
    body.setFriction(1);
    return new SceneModel<>(body, mesh.origin(), mesh.boundingRadius());
  }

  @Override
  public void place(PhysicsRigidBody body, Pose pose, double scale) {
    body.setPhysicsLocation(new Vector3f((float) pose.x(), (float) pose.y(), (float) pose.z()));
    body.setPhysicsRotation(rotation(pose));
  }

  @Override
  public void show(PhysicsRigidBody body) {
    space.addCollisionObject(body);
    space.activateAll(true); // A sleeping body would hang over a new pit.
  }

  @Override
  public void hide(PhysicsRigidBody body) {
    space.removeCollisionObject(body);
  }

  static Pose poseOf(PhysicsRigidBody body) {
    Vector3f at = body.getPhysicsLocation(null);
    Quaternion q = body.getPhysicsRotation(null);
    return new Pose().set(at.x, at.y, at.z, q.getX(), q.getY(), q.getZ(), q.getW());
  }

  public static Quaternion rotation(Pose pose) {
    return new Quaternion(
        (float) pose.qx(), (float) pose.qy(), (float) pose.qz(), (float) pose.qw());
  }

  public static Vector3f floats(Vector3dc vector) {
    return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
  }

  static Vector3d doubles(Vector3f vector) {
    return new Vector3d(vector.x, vector.y, vector.z);
  }
}
