package org.orrery.streaming.internal.cover;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.load.LoadedChunk;
import org.orrery.streaming.internal.work.ListenerCalls;
import org.orrery.streaming.internal.work.ListenerCalls.Phase;

/** The chunks that the game has been told to show, and the calls that tell it of changes. */
public final class ActiveChunks {
  private final ListenerCalls calls;
  private final List<ObjLongConsumer<Object>> onShown;
  private final List<ObjLongConsumer<Object>> onHidden;
  private final @Nullable ActiveFrames frames;
  private final List<CoverChunk> active = new ArrayList<>();

  public ActiveChunks(
      ListenerCalls calls,
      List<ObjLongConsumer<Object>> onShown,
      List<ObjLongConsumer<Object>> onHidden,
      @Nullable ActiveFrames frames) {
    this.calls = calls;
    this.onShown = onShown;
    this.onHidden = onHidden;
    this.frames = frames;
  }

  public int count() {
    return active.size();
  }

  public CoverChunk get(int index) {
    return active.get(index);
  }

  /** Tells the game to hide a chunk, if it was told to show it. */
  public void hide(LoadedChunk loaded) {
    CoverChunk chunk = (CoverChunk) loaded;
    Object payload = chunk.payload();
    if (chunk.activeIndex == CoverChunk.INACTIVE || payload == null) {
      return;
    }
    CoverChunk last = active.remove(active.size() - 1);
    if (last != chunk) {
      active.set(chunk.activeIndex, last);
      last.activeIndex = chunk.activeIndex;
    }
    chunk.activeIndex = CoverChunk.INACTIVE;
    calls.add(Phase.HIDE, onHidden, chunk.key(), payload);
    ActiveFrames nodes = frames;
    if (nodes != null) {
      calls.add(Phase.SWAP_FRAMES, () -> nodes.removeUnlessShown(chunk));
    }
  }

  /**
   * Hears that a chunk has new bounds. If its rebuilt payload came before them, and so was given a
   * node at the old origin, it is hidden, for this update to show it again with a new node.
   */
  public void boundsChanged(CoverChunk chunk) {
    if (frames != null && chunk.isUpToDate() && frames.isMisplaced(chunk)) {
      hide(chunk);
    }
  }

  /** Tells the game of whatever differs between a chunk's state and what it was last told. */
  void announce(CoverChunk chunk) {
    Object payload = chunk.payload();
    if (payload == null) {
      return;
    }
    if (!chunk.isShown()) {
      hide(chunk);
    } else if (chunk.activeIndex == CoverChunk.INACTIVE) {
      chunk.activeIndex = active.size();
      active.add(chunk);
      ActiveFrames nodes = frames;
      if (nodes != null) {
        calls.add(Phase.SWAP_FRAMES, () -> nodes.add(chunk));
      }
      calls.add(Phase.SHOW, onShown, chunk.key(), payload);
    }
    chunk.announceEntered(payload);
  }
}
