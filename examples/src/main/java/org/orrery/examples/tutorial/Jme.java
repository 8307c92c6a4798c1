package org.orrery.examples.tutorial;

import com.jme3.material.MatParamOverride;
import com.jme3.material.Material;
import com.jme3.math.Quaternion;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.shader.VarType;
import org.orrery.core.Pose;
import org.orrery.streaming.scene.SceneEngine;
import org.orrery.streaming.scene.SceneModel;
import org.orrery.terrain.mesh.TriangleMesh;

/** Ties Orrery to jMonkeyEngine. Models are shown under one node, which must not be moved. */
public record Jme(Node root) implements SceneEngine<Geometry> {
  /** Safe on a worker thread, as nothing is uploaded until the geometry is drawn. */
  public static SceneModel<Geometry> model(TriangleMesh source, Material material) {
    Mesh mesh = new Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, source.positions());
    mesh.setBuffer(VertexBuffer.Type.Normal, 3, source.normals());
    mesh.setBuffer(VertexBuffer.Type.Color, 4, source.colours());
    mesh.setBuffer(VertexBuffer.Type.TexCoord2, 3, source.morphTargets());
    mesh.setBuffer(VertexBuffer.Type.Index, 3, source.indices());
    mesh.setStatic();
    mesh.updateBound();
    Geometry geometry = new Geometry("chunk", mesh, material);
    return new SceneModel<>(geometry, source.origin(), source.boundingRadius());
  }

  public static void aim(Camera camera, Pose pose) {
    // A pose looks along its -Z and jMonkeyEngine's camera along its +Z: half a turn about Y.
    camera.setRotation(rotation(pose).multLocal(0, 1, 0, 0));
    camera.setLocation(
        camera.getLocation().set((float) pose.x(), (float) pose.y(), (float) pose.z()));
  }

  @Override
  public void place(Geometry model, Pose pose, double scale) {
    model.setLocalTranslation((float) pose.x(), (float) pose.y(), (float) pose.z());
    model.setLocalRotation(rotation(pose));
    model.setLocalScale((float) scale);
  }

  @Override
  public void show(Geometry model) {
    root.attachChild(model);
  }

  @Override
  public void hide(Geometry model) {
    root.detachChild(model);
  }

  /** Sets the float parameter Morph, for a material that has one. */
  @Override
  public void morph(Geometry model, float fraction) {
    model.clearMatParamOverrides();
    model.addMatParamOverride(new MatParamOverride(VarType.Float, "Morph", fraction));
  }

  @Override
  public void release(Geometry model) {
    model.getMesh().getBufferList().forEach(VertexBuffer::dispose);
  }

  private static Quaternion rotation(Pose q) {
    return new Quaternion((float) q.qx(), (float) q.qy(), (float) q.qz(), (float) q.qw());
  }
}
