package org.orrery.examples.gdx;

import static org.orrery.terrain.mesh.VertexAttribute.COLOUR;
import static org.orrery.terrain.mesh.VertexAttribute.NORMAL;
import static org.orrery.terrain.mesh.VertexAttribute.POSITION;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.math.Quaternion;
import java.nio.FloatBuffer;
import java.util.LinkedHashSet;
import java.util.Set;
import org.orrery.core.Pose;
import org.orrery.streaming.scene.SceneEngine;
import org.orrery.streaming.scene.SceneModel;
import org.orrery.terrain.mesh.TriangleMesh;
import org.orrery.terrain.mesh.VertexFormat;

/** Ties Orrery to libGDX. */
final class GdxEngine implements SceneEngine<GdxEngine.Part> {
  /** A mesh as arrays, which any thread may make. It is uploaded when it is first shown. */
  static final class Part extends Renderable {
    private final float[] vertices;
    private final short[] indices;

    private Part(TriangleMesh source) {
      vertices = new float[source.vertexCount() * FORMAT.stride() / Float.BYTES];
      source.writeVertices(FORMAT, FloatBuffer.wrap(vertices));
      indices = source.shortIndices();
      material = new Material();
    }
  }

  private static final VertexFormat FORMAT = VertexFormat.of(POSITION, NORMAL, COLOUR);

  private final Set<Part> shown = new LinkedHashSet<>();

  static SceneModel<Part> model(TriangleMesh mesh) {
    return new SceneModel<>(new Part(mesh), mesh.origin(), mesh.boundingRadius());
  }

  static void aim(Camera camera, Pose pose) {
    camera.position.set((float) pose.x(), (float) pose.y(), (float) pose.z());
    Quaternion turn =
        new Quaternion((float) pose.qx(), (float) pose.qy(), (float) pose.qz(), (float) pose.qw());
    camera.direction.set(0, 0, -1).mul(turn);
    camera.up.set(0, 1, 0).mul(turn);
    camera.update();
  }

  void draw(ModelBatch batch, Environment light) {
    for (Part part : shown) {
      part.environment = light;
      batch.render(part);
    }
  }

  @Override
  public void place(Part part, Pose at, double scale) {
    float size = (float) scale;
    part.worldTransform.set(
        (float) at.x(),
        (float) at.y(),
        (float) at.z(),
        (float) at.qx(),
        (float) at.qy(),
        (float) at.qz(),
        (float) at.qw(),
        size,
        size,
        size);
  }

  @Override
  public void show(Part part) {
    if (part.meshPart.mesh == null) {
      int vertexCount = part.vertices.length * Float.BYTES / FORMAT.stride();
      Mesh mesh =
          new Mesh(
              true,
              vertexCount,
              part.indices.length,
              VertexAttribute.Position(),
              VertexAttribute.Normal(),
              VertexAttribute.ColorUnpacked());
      mesh.setVertices(part.vertices).setIndices(part.indices);
      part.meshPart.set("chunk", mesh, 0, part.indices.length, GL20.GL_TRIANGLES);
    }
    shown.add(part);
  }

  @Override
  public void hide(Part part) {
    shown.remove(part);
  }

  @Override
  public void release(Part part) {
    if (part.meshPart.mesh != null) {
      part.meshPart.mesh.dispose();
    }
  }
}
