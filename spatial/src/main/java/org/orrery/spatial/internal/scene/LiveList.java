package org.orrery.spatial.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A list that members leave in constant time, by ending. It keeps the order of arrival. */
public final class LiveList<T> {
  private final List<T> members = new ArrayList<>();
  private final Predicate<T> hasEnded;
  private int ended;

  public LiveList(Predicate<T> hasEnded) {
    this.hasEnded = hasEnded;
  }

  public void add(T member) {
    members.add(member);
  }

  /** Takes out a member that lives on elsewhere. */
  public void remove(T member) {
    members.remove(member);
  }

  /** Notes that one member now counts as ended. */
  public void noteEnded() {
    ended++;
    if (2 * ended > members.size()) {
      sweep();
    }
  }

  public boolean isEmpty() {
    return members.size() <= ended;
  }

  /** The members that have not ended: the backing list, good until the next change. */
  public List<T> live() {
    if (ended > 0) {
      sweep();
    }
    return members;
  }

  /** Visits the members that have not ended. It changes nothing, so readers may call it. */
  public void forEachLive(Consumer<? super T> action) {
    for (T member : members) {
      if (!hasEnded.test(member)) {
        action.accept(member);
      }
    }
  }

  /** Drops the members that have ended, whether or not they were noted. */
  void sweep() {
    members.removeIf(hasEnded);
    ended = 0;
  }
}
