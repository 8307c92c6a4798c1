package org.orrery.examples.flight;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Matrix3f;
import com.jme3.shader.VarType;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.examples.physics.Bullet;
import org.orrery.spatial.PoseView;
import org.orrery.spatial.SkyBody;

/**
 * The materials of one body, and what their shader must know about the sun, the air and the eye.
 */
final class Looks {
  /** The shader's grain repeats after so many metres, which keeps its coordinates small. */
  private static final double GRAIN_REPEAT = 16_384;

  private final AssetManager assets;
  private final SkyBody body;
  private final List<Material> materials = new ArrayList<>();

  Looks(AssetManager assets, SkyBody body) {
    this.assets = assets;
    this.body = body;
  }

  /** A material of one of the shader's kinds: Dry, Wet, Water, Trees, Prop, Sun or Sky. */
  Material material(String kind) {
    Material material = new Material(assets, "org/orrery/examples/flight/World.j3md");
    material.setBoolean(kind, true);
    materials.add(material);
    return material;
  }

  void update(Game game, SkyBody sun) {
    PoseView view = game.loop.view();
    double radius = game.world.earth().planet().radius();
    Pose camera = view.poseOf(game.world.camera(), new Pose());
    Pose home = view.poseOf(game.world.earth().ground(), new Pose());
    Vector3d eye = camera.translation(new Vector3d()).sub(home.x(), home.y(), home.z()).div(radius);
    Vector3d toSun = sun.lightDirectionAt(body, new Vector3d()).negate();
    Pose axes = view.poseOf(body.node(), new Pose()).invert(new Pose());
    Pose inBody = axes.compose(camera, new Pose());
    Matrix3f toBody = Bullet.rotation(axes).toRotationMatrix();
    Vector3d grainEye =
        new Vector3d(
            inBody.x() % GRAIN_REPEAT, inBody.y() % GRAIN_REPEAT, inBody.z() % GRAIN_REPEAT);
    for (Material material : materials) {
      material.setVector3("Eye", Bullet.floats(eye));
      material.setVector3("ToSun", Bullet.floats(toSun));
      material.setFloat("Reach", (float) (1 / (body.scale() * radius)));
      material.setParam("ToBody", VarType.Matrix3, toBody);
      material.setVector3("GrainEye", Bullet.floats(grainEye));
    }
  }
}
