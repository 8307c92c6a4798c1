package org.orrery.spatial.internal.feed;

/** A client's entry for one of the server's nodes. */
final class Copy {
  // The server's ids, with 0 as the parent of a root.
  final long parent;
  final long root;
  final boolean isGround;

  /** Whether the client generated the node itself, so that the mirror neither moves nor ends it. */
  final boolean isBorrowed;

  /** The client's id; 0 until the node is made. */
  long localId;

  /** Whether the node's tracker is the server's, and not one that the client added. */
  boolean isTracked;

  Copy(long parent, long root, boolean isGround, boolean isBorrowed, long localId) {
    this.parent = parent;
    this.root = root;
    this.isGround = isGround;
    this.isBorrowed = isBorrowed;
    this.localId = localId;
  }

  Copy under(long newParent) {
    Copy moved = new Copy(newParent, root, isGround, isBorrowed, localId);
    moved.isTracked = isTracked;
    return moved;
  }
}
