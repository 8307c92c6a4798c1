package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.launch;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.orrery.spatial.internal.frames.Journal;

class JournalTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Journal journal = world.store.journal;

  @Test
  void itListsWhatWasSetLatestFirstAndNotWhatAMotionMoved() {
    Spatial space = world.createRoot("Space");
    Spatial ship = launch(at("Ship", space, 0, 0, 0), Motion.COAST, 1, 0, 0);
    Spatial crate = at("Crate", space, 0, 0, 0);
    Spatial rock = at("Rock", space, 0, 0, 0);
    int rockSlot = rock.slot;
    journal.open();
    advance(world, 1, 3);
    assertThat(changedSince(0)).isEmpty();

    crate.translate(1, 0, 0);
    ship.track();
    long seen = journal.revision();
    world.remove(rock);
    crate.translate(1, 0, 0);
    advance(world, 1, 3);
    assertThat(changedSince(0)).containsExactly(crate.slot, rockSlot, ship.slot);
    assertThat(changedSince(seen)).containsExactly(crate.slot, rockSlot);
    assertThat(journal.changedAt(ship.slot, Journal.STATE)).isZero();
  }

  private List<Integer> changedSince(long revision) {
    List<Integer> slots = new ArrayList<>();
    for (int slot = journal.newest();
        journal.changedAt(slot) > revision;
        slot = journal.older(slot)) {
      slots.add(slot);
    }
    return slots;
  }
}
