package org.orrery.examples.flight;

import com.jme3.bounding.BoundingSphere;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.examples.flight.Forest.Tree;
import org.orrery.streaming.scene.SceneModel;

/** Draws all of a chunk's trees of one kind in one call, as instances of one mesh. */
final class TreeModels {
  private TreeModels() {}

  /** Safe on a worker thread. */
  static List<SceneModel<Geometry>> of(List<Tree> trees, Material material) {
    return trees.stream().collect(Collectors.groupingBy(Tree::conifer)).values().stream()
        .map(alike -> instances(alike, material))
        .toList();
  }

  private static SceneModel<Geometry> instances(List<Tree> trees, Material material) {
    Vector3d origin = new Vector3d();
    trees.forEach(tree -> origin.fma(1.0 / trees.size(), tree.foot()));
    FloatBuffer places = BufferUtils.createFloatBuffer(4 * trees.size());
    FloatBuffer turns = BufferUtils.createFloatBuffer(4 * trees.size());
    double radius = 0;
    for (Tree tree : trees) {
      Vector3d foot = tree.foot().sub(origin);
      Pose q = tree.pose();
      places.put((float) foot.x).put((float) foot.y).put((float) foot.z).put((float) tree.height());
      turns.put((float) q.qx()).put((float) q.qy()).put((float) q.qz()).put((float) q.qw());
      radius = Math.max(radius, foot.length() + tree.height());
    }
    Mesh mesh = Props.tree(trees.get(0).conifer());
    mesh.setBuffer(VertexBuffer.Type.TexCoord3, 4, places.flip());
    mesh.setBuffer(VertexBuffer.Type.TexCoord4, 4, turns.flip());
    mesh.getBuffer(VertexBuffer.Type.TexCoord3).setInstanced(true);
    mesh.getBuffer(VertexBuffer.Type.TexCoord4).setInstanced(true);
    mesh.updateCounts();
    mesh.setBound(new BoundingSphere((float) radius, new Vector3f()));
    return new SceneModel<>(new Geometry("trees", mesh, material), origin, radius);
  }
}
