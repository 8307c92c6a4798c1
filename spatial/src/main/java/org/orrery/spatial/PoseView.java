package org.orrery.spatial;

import java.util.List;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.OutwardPass;

/**
 * The world as an engine should draw it: poses in a floating origin's frame, in metres. A {@link
 * FloatingOrigin} gives them as they are now, and a {@link TickBlend} between two ticks.
 *
 * <p>These methods only read the hierarchy, so any number of threads may call them, each with a
 * {@code dest} of its own. None allocates, except that a {@link PoseBuffer}'s scratch grows with
 * the hierarchy. Each write goes to the buffer's next entries, and is refused whole if they do not
 * fit.
 */
public abstract sealed class PoseView permits FloatingOrigin, TickBlend {
  final SpatialHierarchy world;
  final Spatial originNode;

  PoseView(Spatial originNode) {
    this.world = originNode.hierarchy();
    this.originNode = originNode;
  }

  /** A node's pose in the origin's frame. */
  public final Pose poseOf(Spatial node, Pose dest) {
    return find(world.slotOf(node), 0, 0, 0, dest);
  }

  /**
   * The pose in the origin's frame of something that sits unrotated at a point in a node's frame,
   * as a chunk's mesh does on its planet.
   */
  public final Pose poseOf(Spatial node, Vector3dc point, Pose dest) {
    NodeStore.checkTranslation(point.x(), point.y(), point.z());
    return find(world.slotOf(node), point.x(), point.y(), point.z(), dest);
  }

  /** Writes one entry: a node's pose. */
  public final PoseBuffer write(Spatial node, PoseBuffer dest) {
    poseOf(node, dest.scratch);
    dest.entries.put(dest.claim(1), dest.scratch);
    return dest;
  }

  /** Writes one entry: the pose of a point in a node's frame, such as a chunk's origin. */
  public final PoseBuffer write(Spatial node, Vector3dc point, PoseBuffer dest) {
    poseOf(node, point, dest.scratch);
    dest.entries.put(dest.claim(1), dest.scratch);
    return dest;
  }

  /**
   * Writes an entry for each node, in order, working out shared ancestors once.
   *
   * @param nodes a list that is quick to index, such as an {@code ArrayList}
   */
  public final PoseBuffer writeEach(List<Spatial> nodes, PoseBuffer dest) {
    int origin = originNode.liveSlot();
    dest.pass.begin(world.walker, origin);
    for (int i = 0; i < nodes.size(); i++) {
      int slot = world.slotOf(nodes.get(i));
      if (!dest.pass.place(world.walker, slot)) {
        throw world.walker.unconnected(slot, origin);
      }
    }
    int first = dest.claim(nodes.size());
    for (int i = 0; i < nodes.size(); i++) {
      writePlaced(nodes.get(i).slot, dest, first + i);
    }
    return dest;
  }

  /**
   * Writes {@link #indexLimit} entries, with every node's pose at its {@link #indexOf index}. The
   * entries of unused indices, and of nodes in other trees than the origin's, are all zeros.
   */
  public final PoseBuffer writeAll(PoseBuffer dest) {
    OutwardPass pass = dest.pass;
    pass.begin(world.walker, originNode.liveSlot());
    int end = world.store.tree.slotLimit();
    int shift = dest.claim(indexLimit()) - 1;
    int slot = writeRun(1, end, dest, shift);
    while (slot < end) {
      if (pass.place(world.walker, slot)) {
        writePlaced(slot, dest, slot + shift);
      } else {
        dest.entries.putZeros(slot + shift);
      }
      slot = writeRun(slot + 1, end, dest, shift);
    }
    return dest;
  }

  /**
   * A node's place among the entries of {@link #writeAll}, the same for every origin. It holds
   * until the node is removed, when a new node may take it. It is not saved.
   */
  public final int indexOf(Spatial node) {
    return world.slotOf(node) - 1;
  }

  /** One more than the highest index: the most nodes that the hierarchy has held at once. */
  public final int indexLimit() {
    return world.store.tree.slotLimit() - 1;
  }

  /** The pose of a point in a node's frame. */
  abstract Pose find(int slot, double x, double y, double z, Pose dest);

  /** Writes as many slots in a row as need no special care, and returns the next. */
  abstract int writeRun(int start, int end, PoseBuffer dest, int shift);

  /** Writes a node that the buffer's pass has placed. */
  abstract void writePlaced(int slot, PoseBuffer dest, int entry);
}
