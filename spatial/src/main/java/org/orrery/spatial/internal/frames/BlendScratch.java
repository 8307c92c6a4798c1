package org.orrery.spatial.internal.frames;

/** One thread's scratch for blending two poses. */
public final class BlendScratch {
  public final Pose earlier = new Pose();
  public final Pose local = new Pose();
  public final Vector3d point = new Vector3d();
  public final Quaterniond from = new Quaterniond();
  public final Quaterniond to = new Quaterniond();
}
