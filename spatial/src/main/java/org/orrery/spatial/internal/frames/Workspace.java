package org.orrery.spatial.internal.frames;

import org.joml.Vector3d;
import org.orrery.core.Pose;

/**
 * One thread's scratch for one hierarchy, so that readers neither allocate nor share. It must hold
 * no reference to the hierarchy, or the thread would keep that alive.
 */
public final class Workspace {
  public final WideWalker wide = new WideWalker();
  public final VelocityWalker velocities = new VelocityWalker();
  public final Blender blender = new Blender();

  /** For {@link PoseWalker} alone. */
  public final Pose start = new Pose();

  /** For the outermost call, which no walker touches. */
  public final Pose pose = new Pose();

  public final Vector3d vector = new Vector3d();
}
