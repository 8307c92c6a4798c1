package org.orrery.examples.atlas;

import de.javagl.jgltf.model.creation.AccessorModels;
import de.javagl.jgltf.model.creation.GltfModelBuilder;
import de.javagl.jgltf.model.creation.MaterialBuilder;
import de.javagl.jgltf.model.creation.MeshPrimitiveBuilder;
import de.javagl.jgltf.model.impl.DefaultMeshModel;
import de.javagl.jgltf.model.impl.DefaultMeshPrimitiveModel;
import de.javagl.jgltf.model.impl.DefaultNodeModel;
import de.javagl.jgltf.model.impl.DefaultSceneModel;
import de.javagl.jgltf.model.io.GltfModelWriter;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import org.orrery.core.Pose;
import org.orrery.examples.render.Picture;
import org.orrery.terrain.mesh.TriangleMesh;

/** A binary glTF in metres: a whole planet about its centre, or a region lying flat with +Y up. */
public final class GlbModel {
  private final DefaultSceneModel scene = new DefaultSceneModel();
  private final MaterialModelV2 material =
      MaterialBuilder.create().setMetallicRoughnessFactors(0, 1).build();

  private GlbModel() {}

  public static void write(Surface surface, Path file) throws IOException {
    GlbModel model = new GlbModel();
    Pose planetInScene =
        surface.area().isLocal() ? surface.middle().invert(new Pose()) : new Pose();
    surface.meshes().forEach(mesh -> model.add(mesh, planetInScene));
    GltfModelBuilder builder = GltfModelBuilder.create();
    builder.addSceneModel(model.scene);
    new GltfModelWriter().writeBinary(builder.build(), file.toFile());
  }

  private void add(TriangleMesh source, Pose planetInScene) {
    float[] colours = source.colours();
    for (int i = 0; i < colours.length; i++) {
      colours[i] = i % 4 == 3 ? 1 : Picture.linear(colours[i]);
    }
    // Chunks of one level leave no gaps, so their skirts are left out.
    DefaultMeshPrimitiveModel primitive =
        MeshPrimitiveBuilder.create()
            .setIntIndices(IntBuffer.wrap(source.indices(), 0, source.surfaceIndexCount()).slice())
            .addPositions3D(FloatBuffer.wrap(source.positions()))
            .addNormals3D(FloatBuffer.wrap(source.normals()))
            .addAttribute("COLOR_0", AccessorModels.createFloat4D(FloatBuffer.wrap(colours)))
            .build();
    primitive.setMaterialModel(material);
    DefaultMeshModel mesh = new DefaultMeshModel();
    mesh.addMeshPrimitiveModel(primitive);
    Pose pose = planetInScene.compose(Pose.at(source.origin()), new Pose());
    DefaultNodeModel node = new DefaultNodeModel();
    node.setTranslation(new float[] {(float) pose.x(), (float) pose.y(), (float) pose.z()});
    node.setRotation(
        new float[] {(float) pose.qx(), (float) pose.qy(), (float) pose.qz(), (float) pose.qw()});
    node.addMeshModel(mesh);
    scene.addNode(node);
  }
}
