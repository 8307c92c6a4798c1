package org.orrery.streaming.universe;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Tells listeners of creations and releases, so that for each body the two come as a pair. */
final class Announcer {
  final List<Consumer<? super GeneratedBody>> onCreated = new ArrayList<>();
  final List<Consumer<? super GeneratedBody>> onReleased = new ArrayList<>();

  /** Serves every listener even if one throws, and then throws the first exception. */
  void tell(Deque<GeneratedBody> news) {
    RuntimeException failure = null;
    while (!news.isEmpty()) {
      GeneratedBody body = news.remove();
      if (body.announced != body.released) { // Told already, or gone before anyone heard of it.
        continue;
      }
      body.announced = !body.released;
      List<Consumer<? super GeneratedBody>> listeners = body.released ? onReleased : onCreated;
      for (int i = 0; i < listeners.size(); i++) {
        try {
          listeners.get(i).accept(body);
        } catch (RuntimeException e) {
          failure = failure != null ? failure : e;
        }
      }
    }
    if (failure != null) {
      throw failure;
    }
  }
}
