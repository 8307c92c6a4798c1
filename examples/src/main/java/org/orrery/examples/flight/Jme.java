package org.orrery.examples.flight;

import com.jme3.material.Material;
import com.jme3.math.Quaternion;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import org.orrery.core.Pose;
import org.orrery.terrain.mesh.TriangleMesh;

/** Turns Orrery's meshes and poses into jMonkeyEngine's. Both are right-handed with +Y up. */
final class Jme {
  private Jme() {}

  /** Safe on a worker thread, as nothing is uploaded until the geometry is drawn. */
  static Geometry geometry(TriangleMesh source, Material material) {
    Mesh mesh = new Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, source.positions());
    mesh.setBuffer(VertexBuffer.Type.Normal, 3, source.normals());
    mesh.setBuffer(VertexBuffer.Type.Color, 4, source.colours());
    mesh.setBuffer(VertexBuffer.Type.TexCoord, 1, source.heightsAboveSea());
    mesh.setBuffer(VertexBuffer.Type.Index, 3, source.indices());
    mesh.setStatic();
    mesh.updateBound();
    return new Geometry("ground", mesh, material);
  }

  static void place(Spatial model, Pose pose) {
    Quaternion rotation = model.getLocalRotation();
    rotation.set((float) pose.qx(), (float) pose.qy(), (float) pose.qz(), (float) pose.qw());
    model.setLocalRotation(rotation);
    model.setLocalTranslation((float) pose.x(), (float) pose.y(), (float) pose.z());
  }
}
