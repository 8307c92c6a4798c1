package org.orrery.spatial;

import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.math.Vectors;

/**
 * One body of a {@link CelestialSphere}, and where to draw it as of the sphere's last update. Poses
 * and directions are in the frame of the view given to that update. No method allocates.
 */
public final class SkyBody {
  private final Spatial node;
  private final double radius;
  private final Pose drawn = new Pose();

  // From the eye to where the body really is.
  private final Vector3d offset = new Vector3d();
  private double distance;
  private double scale = 1;
  private boolean removed;

  SkyBody(Spatial node, double radius) {
    this.node = node;
    this.radius = radius;
  }

  /** The node that gives the body's true position and rotation. */
  public Spatial node() {
    return node;
  }

  /** Where to draw the body, in metres, with its true rotation. */
  public Pose pose(Pose dest) {
    return dest.set(drawn);
  }

  /** What to scale a true-size model by, about its centre: 1 if it is not pulled in, else less. */
  public double scale() {
    return scale;
  }

  /** The true distance from the eye to the body's centre, in metres. */
  public double distance() {
    return distance;
  }

  /** Writes one entry: the {@link #pose}, and in a matrix the {@link #scale} too. */
  public PoseBuffer write(PoseBuffer dest) {
    dest.entries.putScaled(dest.claim(1), drawn, scale);
    return dest;
  }

  /**
   * The unit vector along which this body's light travels at the eye: straight from where it is
   * drawn. It is -Y if the eye is at the body's centre.
   */
  public Vector3d lightDirection(Vector3d dest) {
    return unit(-offset.x, -offset.y, -offset.z, dest);
  }

  /**
   * The unit vector along which this body's light truly travels at another body of the same sphere.
   * Lighting each body by its own direction gives it the right phase.
   */
  public Vector3d lightDirectionAt(SkyBody lit, Vector3d dest) {
    return unit(lit.offset.x - offset.x, lit.offset.y - offset.y, lit.offset.z - offset.z, dest);
  }

  /** Takes the body out of its sphere, as removing its node also does. The node is left alone. */
  public void remove() {
    removed = true;
  }

  @Override
  public String toString() {
    return "SkyBody[" + node + " at " + Checks.text(drawn.x(), drawn.y(), drawn.z()) + "]";
  }

  /** Whether this body has left its sphere, by {@link #remove} or with its node. */
  public boolean isRemoved() {
    return removed || node.isRemoved();
  }

  double nearSide() {
    return distance - radius;
  }

  double farSide() {
    return distance + radius;
  }

  void locate(PoseView view, Pose eye) {
    view.poseOf(node, drawn).translation(offset).sub(eye.x(), eye.y(), eye.z());
    distance = Vectors.length(offset);
  }

  void pullIn(Pose eye, double scale) {
    this.scale = scale;
    if (scale < 1) {
      drawn.setTranslation(
          eye.x() + scale * offset.x, eye.y() + scale * offset.y, eye.z() + scale * offset.z);
    }
  }

  private static Vector3d unit(double x, double y, double z, Vector3d dest) {
    double length = Math.sqrt(x * x + y * y + z * z);
    return length < 1e-150 ? dest.set(0, -1, 0) : dest.set(x / length, y / length, z / length);
  }
}
