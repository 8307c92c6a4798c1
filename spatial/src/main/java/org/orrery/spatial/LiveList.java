package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A list that members leave in constant time, by ending. It keeps the order of arrival. */
final class LiveList<T> {
  private final List<T> members = new ArrayList<>();
  private final Predicate<T> hasEnded;
  private int ended;

  LiveList(Predicate<T> hasEnded) {
    this.hasEnded = hasEnded;
  }

  void add(T member) {
    members.add(member);
  }

  /** Takes out a member that lives on elsewhere. */
  void remove(T member) {
    members.remove(member);
  }

  /** Notes that one member now counts as ended. */
  void noteEnded() {
    ended++;
    if (2 * ended > members.size()) {
      sweep();
    }
  }

  boolean isEmpty() {
    return members.size() <= ended;
  }

  /** The members that have not ended: the backing list, good until the next change. */
  List<T> live() {
    if (ended > 0) {
      sweep();
    }
    return members;
  }

  private void sweep() {
    members.removeIf(hasEnded);
    ended = 0;
  }
}
