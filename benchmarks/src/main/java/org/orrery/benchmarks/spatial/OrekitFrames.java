package org.orrery.benchmarks.spatial;

import org.hipparchus.CalculusFieldElement;
import org.hipparchus.geometry.euclidean.threed.Rotation;
import org.hipparchus.geometry.euclidean.threed.Vector3D;
import org.orekit.frames.FieldTransform;
import org.orekit.frames.Frame;
import org.orekit.frames.StaticTransform;
import org.orekit.frames.Transform;
import org.orekit.frames.TransformProvider;
import org.orekit.time.AbsoluteDate;
import org.orekit.time.FieldAbsoluteDate;
import org.orrery.core.Pose;

/** Orekit frames at fixed poses. Each holds its transform ready, so a query only composes them. */
final class OrekitFrames {
  private static final AbsoluteDate DATE = AbsoluteDate.ARBITRARY_EPOCH;

  private OrekitFrames() {}

  static Frame child(Frame parent, Pose pose) {
    // Orekit's transform goes from parent to child, and it reads a quaternion as our inverse.
    Transform down =
        new Transform(
            DATE,
            new Vector3D(-pose.x(), -pose.y(), -pose.z()),
            new Rotation(pose.qw(), pose.qx(), pose.qy(), pose.qz(), false));
    return new Frame(parent, new Fixed(down, down.toStaticTransform()), "frame");
  }

  static StaticTransform relative(Frame a, Frame b) {
    return a.getStaticTransformTo(b, DATE);
  }

  private record Fixed(Transform full, StaticTransform still) implements TransformProvider {
    @Override
    public Transform getTransform(AbsoluteDate date) {
      return full;
    }

    @Override
    public <T extends CalculusFieldElement<T>> FieldTransform<T> getTransform(
        FieldAbsoluteDate<T> date) {
      return new FieldTransform<>(date.getField(), full);
    }

    @Override
    public StaticTransform getStaticTransform(AbsoluteDate date) {
      return still;
    }
  }
}
