package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.orrery.core.Pose;

/** Seeded hierarchies of turned, moving frames. Every bit is the same on every JVM. */
final class RandomFrames {
  final SpatialHierarchy world = new SpatialHierarchy();
  final Spatial root = world.createRoot("root");
  final List<Spatial> nodes = new ArrayList<>(List.of(root));
  private final Random random;

  RandomFrames(long seed) {
    random = new Random(seed);
  }

  Vector3d vector(double size) {
    return new Vector3d(signed() * size, signed() * size, signed() * size);
  }

  /** Some rotations are as far from unit length as a pose lets them be, which is the worst case. */
  Pose pose(double size) {
    Vector3d at = vector(size);
    Pose pose = new Pose().set(at.x, at.y, at.z, signed(), signed(), signed(), signed());
    double off = 1 + 8e-16 * (random.nextInt(3) - 1);
    return pose.set(
        at.x, at.y, at.z, off * pose.qx(), off * pose.qy(), off * pose.qz(), off * pose.qw());
  }

  /** A new node whose translation has a low part. */
  Spatial add(Spatial parent, double size) {
    Spatial node = world.create("node " + nodes.size(), parent, pose(size));
    Vector3d nudge = vector(1e-16 * size);
    node.translate(nudge.x, nudge.y, nudge.z);
    node.setVelocityRelativeTo(parent, vector(10));
    node.setAngularVelocityRelativeTo(parent, vector(1 / Math.max(10, size)));
    nodes.add(node);
    return node;
  }

  /** The last of a chain of nodes, half of whose steps are of about a size and the rest shorter. */
  Spatial chain(Spatial from, int length, double size) {
    Spatial end = from;
    for (int i = 0; i < length; i++) {
      end = add(end, random.nextBoolean() ? size : StrictMath.pow(size, random.nextDouble()));
    }
    return end;
  }

  /** Adds nodes under random parents. */
  RandomFrames grow(int count, double size) {
    for (int i = 0; i < count; i++) {
      chain(any(), 1, size);
    }
    return this;
  }

  /** A new child of {@code parent} that lies within about a distance of another node. */
  Spatial beside(Spatial other, Spatial parent, double distance) {
    Spatial node = add(parent, 1);
    node.setPoseRelativeTo(other, pose(distance));
    return node;
  }

  Spatial any() {
    return nodes.get(random.nextInt(nodes.size()));
  }

  private double signed() {
    return 2 * random.nextDouble() - 1;
  }
}
