package org.orrery.streaming;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Failures;

/** What the game has been told, and the calls that will tell it the rest. */
final class Events {
  /*
   * Calls are only collected while an update changes state, and made when it has finished. So a
   * listener sees a whole state, may call back, and by throwing loses nothing but its own call.
   */

  private enum Phase {
    FAIL,
    HIDE,
    SWAP_FRAMES,
    SWAP_WORLD,
    SHOW,
    RELEASE
  }

  private final List<ChunkConsumer<Object>> onShown;
  private final List<ChunkConsumer<Object>> onHidden;
  private final List<ChunkConsumer<Object>> releasers;
  private final List<ChunkConsumer<Throwable>> onFailed;
  private final Consumer<Boolean> onDistant;
  private final @Nullable ActiveFrames frames;
  private final List<Chunk> active = new ArrayList<>();
  private final Map<Phase, List<Runnable>> calls = new EnumMap<>(Phase.class);
  private int callCount;

  Events(Streamer.Builder<?> settings, @Nullable ActiveFrames frames) {
    this.frames = frames;
    onShown = List.copyOf(settings.onShown);
    onHidden = List.copyOf(settings.onHidden);
    releasers = List.copyOf(settings.releasers);
    onFailed = settings.onFailed.isEmpty() ? List.of(Events::log) : List.copyOf(settings.onFailed);
    onDistant = settings.onDistant;
  }

  int activeCount() {
    return active.size();
  }

  Chunk active(int index) {
    return active.get(index);
  }

  boolean isEmpty() {
    return callCount == 0;
  }

  /** Tells the game of whatever differs between a chunk's state and what it was last told. */
  void announce(Chunk chunk) {
    Object payload = chunk.payload;
    if (payload == null) {
      return;
    }
    if (!chunk.shown) {
      hide(chunk, payload);
    } else if (chunk.activeIndex < 0) {
      chunk.activeIndex = active.size();
      active.add(chunk);
      if (frames != null) {
        add(Phase.SWAP_FRAMES, () -> frames.add(chunk));
      }
      add(Phase.SHOW, onShown, chunk.key, payload);
    }
    if (chunk.entering) {
      chunk.entering = false;
      for (Claim claim = chunk.claims; claim != null; claim = claim.next) {
        Interest.Watcher watcher = claim.interest.watcher();
        if (watcher != null && claim.holds() && !claim.entered) {
          claim.entered = true;
          add(Phase.SHOW, () -> watcher.entered().accept(chunk.key, payload));
        }
      }
    }
  }

  /** Tells a claim's volume that the chunk has left it, if it was told that it had entered. */
  void leave(Claim claim) {
    Interest.Watcher watcher = claim.interest.watcher();
    Object payload = claim.chunk.payload;
    if (claim.entered && watcher != null && payload != null) {
      claim.entered = false;
      add(Phase.HIDE, () -> watcher.left().accept(claim.chunk.key, payload));
    }
  }

  /** Takes a chunk's payload from everyone who was told of it, and then releases it. */
  void release(Chunk chunk, Object payload) {
    hide(chunk, payload);
    for (Claim claim = chunk.claims; claim != null; claim = claim.next) {
      leave(claim);
    }
    discard(chunk.key, payload);
  }

  void discard(long key, Object payload) {
    add(Phase.RELEASE, releasers, key, payload);
  }

  void fail(Chunk chunk, Throwable cause) {
    add(Phase.FAIL, onFailed, chunk.key, cause);
  }

  void distant(boolean distant) {
    add(Phase.SWAP_WORLD, () -> onDistant.accept(distant));
  }

  /** Forgets any swap that is waiting: a closed streamer has no distant world to show. */
  void dropSwaps() {
    List<Runnable> swaps = calls(Phase.SWAP_WORLD);
    callCount -= swaps.size();
    swaps.clear();
  }

  /** Makes every waiting call, and then throws the first thing that any of them threw. */
  void deliver() {
    if (callCount == 0) {
      return;
    }
    // A copy, since a listener that asks whether a volume is ready may cause further calls.
    List<Runnable> batch = new ArrayList<>(callCount);
    for (List<Runnable> phase : calls.values()) {
      batch.addAll(phase);
      phase.clear();
    }
    callCount = 0;
    runAll(batch);
  }

  /** Releases a payload at once. Safe from any thread. */
  void releaseNow(long key, Object payload) {
    runAll(releasers.stream().<Runnable>map(each -> () -> each.accept(key, payload)).toList());
  }

  /** Runs every step whatever the others do, and then throws the first thing that was thrown. */
  static void runAll(List<Runnable> steps) {
    Throwable first = null;
    for (Runnable step : steps) {
      first = Failures.attempt(step, first);
    }
    Failures.rethrow(first);
  }

  private void hide(Chunk chunk, Object payload) {
    if (chunk.activeIndex >= 0) {
      Chunk last = active.remove(active.size() - 1);
      if (last != chunk) {
        active.set(chunk.activeIndex, last);
        last.activeIndex = chunk.activeIndex;
      }
      chunk.activeIndex = -1;
      add(Phase.HIDE, onHidden, chunk.key, payload);
      if (frames != null) {
        add(Phase.SWAP_FRAMES, () -> frames.removeUnlessShown(chunk));
      }
    }
  }

  private <V> void add(Phase phase, List<ChunkConsumer<V>> listeners, long key, V value) {
    for (int i = 0; i < listeners.size(); i++) {
      ChunkConsumer<V> listener = listeners.get(i);
      add(phase, () -> listener.accept(key, value));
    }
  }

  private void add(Phase phase, Runnable call) {
    calls(phase).add(call);
    callCount++;
  }

  private List<Runnable> calls(Phase phase) {
    return calls.computeIfAbsent(phase, unused -> new ArrayList<>());
  }

  private static void log(long key, Throwable cause) {
    System.getLogger(Streamer.class.getName())
        .log(System.Logger.Level.WARNING, "Chunk " + key + " failed to load", cause);
  }
}
