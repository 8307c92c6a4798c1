package org.orrery.streaming.internal.cover;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.work.ListenerCalls;
import org.orrery.streaming.internal.work.ListenerCalls.Phase;

/** Whether the game shows its own picture of the world from afar, in place of chunks. */
public final class DistantWorld {
  private final ListenerCalls calls;
  private final @Nullable Consumer<Boolean> listener;
  private boolean shown;

  /** Starts with the distant world shown, unless the game has none and so gives no listener. */
  public DistantWorld(ListenerCalls calls, @Nullable Consumer<Boolean> listener) {
    this.calls = calls;
    this.listener = listener;
    setShown(true);
  }

  boolean isShown() {
    return shown;
  }

  void setShown(boolean show) {
    Consumer<Boolean> told = listener;
    if (told != null && show != shown) {
      shown = show;
      calls.add(Phase.SWAP_WORLD, () -> told.accept(show));
    }
  }
}
