package org.orrery.spatial.internal.feed;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.orrery.core.Time;
import org.orrery.spatial.internal.events.StepObserver;
import org.orrery.spatial.internal.frames.Journal;
import org.orrery.spatial.internal.scene.Scene;
import org.orrery.spatial.internal.scene.TrackerState;

/** Each tracker's latest hand-overs and impacts, for feeds to pass on. Idle until one is made. */
public final class EventLog {
  private static final int KEPT = 32;

  private record Entry(long revision, TrackerEvent event) {}

  private final Scene scene;
  private final Map<TrackerState, List<Entry>> entries = new WeakHashMap<>();
  private boolean isOpen;

  public EventLog(Scene scene) {
    this.scene = scene;
  }

  public void add(StepObserver.Crossing crossing, Time time) {
    add(
        crossing.tracker(),
        new TrackerEvent.Crossed(
            time,
            idOf(crossing.body().frame),
            crossing.kind(),
            idOf(crossing.from()),
            idOf(crossing.to())));
  }

  public void add(StepObserver.Contact contact, Time time) {
    add(
        contact.tracker(),
        new TrackerEvent.Landed(
            time,
            idOf(contact.body().frame),
            contact.point(),
            contact.normal(),
            contact.velocity()));
  }

  private void add(TrackerState tracker, TrackerEvent event) {
    if (isOpen) {
      scene.store.journal.note(tracker.slot, Journal.STATE);
      List<Entry> kept = entries.computeIfAbsent(tracker, key -> new ArrayList<>());
      if (kept.size() == KEPT) {
        kept.remove(0);
      }
      kept.add(new Entry(scene.store.journal.revision(), event));
    }
  }

  void open() {
    isOpen = true;
  }

  /** A node's events since a revision of the journal, oldest first. */
  List<TrackerEvent> after(int slot, long revision) {
    TrackerState tracker = scene.tracker(slot);
    List<Entry> kept = tracker == null ? null : entries.get(tracker);
    if (kept == null) {
      return List.of();
    }
    List<TrackerEvent> events = new ArrayList<>();
    for (Entry entry : kept) {
      if (entry.revision > revision) {
        events.add(entry.event);
      }
    }
    return events;
  }

  private long idOf(int slot) {
    return scene.store.id(scene.lasting(slot));
  }
}
