package org.orrery.spatial;

import org.joml.Vector3d;
import org.orrery.core.Pose;

/**
 * One thread's scratch for one hierarchy, so that readers neither allocate nor share. It must hold
 * no reference to the hierarchy, or the thread would keep that alive.
 */
final class Workspace {
  final WideWalker wide = new WideWalker();
  final VelocityWalker velocities = new VelocityWalker();
  final TickBlend.Scratch blend = new TickBlend.Scratch();

  final AccelerationWalker accelerations = new AccelerationWalker();

  /** For {@link PoseWalker} alone. */
  final Pose start = new Pose();

  /** For the outermost call, which no walker touches. */
  final Pose pose = new Pose();

  final Vector3d vector = new Vector3d();
}
