package org.orrery.spatial.internal.frames;

import java.util.Arrays;

/**
 * Which slots have changed, latest first. A reader keeps the {@link #revision} that it last saw,
 * and walks from {@link #newest} while {@link #changedAt(int)} is later than that, so reading costs
 * what changed and readers need no registering. A motion that puts a node where its path says is no
 * change. Until it is {@linkplain #open opened} the journal costs nothing; then 32 bytes a slot.
 */
public final class Journal {
  /** The slot was taken by a new node, or freed. */
  public static final int CREATED = 0;

  /** The node's parent, pose, velocities or motion were set. */
  public static final int STATE = 1;

  /** The node's marks, or its body, tracker or triggers, were changed. */
  public static final int ROLES = 2;

  private static final int KINDS = 3;

  // A ring through slot 0, in order of the latest change.
  private int[] older = {NodeTree.NONE};
  private int[] newer = {NodeTree.NONE};
  private long[] revisions = new long[KINDS];
  private long revision;
  private boolean isOpen;
  private boolean isPlacing;

  /** Starts recording, if it has not started. Earlier changes count as made at revision 0. */
  public void open() {
    isOpen = true;
  }

  /** A number that grows with each recorded change. */
  public long revision() {
    return revision;
  }

  /** The slot that changed last, or NONE. */
  public int newest() {
    return older[NodeTree.NONE];
  }

  /** The slot whose latest change came before a listed one's, or NONE. */
  public int older(int slot) {
    return older[slot];
  }

  /** The revision of a slot's latest change of one kind; 0 for none, and for NONE. */
  public long changedAt(int slot, int kind) {
    return slot < older.length ? revisions[KINDS * slot + kind] : 0;
  }

  /** The revision of a slot's latest change of any kind. */
  public long changedAt(int slot) {
    return Math.max(
        changedAt(slot, CREATED), Math.max(changedAt(slot, STATE), changedAt(slot, ROLES)));
  }

  /** Says whether the store's writes are, for now, only a motion's placing of nodes. */
  public void setPlacing(boolean isPlacing) {
    this.isPlacing = isPlacing;
  }

  /** Records a change. */
  public void note(int slot, int kind) {
    if (isOpen) {
      moveToFront(slot);
      revisions[KINDS * slot + kind] = ++revision;
    }
  }

  void noteState(int slot) {
    if (isOpen && !isPlacing) {
      note(slot, STATE);
    }
  }

  private void moveToFront(int slot) {
    if (slot >= older.length) {
      int capacity = slot + slot / 8 + 16;
      older = Arrays.copyOf(older, capacity);
      newer = Arrays.copyOf(newer, capacity);
      revisions = Arrays.copyOf(revisions, KINDS * capacity);
    }
    if (changedAt(slot) != 0) {
      newer[older[slot]] = newer[slot];
      older[newer[slot]] = older[slot];
    }
    older[slot] = newest();
    newer[slot] = NodeTree.NONE;
    newer[newest()] = slot;
    older[NodeTree.NONE] = slot;
  }
}
