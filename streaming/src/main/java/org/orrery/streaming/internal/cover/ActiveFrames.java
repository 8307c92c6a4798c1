package org.orrery.streaming.internal.cover;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.spatial.ChunkFrames;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.internal.tree.KeyMap;

/**
 * Gives each active chunk a node at its origin. The nodes are transient, so when one is removed the
 * hierarchy passes whatever stood on it to the tree's own frame.
 */
public final class ActiveFrames implements ChunkFrames {
  private final ChunkTree tree;
  private final Spatial parent;
  private final KeyMap<Spatial> frames = new KeyMap<>();

  public ActiveFrames(ChunkTree tree, Spatial parent) {
    this.tree = tree;
    this.parent = parent;
    parent.setChunkFrames(this);
  }

  /** The node of an active chunk. */
  public @Nullable Spatial of(long key) {
    Spatial frame = frames.get(key);
    return frame == null || frame.isRemoved() ? null : frame;
  }

  /** Gives a chunk its frame. A rebuilt chunk keeps the one it has, unless its origin has moved. */
  void add(CoverChunk chunk) {
    Spatial old = of(chunk.key());
    Pose origin = originOf(chunk);
    if (parent.isRemoved() || (old != null && old.localPose().equals(origin))) {
      return;
    }
    Spatial frame = parent.hierarchy().create("chunk", parent, origin);
    frame.markTransient();
    frames.put(chunk.key(), frame);
    if (old != null) {
      parent.hierarchy().remove(old);
    }
  }

  /** Whether a chunk has a frame that is no longer at its origin. */
  boolean isMisplaced(CoverChunk chunk) {
    Spatial frame = of(chunk.key());
    return frame != null && !frame.localPose().equals(originOf(chunk));
  }

  void removeUnlessShown(CoverChunk chunk) {
    Spatial frame = chunk.isShown() ? null : frames.remove(chunk.key());
    if (frame != null && !frame.isRemoved()) {
      frame.hierarchy().remove(frame);
    }
  }

  public void close() {
    // A streamer that replaces this one may already have set its own.
    if (!parent.isRemoved() && equals(parent.chunkFrames())) {
      parent.setChunkFrames(null);
    }
  }

  @Override
  public @Nullable Spatial frameAt(double x, double y, double z) {
    long key;
    try {
      key = tree.keyAt(x, y, z, tree.finestLevel());
    } catch (IllegalArgumentException beyondTheTree) {
      return null;
    }
    for (; key != ChunkTree.NONE; key = tree.parent(key)) {
      Spatial frame = of(key);
      if (frame != null) {
        return frame;
      }
    }
    return null;
  }

  private static Pose originOf(CoverChunk chunk) {
    return Pose.at(chunk.bounds().origin(new Vector3d()));
  }
}
