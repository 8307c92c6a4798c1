package org.orrery.streaming.internal.want;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.orrery.spatial.Spatial;

/** Volumes, and the streamers that serve every one of them. */
public final class VolumeSet {
  private final Set<VolumeSettings> volumes = new LinkedHashSet<>();
  private final List<Selection> selections = new ArrayList<>();

  public VolumeSettings add(Spatial node, DetailRule rule) {
    VolumeSettings volume = new VolumeSettings(this, node, rule);
    volumes.add(volume);
    for (Selection selection : selections) {
      selection.add(volume);
    }
    return volume;
  }

  public void join(Selection selection) {
    selections.add(selection);
    volumes.forEach(selection::add);
  }

  public void leave(Selection selection) {
    selections.remove(selection);
  }

  public void removeAll() {
    List.copyOf(volumes).forEach(VolumeSettings::remove);
  }

  void forget(VolumeSettings volume) {
    volumes.remove(volume);
  }
}
