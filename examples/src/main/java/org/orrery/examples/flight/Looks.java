package org.orrery.examples.flight;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Matrix3f;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.shader.VarType;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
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

  /** A material of one of the shader's kinds: Dry, Wet, Sea, Sun or Sky. */
  Material material(String kind) {
    Material material = new Material(assets, "org/orrery/examples/flight/World.j3md");
    material.setBoolean(kind, true);
    materials.add(material);
    return material;
  }

  void update(FlightWorld world, SkyBody sun) {
    Pose home = world.origin.poseOf(world.earth.ground(), new Pose());
    Vector3d eye = world.origin.poseOf(world.camera, new Pose()).translation(new Vector3d());
    eye.sub(home.x(), home.y(), home.z()).div(world.earth.planet().radius());
    Vector3d toSun = sun.lightDirectionAt(body, new Vector3d()).negate();
    Pose inBody = world.hierarchy.aRelativeToB(world.camera, body.node());
    Pose axes = world.hierarchy.aRelativeToB(world.origin.node(), body.node());
    Matrix3f toBody =
        new Quaternion((float) axes.qx(), (float) axes.qy(), (float) axes.qz(), (float) axes.qw())
            .toRotationMatrix();
    Vector3d grainEye =
        new Vector3d(
            inBody.x() % GRAIN_REPEAT, inBody.y() % GRAIN_REPEAT, inBody.z() % GRAIN_REPEAT);
    for (Material material : materials) {
      material.setVector3("Eye", floats(eye));
      material.setVector3("ToSun", floats(toSun));
      material.setFloat("Reach", (float) (1 / (body.scale() * world.earth.planet().radius())));
      material.setParam("ToBody", VarType.Matrix3, toBody);
      material.setVector3("GrainEye", floats(grainEye));
    }
  }

  private static Vector3f floats(Vector3dc vector) {
    return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
  }
}
