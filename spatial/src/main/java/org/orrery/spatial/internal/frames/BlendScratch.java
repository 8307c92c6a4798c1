package org.orrery.spatial.internal.frames;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;

/** One thread's scratch for blending two poses. */
public final class BlendScratch {
  public final Pose earlier = new Pose();
  public final Pose local = new Pose();
  public final Vector3d point = new Vector3d();
  public final Quaterniond from = new Quaterniond();
  public final Quaterniond to = new Quaterniond();
}
