package org.orrery.streaming.internal.universe;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Failures;

/** Tells listeners of creations and releases, so that for each body the two come as a pair. */
final class Announcer {
  final List<Consumer<LiveBody>> onCreated = new ArrayList<>();
  final List<Consumer<LiveBody>> onReleased = new ArrayList<>();

  /** Serves every listener even if one throws, and then throws the earliest failure, if any. */
  void tell(Deque<LiveBody> news, @Nullable Throwable earlier) {
    Throwable failure = earlier;
    while (!news.isEmpty()) {
      LiveBody body = news.remove();
      if (body.announced != body.released) { // Told already, or gone before anyone heard of it.
        continue;
      }
      body.announced = !body.released;
      List<Consumer<LiveBody>> listeners = body.released ? onReleased : onCreated;
      for (int i = 0; i < listeners.size(); i++) {
        Consumer<LiveBody> listener = listeners.get(i);
        failure = Failures.attempt(() -> listener.accept(body), failure);
      }
    }
    Failures.rethrow(failure);
  }
}
