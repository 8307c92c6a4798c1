package org.orrery.streaming;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Spatial;

/**
 * Volumes of interest that several streamers serve, such as one streamer for each planet. Hand it
 * to {@link Streamer.Builder#volumes}, and update all those streamers on one thread. A streamer
 * that is given none has a set of its own.
 */
public final class Volumes {
  private final Set<Volume> volumes = new LinkedHashSet<>();
  private final List<Selection> selections = new ArrayList<>();

  /** Makes an empty set. */
  public Volumes() {}

  /**
   * Adds a volume that rides on a node, for every streamer that shares this set now or later. A
   * streamer whose frame is not connected to the node loads nothing for it.
   */
  public Volume add(Spatial node, Detail detail) {
    if (node.isRemoved()) {
      throw Checks.bad("the volume's node", "removed", "a node that is still in its hierarchy");
    }
    Volume volume = new Volume(this, node, Objects.requireNonNull(detail, "detail"));
    volumes.add(volume);
    for (Selection selection : selections) {
      selection.add(volume);
    }
    return volume;
  }

  void join(Selection selection) {
    selections.add(selection);
    volumes.forEach(selection::add);
  }

  void leave(Selection selection) {
    selections.remove(selection);
  }

  void forget(Volume volume) {
    volumes.remove(volume);
  }

  void removeAll() {
    List.copyOf(volumes).forEach(Volume::remove);
  }
}
